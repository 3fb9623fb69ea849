package core

import "math"

// A packed literal is the eight-byte form that clauses hold.
//
// If key is not negative, val is a mask, and key is the literal's list of
// watches: twice the variable, plus one for the second list. A Boolean has a
// list for each value. Any other variable has the literals x ≠ v on the second,
// which is visited only once it is fixed.
//
// Otherwise key packs the variable with an op, and val is the constant; or with
// indirect, and val is a place among the literals that need more than 32 bits.
type packed struct {
	key int32
	val uint32
}

const indirect = 4

// always is the flag of a precedence that has none.
var always = packed{key: math.MinInt32}

func (p packed) form() int32 { return ^p.key & 7 }

func (p packed) variable() Var {
	if p.key >= 0 {
		return Var(p.key >> 1)
	}
	return Var(^p.key >> 3)
}

func (d *largeDomain) fitsPacked() bool {
	return d.initial.Lo >= -math.MaxInt32 && d.initial.Hi <= math.MaxInt32
}

// pack needs a literal that is neither true nor false at the root.
func (s *Store) pack(l Literal) packed {
	v := l.Key.Var()
	switch kind := s.kinds[v]; {
	case kind >= 0 && s.large[kind].fitsPacked():
		return packed{^(int32(v)<<3 | int32(l.Key.op())), uint32(l.Val)}
	case kind >= 0 || kind == wideMasked:
		return packed{^(int32(v)<<3 | indirect), s.clauses.keepWide(l)}
	case kind == twoValued:
		root := s.rootMask(v)
		return packed{int32(v)<<1 | int32(oneIf(l.Val&root&-root == 0)), uint32(l.Val)}
	}
	others := s.rootMask(v) &^ l.Val
	return packed{int32(v)<<1 | int32(oneIf(others&(others-1) == 0)), uint32(l.Val)}
}

// rootMask may be called below the root only by a store that learns.
func (s *Store) rootMask(v Var) uint64 {
	if len(s.levels) > 0 {
		return s.history.rootMasks[v]
	}
	return s.masks[v]
}

func (s *Store) unpack(p packed) Literal {
	switch {
	case p.key >= 0:
		return Literal{uint64(p.val), Key(p.key >> 1)}
	case p.form() == indirect:
		return s.clauses.wide[p.val]
	}
	return Literal{uint64(int32(p.val)), largeKey(Var(^p.key>>3), Op(p.form()))}
}

func (s *Store) holds(p packed) bool {
	if p.key >= 0 {
		return uint32(s.masks[p.key>>1])&^p.val == 0
	}
	return s.otherHolds(p)
}

func (s *Store) fails(p packed) bool {
	if p.key >= 0 {
		return uint32(s.masks[p.key>>1])&p.val == 0
	}
	return s.otherFails(p)
}

func (s *Store) otherHolds(p packed) bool {
	if p.form() <= int32(Le) {
		return s.floors[^p.key>>3][^p.key&1] >= int(int32(p.val))
	}
	return s.IsTrue(s.unpack(p))
}

func (s *Store) otherFails(p packed) bool {
	if p.form() <= int32(Le) {
		return s.floors[^p.key>>3][p.key&1] > -int(int32(p.val))
	}
	return s.IsFalse(s.unpack(p))
}
