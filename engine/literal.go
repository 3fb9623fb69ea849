package engine

// A key is a one-word variable's index, or a negative number that packs a
// large variable with an op.
type key int32

func largeKey(v int32, o op) key { return ^key(v<<2 | int32(o)) }

func (k key) op() op { return op(^k & 3) }

func (k key) variable() int32 {
	if k >= 0 {
		return int32(k)
	}
	return int32(^k >> 2)
}

// slot numbers the keys densely, four to a variable.
func (k key) slot() int32 {
	if k >= 0 {
		return int32(k) << 2
	}
	return int32(^k)
}

// A literal is the store's form of a Lit. On a one-word variable it is any set
// of values, so a learned clause needs just one literal for such a variable.
type literal struct {
	val uint64 // the mask of allowed values, or the constant of a comparison
	key key
}

func largeLiteral(v int32, o op, value int) literal { return literal{uint64(value), largeKey(v, o)} }

func (l literal) not() literal {
	if l.key >= 0 {
		return literal{^l.val, l.key}
	}
	switch l.key.op() {
	case opGe:
		l.val--
	case opLe:
		l.val++
	}
	l.key ^= 1
	return l
}

func (s *Store) compile(l Lit) literal {
	v := l.x.index
	if s.isLarge(v) {
		return largeLiteral(v, l.op, l.value)
	}
	offset := l.value - s.edges[v].lo
	switch l.op {
	case opGe:
		return literal{maskFrom(offset), key(v)}
	case opLe:
		return literal{^maskFrom(offset + 1), key(v)}
	case opNe:
		return literal{^maskAt(offset), key(v)}
	}
	return literal{maskAt(offset), key(v)}
}

func (s *Store) isFalse(l literal) bool {
	if l.key >= 0 {
		return s.masks[l.key]&l.val == 0
	}
	return s.largeIsFalse(l)
}

func (s *Store) isTrue(l literal) bool {
	if l.key >= 0 {
		return s.masks[l.key]&^l.val == 0
	}
	return s.largeIsTrue(l)
}

func (s *Store) largeIsTrue(l literal) bool { return s.largeIsFalse(l.not()) }

func (s *Store) largeIsFalse(l literal) bool {
	v, value := int32(^l.key>>2), int(l.val)
	switch bounds := s.edges[v]; l.key.op() {
	case opGe:
		return bounds.hi < value
	case opLe:
		return bounds.lo > value
	case opNe:
		return bounds.lo == value && bounds.hi == value
	}
	return !s.largeHas(v, value)
}

func (s *Store) enforce(l literal) bool {
	if l.key >= 0 {
		return s.Keep(Word{int32(l.key)}, l.val)
	}
	switch v, value := l.key.variable(), int(l.val); l.key.op() {
	case opGe:
		return s.raise(v, value)
	case opLe:
		return s.lower(v, value)
	case opNe:
		return s.punch(v, value)
	default:
		return s.raise(v, value) && s.lower(v, value)
	}
}
