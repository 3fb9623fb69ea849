package constraint

import (
	"math/bits"

	"github.com/cpsolve/cpsolve/engine"
)

// A valueSum propagates a sum of groups, in each of which no value repeats, by
// the sets of values that a group can take. Values lie in 0..31.
type valueSum struct {
	groups []sumGroup
	total  int
	combos *combinations
}

// fitsValueSum reports whether every partial sum of the groups fits a sumSet.
func fitsValueSum(m *engine.Model, groups [][]engine.Var) (universe uint32, ok bool) {
	for _, group := range groups {
		for _, x := range group {
			lo, hi := m.Bounds(x)
			if lo < 0 || hi > 31 {
				return 0, false
			}
			universe |= uint32(uint64(2)<<hi - uint64(1)<<lo)
		}
	}
	width, span := 0, bits.Len32(universe)-bits.TrailingZeros32(universe)
	for _, group := range groups {
		if len(group) > combinationsOf(universe).largest {
			return 0, false
		}
		width += len(group) * max(span-len(group), 0)
		if 2*len(group) > span {
			width += span*span/4 - len(group)*max(span-len(group), 0) // half of them open range more widely
		}
	}
	return universe, width < 64
}

// An impliedSum is a valueSum that the model can do without.
type impliedSum struct {
	valueSum
	backoff
}

func (p *impliedSum) Propagate(s *engine.Store) bool {
	if p.rests(s) {
		return true
	}
	before := p.values(s)
	ok := p.valueSum.Propagate(s)
	p.ran(!ok || p.values(s) != before)
	return ok
}

func (p *valueSum) values(s *engine.Store) (sum uint64) {
	for i := range p.groups {
		for _, word := range p.groups[i].words {
			sum += s.Mask(word)
		}
	}
	return sum
}

func (p *valueSum) Propagate(s *engine.Store) bool {
	rest, unsettled := p.total, 0
	var last *sumGroup
	for i := range p.groups {
		g := &p.groups[i]
		sum, ok := g.read(s)
		if !ok {
			return false
		}
		if rest -= sum; len(g.open) > 0 {
			unsettled, last = unsettled+1, g
		}
	}
	switch unsettled {
	case 0:
		return rest == 0
	case 1:
		return last.prune(s, p.combos, sumSet{rest, 1})
	}
	reach := sumSet{0, 1}
	for i := range p.groups {
		if g := &p.groups[i]; len(g.open) > 0 {
			if g.sums = g.reach(p.combos); g.sums.bits == 0 {
				return false
			}
			g.preceded, reach = reach, reach.plus(g.sums)
		}
	}
	followed := sumSet{0, 1}
	for i := len(p.groups) - 1; i >= 0; i-- {
		if g := &p.groups[i]; len(g.open) > 0 {
			allowed := g.sums.meet(g.preceded.plus(followed).from(rest))
			if allowed != g.sums && !g.prune(s, p.combos, allowed) {
				return false
			}
			followed = followed.plus(g.sums)
		}
	}
	return true
}

// Explain cites all that the summed variables had lost.
func (p *valueSum) Explain(e *engine.Explanation) {
	for i := range p.groups {
		citeDomains(e, p.groups[i].words)
	}
}
