package constraint

import (
	"math/bits"

	"github.com/cpsolve/cpsolve/engine"
)

// A mapping propagates result = f(x) on two Words, to domain consistency.
type mapping struct {
	result, x engine.Word
	images    [64]uint8 // by x's bit: result's bit, or 64 for none
}

// postMapping posts result = f(x), where f may reject a value, if both are
// Words and differ. It reports whether it did.
func postMapping(setup *engine.Setup, result, x engine.Var, f func(int) (int, bool)) bool {
	to, from := newOperand(setup, result), newOperand(setup, x)
	if !to.isWord || !from.isWord || result == x {
		return false
	}
	p := &mapping{result: to.word, x: from.word}
	for i := range p.images {
		p.images[i] = 64
	}
	for v := range setup.Model().Values(x) {
		if image, ok := f(v); ok && to.base <= image && image < to.base+64 {
			p.images[v-from.base] = uint8(image - to.base)
		}
	}
	setup.Add(p, engine.Cheap, engine.OnDomain, result, x)
	setup.Idempotent()
	return true
}

// image returns the mask of f's results for the given values of x.
func (p *mapping) image(values uint64) (results uint64) {
	for ; values != 0; values &= values - 1 {
		results |= 1 << p.images[bits.TrailingZeros64(values)&63]
	}
	return results
}

// preimage returns those of x's values that f maps into results.
func (p *mapping) preimage(values, results uint64) (kept uint64) {
	for ; values != 0; values &= values - 1 {
		i := bits.TrailingZeros64(values) & 63
		kept |= results >> p.images[i] & 1 << i
	}
	return kept
}

func (p *mapping) Propagate(s *engine.Store) bool {
	kept := p.preimage(s.Mask(p.x), s.Mask(p.result))
	return s.Keep(p.x, kept) && s.Keep(p.result, p.image(kept))
}

func (p *mapping) Explain(e *engine.Explanation) {
	if word, pruned := e.PrunedMask(); word == p.x {
		e.BecauseLost(p.result, p.image(pruned))
	} else {
		e.BecauseLost(p.x, p.preimage(^e.Mask(p.x), pruned))
	}
}
