package engine

import "math/bits"

// choose returns a decision on an active open variable, unless all are fixed.
func (a *activity) choose(b *brancher, bisect bool) (literal, bool) {
	s := b.store
	for len(a.heap) > 0 && s.fixed(a.heap[0]) {
		a.pop()
	}
	if len(a.heap) == 0 {
		return literal{}, false
	}
	v := a.heap[0]
	if a.byValue[v] != nil {
		v = a.tightest(s)
	}
	x, wanted := b.all[v], a.saved[v]
	if a.best != nil && (s.isLarge(v) || s.Has(x, a.best[v])) {
		wanted = a.best[v]
	}
	switch o := s.model.objective; {
	case o.x == x && o.sign < 0:
		wanted = s.Max(x)
	case o.x == x:
		wanted = s.Min(x)
	}
	if s.isLarge(v) {
		return a.splitLarge(s, v, max(wanted, s.Min(x)), bisect), true
	}
	if wanted != noValue && s.Has(x, wanted) {
		return s.compile(x.Eq(wanted)), true
	}
	return literal{a.mostActiveValue(v, s.masks[v]), key(v)}, true
}

// tightest returns the one-word variable, among the most active, whose values
// are both few and active. On grids that takes a third of the conflicts that
// activity alone does.
func (a *activity) tightest(s *Store) int32 {
	best, bestScore := a.heap[0], 0.0
	for _, v := range a.heap[:min(len(a.heap), rivals)] {
		mask := s.masks[v]
		if mask&(mask-1) == 0 || s.isLarge(v) {
			continue
		}
		size, total := float64(bits.OnesCount64(mask)), a.scores[v]
		if total <= bestScore*size {
			continue // no value is more active than its variable
		}
		if scores := a.byValue[v]; scores != nil {
			for total *= 1e-6; mask != 0; mask &= mask - 1 {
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
func (a *activity) mostActiveValue(v int32, mask uint64) uint64 {
	best, bestScore := mask&-mask, 0.0
	for scores := a.byValue[v]; scores != nil && mask != 0; mask &= mask - 1 {
		if score := scores[bits.TrailingZeros64(mask)]; score > bestScore {
			best, bestScore = mask&-mask, score
		}
	}
	return best
}

// splitLarge decides on the bound that was last at stake, on the side of the wanted value.
func (a *activity) splitLarge(s *Store, v int32, wanted int, bisect bool) literal {
	lo, hi, pivot := s.min(v), s.max(v), a.pivots[v]
	switch {
	case bisect && s.isWide(v):
		pivot = lo + (hi-lo)/2
	case pivot < lo || pivot >= hi:
		pivot = min(wanted, hi-1)
	}
	if wanted <= pivot {
		return largeLiteral(v, opLe, pivot)
	}
	return largeLiteral(v, opGe, pivot+1)
}
