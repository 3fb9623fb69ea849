package search

import (
	"fmt"
	"math"

	"github.com/cpsolve/cpsolve/engine/internal/core"
)

// maxSequence ends a search that never completes a sequence before memory does.
const maxSequence = 1 << 20

// A Walker is engine.Walker.
type Walker interface {
	Next(position, from int) (choice int, complete bool)
}

// A Walk is depth-first search on a path with no store behind it. The path has
// one step for each position. A step that is taken names its choice; its
// negation stands for all later choices.
type Walk struct {
	problem   *Problem
	newWalker func() Walker
	walker    Walker
	length    int // or math.MaxInt, if the walker says when a sequence is complete
	limit     int // the depth at which a node counts as found
	path      Path
	counts    Counts

	traced     bool // the walker has taken the task's steps
	onSolution bool
}

// NewWalk returns a search of sequences of some length, or of any if that is negative.
func NewWalk(p *Problem, length int, newWalker func() Walker) *Walk {
	if length < 0 {
		length = math.MaxInt
	}
	return &Walk{problem: p, newWalker: newWalker, length: length, limit: length}
}

func walkStep(choice int) core.Literal { return core.InMask(0, uint64(choice)) }

// Choice returns the least choice that a step of a walk allows.
func (s Step) Choice() int {
	if choice := int(s.Val); choice >= 0 {
		return choice
	}
	return int(^s.Val) + 1
}

func (s Step) isTaken() bool { return int(s.Val) >= 0 }

// Begin implements [Searcher].
func (w *Walk) Begin(t Task) {
	w.path, w.traced, w.onSolution = append(w.path[:0], t.Prefix...), false, false
}

// Next implements [Searcher].
func (w *Walk) Next() (outcome Outcome, err error) {
	defer func() {
		if value := recover(); value != nil {
			err = PanicError("a sequence's callback", value)
		}
	}()
	if w.onSolution && !w.path.advance(len(w.path)-1) {
		return Exhausted, nil
	}
	if !w.traced {
		w.traced, outcome = true, w.retrace()
	}
	if outcome == Paused {
		outcome = w.walk()
	}
	if w.onSolution = outcome == Found; outcome == Paused && w.length == math.MaxInt && len(w.path) > maxSequence {
		err = fmt.Errorf("a sequence grew beyond %d choices without being complete", maxSequence)
	}
	return outcome, err
}

func (w *Walk) walk() Outcome {
	// While the loop runs, the step that says where to go on is kept in from.
	steps, from, open := w.path, 0, w.length == math.MaxInt
	if last := len(steps) - 1; last >= 0 && !steps[last].isTaken() {
		steps, from = steps[:last], steps[last].Choice()
	}
	for range w.problem.StepNodes {
		choice, complete := w.walker.Next(len(steps), from)
		if choice >= 0 {
			w.counts.Nodes++
			steps, from = append(steps, Step{walkStep(choice), true}), 0
			if len(steps) == w.limit || complete && open {
				w.path = steps
				return Found
			}
			continue
		}
		if from == 0 {
			w.counts.Failures++
		}
		// Only the task's own steps are closed, and they come first.
		last := len(steps) - 1
		if last < 0 || !steps[last].Open {
			w.path = steps[:0]
			return Exhausted
		}
		steps, from = steps[:last], int(steps[last].Val)+1
	}
	if w.path = steps; from > 0 {
		w.path = append(w.path, Step{Literal: walkStep(from - 1).Not()})
	}
	return Paused
}

// retrace tells the walker of the task's steps, and returns Paused if the search goes on below them.
func (w *Walk) retrace() Outcome {
	if w.walker == nil {
		w.walker = w.newWalker()
	}
	for position, step := range w.path {
		if !step.isTaken() {
			break
		}
		switch choice, complete := w.walker.Next(position, step.Choice()); {
		case choice != step.Choice():
			return Exhausted // this walker knows better than the one that made the task
		case position+1 == w.limit || complete && w.length == math.MaxInt:
			return Found
		}
	}
	return Paused
}

// Cut implements [Cutter].
func (w *Walk) Cut(root Path, depth int, piece func(Path)) error {
	w.limit = min(depth, w.length)
	defer func() { w.limit = w.length }()
	for w.Begin(Task{Prefix: root}); !w.problem.Interrupt.Stopped(); {
		switch outcome, err := w.Next(); {
		case err != nil || outcome == Exhausted:
			return err
		case outcome == Found:
			piece(w.path)
		default:
			w.problem.Interrupt.Poll()
		}
	}
	return nil
}

// Values implements [Searcher].
func (w *Walk) Values() []int {
	choices := make([]int, len(w.path))
	for i, s := range w.path {
		choices[i] = int(s.Val)
	}
	return choices
}

// Donate implements [Searcher].
func (w *Walk) Donate() (Task, bool) {
	if i := w.path.firstOpen(); i >= 0 {
		return Task{Prefix: w.path.splitOff(i)}, true
	}
	return Task{}, false
}

// TakeCounts implements [Searcher].
func (w *Walk) TakeCounts() (counts Counts) {
	counts, w.counts = w.counts, Counts{}
	return counts
}

// Weight implements [Searcher].
func (w *Walk) Weight() int64 { return 1 }

// Last implements [Searcher].
func (w *Walk) Last() bool { return w.path.firstOpen() < 0 }

// Offer implements [Searcher]. A walk has no objective.
func (w *Walk) Offer([]int, int) {}

// Failed implements [Searcher]. A walk has no assumptions.
func (w *Walk) Failed() ([]int, bool) { return nil, false }

// Bytes implements [Searcher].
func (w *Walk) Bytes() int { return 100 * (1 + cap(w.path) + len(w.problem.Domains.List)) }

// Release implements [Searcher].
func (w *Walk) Release() {}
