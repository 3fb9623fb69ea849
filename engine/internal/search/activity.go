package search

import (
	"math/bits"

	"github.com/cpsolve/cpsolve/engine/internal/core"
)

const (

	// largeBump plays down variables that fit no word. Each gathers the conflicts
	// of all its bounds, and would crowd out the Booleans that order tasks.
	largeBump = 0.1
	// shortlist is how many of the most active variables are compared by their values.
	shortlist = 256
)

// An activity ranks variables by their part in recent conflicts.
type activity struct {
	scores []float64
	heap   []core.Var // holds every open variable, and some fixed ones
	heapAt []int32    // a variable's place in the heap, or -1
	// Detail is -1 for a Boolean, a place in pivots for a large variable, and in
	// byValue for any other. Until that is in a conflict, it is minus the room that it needs.
	detail   []int32
	pivots   []int     // x ≤ pivot was at stake in the variable's last conflict
	byValue  []float64 // each value's part in conflicts, by its bit
	step     float64
	unguided bool  // try the values that the variables had last
	guide    []int // if not nil, the values to try in place of the best solution's
}

// init adds the variables that it does not know yet.
func (a *activity) init(b *brancher, shuffle bool) {
	s, had := b.store, len(a.scores)
	n := s.Vars()
	a.scores, a.heapAt, a.detail, a.step = core.Extend(a.scores, n, 0), core.Extend(a.heapAt, n, -1), core.Extend(a.detail, n, -1), max(a.step, 1)
	for v := core.Var(had); int(v) < n; v++ {
		// Far below one bump: this only orders the variables that no conflict has touched.
		a.scores[v] = 1e-9 * float64(b.weights[v]) / float64(roughSize(s, v))
		if shuffle {
			a.scores[v] *= 1 + float64(b.random(1024))/256
		}
		if mask := s.Mask(v); s.IsLarge(v) {
			a.detail[v], a.pivots = int32(len(a.pivots)), append(a.pivots, core.NoValue)
		} else if bits.OnesCount64(mask) > 2 {
			a.detail[v] = int32(-bits.Len64(mask))
		}
		a.insert(v)
	}
}

func (a *activity) insert(v core.Var) {
	if a.heapAt[v] < 0 {
		a.heap = append(a.heap, v)
		a.siftUp(v, int32(len(a.heap)-1))
	}
}

func (a *activity) siftUp(v core.Var, at int32) {
	for at > 0 {
		parent := a.heap[(at-1)/2]
		if a.scores[parent] >= a.scores[v] {
			break
		}
		a.heap[at], a.heapAt[parent] = parent, at
		at = (at - 1) / 2
	}
	a.heap[at], a.heapAt[v] = v, at
}

func (a *activity) pop() {
	last := int32(len(a.heap) - 1)
	v := a.heap[last]
	a.heapAt[a.heap[0]], a.heap = -1, a.heap[:last]
	if last == 0 {
		return
	}
	at := int32(0)
	for child := int32(1); child < last; child = 2*at + 1 {
		if child+1 < last && a.scores[a.heap[child+1]] > a.scores[a.heap[child]] {
			child++
		}
		if a.scores[a.heap[child]] <= a.scores[v] {
			break
		}
		a.heap[at], a.heapAt[a.heap[child]] = a.heap[child], at
		at = child
	}
	a.heap[at], a.heapAt[v] = v, at
}

// takeBack puts the variables that backtracking has freed on the heap again.
func (a *activity) takeBack(s *core.Store) {
	for _, v := range s.TakeFreed() {
		a.insert(v)
	}
}

// keepOpen leaves just the open variables on the heap, which is quicker than popping the others if they are most.
func (a *activity) keepOpen(s *core.Store, candidates []core.Var) {
	s.TakeFreed()
	for _, v := range a.heap {
		a.heapAt[v] = -1
	}
	a.heap = a.heap[:0]
	for _, v := range candidates {
		if !s.Fixed(v) {
			a.insert(v)
		}
	}
	s.Charge(2 * len(candidates))
}

// bump notes the false literals of one conflict, and makes later ones count for more.
func (a *activity) bump(involved []core.Literal, decay float64) {
	for _, l := range involved {
		v, step := l.Key.Var(), a.step
		if l.Key < 0 {
			step *= largeBump
			o, pivot := l.Comparison()
			if o == core.Ge {
				pivot--
			}
			a.pivots[a.detail[v]] = pivot
		} else if a.detail[v] != -1 {
			if a.detail[v] < 0 {
				a.detail[v], a.byValue = int32(len(a.byValue)), core.Extend(a.byValue, len(a.byValue)-int(a.detail[v]), 0)
			}
			for scores, part := a.byValue[a.detail[v]:], l.Val; part != 0; part &= part - 1 {
				scores[bits.TrailingZeros64(part)] += step
			}
		}
		a.scores[v] += step
		if at := a.heapAt[v]; at > 0 {
			a.siftUp(v, at)
		}
	}
	if a.step /= decay; a.step > 1e100 {
		for _, scores := range [][]float64{a.scores, a.byValue} {
			for i := range scores {
				scores[i] *= 1e-100
			}
		}
		a.step *= 1e-100
	}
}
