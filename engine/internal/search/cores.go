package search

import (
	"slices"

	"github.com/cpsolve/cpsolve/engine/internal/core"
)

// Improving a core may take a multiple of the work of finding it, and some steps more. Each rise of its sum earns further steps.
const improvingFactor, improvingSteps, risingSteps = 4, 10, 5

// seekCore assumes the active terms at their bases.
func (g *CoreGuided) seekCore() {
	w := g.query.Worker
	if w.refuted = !g.sum.harden(); w.refuted {
		return
	}
	terms, began := g.sum.active(), w.Store.Work()
	if len(terms) == 0 && g.sum.widen(narrowStratum) {
		return
	}
	g.ask(g.atBases(terms), g.patience, func(result answer) {
		switch {
		case result == conflicting:
			found := g.coreAmong(terms)
			slices.Reverse(found) // so that the heaviest are the first to be left out
			g.deadline = w.Store.Work() + improvingFactor*(w.Store.Work()-began) + improvingSteps*w.StepWork
			g.effort, g.stalls = g.patience-g.query.conflicts, 0
			g.next = func() { g.minimize(found, 0) }
		case result == satisfied && g.sum.widen(narrowStratum), result == abandoned && g.sum.widen(wideStratum):
		default:
			g.next = g.probe
		}
	})
}

func (g *CoreGuided) atBases(terms []*softTerm) []core.Literal {
	assumed := make([]core.Literal, len(terms))
	for i, t := range terms {
		assumed[i] = atMost(g.query.Store, t.X, t.base)
	}
	return assumed
}

// coreAmong returns the core just found under the assumptions for these terms.
func (g *CoreGuided) coreAmong(terms []*softTerm) (found []*softTerm) {
	for _, place := range g.query.core {
		found = append(found, terms[place])
	}
	return found
}

// minimize tries a core without each of its terms, from the last. The first `tried` have been through that.
func (g *CoreGuided) minimize(terms []*softTerm, tried int) {
	if len(terms) == 1 || tried == len(terms) || g.query.Store.Work() >= g.deadline {
		g.relax(terms)
		return
	}
	rest, last := terms[:len(terms)-1], terms[len(terms)-1]
	g.ask(g.atBases(rest), g.effort, func(result answer) {
		if result != conflicting {
			g.next = func() { g.minimize(slices.Insert(rest, 0, last), tried+1) }
			return
		}
		smaller := g.coreAmong(rest)
		kept, _ := slices.BinarySearch(g.query.core, tried)
		g.next = func() { g.minimize(smaller, kept) }
	})
}

// relax turns a core into a rise of one term: its only one, or a new one for its sum.
func (g *CoreGuided) relax(terms []*softTerm) {
	w, t := g.query.Worker, terms[0]
	if len(terms) > 1 {
		t = g.sum.relax(terms, 1)
		t.waiting = true
		g.cores++
	} else {
		w.refuted = !w.Store.Assert(w.Store.AtLeast(t.X, t.base+1))
	}
	g.next = func() { g.exhaust(t, 0) }
}

// exhaust raises a term's least value by growing strides, while that is easy. After the deadline it only propagates.
func (g *CoreGuided) exhaust(t *softTerm, stride int) {
	w, s := g.query.Worker, g.query.Store
	if g.next = g.seekCore; s.Fixed(t.X.Var()) {
		return
	}
	least := s.Least(t.X)
	if stride = min(stride, (-s.Least(t.X.Neg())-least)/2); s.Work() >= g.deadline {
		g.effort = 0
	}
	g.ask([]core.Literal{atMost(s, t.X, least+stride)}, g.effort, func(result answer) {
		if result == conflicting {
			g.deadline += risingSteps * w.StepWork
			g.next = func() { g.exhaust(t, 2*stride+min(1, (least-t.base)/2)) }
		} else if stride > 0 {
			g.next = func() { g.exhaust(t, stride/4) }
		}
	})
}
