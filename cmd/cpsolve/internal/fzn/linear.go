package fzn

import (
	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
	"github.com/cpsolve/cpsolve/internal/intmath"
)

// A shortSum is a linear call with at most two variables that are not fixed.
type shortSum struct {
	coeffs   [2]int
	refs     [2]ref
	n, k     int
	relation constraint.Relation
}

// shorten reports false if there are more variables, or if the numbers come near to overflowing.
func (b *binding) shorten(c *call) (s shortSum, ok bool) {
	coeffs, refs, k := c.terms()
	s.k, s.relation = k, c.relation
	for i, r := range refs {
		switch value, fixed := b.fixed(r); {
		case fixed:
			s.k = plus(s.k, multiply(-coeffs[i], value))
		case coeffs[i] == 0:
		case s.n == len(s.refs):
			return s, false
		default:
			s.coeffs[s.n], s.refs[s.n] = coeffs[i], r
			s.n++
		}
	}
	return s, !infinite(s.k)
}

func (s shortSum) holds(total int) bool {
	switch s.relation {
	case constraint.Eq:
		return total == s.k
	case constraint.Ne:
		return total != s.k
	}
	return total <= s.k
}

func (b *binding) binary(r ref) bool { return b.domain(r).span == span{0, 1} }

// literal needs a sum of at most one variable.
func (b *binding) literal(s shortSum) engine.Lit {
	coeff, r := s.coeffs[0], s.refs[0]
	switch {
	case s.n == 0 || b.binary(r) && s.holds(0) == s.holds(coeff):
		return b.truth(s.holds(0))
	case b.binary(r):
		return b.is(r, s.holds(coeff))
	case s.relation == constraint.Le && coeff > 0:
		return b.intVar(r).Le(intmath.FloorDiv(s.k, coeff))
	case s.relation == constraint.Le:
		return b.intVar(r).Ge(-intmath.FloorDiv(s.k, -coeff))
	case s.k%coeff != 0:
		return b.truth(s.relation == constraint.Ne)
	case s.relation == constraint.Eq:
		return b.intVar(r).Eq(s.k / coeff)
	}
	return b.intVar(r).Ne(s.k / coeff)
}

func (b *binding) is(r ref, value bool) engine.Lit {
	if value {
		return b.lit(r)
	}
	return b.lit(r).Not()
}

func (b *binding) postLinear(c *call) {
	holds, fails := b.controls(c)
	switch s, ok := b.shorten(c); {
	case ok && s.n <= 1 && c.form == reified:
		b.model.Add(constraint.Iff(holds, b.literal(s)))
	case ok && s.n <= 1:
		b.clause(holds.Not(), b.literal(s))
	case ok && c.form != plain && b.binary(s.refs[0]) && b.binary(s.refs[1]):
		b.postPair(s, holds, fails)
	default:
		coeffs, refs, k := c.terms()
		sum := constraint.Linear(coeffs, b.intVars(refs), c.relation, k)
		switch {
		case holds == b.always:
		case c.form == reified:
			sum = constraint.Iff(holds, sum)
		default:
			sum = constraint.Implies(holds, sum)
		}
		b.model.Add(sum)
	}
}

// postPair posts a sum of two Booleans as the clauses of its truth table.
func (b *binding) postPair(s shortSum, holds, fails engine.Lit) {
	outcome := func(x, y int) engine.Lit {
		if s.holds(x*s.coeffs[0] + y*s.coeffs[1]) {
			return fails.Not()
		}
		return holds.Not()
	}
	for v := range 2 {
		// Where one variable settles the outcome, the clause need not wait for the other.
		firstSettles, secondSettles := outcome(v, 0) == outcome(v, 1), outcome(0, v) == outcome(1, v)
		if firstSettles {
			b.clause(b.is(s.refs[0], v == 0), outcome(v, 0))
		}
		if secondSettles {
			b.clause(b.is(s.refs[1], v == 0), outcome(0, v))
		}
		for w := range 2 {
			if !firstSettles && outcome(0, w) != outcome(1, w) {
				b.clause(b.is(s.refs[0], v == 0), b.is(s.refs[1], w == 0), outcome(v, w))
			}
		}
	}
}
