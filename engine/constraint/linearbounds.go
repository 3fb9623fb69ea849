package constraint

import (
	"math/bits"
	"slices"

	"github.com/cpsolve/cpsolve/engine"
)

// The notes of linear propagators, as bits.
const (
	noteAtLeast     = 1 << iota // the rule at work is sum ≥ k, not sum ≤ k
	noteRefuted                 // the constraint cannot hold, so any pruning is of the flag
	noteIndivisible             // the open terms cannot make up what the fixed ones leave
)

// creepingRuns is how many runs without a rest make an equality look for a divisibility argument.
const creepingRuns = 32

// linearBounds propagates sum ≤ k or sum = k on bounds.
type linearBounds struct {
	terms  []linearTerm
	k      int
	equal  bool
	guard  guard
	pruned int // calls of pruneSide that pruned, since the last divisibility test

	masks []termMask // by term, for explanations
	gains []int      // scratch, by term
}

type termMask struct {
	word   engine.Word
	isWord bool
}

func (f linearForm) postBounds(setup *engine.Setup, g guard) {
	n := len(f.terms)
	p := &linearBounds{terms: f.terms, k: f.k, equal: f.rel == Eq, guard: g, masks: make([]termMask, n), gains: make([]int, n)}
	for i, t := range f.terms {
		p.masks[i].word, _, p.masks[i].isWord = setup.Word(t.x)
	}
	if n > 2*partTerms {
		p.postInParts(setup)
	} else {
		setup.Add(p, engine.Cheap, engine.OnBounds)
		watchTerms(setup, engine.OnBounds, f.terms)
		g.watch(setup)
		if !p.equal {
			setup.Idempotent()
		}
	}
	if p.equal && g.present {
		f.postLastTerm(setup, g)
	}
}

func watchTerms(setup *engine.Setup, event engine.Event, terms []linearTerm) {
	for _, t := range terms {
		setup.Watch(event, t.x)
	}
}

// sumBounds returns the least and greatest sum of the terms.
func sumBounds(s *engine.Store, terms []linearTerm) (low, high int) {
	for i := range terms {
		t := &terms[i]
		a, b := t.coeff*s.Min(t.x), t.coeff*s.Max(t.x)
		low += min(a, b)
		high += max(a, b)
	}
	return low, high
}

func (p *linearBounds) Propagate(s *engine.Store) bool {
	state := p.guard.state(s)
	if state == guardOff {
		s.Entailed()
		return true
	}
	low, high := sumBounds(s, p.terms)
	if high <= p.k && (!p.equal || low >= p.k) {
		s.Entailed()
		return true
	}
	return p.pruneSide(s, state, 0, p.k-low) && (!p.equal || p.pruneSide(s, state, noteAtLeast, high-p.k))
}

// pruneSide lets no term move further than slack from its best value.
func (p *linearBounds) pruneSide(s *engine.Store, state guardState, side uint64, slack int) bool {
	if slack < 0 {
		s.Note(side | noteRefuted)
		return p.guard.refute(s)
	}
	if state != guardOn {
		return true
	}
	pruned := false
	for i := range p.terms {
		t := &p.terms[i]
		if t.width <= slack {
			break
		}
		lo, hi, size := s.Min(t.x), s.Max(t.x), absInt(t.coeff)
		if size*(hi-lo) <= slack {
			continue
		}
		if !pruned {
			s.Note(side)
			pruned = true
		}
		step := slack
		if size != 1 {
			step /= size
		}
		// The best value stays, so neither call can fail.
		if (t.coeff > 0) == (side == 0) {
			s.SetMax(t.x, lo+step)
		} else {
			s.SetMin(t.x, hi-step)
		}
	}
	if pruned && p.equal {
		if p.pruned++; p.pruned == creepingRuns {
			p.pruned = 0
			return p.testDivisibility(s)
		}
	}
	return true
}

// testDivisibility refutes the likes of 2x - 2y + z = 1 once z is 0, whose
// bounds would otherwise creep across the whole range.
func (p *linearBounds) testDivisibility(s *engine.Store) bool {
	divisor, rest := 0, p.k
	for _, t := range p.terms {
		if s.Fixed(t.x) {
			rest -= t.coeff * s.Min(t.x)
		} else if divisor = commonDivisor(divisor, t.coeff); divisor == 1 {
			return true
		}
	}
	if divisor == 0 || rest%divisor == 0 {
		return true
	}
	s.Note(noteIndivisible | noteRefuted)
	return p.guard.refute(s)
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
	for i, t := range p.terms {
		if coeff := sign * t.coeff; i != target {
			var best int
			best, p.gains[i] = p.gain(e, i, coeff > 0)
			slack += coeff * best
		}
	}
	// Spend the slack on whole terms, the narrow ones first, and only then on weaker bounds.
	for i := len(p.terms) - 1; i >= 0; i-- {
		if cost := absInt(p.terms[i].coeff) * p.gains[i]; i != target && cost <= slack {
			slack -= cost
			p.gains[i] = -p.gains[i]
		}
	}
	for i, t := range p.terms {
		if i == target {
			continue
		}
		step := -p.gains[i]
		if step < 0 {
			step = slack / absInt(t.coeff)
			slack -= step * absInt(t.coeff)
		} else if !p.masks[i].isWord {
			continue
		}
		if sign*t.coeff > 0 {
			e.Because(t.x.Ge(e.Min(t.x) - step))
		} else {
			e.Because(t.x.Le(e.Max(t.x) + step))
		}
	}
}

// gain returns a term's lower or upper bound, and how far that is from one that costs nothing to cite.
func (p *linearBounds) gain(e *engine.Explanation, i int, lower bool) (bound, gain int) {
	x, m := p.terms[i].x, p.masks[i]
	switch {
	case m.isWord && lower:
		return e.Min(x), bits.TrailingZeros64(e.Mask(m.word)) - bits.TrailingZeros64(^e.Free(m.word))
	case m.isWord:
		return e.Max(x), bits.LeadingZeros64(e.Mask(m.word)) - bits.LeadingZeros64(^e.Free(m.word))
	}
	rootLo, rootHi := e.Root(x)
	if lower {
		bound = e.Min(x)
		return bound, bound - rootLo
	}
	bound = e.Max(x)
	return bound, rootHi - bound
}
