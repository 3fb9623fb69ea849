package search

import (
	"slices"

	"github.com/cpsolve/cpsolve/engine/internal/core"
)

// A Step is a decision on the way from the root.
type Step struct {
	core.Literal
	Open bool // its negation has yet to be searched
}

// A Path says what part of the search is left: everything below its last step,
// and the negation of each open step below the steps before it. That is all
// that enumeration has to remember, and handing over work is handing over a
// prefix.
type Path []Step

// advance gives up all that lies below step i, and turns to the nearest
// alternative. It reports whether there is one.
func (p *Path) advance(i int) bool {
	steps := *p
	for i >= 0 && !steps[i].Open {
		i--
	}
	if *p = steps[:i+1]; i < 0 {
		return false
	}
	steps[i] = Step{Literal: steps[i].Not()}
	return true
}

func (p Path) firstOpen() int { return slices.IndexFunc(p, func(s Step) bool { return s.Open }) }

// refuting reports whether the last step is an alternative, taken after its sibling was done.
func (p Path) refuting() bool { return len(p) > 0 && !p[len(p)-1].Open }

// Closed returns a copy with no alternatives.
func (p Path) Closed() Path {
	prefix := make(Path, len(p))
	for i, s := range p {
		prefix[i].Literal = s.Literal
	}
	return prefix
}

// splitOff closes step i, and returns the prefix that leads to its alternative.
func (p Path) splitOff(i int) Path {
	prefix := p[:i+1].Closed()
	prefix[i].Literal, p[i].Open = prefix[i].Not(), false
	return prefix
}

// An Assignment gives a variable a value.
type Assignment struct {
	Var   core.Var
	Value int
}

// A Task is a part of the search: all that lies below a closed path.
type Task struct {
	Prefix Path
	// Orbit, when counting by symmetry, is the assignments that this part stands for.
	Orbit []Assignment
	// Blocking has clauses against solutions in this part that its last owner has reported.
	Blocking [][]core.Literal
}
