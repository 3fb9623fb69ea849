package constraint

import (
	"slices"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/cnf"
	"github.com/cpsolve/cpsolve/internal/intmath"
)

func (c *linear) Encode(b *cnf.Builder) {
	switch f := c.normal(b.Model()); {
	case len(f.terms) != 2:
		f.encodeSums(b)
	case f.rel == Le:
		f.encodeOrderedPair(b)
	default:
		f.encodePair(b, f.terms[0], f.terms[1])
		if f.rel == Eq {
			f.encodePair(b, f.terms[1], f.terms[0])
		}
	}
}

// encodePair says what each value of one term demands of the other, under Eq or Ne.
func (f linearForm) encodePair(b *cnf.Builder, one, other linearTerm) {
	for value, lit := range b.Values(one.x) {
		match := cnf.False
		if rest := f.k - one.coeff*value; rest%other.coeff == 0 {
			match = b.Eq(other.x, rest/other.coeff)
		}
		if f.rel == Ne {
			match = -match
		}
		b.Clause(-lit, match)
	}
}

// encodeOrderedPair says that the more one term is, the less the other may be.
func (f linearForm) encodeOrderedPair(b *cnf.Builder) {
	one, other := f.terms[1], f.terms[0]
	for value := range b.Values(one.x) {
		reached := orientation(one.coeff < 0).atLeast(one.x, one.coeff*value/absInt(one.coeff))
		room := intmath.FloorDiv(f.k-one.coeff*value, absInt(other.coeff))
		b.Clause(-b.Lit(reached), b.Lit(orientation(other.coeff < 0).atMost(other.x, room)))
	}
}

// encodeSums uses an automaton whose state is k less the terms so far.
func (f linearForm) encodeSums(b *cnf.Builder) {
	vars := make([]engine.Var, len(f.terms))
	reach := make([]valueRange, len(f.terms)+1) // of the terms from each on
	for i, t := range slices.Backward(f.terms) {
		lo, hi := b.Model().Bounds(t.x)
		lo, hi = min(t.coeff*lo, t.coeff*hi), max(t.coeff*lo, t.coeff*hi)
		vars[i], reach[i] = t.x, valueRange{reach[i+1].lo + lo, reach[i+1].hi + hi}
	}
	next := func(position, rest, value int) (int, bool) {
		rest -= f.terms[position].coeff * value
		switch later := reach[position+1]; {
		case later.lo <= rest && rest <= later.hi:
			return rest, true
		case f.rel == Ne, f.rel == Le && rest > later.hi:
			return later.hi + 1, true // one state for all that hold whatever follows
		}
		return 0, false
	}
	b.Automaton(vars, f.k, next, func(rest int) bool { return f.rel.holds(0, rest) })
}

// Encode uses an automaton whose state is the target divided by the values so far.
func (c *product) Encode(b *cnf.Builder) {
	if c.target == 0 {
		zeros := make([]cnf.Lit, len(c.vars))
		for i, x := range c.vars {
			zeros[i] = b.Eq(x, 0)
		}
		b.Clause(zeros...)
		return
	}
	// A state is the size of the quotient, with its sign kept apart, since the least int has no opposite.
	states, numbers := []quotient{quotientOf(c.target)}, map[quotient]int{quotientOf(c.target): 0}
	next := func(_, state, value int) (int, bool) {
		rest := states[state]
		if !rest.divide(value) {
			return 0, false
		}
		if _, ok := numbers[rest]; !ok {
			numbers[rest], states = len(states), append(states, rest)
		}
		return numbers[rest], true
	}
	b.Automaton(c.vars, 0, next, func(state int) bool { return states[state] == quotient{size: 1} })
}

// Encode uses an automaton that reads the result and then counts it down.
func (c *count) Encode(b *cnf.Builder) {
	next := func(position, wanted, value int) (int, bool) {
		if position == 0 {
			wanted = value
		} else if value == c.value {
			wanted--
		}
		return wanted, 0 <= wanted && wanted < len(c.vars)-position
	}
	b.Automaton(c.vars, 0, next, func(int) bool { return true })
}

func (c *arithmetic) Encode(b *cnf.Builder) {
	result, x, y := c.vars[0], c.vars[1], c.vars[2]
	// A row with no result has one that no variable takes, so that it counts towards the cap.
	apply := func(p, q int) int {
		if value, ok := c.op.apply(p, q); ok {
			return value
		}
		return engine.MaxValue + 1
	}
	if x == y {
		b.Table([]engine.Var{x, result}, func(yield func([]int) bool) {
			for p := range b.Values(x) {
				if !yield([]int{p, apply(p, p)}) {
					return
				}
			}
		})
		return
	}
	b.Table([]engine.Var{x, y, result}, func(yield func([]int) bool) {
		for p := range b.Values(x) {
			for q := range b.Values(y) {
				if !yield([]int{p, q, apply(p, q)}) {
					return
				}
			}
		}
	})
}
