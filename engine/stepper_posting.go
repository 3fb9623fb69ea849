package engine

import (
	"slices"

	"github.com/cpsolve/cpsolve/engine/internal/core"
)

// The store runs clauses and precedences itself, and at once. For a [Stepper]
// they are propagators instead, so that they wait with the rest of their group.

// A heldBack propagator is added after the constraint's own, since Watch and its like speak of the one added last.
type heldBack struct {
	propagator Propagator
	vars       []Var
}

func (p *Setup) addHeldBack() {
	for _, held := range p.held {
		p.Add(held.propagator, Cheap, OnDomain, held.vars...)
	}
	p.held = p.held[:0]
}

func (p *Setup) holdBackClause(lits []core.Literal) {
	vars := make([]Var, len(lits))
	for i, l := range lits {
		vars[i] = p.host.model.varAt(l.Key.Var())
	}
	p.held = append(p.held, heldBack{clausePropagator(slices.Clone(lits)), vars})
}

type clausePropagator []core.Literal

func (c clausePropagator) Propagate(s *Store) bool {
	var open core.Literal
	found := false
	for _, l := range c {
		switch {
		case s.core.IsFalse(l):
		case !found:
			open, found = l, true
		case l.Key >= 0 && l.Key == open.Key:
			open.Val |= l.Val
		case l != open:
			return true
		}
	}
	return found && s.core.Enforce(open)
}

func (p *Setup) holdBackPrecedence(from, to core.Signed, distance int, flag *core.Literal) {
	m := p.host.model
	vars := []Var{m.varAt(from.Var()), m.varAt(to.Var())}
	if flag != nil {
		vars = append(vars, m.varAt(flag.Key.Var()))
	}
	p.held = append(p.held, heldBack{&precedencePropagator{from, to, distance, flag}, vars})
}

// A precedencePropagator requires to ≥ from+distance, with a flag only while that is true.
type precedencePropagator struct {
	from, to core.Signed
	distance int
	flag     *core.Literal
}

func (p *precedencePropagator) Propagate(store *Store) bool {
	s := &store.core
	if p.flag != nil && !s.IsTrue(*p.flag) {
		return s.Least(p.from)+p.distance <= -s.Least(p.to.Neg()) || s.Enforce(p.flag.Not())
	}
	return s.Raise(p.to, s.Least(p.from)+p.distance) && s.Raise(p.from.Neg(), s.Least(p.to.Neg())+p.distance)
}
