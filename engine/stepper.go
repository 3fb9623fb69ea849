package engine

import (
	"context"

	"github.com/cpsolve/cpsolve/engine/internal/core"
)

// A Stepper runs chosen groups of constraints on one store, while the others
// wait. It tells what each group forces, as a hint must. It never searches.
//
// After a method has returned false, only [Stepper.Undo] may follow.
type Stepper struct {
	ctx       context.Context // it bounds the stepper's whole life
	host      host
	interrupt core.Interrupt
	groupOf   []int32 // by constraint
	running   []bool  // by group
	// Each group has a list of the propagators that were woken while it waited. The lists are in cells, so that Undo restores them.
	heads, links core.Cell
	read         []trackedPlace // since the first supposition
	marks        []int          // by supposition: the length of read
	changes      []Change
	listed       []bool // by variable: whether it is in changes
}

// A Change says that a variable has lost values, and which group took the first of them.
type Change struct {
	Var   Var
	Group int
}

// A trackedPlace is a change that [Store.Changed] has told a propagator of. Undo makes it forget, so it must be told again.
type trackedPlace struct {
	propagator core.Propagator
	place      int32
}

// A link is endOfList, 2 more than the number of the next propagator, or 0 for a propagator that is on no list.
const endOfList = 1

// NewStepper sets up groups of constraints on m's variables, and prunes nothing
// yet. It does not read m's own constraints. Once ctx ends, runs find nothing more.
func NewStepper(ctx context.Context, m *Model, groups [][]Constraint) (*Stepper, error) {
	m = m.CloneVars()
	s := &Stepper{ctx: ctx, running: make([]bool, len(groups)), listed: make([]bool, len(m.domains.List))}
	h, store := &s.host, &s.host.store.core
	h.model, h.setup, h.store.stepping = m, Setup{host: h, unbundle: true}, true
	store.Reset(steppingHost{h, s}, len(m.domains.List))
	store.Obey(&s.interrupt)
	store.Grow(&m.domains)
	for group, constraints := range groups {
		for _, c := range constraints {
			if m.Add(c); m.err != nil {
				return nil, m.err
			}
			h.origin, s.groupOf = int32(len(s.groupOf)), append(s.groupOf, int32(group))
			h.setup.Post(c)
			h.setup.addHeldBack()
		}
		if err := ctx.Err(); err != nil {
			return nil, err
		}
	}
	s.heads, s.links = store.NewCells(len(groups)), store.NewCells(len(h.propagators))
	store.Propagate()
	return s, m.err
}

// Store returns the current domains, to be read only.
func (s *Stepper) Store() *Store { return &s.host.store }

// Enforce removes the values that l does not allow, and reports whether any are left. No group runs.
func (s *Stepper) Enforce(l Lit) bool {
	store := &s.host.store
	return store.core.Assert(store.compile(l)) && store.core.Propagate() != core.Conflict
}

// Suppose enforces some literals, or none, until the matching [Stepper.Undo]. Suppositions nest.
func (s *Stepper) Suppose(lits ...Lit) bool {
	s.host.store.core.OpenLevel()
	s.marks = append(s.marks, len(s.read))
	for _, l := range lits {
		if !s.Enforce(l) {
			return false
		}
	}
	return true
}

// Undo takes back the latest supposition, and all that has happened since.
func (s *Stepper) Undo() {
	store, last := &s.host.store.core, len(s.marks)-1
	store.Backtrack(last)
	for _, r := range s.read[s.marks[last]:] {
		store.MarkUnread(r.propagator, r.place)
	}
	s.read, s.marks = s.read[:s.marks[last]], s.marks[:last]
}

// Run propagates these groups together until none of them can prune, and reports
// whether they may still hold. The changes, one for each variable, are valid until the next run.
func (s *Stepper) Run(groups ...int) (changes []Change, ok bool) {
	store := &s.host.store.core
	s.changes = s.changes[:0]
	for _, group := range groups {
		s.running[group] = true
		s.wake(group)
	}
	outcome := store.Propagate()
	for _, group := range groups {
		s.running[group] = false
	}
	for _, c := range s.changes {
		s.listed[c.Var.index] = false
	}
	return s.changes, outcome != core.Conflict
}

func (s *Stepper) wake(group int) {
	store := &s.host.store.core
	for cell := s.heads + core.Cell(group); store.Get(cell) != 0; {
		link := store.Get(cell)
		if store.Set(cell, 0); link == endOfList {
			return
		}
		store.Wake(core.Propagator(link - 2))
		cell = s.links + core.Cell(link-2)
	}
}

func (s *Stepper) postpone(p core.Propagator, group int32) {
	store := &s.host.store.core
	if head, link := s.heads+core.Cell(group), s.links+core.Cell(p); store.Get(link) == 0 {
		store.Set(link, max(store.Get(head), endOfList))
		store.Set(head, uint64(p)+2)
	}
}

// A steppingHost stands between the store and the propagators, and lets only those of the running groups through.
type steppingHost struct {
	core.Host
	*Stepper
}

// Propagate implements [core.Host].
func (s steppingHost) Propagate(p core.Propagator) bool {
	store, group := &s.host.store.core, s.groupOf[s.host.origins[p]]
	if !s.running[group] {
		s.postpone(p, group)
		return true
	}
	if s.ctx.Err() != nil {
		s.interrupt.Stop()
		return true
	}
	if len(s.marks) > 0 {
		for _, place := range store.Unread(p) {
			s.read = append(s.read, trackedPlace{p, place})
		}
	}
	start := store.Changes()
	ok := s.host.Propagate(p)
	for position := start; position < store.Changes(); position++ {
		if v := store.ChangedAt(position); !s.listed[v] {
			s.listed[v], s.changes = true, append(s.changes, Change{s.host.model.varAt(v), int(group)})
		}
	}
	return ok
}

// Relax implements [core.Host].
func (s steppingHost) Relax(p core.Propagator, yield func([]int, []core.Var, int)) {
	if s.running[s.groupOf[s.host.origins[p]]] {
		s.host.Relax(p, yield)
	}
}
