package engine

import "slices"

// A step is a decision on the way from the root.
type step struct {
	literal
	open bool // this worker has yet to search its negation
}

// A path says what part of the search is left: everything below its last step,
// and the negation of each open step below the steps before it. That is all
// that enumeration has to remember, and handing over work is handing over a
// prefix.
type path []step

// advance gives up all that lies below step i, and turns to the nearest
// alternative. It reports whether there is one.
func (p *path) advance(i int) bool {
	steps := *p
	for i >= 0 && !steps[i].open {
		i--
	}
	if *p = steps[:i+1]; i < 0 {
		return false
	}
	steps[i] = step{literal: steps[i].not()}
	return true
}

func (p path) firstOpen() int { return slices.IndexFunc(p, func(s step) bool { return s.open }) }

// refuting reports whether the last step is an alternative, taken after its sibling was done.
func (p path) refuting() bool { return len(p) > 0 && !p[len(p)-1].open }

// closed returns a copy with no alternatives.
func (p path) closed() path {
	prefix := make(path, len(p))
	for i, s := range p {
		prefix[i].literal = s.literal
	}
	return prefix
}

// A task is a part of the search: all that lies below a closed path.
type task struct {
	prefix path
	orbit  []Lit // when counting by symmetry, the assignments that this part stands for
	// Clauses against solutions in this part that its last owner has reported.
	blocking [][]literal
}
