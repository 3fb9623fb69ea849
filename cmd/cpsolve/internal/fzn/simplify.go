package fzn

import "github.com/cpsolve/cpsolve/engine/constraint"

// simplify merges equal variables, and moves into the domains what belongs
// there. The solutions stay the same.
func (p *problem) simplify() {
	for c := range p.calls.each {
		if value, ok := p.fixed(c.control); ok && value == 1 {
			c.form = plain
		}
		switch {
		case c.form != plain:
		case c.linear && c.relation == constraint.Eq:
			if coeffs, refs, k := c.terms(); len(refs) == 2 && k == 0 && coeffs[0] == -coeffs[1] && coeffs[0] != 0 {
				p.merge(refs[0], refs[1])
				c.done = true
			}
		case c.signature == "vs":
			p.restrict(c.args[0].ref, *c.args[1].set)
			c.done = true
		}
	}
	if p.refuted || len(p.unbounded()) == 0 {
		return
	}
	inferred := newInference(p)
	inferred.run()
	for _, r := range inferred.targets {
		p.restrict(r, intSet{span: inferred.spans[r]})
	}
	p.refuted = p.refuted || inferred.empty
}
