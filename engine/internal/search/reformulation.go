package search

import (
	"cmp"
	"slices"

	"github.com/cpsolve/cpsolve/engine/internal/core"
)

// termWork is what a look at one term costs.
const termWork = 10

// A softTerm costs its weight for each unit by which it exceeds its base.
type softTerm struct {
	Term
	base int
	// A sum waits until the other terms have no core left, since cores that share no weight are easier to find.
	waiting bool
}

// A reformulation is a floor and terms that together cost no more than a solution does.
// Each core moves weight from the terms to the floor. Its methods need the store at the root.
type reformulation struct {
	worker  *Worker
	floor   int
	terms   []*softTerm // the heaviest first, after an update
	stratum int         // the least weight that is assumed away
}

// init reports false if the cost is no sum.
func (r *reformulation) init(w *Worker) bool {
	sum, s := w.CostTerms(w.Cost), w.Store
	if r.worker = w; len(sum.Terms)+len(sum.Literals) < 2 {
		return false
	}
	r.floor = sum.Constant
	for _, t := range sum.Terms {
		r.floor += t.Weight * s.Least(t.X)
		r.terms = append(r.terms, &softTerm{Term: t, base: s.Least(t.X)})
	}
	for _, l := range sum.Literals {
		r.terms = append(r.terms, &softTerm{Term: Term{w.NewVar(0, 1).Plus(), l.Weight}})
	}
	w.extend()
	for i, l := range sum.Literals {
		flag := s.AtLeast(r.terms[len(sum.Terms)+i].X, 1)
		w.refuted = w.refuted || !s.AddClause([]core.Literal{l.Not(), flag}) || !s.AddClause([]core.Literal{l.Literal, flag.Not()})
	}
	r.stratum = core.MaxValue
	return true
}

// extend gives the store the variables and constraints that were added for this worker.
func (w *Worker) extend() {
	w.refuted = w.Post() == core.Conflict || w.refuted
	w.brancher.init(w.Problem, w.Seed+uint64(w.Store.Vars()+w.Variant))
	w.learner.activity.init(&w.brancher, false)
}

// update moves into the floor what the terms are known to cost.
func (r *reformulation) update() {
	s := r.worker.Store
	s.Charge(termWork * len(r.terms))
	r.terms = slices.DeleteFunc(r.terms, func(t *softTerm) bool {
		least := s.Least(t.X)
		r.floor, t.base = r.floor+t.Weight*(least-t.base), least
		return t.Weight == 0 || s.Fixed(t.X.Var())
	})
	slices.SortStableFunc(r.terms, func(a, b *softTerm) int { return cmp.Compare(b.Weight, a.Weight) })
	r.worker.RaiseFloor(r.floor)
}

// harden updates the terms, and keeps each from costing more than would beat the bound. It reports whether that can still be beaten.
func (r *reformulation) harden() bool {
	w, s := r.worker, r.worker.Store
	if r.update(); w.Bound == core.NoValue {
		return true
	}
	if r.floor >= w.Bound {
		return false
	}
	for _, t := range r.terms {
		s.Assert(atMost(s, t.X, t.base+(w.Bound-1-r.floor)/t.Weight)) // the base stays, so it cannot fail
	}
	return true
}

func atMost(s *core.Store, x core.Signed, bound int) core.Literal { return s.AtLeast(x.Neg(), -bound) }

// active returns the terms to assume at their bases.
func (r *reformulation) active() (terms []*softTerm) {
	for _, t := range r.terms {
		if t.Weight >= r.stratum && !t.waiting {
			terms = append(terms, t)
		}
	}
	return terms
}

// widen makes more terms active, and reports whether there were any. A further
// stratum takes in the weights that are within one part in so many of its heaviest.
func (r *reformulation) widen(parts int) (widened bool) {
	for _, t := range r.terms {
		widened, t.waiting = widened || t.waiting && t.Weight >= r.stratum, false
	}
	next := slices.IndexFunc(r.terms, func(t *softTerm) bool { return t.Weight < r.stratum })
	if !widened && next >= 0 {
		r.stratum = r.terms[next].Weight - r.terms[next].Weight/parts
	}
	return widened || next >= 0
}

// relax takes terms of which so many must be above their bases, and moves the
// weight that they have in common to a new term for their sum, which it returns.
func (r *reformulation) relax(terms []*softTerm, above int) *softTerm {
	w, s := r.worker, r.worker.Store
	weight, least, most, bases := core.MaxValue, core.MaxValue, 0, 0
	parts := make([]Term, 0, len(terms)+1)
	for _, t := range terms {
		weight, least = min(weight, t.Weight), min(least, valueAbove(s, t.X, t.base)-t.base)
		most, bases = most-s.Least(t.X.Neg())-t.base, bases+t.base
		parts = append(parts, Term{t.X, 1})
	}
	for _, t := range terms {
		t.Weight -= weight
	}
	if least *= above; w.Bound != core.NoValue {
		most = min(most, (w.Bound-1-r.floor)/weight)
	}
	sum := &softTerm{Term: Term{w.NewVar(least, max(least, most)).Plus(), weight}}
	w.AddLinear(append(parts, Term{sum.X.Neg(), 1}), bases, true)
	w.extend()
	r.terms = append(r.terms, sum)
	return sum
}

// valueAbove returns x's least value above the given one, or any greater number if there is none.
func valueAbove(s *core.Store, x core.Signed, value int) int {
	switch {
	case value < s.Least(x):
		return s.Least(x)
	case value >= -s.Least(x.Neg()):
		return value + 1
	case x.Sign() > 0:
		return s.Next(x.Var(), value)
	}
	return -s.AtOrBelow(x.Var(), -value-1)
}

// tie requires the cost to be at least the floor and the terms, so that a limit on it prunes them.
func (r *reformulation) tie() {
	r.update()
	parts, k := []Term{{r.worker.Cost.Neg(), 1}}, -r.floor
	for _, t := range r.terms {
		parts, k = append(parts, t.Term), k+t.Weight*t.base
	}
	r.worker.AddLinear(parts, k, false)
	r.worker.extend()
}
