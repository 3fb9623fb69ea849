package engine

import (
	"math"
	"math/bits"
	"math/rand/v2"
)

// A brancher chooses decisions by the model's phases.
type brancher struct {
	store   *Store
	phases  []phase // the model's, then one for all variables
	advised int     // how many are the model's
	all     []Var
	cursors Cell      // for each phase, how many of its leading variables are fixed
	weights []float32 // by variable: its propagators, plus their failures
	source  rand.PCG
	effort  int64 // variables looked at
	guess   bool  // the next decision takes a random value
}

func (b *brancher) init(s *Store, seed uint64) {
	m := s.model
	b.store, b.effort, b.guess, b.advised = s, 0, false, len(m.phases)
	b.source.Seed(seed, 0x9e3779b97f4a7c15)
	b.all = resize(b.all, len(m.domains))
	for v := range b.all {
		b.all[v] = m.varAt(int32(v))
	}
	b.phases = append(b.phases[:0], m.phases...)
	if m.projection != nil && m.objective.sign == 0 {
		b.phases = append(b.phases, phase{m.projection, FailureWeighted, Ascending})
	}
	b.phases = append(b.phases, phase{b.all, FailureWeighted, Ascending})
	b.cursors = Cell(len(s.cells))
	s.cells = append(s.cells, make([]uint64, len(b.phases))...)
	b.weights = filled(b.weights, len(m.domains), 1)
	for _, v := range s.subjects {
		b.weights[v]++
	}
}

// blame weighs the variables of the propagator that just failed.
func (b *brancher) blame() {
	if s := b.store; s.cause >= 0 && s.blamed != nil {
		for _, x := range s.blamed {
			b.weights[x.index]++
		}
	} else if s.cause >= 0 {
		m := &s.members[s.cause]
		for _, v := range s.subjects[m.from:m.to] {
			b.weights[v]++
		}
	}
}

func (b *brancher) random(n int) int {
	hi, _ := bits.Mul64(b.source.Uint64(), uint64(n))
	return int(hi)
}

// choose returns a decision from the first `phases` phases, unless all their
// variables are fixed. With bisect it halves a wide range rather than take one
// value off it, which keeps the path short while values are being refuted.
func (b *brancher) choose(phases int, bisect bool) (literal, bool) {
	s := b.store
	for i := range b.phases[:phases] {
		p, cursor := &b.phases[i], b.cursors+Cell(i)
		first := int(s.cells[cursor])
		for first < len(p.vars) && s.fixed(p.vars[first].index) {
			first++
		}
		if first != int(s.cells[cursor]) {
			s.Set(cursor, uint64(first))
		}
		if first < len(p.vars) {
			return b.decision(b.pick(p.vars[first:], p.varOrder), p.valueOrder, bisect), true
		}
	}
	return literal{}, false
}

// pick needs vars[0] to be open.
func (b *brancher) pick(vars []Var, order VarOrder) Var {
	if order == InputOrder {
		return vars[0]
	}
	b.effort += int64(len(vars))
	s := b.store
	switch {
	case len(s.large) == 0 && order == SmallestDomain:
		return smallestWord(vars, s.masks)
	case len(s.large) == 0 && order == FailureWeighted:
		return heaviestWord(vars, s.masks, b.weights)
	}
	best, bestScore := vars[0], math.Inf(1)
	for _, x := range vars {
		if !s.fixed(x.index) {
			if score := b.score(x, order); score < bestScore {
				best, bestScore = x, score
			}
		}
	}
	return best
}

func smallestWord(vars []Var, masks []uint64) Var {
	best := ^uint(0)
	for i, x := range vars {
		// A fixed variable wraps around to a huge size, which spares a branch.
		best = min(best, uint(bits.OnesCount64(masks[x.index])-2)<<24|uint(i))
	}
	return vars[best&(1<<24-1)]
}

// reciprocals has 1/size, but 0 for a fixed variable, which spares a branch.
var reciprocals = func() (r [65]float32) {
	for size := 2; size < len(r); size++ {
		r[size] = 1 / float32(size)
	}
	return r
}()

func heaviestWord(vars []Var, masks []uint64, weights []float32) Var {
	// Positive floats are ordered like their bits, so one max finds the best score and its first place.
	var best uint64
	for i, x := range vars {
		score := weights[x.index] * reciprocals[bits.OnesCount64(masks[x.index])]
		best = max(best, uint64(math.Float32bits(score))<<32|uint64(^uint32(i)))
	}
	return vars[^uint32(best)]
}

// score is lowest for the variable to pick.
func (b *brancher) score(x Var, order VarOrder) float64 {
	s := b.store
	switch order {
	case SmallestDomain:
		return float64(s.roughSize(x))
	case LargestDomain:
		return -float64(s.roughSize(x))
	case SmallestMin:
		return float64(s.Min(x))
	case LargestMax:
		return -float64(s.Max(x))
	case LargestRegret:
		return float64(s.Min(x) - s.Next(x, s.Min(x)))
	case MostConstrained:
		return -float64(s.watchers(x.index))
	}
	return float64(s.roughSize(x)) / float64(b.weights[x.index])
}

// roughSize ignores the holes of a wide range, which are slow to count.
func (s *Store) roughSize(x Var) int {
	if s.isWide(x.index) {
		return s.Max(x) - s.Min(x) + 1
	}
	return s.Size(x)
}

func (s *Store) isWide(v int32) bool { return s.isLarge(v) && s.large[s.largeAt[v]].wide() }

func (b *brancher) decision(x Var, order ValueOrder, bisect bool) literal {
	s := b.store
	if b.guess {
		order, b.guess = Random, false
	}
	if mask := s.masks[x.index]; order == Ascending && !s.isLarge(x.index) {
		return literal{mask & -mask, key(x.index)}
	}
	lo, hi := s.Min(x), s.Max(x)
	middle := lo + (hi-lo)/2
	bisect = bisect && s.isWide(x.index)
	switch {
	case order == UpperHalf, order == Descending && bisect:
		return s.compile(x.Ge(middle + 1))
	case order == LowerHalf, bisect:
		return s.compile(x.Le(middle))
	case order == Ascending:
		return s.compile(x.Le(lo))
	case order == Descending:
		return s.compile(x.Ge(hi))
	case order == Middle:
		return s.compile(x.Eq(s.nearest(x, middle)))
	case order == Median:
		return s.compile(x.Eq(s.nth(x, (s.roughSize(x)-1)/2)))
	}
	return s.compile(x.Eq(s.nth(x, b.random(s.roughSize(x)))))
}

// nth returns the value of x that has n below it, or in a wide range one close to that.
func (s *Store) nth(x Var, n int) int {
	v := s.Min(x)
	if s.isWide(x.index) {
		return s.Next(x, v+n-1)
	}
	for ; n > 0; n-- {
		v = s.Next(x, v)
	}
	return v
}

// nearest returns x's value that is nearest to one within its bounds.
func (s *Store) nearest(x Var, value int) int {
	above, below := s.Next(x, value-1), 0
	if edges := s.edges[x.index]; s.isLarge(x.index) {
		below = s.large[s.largeAt[x.index]].lastFrom(value, edges.lo)
	} else {
		below = edges.hi - bits.LeadingZeros64(s.masks[x.index]&^maskFrom(value-edges.lo+1))
	}
	if value-below <= above-value {
		return below
	}
	return above
}
