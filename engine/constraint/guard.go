package constraint

import "github.com/cpsolve/cpsolve/engine"

// A guard is the flag under which a propagator applies. The zero guard is always on.
type guard struct {
	mask    uint64 // the values of word that make lit true
	word    engine.Word
	present bool
	isWord  bool
	lit     engine.Lit
}

type guardState uint8

const (
	guardOn guardState = iota
	guardOff
	guardOpen
)

func newGuard(setup *engine.Setup, flag engine.Lit) guard {
	g := guard{lit: flag, present: true}
	var base int
	if g.word, base, g.isWord = setup.Word(flag.Var()); g.isWord {
		lo, hi := setup.Model().Bounds(flag.Var())
		for v := lo; v <= hi; v++ {
			if flag.Allows(v) {
				g.mask |= 1 << (v - base)
			}
		}
	}
	return g
}

func (g *guard) state(s *engine.Store) guardState {
	if !g.present {
		return guardOn
	}
	return g.flagState(s)
}

func (g *guard) flagState(s *engine.Store) guardState {
	if g.isWord {
		switch mask := s.Mask(g.word); mask & g.mask {
		case 0:
			return guardOff
		case mask:
			return guardOn
		}
		return guardOpen
	}
	switch {
	case s.IsTrue(g.lit):
		return guardOn
	case s.IsFalse(g.lit):
		return guardOff
	}
	return guardOpen
}

// watch makes the flag wake the propagator added last.
func (g *guard) watch(setup *engine.Setup) {
	if g.present {
		setup.Watch(engine.OnDomain, g.lit.Var())
	}
}

// clause requires one of lits while the guard is on.
func (g *guard) clause(setup *engine.Setup, lits ...engine.Lit) {
	if g.present {
		lits = append(lits[:len(lits):len(lits)], g.lit.Not())
	}
	setup.Clause(lits...)
}

// refute is for a constraint that cannot hold: it turns the guard off, or fails.
func (g *guard) refute(s *engine.Store) bool {
	s.Entailed()
	return g.present && s.Enforce(g.lit.Not())
}

// cite gives the fact that the guard was on.
func (g *guard) cite(e *engine.Explanation) {
	if g.present {
		e.Because(g.lit)
	}
}

func (g *guard) isOn(x engine.Var) bool { return g.present && g.lit.Var() == x }
