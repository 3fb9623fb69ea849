package search

import (
	"math/bits"

	"github.com/cpsolve/cpsolve/engine/internal/core"
)

// After so many failures the values' weights fade, and more slowly the variables'.
const fadingFailures = 1000

// A placer branches on where a value goes, as well as on what a variable takes. It serves
// models of permutations and pairs, whose failures hardly tell the variables apart.
type placer struct {
	permutations [][]core.Var // nil if the model does not suit
	weights      [64]float32  // by a value's bit: the failures of decisions on it
	failures     int
}

// blame takes in the failure of a decision that left a one-word variable these values.
func (p *placer) blame(w *Worker, values uint64) {
	p.weights[bits.TrailingZeros64(values)&63]++
	if p.failures++; p.failures == w.PlacingFailures && len(w.Phases) == 0 && !w.Optimizing && w.Sought == nil {
		p.permutations = w.Permutations()
	}
	if p.permutations == nil || p.failures%fadingFailures != 0 {
		return
	}
	for bit := range p.weights {
		p.weights[bit] /= 4
	}
	for v, weight := range w.brancher.weights {
		w.brancher.weights[v] = (weight + 1) / 2
	}
}

// choose favours variables that can take the value that fails most, and values with two places left.
func (p *placer) choose(b *brancher) (decision core.Literal, ok bool) {
	masks, _ := b.store.Masks()
	worst := 0
	for bit, weight := range p.weights {
		if weight > p.weights[worst] {
			worst = bit
		}
	}
	var best float32
	b.store.Charge(2 * len(b.weights))
	for v, weight := range b.weights {
		mask := masks[v]
		if score := (weight + p.weights[worst]*float32(mask>>worst&1)) * reciprocals[bits.OnesCount64(mask)]; score > best {
			best, decision = score, core.InMask(core.Var(v), p.heaviest(mask))
		}
	}
	if best == 0 || bits.OnesCount64(masks[decision.Key.Var()]) == 2 {
		return decision, best > 0
	}
	for _, vars := range p.permutations {
		b.store.Charge(2 * len(vars))
		var once, twice, thrice uint64
		for _, v := range vars {
			once, twice, thrice = once|masks[v], twice|once&masks[v], thrice|twice&masks[v]
		}
		for _, v := range vars {
			mask := masks[v]
			if values := mask & twice &^ thrice; values != 0 && b.weights[v]/2 > best && mask&(mask-1) != 0 {
				best, decision = b.weights[v]/2, core.InMask(v, values&-values)
			}
		}
	}
	return decision, true
}

// heaviest returns the bit of mask whose value has failed most.
func (p *placer) heaviest(mask uint64) uint64 {
	best := bits.TrailingZeros64(mask)
	for ; mask != 0; mask &= mask - 1 {
		if bit := bits.TrailingZeros64(mask); p.weights[bit] > p.weights[best] {
			best = bit
		}
	}
	return 1 << best
}
