package core

// A Var is a variable's index.
type Var int32

// A Signed is a variable or its negation, so that an upper bound is a lower bound too.
type Signed int32

// Plus returns v itself.
func (v Var) Plus() Signed { return Signed(v << 1) }

// Minus returns v's negation.
func (v Var) Minus() Signed { return Signed(v<<1 | 1) }

// Var returns the variable, without the sign.
func (x Signed) Var() Var { return Var(x >> 1) }

// Neg returns x with the other sign.
func (x Signed) Neg() Signed { return x ^ 1 }

// Sign returns 1 or -1.
func (x Signed) Sign() int { return 1 - 2*int(x&1) }

// An Op compares a variable with a constant. An op and its negation differ in the lowest bit.
type Op uint8

// The comparisons.
const (
	Ge Op = iota
	Le
	Ne
	Eq
)

// A Key is a one-word variable's index, or a negative number that packs a large variable with an op.
type Key int32

func largeKey(v Var, o Op) Key { return ^Key(int32(v)<<2 | int32(o)) }
func boundKey(x Signed) Key    { return largeKey(x.Var(), Op(x&1)) }

func (k Key) op() Op         { return Op(^k & 3) }
func (k Key) isBound() bool  { return k < 0 && k.op() <= Le }
func (k Key) isHole() bool   { return k < 0 && k.op() == Ne }
func (k Key) signed() Signed { return Signed(^k>>2<<1 | ^k&1) }

// Var returns the variable that k speaks of.
func (k Key) Var() Var {
	if k >= 0 {
		return Var(k)
	}
	return Var(^k >> 2)
}

// A Literal on a one-word variable is any set of values, so a learned clause
// needs just one for such a variable. On a large variable it is a comparison.
// It means the same in every store of one model.
type Literal struct {
	// Val is the mask of allowed values, the constant of = or ≠, or the lower bound of a Signed.
	Val uint64
	Key Key
}

// InMask returns the literal that a one-word variable has one of the values in mask.
func InMask(v Var, mask uint64) Literal { return Literal{mask, Key(v)} }

func boundLiteral(x Signed, bound int) Literal { return Literal{uint64(bound), boundKey(x)} }
func valueLiteral(v Var, value int) Literal    { return Literal{uint64(value), largeKey(v, Eq)} }

// Not returns the literal that holds exactly when l does not.
func (l Literal) Not() Literal {
	switch {
	case l.Key >= 0:
		return Literal{^l.Val, l.Key}
	case l.Key.op() <= Le:
		return Literal{1 - l.Val, l.Key ^ 1}
	}
	return Literal{l.Val, l.Key ^ 1}
}

// Comparison returns what a literal on a large variable says.
func (l Literal) Comparison() (o Op, value int) {
	if o = l.Key.op(); o == Le {
		return o, -int(l.Val)
	}
	return o, int(l.Val)
}

// Compare returns the literal "v o value". The value must be within 1 of the limits.
func (s *Store) Compare(v Var, o Op, value int) Literal {
	if s.IsLarge(v) {
		return compareLarge(v, o, value)
	}
	return compareWord(v, o, value-s.floors[v][0])
}

// Compare is [Store.Compare], for when there is no store.
func (ds *Domains) Compare(v Var, o Op, value int) Literal {
	if d := &ds.List[v]; d.Mask != 0 {
		return compareWord(v, o, value-d.Base())
	}
	return compareLarge(v, o, value)
}

func compareLarge(v Var, o Op, value int) Literal {
	if o == Le {
		value = -value
	}
	return Literal{uint64(value), largeKey(v, o)}
}

func compareWord(v Var, o Op, bit int) Literal {
	switch o {
	case Ge:
		return InMask(v, MaskFrom(bit))
	case Le:
		return InMask(v, ^MaskFrom(bit+1))
	case Ne:
		return InMask(v, ^MaskAt(bit))
	}
	return InMask(v, MaskAt(bit))
}

// AtLeast returns the literal x ≥ bound.
func (s *Store) AtLeast(x Signed, bound int) Literal {
	if bound = min(max(bound, MinValue-1), MaxValue+1); s.IsLarge(x.Var()) {
		return boundLiteral(x, bound)
	}
	return InMask(x.Var(), s.maskAtLeast(x, bound))
}

func (s *Store) maskAtLeast(x Signed, bound int) uint64 {
	distance := uint(max(bound-s.floor(x), 0))
	if x&1 == 0 {
		return ^uint64(0) << distance
	}
	return ^uint64(0) >> distance
}

// Allows reports whether l holds when its variable takes a value of its initial domain.
func (ds *Domains) Allows(l Literal, value int) bool {
	switch {
	case l.Key >= 0:
		return l.Val&MaskAt(value-ds.List[l.Key].Base()) != 0
	case l.Key.op() <= Le:
		return l.Key.signed().Sign()*value >= int(l.Val)
	}
	return (value == int(l.Val)) == (l.Key.op() == Eq)
}

// IsFalse reports whether l allows no value that its variable has left.
func (s *Store) IsFalse(l Literal) bool {
	if l.Key >= 0 {
		return s.masks[l.Key]&l.Val == 0
	}
	return s.largeIsFalse(l)
}

// IsTrue reports whether l allows every value that its variable has left.
func (s *Store) IsTrue(l Literal) bool {
	if l.Key >= 0 {
		return s.masks[l.Key]&^l.Val == 0
	}
	return s.largeIsTrue(l)
}

func (s *Store) largeIsTrue(l Literal) bool { return s.largeIsFalse(l.Not()) }

func (s *Store) largeIsFalse(l Literal) bool {
	v, value := Var(^l.Key>>2), int(l.Val)
	switch floors, o := &s.floors[v], l.Key.op(); o {
	case Ge, Le:
		return floors[^o&1] > -value
	case Ne:
		return floors[0] == value && floors[1] == -value
	}
	return !s.largeHas(v, value)
}

// Enforce removes the values that l does not allow, and reports whether any are left.
func (s *Store) Enforce(l Literal) bool {
	if l.Key >= 0 {
		return s.Keep(Var(l.Key), l.Val)
	}
	switch v, value := l.Key.Var(), int(l.Val); l.Key.op() {
	case Ne:
		return s.punch(v, value)
	case Eq:
		return s.raiseLarge(v.Plus(), value) && s.raiseLarge(v.Minus(), -value)
	default:
		return s.raiseLarge(l.Key.signed(), value)
	}
}
