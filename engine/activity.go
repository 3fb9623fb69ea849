package engine

import (
	"math"
	"math/bits"
)

const (
	activityDecay = 0.95
	clauseDecay   = 0.999
	// largeBump plays down variables that fit no word. Each gathers the conflicts
	// of all its bounds, and would crowd out the Booleans that order tasks.
	largeBump = 0.1
	// rivals is how many of the most active variables are compared by their values.
	rivals  = 256
	noValue = math.MinInt
)

// An activity ranks variables by their part in recent conflicts, and remembers
// the value that each had last.
type activity struct {
	scores     []float64
	heap       []int32     // holds every open variable, and some fixed ones
	heapAt     []int32     // a variable's place in the heap, or -1
	saved      []int       // the value that it had last
	best       []int       // its value in the best solution so far, when optimising
	pivots     []int       // of a large variable: x ≤ pivot was at stake in its last conflict
	byValue    [][]float64 // of a one-word variable with several values: each one's part in conflicts
	step       float64
	clauseBump float32
}

func (a *activity) init(b *brancher, shuffle bool) {
	n := len(b.weights)
	*a = activity{
		scores: make([]float64, n), heapAt: filled[int32](nil, n, -1),
		saved: filled(nil, n, noValue), pivots: filled(nil, n, noValue), step: 1, clauseBump: 1,
		byValue: make([][]float64, n),
	}
	for v, weight := range b.weights {
		// Far below one bump: this only orders the variables that no conflict has touched.
		a.scores[v] = 1e-9 * float64(weight) / float64(b.store.roughSize(b.all[v]))
		if shuffle {
			a.scores[v] *= 1 + float64(b.random(1024))/256
		}
		if mask := b.store.masks[v]; bits.OnesCount64(mask) > 2 {
			a.byValue[v] = make([]float64, bits.Len64(mask))
		}
		a.insert(int32(v))
	}
}

func (a *activity) insert(v int32) {
	if a.heapAt[v] < 0 {
		a.heap = append(a.heap, v)
		a.siftUp(v, int32(len(a.heap)-1))
	}
}

func (a *activity) siftUp(v, at int32) {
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

// release notes that backtracking frees a variable that had value.
func (a *activity) release(v int32, value int) {
	a.saved[v] = value
	a.insert(v)
}

// bump notes that a conflict involves a part of a change with the key k.
func (a *activity) bump(k key, part uint64) {
	v, step := k.variable(), a.step
	if k < 0 {
		step *= largeBump
		if a.pivots[v] = int(part); k.op() == opGe {
			a.pivots[v]--
		}
	} else if scores := a.byValue[v]; scores != nil {
		for ; part != 0; part &= part - 1 {
			scores[bits.TrailingZeros64(part)] += a.step
		}
	}
	a.scores[v] += step
	if at := a.heapAt[v]; at > 0 {
		a.siftUp(v, at)
	}
}

// decay makes later bumps count for more than those so far.
func (a *activity) decay(clauses []clause) {
	if a.step /= activityDecay; a.step > 1e100 {
		for v := range a.scores {
			a.scores[v] *= 1e-100
			for i := range a.byValue[v] {
				a.byValue[v][i] *= 1e-100
			}
		}
		a.step *= 1e-100
	}
	if a.clauseBump /= clauseDecay; a.clauseBump > 1e20 {
		for i := range clauses {
			clauses[i].activity *= 1e-20
		}
		a.clauseBump *= 1e-20
	}
}
