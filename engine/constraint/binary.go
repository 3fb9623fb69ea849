package constraint

import "github.com/cpsolve/cpsolve/engine"

// postPrecedence hands ±x ± y ≤ k to the engine, and reports whether it could.
func (f linearForm) postPrecedence(setup *engine.Setup, g guard) bool {
	if len(f.terms) != 2 || absInt(f.terms[0].coeff) != 1 || absInt(f.terms[1].coeff) != 1 {
		return false
	}
	a, b := f.terms[0].view(), f.terms[1].view().Neg().Plus(f.k)
	if g.present {
		return setup.Precedence(a, b, g.lit)
	}
	return setup.Precedence(a, b)
}

// postBinary posts a form with two terms if it has a propagator of its own, and
// reports whether it has. With iff, a flag that is off requires the opposite.
func (f linearForm) postBinary(setup *engine.Setup, g guard, iff bool) bool {
	if len(f.terms) != 2 || f.rel == Le || g.isOn(f.terms[0].x) || g.isOn(f.terms[1].x) {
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
