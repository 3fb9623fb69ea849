package engine

import "slices"

// A Setup is what a constraint's Post method adds its propagators and clauses
// to. It is valid only during that call.
type Setup struct {
	store      *Store
	constraint Constraint // the one being posted
	origin     int32
	conditions []Lit // all of which must be true for it to apply
	exact      bool
	latest     cause // the propagator added last
	repeats    bool  // whether it watches some variable twice
	unbundle   bool  // post the parts of bundles
	bundled    bool  // a bundle was posted whole
	refuted    bool  // the model is known to have no solution
	literals   []literal
	slabs      []interface{ reclaim() }
}

// Model returns the model being set up, for its initial domains.
func (p *Setup) Model() *Model { return p.store.model }

// Word returns x as a [Word] if its values span at most 64. Bit i of its mask
// stands for base+i, and base is 0 whenever all values lie in 0..63.
func (p *Setup) Word(x Var) (w Word, base int, ok bool) {
	if p.store.isLarge(x.index) {
		return Word{-1}, 0, false
	}
	return Word{x.index}, p.store.edges[x.index].lo, true
}

// Mask returns the values that w can take at most, as [Store.Mask] would.
func (p *Setup) Mask(w Word) uint64 { return p.store.model.domains[w.index].mask }

// NewCells makes n cells that hold 0, and returns the first. The others are
// first+1, first+2 and so on.
func (p *Setup) NewCells(n int) (first Cell) {
	s := p.store
	first = Cell(len(s.cells))
	s.cells = append(s.cells, make([]uint64, n)...)
	return first
}

// Add adds a propagator. It runs once at the start, and then whenever the
// event happens to one of vars.
func (p *Setup) Add(propagator Propagator, cost Cost, event Event, vars ...Var) {
	s := p.store
	if len(p.conditions) > 0 {
		propagator = &conditional{slices.Clone(p.conditions), propagator, p.constraint}
	}
	l := &s.lanes[cost]
	if l.filling == l.full {
		s.addGroup(cost)
	}
	p.latest, p.repeats = cause(l.filling), false
	l.filling++
	s.count++
	s.members[p.latest] = member{propagator, p.constraint, p.origin, int32(len(s.subjects)), 0}
	s.schedule(int32(p.latest>>6), 1<<(p.latest&63))
	p.Watch(event, vars...)
	for _, condition := range p.conditions {
		p.Watch(OnDomain, condition.x)
	}
}

// Watch makes a further event on vars wake the propagator added last.
func (p *Setup) Watch(event Event, vars ...Var) {
	s := p.store
	if err := s.model.checkVars(vars...); err != nil {
		panic(err)
	}
	group, bit := int32(p.latest>>6), uint64(1)<<(p.latest&63)
	var wanted [OnFixed + 1]uint64
	for e := event; e <= OnFixed; e++ {
		wanted[e] = bit
	}
	var before uint64
	for _, x := range vars {
		if group < int32(costLevels) {
			w := &s.firstWakes[x.index]
			before |= w[OnFixed][group]
			w[0][group], w[1][group], w[2][group] = w[0][group]|wanted[0], w[1][group]|wanted[1], w[2][group]|wanted[2]
		} else {
			w := &s.wakeFor(x.index, group).members
			before |= w[OnFixed]
			w[0], w[1], w[2] = w[0]|wanted[0], w[1]|wanted[1], w[2]|wanted[2]
		}
		s.subjects = append(s.subjects, x.index)
	}
	if before&bit != 0 {
		p.repeats = true
		s.groups[group].idempotent &^= bit
	}
	s.members[p.latest].to = int32(len(s.subjects))
}

func (q *queue) wakeFor(v, group int32) *wake {
	if q.wakes == nil {
		q.wakes = make([][]wake, len(q.firstWakes))
	}
	wakes := q.wakes[v]
	// Only one group of each cost is still filling, and it is nearly always among the last.
	for i := len(wakes) - 1; i >= 0; i-- {
		if wakes[i].group == group {
			return &wakes[i]
		}
		if q.groups[wakes[i].group].cost == q.groups[group].cost || i < len(wakes)-1024 {
			break
		}
	}
	q.wakes[v] = append(wakes, wake{group: group})
	return &q.wakes[v][len(wakes)]
}

// Idempotent promises that after a call that prunes, the propagator added last
// would find nothing more, so its own prunings need not wake it. The promise
// need not hold if it watches a variable twice.
func (p *Setup) Idempotent() {
	if !p.repeats {
		p.store.groups[p.latest>>6].idempotent |= 1 << (p.latest & 63)
	}
}

// Exact promises that what this call of Post adds rejects every assignment
// that breaks the constraint. Without it, the engine also checks Holds
// whenever all the variables are fixed.
func (p *Setup) Exact() { p.exact = true }

// Clause requires at least one of lits to be true.
func (p *Setup) Clause(lits ...Lit) {
	s := p.store
	p.literals = p.literals[:0]
	for _, l := range lits {
		p.literals = append(p.literals, s.compile(l))
	}
	for _, condition := range p.conditions {
		p.literals = append(p.literals, s.compile(condition).not())
	}
	p.refuted = p.refuted || !s.addRootClause(p.literals)
}

// Post posts another constraint, which the one being posted must imply.
func (p *Setup) Post(c Constraint) {
	if bundle, ok := c.(Bundle); ok {
		if p.unbundle {
			for _, part := range bundle.Parts() {
				p.Post(part)
			}
			return
		}
		p.bundled = true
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
// never makes the condition false by itself; the search finds that out.
func (p *Setup) PostIf(condition Lit, c Constraint) {
	p.conditions = append(p.conditions, condition)
	p.Post(c)
	p.conditions = p.conditions[:len(p.conditions)-1]
}

// postModel posts all constraints, and reports whether there may be a solution.
func (p *Setup) postModel(s *Store, unbundle bool) bool {
	p.reclaim()
	*p = Setup{store: s, literals: p.literals, slabs: p.slabs, unbundle: unbundle}
	for i, c := range s.model.constraints {
		p.origin = int32(i)
		if given, ok := c.Constraint.(Lit); ok {
			p.refuted = !s.Enforce(given)
		} else {
			p.Post(c.Constraint)
		}
		if p.refuted || s.stop.Load() {
			return false
		}
	}
	return true
}

// A conditional runs a propagator only while its conditions are true.
type conditional struct {
	conditions []Lit
	propagator Propagator
	constraint Constraint
}

func (c *conditional) Propagate(s *Store) bool {
	for _, condition := range c.conditions {
		if !s.IsTrue(condition) {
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
