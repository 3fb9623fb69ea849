package fzn

// settleDomains moves into the domains what belongs there, and infers the bounds
// that they lack. The solutions stay the same.
func (p *problem) settleDomains() {
	for c := range p.calls.each {
		if value, ok := p.fixed(c.control); ok && value == 1 {
			c.form = plain
		}
		if c.form == plain && c.signature == "vs" {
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
