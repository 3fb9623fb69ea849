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
