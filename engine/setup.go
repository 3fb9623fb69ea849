package engine

import (
	"slices"

	"github.com/cpsolve/cpsolve/engine/internal/core"
)

// A Setup is what a constraint's Post method adds its propagators and clauses
// to. It is valid only during that call.
type Setup struct {
	host       *host
	constraint Constraint // the one being posted
	conditions []Lit      // all of which must be true for it to apply
	exact      bool
	latest     core.Propagator // added last
	repeats    bool            // whether it watches some variable twice
	unbundle   bool            // post the parts of bundles
	refuted    bool            // the model is known to have no solution
	literals   []core.Literal
	slabs      []interface{ reclaim() }
	shared     []any
	held       []heldBack // for a Stepper
}

// Model returns the model being set up, for its initial domains.
func (p *Setup) Model() *Model { return p.host.model }

// Learns reports whether this store's propagators may be asked for reasons. If not,
// a constraint can leave out a propagator that it has only for its shorter ones.
func (p *Setup) Learns() bool { return p.host.worker.Learns() }

// Word returns x as a [Word] if its values span at most 64. Bit i of its mask
// stands for base+i, and base is 0 whenever all values lie in 0..63.
func (p *Setup) Word(x Var) (w Word, base int, ok bool) {
	if s := &p.host.store.core; !s.IsLarge(x.index) {
		return Word{x.index}, s.Base(x.index), true
	}
	return Word{-1}, 0, false
}

// Mask returns the values that w can take at most, as [Store.Mask] would.
func (p *Setup) Mask(w Word) uint64 { return p.host.model.domains.List[w.index].Mask }

// NewCells makes n cells that hold 0, and returns the first. The others are
// first+1, first+2 and so on.
func (p *Setup) NewCells(n int) (first Cell) { return Cell(p.host.store.core.NewCells(n)) }

// Add adds a propagator. It runs once at the start, and then whenever the
// event happens to one of vars.
func (p *Setup) Add(propagator Propagator, cost Cost, event Event, vars ...Var) {
	if len(p.conditions) > 0 {
		propagator = &conditional{slices.Clone(p.conditions), propagator, p.constraint}
	}
	p.latest, p.repeats = p.host.add(propagator, cost, p.constraint), false
	p.Watch(event, vars...)
	for _, condition := range p.conditions {
		p.Watch(OnDomain, condition.x)
	}
}

// Watch makes a further event on vars wake the propagator added last.
func (p *Setup) Watch(event Event, vars ...Var) {
	events := [...]core.Events{OnDomain: core.Removed, OnBounds: core.MinRose | core.MaxFell, OnFixed: core.BecameFixed}[event]
	p.watch(events, vars...)
}

// WatchLeast makes a rise in the least value of any of views wake the propagator added last.
func (p *Setup) WatchLeast(views ...View) {
	for _, v := range views {
		p.watch(core.Rises(v.signed), v.Var())
	}
}

func (p *Setup) watch(events core.Events, vars ...Var) {
	s, domains := &p.host.store.core, p.host.model.domains.List
	subjects := *s.Subjects()
	for _, x := range vars {
		if !x.isIn(domains) {
			panic(errForeignVar)
		}
		subjects = append(subjects, x.index)
	}
	if *s.Subjects() = subjects; s.Watch(p.latest, events) {
		p.repeats = true
		s.SetIdempotent(p.latest, false)
	}
}

// Track lets the propagator added last call [Store.Changed], about the variables
// and views that it watches from now on. It is never taken to be idempotent.
func (p *Setup) Track() { p.host.store.core.Track(p.latest, len(p.conditions) > 0) }

// Idempotent promises that after a call that prunes, the propagator added last
// would find nothing more, so its own prunings need not wake it. The promise
// need not hold if it watches a variable twice.
func (p *Setup) Idempotent() { p.host.store.core.SetIdempotent(p.latest, !p.repeats) }

// Exact promises that what this call of Post adds rejects every assignment
// that breaks the constraint. Without it, the engine also checks Holds
// whenever all the variables are fixed.
func (p *Setup) Exact() { p.exact = true }

// Clause requires at least one of lits to be true.
func (p *Setup) Clause(lits ...Lit) {
	s := &p.host.store
	p.literals = p.literals[:0]
	for _, l := range lits {
		p.literals = append(p.literals, s.compile(l))
	}
	for _, condition := range p.conditions {
		p.literals = append(p.literals, s.compile(condition).Not())
	}
	if s.stepping {
		p.holdBackClause(p.literals)
		return
	}
	p.refuted = p.refuted || !s.core.AddClause(p.literals)
}

// Precedence requires a ≤ b, with a flag only while that is true. The engine
// then moves the bounds itself, much faster than a propagator can, and makes
// the flag false once they contradict it. It needs two different variables, and at
// most one flag or condition of [Setup.PostIf]; otherwise it posts nothing, and returns false.
func (p *Setup) Precedence(a, b View, flag ...Lit) bool {
	if a.Var() == b.Var() || len(flag)+len(p.conditions) > 1 {
		return false
	}
	s := &p.host.store
	var condition *core.Literal
	if len(flag) > 0 {
		condition = new(s.compile(flag[0]))
	} else if len(p.conditions) > 0 {
		condition = new(s.compile(p.conditions[0]))
	}
	// Every distance beyond the variables' reach means the same, and this one cannot overflow.
	distance := min(max(a.offset-b.offset, 2*MinValue), 2*MaxValue+1)
	if s.stepping {
		p.holdBackPrecedence(a.signed, b.signed, distance, condition)
		return true
	}
	p.refuted = p.refuted || !s.core.AddPrecedence(a.signed, b.signed, distance, condition)
	return true
}

// Post posts another constraint, which the one being posted must imply.
func (p *Setup) Post(c Constraint) {
	if bundle, ok := c.(Bundle); ok && p.unbundle {
		for _, part := range bundle.Parts() {
			p.Post(part)
		}
		return
	}
	outer, exact := p.constraint, p.exact
	p.constraint, p.exact = c, false
	switch c := c.(type) {
	case Lit:
		p.Clause(c)
	case Poster:
		if c.Post(p); !p.exact {
			p.Add(newChecker(c, false), Expensive, OnFixed, c.Scope()...)
		}
	default:
		p.Add(newChecker(c, true), Moderate, OnFixed, c.Scope()...)
	}
	p.constraint, p.exact = outer, exact
}

// PostIf posts a constraint that applies only while condition is true. It
// need not make the condition false by itself; the search finds that out.
func (p *Setup) PostIf(condition Lit, c Constraint) {
	p.conditions = append(p.conditions, condition)
	p.Post(c)
	p.conditions = p.conditions[:len(p.conditions)-1]
}

// A conditional runs a propagator only while its conditions are true.
type conditional struct {
	conditions []Lit
	propagator Propagator
	constraint Constraint
}

func (c *conditional) Propagate(s *Store) bool {
	for _, condition := range c.conditions {
		if l := s.compile(condition); !s.core.IsTrue(l) {
			if s.core.IsFalse(l) {
				s.Entailed()
			}
			return true
		}
	}
	return c.propagator.Propagate(s)
}

func (c *conditional) Explain(e *Explanation) {
	for _, condition := range c.conditions {
		e.Because(condition)
	}
	e.ask(c.propagator, c.constraint)
}

// Relax is asked only about prunings on the trail, so the conditions are true.
func (c *conditional) Relax(s *Store, yield func([]int, []Var, int)) {
	if r, ok := c.propagator.(Relaxer); ok {
		r.Relax(s, yield)
	}
}
