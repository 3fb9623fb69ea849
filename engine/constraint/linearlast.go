package constraint

import "github.com/cpsolve/cpsolve/engine"

// lastOpenTerm returns the one term that is not fixed, or the first if all are,
// and what it must amount to for a sum of k. It returns nil if several are open.
func lastOpenTerm(s *engine.Store, terms []linearTerm, k int) (open *linearTerm, rest int) {
	for i := range terms {
		switch t := &terms[i]; {
		case s.Fixed(t.x):
			k -= t.coeff * s.Min(t.x)
		case open != nil:
			return nil, 0
		default:
			open = t
		}
	}
	if open == nil {
		return &terms[0], k + terms[0].coeff*s.Min(terms[0].x)
	}
	return open, k
}

// becauseFixed gives the values of all terms but the one on skip, and returns their sum.
func becauseFixed(e *engine.Explanation, terms []linearTerm, skip engine.Var) (total int) {
	for _, t := range terms {
		if t.x != skip {
			e.Because(t.x.Eq(e.Min(t.x)))
			total += t.coeff * e.Min(t.x)
		}
	}
	return total
}

// A disequality propagates sum ≠ k.
type disequality struct {
	terms []linearTerm
	k     int
	guard guard
}

func (f linearForm) postDisequality(setup *engine.Setup, g guard) {
	setup.Add(&disequality{f.terms, f.k, g}, engine.Cheap, engine.OnFixed)
	watchTerms(setup, engine.OnFixed, f.terms)
	g.watch(setup)
	setup.Idempotent()
}

func (p *disequality) Propagate(s *engine.Store) bool {
	state := p.guard.state(s)
	if state == guardOff {
		s.Entailed()
		return true
	}
	t, rest := lastOpenTerm(s, p.terms, p.k)
	switch {
	case t == nil:
	case rest%t.coeff != 0 || !s.Has(t.x, rest/t.coeff):
		s.Entailed()
	case s.Fixed(t.x):
		s.Note(noteRefuted)
		return p.guard.refute(s)
	case state == guardOn:
		s.Entailed()
		return s.Remove(t.x, rest/t.coeff)
	}
	return true
}

func (p *disequality) Explain(e *engine.Explanation) {
	var pruned engine.Var
	if e.Note() != noteRefuted {
		pruned, _, _ = e.Pruned()
		p.guard.cite(e)
	}
	becauseFixed(e, p.terms, pruned)
}

// A lastTerm turns an equality's flag off when its last open term lacks the value that it needs.
type lastTerm disequality

func (f linearForm) postLastTerm(setup *engine.Setup, g guard) {
	setup.Add(&lastTerm{f.terms, f.k, g}, engine.Cheap, engine.OnDomain)
	watchTerms(setup, engine.OnDomain, f.terms)
}

func (p *lastTerm) Propagate(s *engine.Store) bool {
	if p.guard.state(s) != guardOpen {
		s.Entailed()
		return true
	}
	t, rest := lastOpenTerm(s, p.terms, p.k)
	if t == nil || rest%t.coeff == 0 && s.Has(t.x, rest/t.coeff) {
		return true
	}
	return p.guard.refute(s)
}

func (p *lastTerm) Explain(e *engine.Explanation) {
	open := p.terms[0]
	for _, t := range p.terms {
		if e.Min(t.x) != e.Max(t.x) {
			open = t
		}
	}
	if rest := p.k - becauseFixed(e, p.terms, open.x); rest%open.coeff == 0 {
		e.Because(open.x.Ne(rest / open.coeff))
	}
}
