package engine

import (
	"errors"
	"fmt"
	"math"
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
	// need not follow on from the one before.
	Next(position, from int) (choice int, complete bool)
}

const (
	// maxDepth stands for no limit on depth.
	maxDepth = math.MaxInt
	// maxSequence ends a search that never completes a sequence before memory does.
	maxSequence = 1 << 20
)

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
	return q != nil && (q.open || len(q.vars) > 0 && len(m.domains) == len(q.vars) && len(m.constraints) == 1 &&
		m.objective.sign == 0 && m.projection == nil)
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

// In a walk the path has one step for each position. A step that is taken
// names its choice; its negation stands for all later choices.
const taken = key(0)

func walkStep(choice int) literal { return literal{uint64(choice), taken} }

// from returns the least choice that a step allows.
func (s step) from() int {
	if choice := int(s.val); choice >= 0 {
		return choice
	}
	return int(^s.val) + 1
}

func (s step) isTaken() bool { return int(s.val) >= 0 }

func (p path) choices() []int {
	choices := make([]int, len(p))
	for i, s := range p {
		choices[i] = int(s.val)
	}
	return choices
}

// walk is the depth-first search on a path with no store behind it.
func (w *worker) walk() (outcome, error) {
	length := w.depthLimit
	if q := w.job.model.sequence; !q.open {
		length = min(length, len(q.vars))
	}
	if !w.walking {
		// The walker has yet to hear of the task's steps.
		w.walking = true
		for position := 0; position < len(w.path) && w.path[position].isTaken(); position++ {
			if _, complete := w.walker.Next(position, w.path[position].from()); w.ends(complete, position, length) {
				return found, nil
			}
		}
	}
	for range w.job.pauseEvery {
		position, from := len(w.path), 0
		if position > 0 && !w.path[position-1].isTaken() {
			position--
			from = w.path[position].from()
		}
		choice, complete := w.walker.Next(position, from)
		if choice < 0 {
			if from == 0 {
				w.counts.failures++
			}
			if !w.path.advance(position - 1) {
				return exhausted, nil
			}
			continue
		}
		w.counts.nodes++
		w.path = append(w.path[:position], step{walkStep(choice), true})
		if w.ends(complete, position, length) {
			return found, nil
		}
	}
	if len(w.path) > maxSequence {
		return paused, fmt.Errorf("a sequence grew beyond %d choices without being complete", maxSequence)
	}
	return paused, nil
}

func (w *worker) ends(complete bool, position, length int) bool {
	return position+1 == length || complete && w.job.model.sequence.open
}
