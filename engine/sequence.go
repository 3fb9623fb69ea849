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
	// need not follow on from the one before. A walker may skip a choice that it
	// knows to lead to no solution, even one that it took before.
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
	q, length := w.job.model.sequence, w.depthLimit
	if !q.open {
		length = min(length, len(q.vars))
	}
	if !w.walking {
		w.walking = true
		if result := w.retrace(length, q.open); result != paused {
			return result, nil
		}
	}
	// While the loop runs, the step that says where to go on is kept in from.
	steps, from := w.path, 0
	if last := len(steps) - 1; last >= 0 && !steps[last].isTaken() {
		steps, from = steps[:last], steps[last].from()
	}
	for range w.job.pauseEvery {
		choice, complete := w.walker.Next(len(steps), from)
		if choice >= 0 {
			w.counts.nodes++
			steps, from = append(steps, step{walkStep(choice), true}), 0
			if len(steps) == length || complete && q.open {
				w.path = steps
				return found, nil
			}
			continue
		}
		if from == 0 {
			w.counts.failures++
		}
		// Only the task's own steps are closed, and they come first.
		last := len(steps) - 1
		if last < 0 || !steps[last].open {
			w.path = steps[:0]
			return exhausted, nil
		}
		steps, from = steps[:last], int(steps[last].val)+1
	}
	if w.path = steps; from > 0 {
		w.path = append(w.path, step{literal: walkStep(from - 1).not()})
	}
	if q.open && len(steps) > maxSequence {
		return paused, fmt.Errorf("a sequence grew beyond %d choices without being complete", maxSequence)
	}
	return paused, nil
}

// retrace tells the walker of the task's steps, and returns paused if the search goes on below them.
func (w *worker) retrace(length int, open bool) outcome {
	for position, step := range w.path {
		if !step.isTaken() {
			break
		}
		switch choice, complete := w.walker.Next(position, step.from()); {
		case choice != step.from():
			return exhausted // this walker knows better than the one that made the task
		case position+1 == length || complete && open:
			return found
		}
	}
	return paused
}
