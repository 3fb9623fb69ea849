package search

import (
	"math/bits"

	"github.com/cpsolve/cpsolve/engine/internal/core"
)

// choose returns a decision on an active open variable, unless all are fixed.
func (a *activity) choose(w *Worker, bisect bool) (core.Literal, bool) {
	s := w.Store
	for ; len(a.heap) > 0 && s.Fixed(a.heap[0]); s.Charge(nodeWork) {
		a.pop()
	}
	if len(a.heap) == 0 {
		return core.Literal{}, false
	}
	v := a.heap[0]
	if a.detail[v] >= 0 && !s.IsLarge(v) {
		v = a.tightest(s)
	}
	return a.decision(w, v, bisect), true
}

// decision gives v the value that it has in the best solution, or else the one that it had last.
func (a *activity) decision(w *Worker, v core.Var, bisect bool) core.Literal {
	s := w.Store
	wanted := s.Saved()[v]
	guide := w.Best
	if a.guide != nil {
		guide = a.guide
	}
	if !a.unguided && int(v) < len(guide) && (s.IsLarge(v) || s.Has(v, guide[v])) {
		wanted = guide[v]
	}
	if w.Optimizing && w.Cost.Var() == v {
		wanted = w.Cost.Sign() * s.Least(w.Cost)
	}
	if s.IsLarge(v) {
		return a.splitLarge(s, v, max(wanted, s.Min(v)), bisect)
	}
	if mask := soughtOf(s, w.Sought, v); mask != 0 {
		return core.InMask(v, mask&-mask)
	}
	if wanted != core.NoValue && s.Has(v, wanted) {
		return s.Compare(v, core.Eq, wanted)
	}
	return core.InMask(v, a.mostActiveValue(v, s.Mask(v)))
}

// tightest returns the one-word variable, among the most active, whose values
// are both few and active. On grids that takes a third of the conflicts that
// activity alone does.
func (a *activity) tightest(s *core.Store) core.Var {
	best, bestScore, candidates := a.heap[0], 0.0, a.heap[:min(len(a.heap), shortlist)]
	s.Charge(4 * len(candidates))
	for _, v := range candidates {
		mask := s.Mask(v)
		if mask&(mask-1) == 0 || s.IsLarge(v) {
			continue
		}
		size, total := float64(bits.OnesCount64(mask)), a.scores[v]
		if total <= bestScore*size {
			continue // no value is more active than its variable
		}
		if a.detail[v] >= 0 {
			total *= 1e-6
			for scores := a.byValue[a.detail[v]:]; mask != 0; mask &= mask - 1 {
				total += scores[bits.TrailingZeros64(mask)]
			}
		}
		if score := total / (size * size); score > bestScore {
			best, bestScore = v, score
		}
	}
	return best
}

// mostActiveValue returns one of mask's bits, the lowest if none is more active.
func (a *activity) mostActiveValue(v core.Var, mask uint64) uint64 {
	best, bestScore := mask&-mask, 0.0
	for ; a.detail[v] >= 0 && mask != 0; mask &= mask - 1 {
		if score := a.byValue[int(a.detail[v])+bits.TrailingZeros64(mask)]; score > bestScore {
			best, bestScore = mask&-mask, score
		}
	}
	return best
}

// splitLarge decides on the bound that was last at stake, on the side of the wanted value.
func (a *activity) splitLarge(s *core.Store, v core.Var, wanted int, bisect bool) core.Literal {
	lo, hi, pivot := s.Min(v), s.Max(v), a.pivots[a.detail[v]]
	switch {
	case bisect && s.IsWide(v):
		pivot = lo + (hi-lo)/2
	case pivot < lo || pivot >= hi:
		pivot = min(wanted, hi-1)
	}
	if wanted <= pivot {
		return s.Compare(v, core.Le, pivot)
	}
	return s.Compare(v, core.Ge, pivot+1)
}
