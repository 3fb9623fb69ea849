package constraint

import (
	"slices"

	"github.com/cpsolve/cpsolve/engine"
)

// Xor requires an odd number of lits to be true.
func Xor(lits ...engine.Lit) engine.Constraint {
	c := &xor{lits: slices.Clone(lits)}
	for _, l := range lits {
		c.vars = append(c.vars, l.Var())
	}
	return c
}

type xor struct {
	lits []engine.Lit
	vars []engine.Var
}

func (c *xor) Scope() []engine.Var { return c.vars }

func (c *xor) Holds(values []int) (odd bool) {
	for i, l := range c.lits {
		odd = odd != l.Allows(values[i])
	}
	return odd
}

func (c *xor) Post(setup *engine.Setup) {
	p := &parity{}
	for _, l := range c.lits {
		p.flags = append(p.flags, newGuard(setup, l))
	}
	setup.Add(p, engine.Cheap, engine.OnDomain, c.vars...)
	setup.Idempotent()
	setup.Exact()
}

// A parity waits until one literal is open, and then sets it.
type parity struct{ flags []guard }

func (p *parity) Propagate(s *engine.Store) bool {
	open, odd := -1, false
	for i := range p.flags {
		switch state := p.flags[i].flagState(s); {
		case state != guardOpen:
			odd = odd != (state == guardOn)
		case open >= 0:
			// With the two open ones in front, the next call is likely to end at once.
			p.flags[0], p.flags[open] = p.flags[open], p.flags[0]
			p.flags[1], p.flags[i] = p.flags[i], p.flags[1]
			return true
		default:
			open = i
		}
	}
	if open < 0 {
		return odd
	}
	if s.Entailed(); odd {
		return s.Enforce(p.flags[open].lit.Not())
	}
	return s.Enforce(p.flags[open].lit)
}

func (p *parity) Explain(e *engine.Explanation) {
	for i := range p.flags {
		if l := p.flags[i].lit; e.IsTrue(l) {
			e.Because(l)
		} else if e.IsTrue(l.Not()) {
			e.Because(l.Not())
		}
	}
}
