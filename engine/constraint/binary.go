package constraint

import "github.com/cpsolve/cpsolve/engine"

// postBinary posts a form with two terms if it has a propagator of its own, and
// reports whether it has. With iff, a flag that is off requires the opposite.
func (f linearForm) postBinary(setup *engine.Setup, g guard, iff bool) bool {
	if len(f.terms) != 2 || g.isOn(f.terms[0].x) || g.isOn(f.terms[1].x) {
		return false
	}
	a, b := f.terms[0], f.terms[1]
	if a.coeff != -b.coeff {
		return f.rel == Eq && !g.present && postMapping(setup, a.x, b.x, func(v int) (int, bool) {
			rest := f.k - b.coeff*v
			return rest / a.coeff, rest%a.coeff == 0
		})
	}
	if a.coeff < 0 {
		a, b = b, a
	}
	x, y := newOperand(setup, a.x), newOperand(setup, b.x)
	switch {
	case f.rel == Le && !g.present:
		setup.Add(&precedence{a.x, b.x, f.k}, engine.Cheap, engine.OnBounds, a.x, b.x)
	case f.rel == Le:
		setup.Add(&flaggedPrecedence{precedence{a.x, b.x, f.k}, g, iff}, engine.Cheap, engine.OnBounds, a.x, b.x)
	case f.rel == Ne && !g.present:
		setup.Add(&distinctPair{a.x, b.x, f.k}, engine.Cheap, engine.OnFixed, a.x, b.x)
	case f.rel == Ne && !iff:
		return false
	default:
		if f.rel == Ne {
			g = newGuard(setup, g.lit.Not())
		}
		setup.Add(&equalPair{g, x, y, f.k, iff}, engine.Cheap, engine.OnDomain, a.x, b.x)
	}
	g.watch(setup)
	setup.Idempotent()
	return true
}

// A precedence propagates x ≤ y+offset.
type precedence struct {
	x, y   engine.Var
	offset int
}

func (p precedence) opposite() precedence { return precedence{p.y, p.x, -p.offset - 1} }

func (p *precedence) Propagate(s *engine.Store) bool {
	xHi, yLo := s.Max(p.x), s.Min(p.y)
	if xHi <= yLo+p.offset {
		s.Entailed()
		return true
	}
	if limit := s.Max(p.y) + p.offset; xHi > limit && !s.SetMax(p.x, limit) {
		return false
	}
	limit := s.Min(p.x) - p.offset
	return yLo >= limit || s.SetMin(p.y, limit)
}

func (p *precedence) Explain(e *engine.Explanation) {
	if pruned, lo, hi := e.Pruned(); pruned == p.x {
		e.Because(p.y.Le(lo - 1 - p.offset))
	} else {
		e.Because(p.x.Ge(hi + 1 + p.offset))
	}
}

// A flaggedPrecedence is a precedence under a flag on a third variable.
type flaggedPrecedence struct {
	rule  precedence
	guard guard
	iff   bool
}

func (p *flaggedPrecedence) Propagate(s *engine.Store) bool {
	r := &p.rule
	switch state := p.guard.flagState(s); {
	case state == guardOn:
		return r.Propagate(s)
	case state == guardOff && p.iff:
		opposite := r.opposite()
		return opposite.Propagate(s)
	case state == guardOff:
		s.Entailed()
	case s.Min(r.x) > s.Max(r.y)+r.offset:
		return p.guard.refute(s)
	case s.Max(r.x) <= s.Min(r.y)+r.offset:
		s.Entailed()
		return !p.iff || s.Enforce(p.guard.lit)
	}
	return true
}

func (p *flaggedPrecedence) Explain(e *engine.Explanation) {
	r, flag := p.rule, p.guard.lit
	if pruned, _, _ := e.Pruned(); pruned == flag.Var() {
		if e.Min(r.x) <= e.Max(r.y)+r.offset {
			r = r.opposite()
		}
		becauseExceeds(e, r.x, r.y, r.offset+1)
		return
	}
	if !e.IsTrue(flag) {
		r, flag = r.opposite(), flag.Not()
	}
	e.Because(flag)
	r.Explain(e)
}

// A distinctPair propagates x ≠ y+offset.
type distinctPair struct {
	x, y   engine.Var
	offset int
}

func (p *distinctPair) Propagate(s *engine.Store) bool {
	switch {
	case s.Fixed(p.x):
		s.Entailed()
		return s.Remove(p.y, s.Min(p.x)-p.offset)
	case s.Fixed(p.y):
		s.Entailed()
		return s.Remove(p.x, s.Min(p.y)+p.offset)
	}
	return true
}

func (p *distinctPair) Explain(e *engine.Explanation) {
	if pruned, value, _ := e.Pruned(); pruned == p.x {
		e.Because(p.y.Eq(value - p.offset))
	} else {
		e.Because(p.x.Eq(value + p.offset))
	}
}

// An equalPair propagates x = y+offset, perhaps under a flag on a third variable.
type equalPair struct {
	guard  guard
	x, y   operand
	offset int
	iff    bool
}

func (p *equalPair) Propagate(s *engine.Store) bool {
	switch state := p.guard.state(s); {
	case state == guardOn:
		return equate(s, &p.x, &p.y, p.offset)
	case state == guardOff && p.iff:
		distinct := distinctPair{p.x.x, p.y.x, p.offset}
		return distinct.Propagate(s)
	case state == guardOff:
		s.Entailed()
	case apart(s, &p.x, &p.y, p.offset):
		return p.guard.refute(s)
	case p.iff && s.Fixed(p.x.x) && s.Fixed(p.y.x):
		return s.Enforce(p.guard.lit)
	}
	return true
}

func (p *equalPair) Explain(e *engine.Explanation) {
	x, y := p.x.x, p.y.x
	pruned, _, _ := e.Pruned()
	switch value := e.Min(y); {
	case p.guard.isOn(pruned) && e.IsTrue(y.Eq(value)) && e.IsTrue(x.Eq(value+p.offset)):
		e.Because(y.Eq(value))
		e.Because(x.Eq(value + p.offset))
	case p.guard.isOn(pruned):
		becauseApart(e, &p.x, &p.y, p.offset)
	case p.iff && !e.IsTrue(p.guard.lit):
		e.Because(p.guard.lit.Not())
		distinct := distinctPair{x, y, p.offset}
		distinct.Explain(e)
	default:
		p.guard.cite(e)
		explainEquate(e, &p.x, &p.y, p.offset)
	}
}
