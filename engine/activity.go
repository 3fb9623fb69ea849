package engine

import "math"

const (
	activityDecay = 0.95
	clauseDecay   = 0.999
	noValue       = math.MinInt
)

// An activity ranks variables by their part in recent conflicts, and remembers
// the value that each had last.
type activity struct {
	scores     []float64
	heap       []int32 // holds every open variable, and some fixed ones
	heapAt     []int32 // a variable's place in the heap, or -1
	saved      []int   // the value that it had last
	best       []int   // its value in the best solution so far, when optimising
	pivots     []int   // of a large variable: x ≤ pivot was at stake in its last conflict
	step       float64
	clauseBump float32
}

func (a *activity) init(b *brancher, shuffle bool) {
	n := len(b.weights)
	*a = activity{
		scores: make([]float64, n), heapAt: filled[int32](nil, n, -1),
		saved: filled(nil, n, noValue), pivots: filled(nil, n, noValue), step: 1, clauseBump: 1,
	}
	for v, weight := range b.weights {
		// Far below one bump: this only orders the variables that no conflict has touched.
		a.scores[v] = 1e-9 * float64(weight) / float64(b.store.roughSize(b.all[v]))
		if shuffle {
			a.scores[v] *= 1 + float64(b.random(1024))/256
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
	v := k.variable()
	if k < 0 {
		if a.pivots[v] = int(part); k.op() == opGe {
			a.pivots[v]--
		}
	}
	a.scores[v] += a.step
	if at := a.heapAt[v]; at > 0 {
		a.siftUp(v, at)
	}
}

// decay makes later bumps count for more than those so far.
func (a *activity) decay(clauses []clause) {
	if a.step /= activityDecay; a.step > 1e100 {
		for v := range a.scores {
			a.scores[v] *= 1e-100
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

// choose returns a decision on the most active open variable, unless all are fixed.
func (a *activity) choose(b *brancher, bisect bool) (literal, bool) {
	s := b.store
	for len(a.heap) > 0 && s.fixed(a.heap[0]) {
		a.pop()
	}
	if len(a.heap) == 0 {
		return literal{}, false
	}
	v := a.heap[0]
	x, wanted := b.all[v], a.saved[v]
	if a.best != nil && (s.isLarge(v) || s.Has(x, a.best[v])) {
		wanted = a.best[v]
	}
	switch o := s.model.objective; {
	case o.x == x && o.sign < 0:
		wanted = s.Max(x)
	case o.x == x || wanted == noValue:
		wanted = s.Min(x)
	}
	if !s.isLarge(v) {
		return s.compile(x.Eq(s.nearest(x, min(max(wanted, s.Min(x)), s.Max(x))))), true
	}
	lo, hi, pivot := s.Min(x), s.Max(x), a.pivots[v]
	switch {
	case bisect && s.isWide(v):
		pivot = lo + (hi-lo)/2
	case pivot >= lo && pivot < hi:
	case wanted >= hi:
		pivot = hi - 1
	default:
		pivot = max(wanted, lo)
	}
	if wanted <= pivot {
		return largeLiteral(v, opLe, pivot), true
	}
	return largeLiteral(v, opGe, pivot+1), true
}
