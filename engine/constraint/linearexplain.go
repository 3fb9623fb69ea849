package constraint

import (
	"math/bits"
	"slices"

	"github.com/cpsolve/cpsolve/engine"
)

// A termFact is scratch space for the bound that an explanation cites of a term.
type termFact struct {
	operand
	bound int
	gain  int  // how far the bound is from one that costs nothing to cite
	spent bool // the slack pays for that distance
}

// Explain cites the other terms' bounds, as few and as weak as the slack allows.
func (p *linearBounds) Explain(e *engine.Explanation) {
	note := e.Note()
	if note&noteIndivisible != 0 {
		p.explainDivisibility(e)
		return
	}
	sign := 1 - 2*int(note&noteAtLeast)
	slack, target := -sign*p.k-1, -1 // how far the cited bounds overshoot what is needed
	if note&noteRefuted == 0 {
		p.guard.cite(e)
		x, lo, hi := e.Pruned()
		target = slices.IndexFunc(p.terms, func(t linearTerm) bool { return t.x == x })
		if coeff := sign * p.terms[target].coeff; coeff > 0 {
			slack += coeff * lo
		} else {
			slack += coeff * hi
		}
	}
	for i := range p.facts {
		if coeff := sign * p.terms[i].coeff; i != target {
			p.facts[i].measure(e, coeff > 0)
			slack += coeff * p.facts[i].bound
		}
	}
	// Spend the slack on whole terms, the narrow ones first, and only then on weaker bounds.
	for i := len(p.facts) - 1; i >= 0; i-- {
		f := &p.facts[i]
		cost := absInt(p.terms[i].coeff) * f.gain
		if f.spent = i != target && cost <= slack; f.spent {
			slack -= cost
		}
	}
	for i := range p.facts {
		f, coeff := &p.facts[i], sign*p.terms[i].coeff
		switch size := absInt(coeff); {
		case i == target:
		case f.spent:
			f.cite(e, coeff > 0, f.gain)
		case slack < size:
			f.cite(e, coeff > 0, 0)
		default:
			f.cite(e, coeff > 0, slack/size)
			slack %= size
		}
	}
}

func (f *termFact) measure(e *engine.Explanation, lower bool) {
	if f.isWord {
		mask, costly := e.Mask(f.word), ^e.Free(f.word)
		if lower {
			f.bound, f.gain = f.base+bits.TrailingZeros64(mask), bits.TrailingZeros64(mask)-bits.TrailingZeros64(costly)
		} else {
			f.bound, f.gain = f.base+bits.Len64(mask)-1, bits.Len64(costly)-bits.Len64(mask)
		}
		return
	}
	if rootLo, rootHi := e.Root(f.x); lower {
		f.bound = e.Min(f.x)
		f.gain = f.bound - rootLo
	} else {
		f.bound = e.Max(f.x)
		f.gain = rootHi - f.bound
	}
}

// cite gives the bound, weakened by step.
func (f *termFact) cite(e *engine.Explanation, lower bool, step int) {
	const all = ^uint64(0)
	switch {
	case f.isWord && lower:
		e.BecauseLost(f.word, ^(all << uint(f.bound-step-f.base)))
	case f.isWord:
		e.BecauseLost(f.word, all<<uint(f.bound+step+1-f.base))
	case f.spent: // it holds at the root
	case lower:
		e.Because(f.x.Ge(f.bound - step))
	default:
		e.Because(f.x.Le(f.bound + step))
	}
}

func (p *linearBounds) explainDivisibility(e *engine.Explanation) {
	divisor := 0
	for _, t := range p.terms {
		if e.Min(t.x) != e.Max(t.x) {
			divisor = commonDivisor(divisor, t.coeff)
		}
	}
	for _, t := range p.terms {
		if t.coeff%divisor != 0 {
			e.Because(t.x.Eq(e.Min(t.x)))
		}
	}
}
