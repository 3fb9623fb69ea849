package engine

import (
	"errors"

	"github.com/cpsolve/cpsolve/engine/internal/search"
)

// A Walker builds sequences one choice at a time, and is all that it takes to
// search them. Each worker has its own. Package arrange is built on this.
type Walker interface {
	// Next takes, as element number `position` of the sequence, the least
	// allowed choice that is at least `from`, and returns it, or -1 if there is
	// none. The elements before it are those last taken at those positions.
	// Complete says that the sequence is now a solution, and ends here; it is
	// ignored for a sequence of fixed length.
	//
	// The search may start anywhere and skip what other workers do, so a call
	// need not follow on from the one before. A walker may skip a choice that it
	// knows to lead to no solution, even one that it took before.
	Next(position, from int) (choice int, complete bool)
}

// A sequence is the constraint that its variables are a walker's choices.
type sequence struct {
	vars      []Var
	open      bool // of any length, and without variables
	newWalker func() Walker
}

// Sequence returns `length` new variables whose values, from 0 to choices-1,
// must be a sequence that a walker allows. If they are all that the model has,
// the search needs no domains and is much faster, and solutions come in
// lexicographic order.
func (m *Model) Sequence(length, choices int, newWalker func() Walker) []Var {
	q := &sequence{vars: m.IntVars(length, 0, max(choices-1, 0)), newWalker: newWalker}
	if m.sequence == nil {
		m.sequence = q
	}
	m.Add(q)
	m.Branch(q.vars, InputOrder, Ascending)
	return q.vars
}

// OpenSequence makes the model's solutions the sequences of any length that a
// walker completes, in lexicographic order. [Solution.Choices] reads them. The
// model can have nothing else, and only the engine's own search can solve it.
func (m *Model) OpenSequence(newWalker func() Walker) {
	if m.sequence != nil {
		m.fail(errOpenSequence)
	}
	m.sequence = &sequence{open: true, newWalker: newWalker}
}

var errOpenSequence = errors.New("a model with an open sequence can have no variables, constraints or other sequences")

// onlySequence reports whether a walker alone can search the model.
func (m *Model) onlySequence() bool {
	q := m.sequence
	return q != nil && (q.open || len(q.vars) > 0 && len(m.domains.List) == len(q.vars) && len(m.constraints) == 1 &&
		!m.HasObjective() && m.projection == nil)
}

func (q *sequence) newWalk(p *search.Problem) *search.Walk {
	length := len(q.vars)
	if q.open {
		length = -1
	}
	return search.NewWalk(p, length, func() search.Walker { return q.newWalker() })
}

func (q *sequence) Scope() []Var { return q.vars }

func (q *sequence) Holds(values []int) bool {
	walker := q.newWalker()
	for position, value := range values {
		if choice, _ := walker.Next(position, value); choice != value {
			return false
		}
	}
	return true
}

func (q *sequence) Post(setup *Setup) {
	setup.Add(&sequencePropagator{q.vars, q.newWalker()}, Moderate, OnFixed, q.vars...)
	setup.Exact()
}

// A sequencePropagator filters the first open variable.
type sequencePropagator struct {
	vars   []Var
	walker Walker
}

func (p *sequencePropagator) Propagate(s *Store) bool {
	for position, x := range p.vars {
		s.Note(uint64(position))
		for v := s.Min(x); v <= s.Max(x); v = s.Next(x, v) {
			if choice, _ := p.walker.Next(position, v); choice != v && !s.Remove(x, v) {
				return false
			}
		}
		if !s.Fixed(x) {
			return true
		}
		p.walker.Next(position, s.Min(x))
	}
	return true
}

func (p *sequencePropagator) Explain(e *Explanation) {
	for _, x := range p.vars[:e.Note()] {
		e.Because(x.Eq(e.Min(x)))
	}
}
