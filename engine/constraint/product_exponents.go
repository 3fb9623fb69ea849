package constraint

import (
	"slices"

	"github.com/cpsolve/cpsolve/engine"
)

// maxFactored is the largest value whose prime factors a product looks for.
const maxFactored = 1 << 16

// postExponents says, for each prime, that its exponents in the values add up
// to its exponent in the target. It needs small one-word variables, and reports
// whether that is all there is to say, because none can be negative.
func (c *product) postExponents(setup *engine.Setup) (positive bool) {
	m, target := setup.Model(), quotientOf(c.target).size
	positive = c.target > 0
	var primes []int
	for _, x := range c.vars {
		lo, hi := m.Bounds(x)
		if _, _, ok := setup.Word(x); !ok || max(-lo, hi) > maxFactored {
			return false
		}
		positive = positive && lo >= 0
		for value := range m.Values(x) {
			if size := quotientOf(value).size; size == 0 || target%size != 0 {
				setup.Clause(x.Ne(value))
			} else {
				primes = addPrimeFactors(primes, int(size))
			}
		}
	}
	for _, prime := range primes {
		total := exponentOf(prime, target)
		setup.Add(exponentSum(setup, c.vars, prime, total), engine.Cheap, engine.OnDomain, c.vars...)
		for range total {
			target /= uint64(prime)
		}
	}
	if target != 1 {
		setup.Clause()
	}
	return positive
}

func addPrimeFactors(primes []int, n int) []int {
	for prime := 2; n > 1; prime++ {
		if prime*prime > n {
			prime = n
		}
		for ; n%prime == 0; n /= prime {
			if !slices.Contains(primes, prime) {
				primes = append(primes, prime)
			}
		}
	}
	return primes
}

func exponentOf(prime int, n uint64) (exponent int) {
	for ; n != 0 && n%uint64(prime) == 0; n /= uint64(prime) {
		exponent++
	}
	return exponent
}

func exponentSum(setup *engine.Setup, vars []engine.Var, prime, total int) *rankSum {
	p := &rankSum{total: total}
	for _, x := range vars {
		word, base, _ := setup.Word(x)
		var atLeast []uint64
		for value := range setup.Model().Values(x) {
			for rank := range exponentOf(prime, quotientOf(value).size) {
				if rank == len(atLeast) {
					atLeast = append(atLeast, 0)
				}
				atLeast[rank] |= 1 << (value - base)
			}
		}
		p.vars = append(p.vars, ranked{word, atLeast})
	}
	return p
}

// A ranked variable gives each value a small rank: atLeast[r] has the values whose rank is above r.
type ranked struct {
	word    engine.Word
	atLeast []uint64
}

// bounds returns the least and greatest rank among some values.
func (x *ranked) bounds(mask uint64) (lo, hi int) {
	for _, above := range x.atLeast {
		lo += int(^ifAny(mask&^above) & 1)
		hi += int(ifAny(mask&above) & 1)
	}
	return lo, hi
}

// from returns the values whose rank is at least rank.
func (x *ranked) from(rank int) uint64 {
	switch {
	case rank <= 0:
		return ^uint64(0)
	case rank > len(x.atLeast):
		return 0
	}
	return x.atLeast[rank-1]
}

// A rankSum requires the ranks of its variables' values to add up to total.
type rankSum struct {
	vars  []ranked
	total int
}

// The notes of a rankSum.
const (
	ranksTooHigh = iota
	ranksTooLow
)

func (p *rankSum) Propagate(s *engine.Store) bool {
	room, need := p.total, p.total // the total less the least sum, and less the greatest
	widest := 0
	for i := range p.vars {
		lo, hi := p.vars[i].bounds(s.Mask(p.vars[i].word))
		room, need, widest = room-lo, need-hi, max(widest, hi-lo)
	}
	if need > 0 {
		s.Note(ranksTooLow)
		return false
	}
	if room < 0 || widest <= min(room, -need) {
		return room >= 0
	}
	for i := range p.vars {
		x := &p.vars[i]
		lo, hi := x.bounds(s.Mask(x.word))
		if s.Note(ranksTooHigh); !s.Keep(x.word, ^x.from(lo+room+1)) {
			return false
		}
		if s.Note(ranksTooLow); !s.Keep(x.word, x.from(hi+need)) {
			return false
		}
	}
	return true
}

// Explain cites the bounds on the other ranks, weakened by as much as the sum can spare.
func (p *rankSum) Explain(e *engine.Explanation) {
	pruned, lost := e.PrunedMask()
	high := e.Note() == ranksTooHigh
	extreme := func(x *ranked, mask uint64) int {
		if x.word == pruned {
			mask = lost
		}
		lo, hi := x.bounds(mask)
		if high {
			return lo
		}
		return -hi
	}
	spare := p.total - 1
	if high {
		spare = -p.total - 1
	}
	for i := range p.vars {
		spare += extreme(&p.vars[i], e.Mask(p.vars[i].word))
	}
	for i := range p.vars {
		x := &p.vars[i]
		if x.word == pruned {
			continue
		}
		bound := extreme(x, e.Mask(x.word))
		slack := min(spare, bound-extreme(x, ^e.Free(x.word)))
		if spare -= slack; high {
			e.BecauseLost(x.word, ^x.from(bound-slack))
		} else {
			e.BecauseLost(x.word, x.from(slack-bound+1))
		}
	}
}
