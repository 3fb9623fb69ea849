package fzn

import "github.com/cpsolve/cpsolve/engine"

func (b *binding) postAllDifferentExcept(c *call) {
	b.model.Add(&differentExcept{b.array(c, 0), c.args[1].set})
}

// A differentExcept lets only the exempt values occur twice. Its cost does not depend on the width of the domains.
type differentExcept struct {
	vars   []engine.Var
	exempt *intSet
}

func (c *differentExcept) Scope() []engine.Var { return c.vars }

func (c *differentExcept) Holds(values []int) bool {
	taken := make(map[int]bool, len(values))
	for _, v := range values {
		if taken[v] {
			return false
		}
		taken[v] = !c.exempt.has(v)
	}
	return true
}

func (c *differentExcept) Post(setup *engine.Setup) {
	setup.Exact()
	for i, x := range c.vars {
		setup.Add(&claim{c, i}, engine.Cheap, engine.OnFixed, x)
	}
}

// A claim takes the value of the variable at one position from all the others.
type claim struct {
	of       *differentExcept
	position int
}

func (p *claim) Propagate(s *engine.Store) bool {
	x := p.of.vars[p.position]
	value := s.Min(x)
	if !s.Fixed(x) || p.of.exempt.has(value) {
		return true
	}
	for i, y := range p.of.vars {
		if i != p.position && !s.Remove(y, value) {
			return false
		}
	}
	return true
}

func (p *claim) Explain(e *engine.Explanation) {
	x := p.of.vars[p.position]
	e.Because(x.Eq(e.Min(x)))
}
