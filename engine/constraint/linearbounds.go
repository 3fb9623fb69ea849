package constraint

import (
	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/internal/intmath"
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
	facts  *[]termFact // scratch space that a worker's sums share
	k      int
	equal  bool
	guard  guard
	pruned int // calls of pruneSide that pruned, since the last divisibility test
}

func (f linearForm) postBounds(setup *engine.Setup, g guard) {
	p := newPropagator(setup, linearBounds{terms: f.terms, facts: engine.Shared[[]termFact](setup), k: f.k, equal: f.rel == Eq, guard: g})
	if len(f.terms) > maxRescannedTerms {
		p.postIncremental(setup)
	} else {
		setup.Add(p, costOfScan(len(f.terms)), engine.OnBounds)
		p.watch(setup)
		if g.watch(setup); !p.equal {
			setup.Idempotent()
		}
	}
	if p.equal && g.present {
		f.postLastTerm(setup, g)
	}
}

// watch leaves out the bounds that cannot make an inequality prune.
func (p *linearBounds) watch(setup *engine.Setup) {
	for _, t := range p.terms {
		if p.equal {
			setup.Watch(engine.OnBounds, t.x)
		} else {
			setup.WatchLeast(t.view())
		}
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
	return p.pruneSide(s, p.terms, state, 0, p.k-low) && (!p.equal || p.pruneSide(s, p.terms, state, noteAtLeast, high-p.k))
}

// pruneSide lets no term move further than slack from its best value.
func (p *linearBounds) pruneSide(s *engine.Store, terms []linearTerm, state guardState, side uint64, slack int) bool {
	if slack < 0 {
		s.Note(side | noteRefuted)
		return p.guard.refute(s)
	}
	if state != guardOn {
		return true
	}
	pruned := false
	for i := range terms {
		t := &terms[i]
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
		} else if divisor = intmath.GCD(divisor, t.coeff); divisor == 1 {
			return true
		}
	}
	if divisor == 0 || rest%divisor == 0 {
		return true
	}
	s.Note(noteIndivisible | noteRefuted)
	return p.guard.refute(s)
}
