package fzn

import (
	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
)

func (b *binding) arg(c *call, i int) engine.Var { return b.intVar(c.args[i].ref) }

func operation(of func(result, x, y engine.Var) engine.Constraint) func(*binding, *call) {
	return func(b *binding, c *call) { b.model.Add(of(b.arg(c, 2), b.arg(c, 0), b.arg(c, 1))) }
}

func extremum(of func(result engine.Var, vars ...engine.Var) engine.Constraint) func(*binding, *call) {
	return func(b *binding, c *call) { b.model.Add(of(b.arg(c, 0), b.intVars(c.args[1].refs)...)) }
}

func (b *binding) postAbs(c *call) { b.model.Add(constraint.Abs(b.arg(c, 1), b.arg(c, 0))) }

// index returns an element's index. It counts from 1, so the array needs a dummy in front.
func (b *binding) index(c *call) engine.Var {
	index := b.arg(c, 0)
	if lo, _ := b.model.Bounds(index); lo < 1 {
		b.model.Add(index.Ge(1))
	}
	return index
}

func (b *binding) postElementOf(c *call) {
	b.model.Add(constraint.ElementOf(b.arg(c, 2), b.index(c), append([]int{0}, c.args[1].ints...)))
}

func (b *binding) postElement(c *call) {
	array, indices := make([]engine.Var, 1+len(c.args[1].refs)), b.domain(c.args[0].ref)
	for i := range array {
		if array[i] = b.always.Var(); i > 0 && indices.has(i) {
			array[i] = b.intVar(c.args[1].refs[i-1])
		}
	}
	b.model.Add(constraint.Element(b.arg(c, 2), b.index(c), array))
}

// maxPowerRows is the most pairs of base and exponent that are listed in a table.
const maxPowerRows = 1 << 12

func (b *binding) postPow(c *call) {
	vars := b.intVars(c.scalars())
	if multiply(b.model.Size(vars[0]), b.model.Size(vars[1])) > maxPowerRows {
		b.model.Add(powerConstraint(vars))
		return
	}
	var rows [][]int
	lo, hi := b.model.Bounds(vars[2])
	for base := range b.model.Values(vars[0]) {
		for exponent := range b.model.Values(vars[1]) {
			if result, ok := power(base, exponent); ok && lo <= result && result <= hi {
				rows = append(rows, []int{base, exponent, result})
			}
		}
	}
	b.model.Add(constraint.Table(vars, constraint.NewTuples(rows)))
}

// power takes a negative exponent as 1 div base^-exponent, as FlatZinc does. It is infinite on overflow.
func power(base, exponent int) (result int, defined bool) {
	switch {
	case exponent == 0 || base == 1 || base == -1 && exponent%2 == 0:
		return 1, true
	case base == 0 || base == -1:
		return base, base != 0 || exponent > 0
	case exponent < 0:
		return 0, true
	}
	for result = 1; exponent > 0 && !infinite(result); exponent-- {
		result = multiply(result, base)
	}
	return result, true
}

// A powerConstraint is a base, an exponent and their power, which it fixes once they are fixed.
type powerConstraint []engine.Var

func (c powerConstraint) Scope() []engine.Var { return c }

func (c powerConstraint) Holds(values []int) bool {
	result, ok := power(values[0], values[1])
	return ok && result == values[2]
}

func (c powerConstraint) Post(setup *engine.Setup) {
	setup.Add(c, engine.Cheap, engine.OnFixed, c[:2]...)
	setup.Exact()
}

func (c powerConstraint) Propagate(s *engine.Store) bool {
	if !s.Fixed(c[0]) || !s.Fixed(c[1]) {
		return true
	}
	result, ok := power(s.Min(c[0]), s.Min(c[1]))
	return ok && s.Assign(c[2], result)
}

func (c powerConstraint) Explain(e *engine.Explanation) {
	e.BecauseDomain(c[0])
	e.BecauseDomain(c[1])
}
