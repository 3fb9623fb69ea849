package constraint

import (
	"slices"

	"github.com/cpsolve/cpsolve/engine"
)

// Product requires the values of vars to multiply to target. The arithmetic is
// exact, whatever their number and size.
func Product(vars []engine.Var, target int) engine.Constraint {
	return &product{slices.Clone(vars), target}
}

type product struct {
	vars   []engine.Var
	target int
}

func (c *product) Scope() []engine.Var { return c.vars }

// A quotient is what remains of a target after dividing by some factors.
// Dividing cannot overflow, as multiplying could.
type quotient struct {
	size     uint64
	negative bool
}

func quotientOf(n int) quotient {
	if n < 0 {
		return quotient{-uint64(n), true}
	}
	return quotient{uint64(n), false}
}

// divide reports whether factor divides q exactly.
func (q *quotient) divide(factor int) bool {
	f := quotientOf(factor)
	if f.size == 0 || q.size%f.size != 0 {
		return false
	}
	q.size, q.negative = q.size/f.size, q.negative != f.negative
	return true
}

func (c *product) Holds(values []int) bool {
	if c.target == 0 {
		return slices.Contains(values, 0)
	}
	rest := quotientOf(c.target)
	for _, value := range values {
		if !rest.divide(value) {
			return false
		}
	}
	return rest == quotient{size: 1}
}

func (c *product) Post(setup *engine.Setup) {
	setup.Exact()
	if c.target == 0 {
		zeros := make([]engine.Lit, len(c.vars))
		for i, x := range c.vars {
			zeros[i] = x.Eq(0)
		}
		setup.Clause(zeros...)
		return
	}
	if positive := c.postExponents(setup); !positive {
		setup.Add(productDivider{c}, engine.Cheap, engine.OnFixed, c.vars...)
	}
}

// A productDivider divides the target by the fixed values, and bounds the others by what remains.
type productDivider struct{ *product }

func (p productDivider) Propagate(s *engine.Store) bool {
	rest, open := quotientOf(p.target), 0
	for _, x := range p.vars {
		if !s.Fixed(x) {
			open++
		} else if !rest.divide(s.Min(x)) {
			return false
		}
	}
	if open == 0 {
		return rest == quotient{size: 1}
	}
	limit := int(min(rest.size, engine.MaxValue+1))
	lo, hi := -limit, limit
	if open == 1 && rest.negative {
		hi = lo
	} else if open == 1 {
		lo = hi
	}
	for _, x := range p.vars {
		if s.Fixed(x) {
			continue
		}
		if !s.SetMin(x, lo) || !s.SetMax(x, hi) || !s.Remove(x, 0) {
			return false
		}
		if s.Fixed(x) {
			break // the next call divides by it
		}
	}
	return true
}

func (p productDivider) Explain(e *engine.Explanation) {
	pruned, _, _ := e.Pruned()
	for _, x := range p.vars {
		if x != pruned && e.Min(x) == e.Max(x) {
			e.Because(x.Eq(e.Min(x)))
		}
	}
}
