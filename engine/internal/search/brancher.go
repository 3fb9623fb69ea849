package search

import (
	"math"
	"math/bits"
	"math/rand/v2"

	"github.com/cpsolve/cpsolve/engine/internal/core"
)

const (
	nodeWork = 30
	// maxWeighed is how many variables are compared by weight, or one dive through a large model would be quadratic.
	maxWeighed = 4096
)

// A brancher chooses decisions by the model's phases.
type brancher struct {
	store   *core.Store
	phases  []Phase // the model's, then one for all variables
	all     []core.Var
	cursors []core.Cell // for each phase, how many of its leading variables are fixed
	weights []float32   // by variable: its propagators, plus their failures
	sought  []uint64
	source  rand.PCG
	guess   bool // the next decision takes a random value
}

func (b *brancher) reset(s *core.Store) {
	clear(b.phases)
	*b = brancher{store: s, phases: b.phases[:0], all: b.all, cursors: b.cursors[:0], weights: b.weights[:0]}
}

// init must be called at the root. The variables that it knew keep their weights.
func (b *brancher) init(p *Problem, seed uint64) {
	s := b.store
	b.source.Seed(seed, 0x9e3779b97f4a7c15)
	for v := len(b.all); v < s.Vars(); v++ {
		b.all = append(b.all, core.Var(v))
	}
	if known := len(b.weights); known < s.Vars() {
		b.weights = core.Extend(b.weights, s.Vars(), 1)
		s.AddDegrees(b.weights, core.Var(known))
	}
	b.phases = append(b.phases[:0], p.Phases...)
	if p.Helpers != nil {
		b.phases = append(b.phases, Phase{p.Projection, FailureWeighted, Ascending})
	}
	b.phases = append(b.phases, Phase{b.all[:s.Vars()], FailureWeighted, Ascending})
	for _, cursor := range b.cursors {
		s.Set(cursor, 0)
	}
	for len(b.cursors) < len(b.phases) {
		b.cursors = append(b.cursors, s.NewCells(1))
	}
}

// blame weighs the variables of what just failed.
func (b *brancher) blame() {
	for _, v := range b.store.Culprits() {
		b.weights[v]++
	}
}

func (b *brancher) random(n int) int {
	hi, _ := bits.Mul64(b.source.Uint64(), uint64(n))
	return int(hi)
}

// fraction returns a number above 0, up to 1.
func (b *brancher) fraction() float64 { return float64(1+b.random(1<<20)) / (1 << 20) }

func (b *brancher) shuffle(vars []core.Var) {
	for i := range vars {
		other := b.random(i + 1)
		vars[i], vars[other] = vars[other], vars[i]
	}
}

// choose returns a decision from the first `phases` phases, unless all their
// variables are fixed. With bisect it halves a wide range rather than take one
// value off it, which keeps the path short while values are being refuted.
func (b *brancher) choose(phases int, bisect bool) (core.Literal, bool) {
	for i := range b.phases[:phases] {
		if open, p := b.openVars(i), &b.phases[i]; len(open) > 0 {
			return b.decision(b.pick(open, p.VarOrder), p.ValueOrder, bisect), true
		}
	}
	return core.Literal{}, false
}

// openVars returns a phase's variables from the first that is open.
func (b *brancher) openVars(phase int) []core.Var {
	s, vars, cursor := b.store, b.phases[phase].Vars, b.cursors[phase]
	first := int(s.Get(cursor))
	for first < len(vars) && s.Fixed(vars[first]) {
		first++
	}
	if first != int(s.Get(cursor)) {
		s.Set(cursor, uint64(first))
	}
	return vars[first:]
}

// pick needs vars[0] to be open.
func (b *brancher) pick(vars []core.Var, order VarOrder) core.Var {
	switch order {
	case InputOrder:
		return vars[0]
	case FailureWeighted:
		vars = vars[:min(len(vars), maxWeighed)]
	}
	s := b.store
	s.Charge(len(vars))
	switch masks, allWords := s.Masks(); {
	case allWords && order == SmallestDomain:
		return smallestWord(vars, masks)
	case allWords && order == FailureWeighted:
		return heaviestWord(vars, masks, b.weights)
	}
	s.Charge(4 * len(vars))
	best, bestScore := vars[0], math.Inf(1)
	for _, v := range vars {
		if !s.Fixed(v) {
			if score := b.score(v, order); score < bestScore {
				best, bestScore = v, score
			}
		}
	}
	return best
}

func smallestWord(vars []core.Var, masks []uint64) core.Var {
	best := ^uint64(0)
	for i, v := range vars {
		// A fixed variable wraps around to a huge size, which spares a branch.
		best = min(best, uint64(bits.OnesCount64(masks[v])-2)<<32|uint64(i))
	}
	return vars[uint32(best)]
}

// reciprocals has 1/size, but 0 for a fixed variable, which spares a branch.
var reciprocals = func() (r [65]float32) {
	for size := 2; size < len(r); size++ {
		r[size] = 1 / float32(size)
	}
	return r
}()

func heaviestWord(vars []core.Var, masks []uint64, weights []float32) core.Var {
	// Positive floats are ordered like their bits, so one max finds the best score and its first place.
	var best uint64
	for i, v := range vars {
		score := weights[v] * reciprocals[bits.OnesCount64(masks[v])]
		best = max(best, uint64(math.Float32bits(score))<<32|uint64(^uint32(i)))
	}
	return vars[^uint32(best)]
}

// score is lowest for the variable to pick.
func (b *brancher) score(v core.Var, order VarOrder) float64 {
	s := b.store
	switch order {
	case SmallestDomain:
		return float64(roughSize(s, v))
	case LargestDomain:
		return -float64(roughSize(s, v))
	case SmallestMin:
		return float64(s.Min(v))
	case LargestMax:
		return -float64(s.Max(v))
	case LargestRegret:
		return float64(s.Min(v) - s.Next(v, s.Min(v)))
	case MostConstrained:
		return -float64(s.Degree(v))
	}
	return float64(roughSize(s, v)) / float64(b.weights[v])
}

// roughSize ignores the holes of a wide range, which are slow to count.
func roughSize(s *core.Store, v core.Var) int {
	if s.IsWide(v) {
		return s.Max(v) - s.Min(v) + 1
	}
	return s.Size(v)
}

func (b *brancher) decision(v core.Var, order ValueOrder, bisect bool) core.Literal {
	s := b.store
	if b.guess {
		order, b.guess = Random, false
	}
	if mask := soughtOf(s, b.sought, v); mask != 0 && order != Random {
		return core.InMask(v, mask&-mask)
	}
	if mask := s.Mask(v); order == Ascending && !s.IsLarge(v) {
		return core.InMask(v, mask&-mask)
	}
	lo, hi := s.Min(v), s.Max(v)
	middle := lo + (hi-lo)/2
	bisect = bisect && s.IsWide(v)
	switch {
	case order == UpperHalf, order == Descending && bisect:
		return s.Compare(v, core.Ge, middle+1)
	case order == LowerHalf, bisect:
		return s.Compare(v, core.Le, middle)
	case order == Ascending:
		return s.Compare(v, core.Le, lo)
	case order == Descending:
		return s.Compare(v, core.Ge, hi)
	case order == Middle:
		return s.Compare(v, core.Eq, nearest(s, v, middle))
	case order == Median:
		return s.Compare(v, core.Eq, nth(s, v, (roughSize(s, v)-1)/2))
	}
	return s.Compare(v, core.Eq, nth(s, v, b.random(roughSize(s, v))))
}

// soughtOf returns those of v's values that are in [Problem.Sought].
func soughtOf(s *core.Store, sought []uint64, v core.Var) uint64 {
	if int(v) >= len(sought) {
		return 0
	}
	return sought[v] & s.Mask(v)
}

// nth returns the value of v that has n below it, or in a wide range one close to that.
func nth(s *core.Store, v core.Var, n int) int {
	value := s.Min(v)
	if s.IsWide(v) {
		return s.Next(v, value+n-1)
	}
	for ; n > 0; n-- {
		value = s.Next(v, value)
	}
	return value
}

// nearest returns v's value that is nearest to one within its bounds.
func nearest(s *core.Store, v core.Var, value int) int {
	above, below := s.Next(v, value-1), s.AtOrBelow(v, value)
	if value-below <= above-value {
		return below
	}
	return above
}
