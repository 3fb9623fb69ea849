package constraint

import (
	"math/bits"

	"github.com/cpsolve/cpsolve/engine"
)

// minMatchedVars is the fewest variables for which matching can find more than singles do.
const minMatchedVars = 3

func (c *allDifferent) postMasks(setup *engine.Setup) bool {
	vars, ok := c.frame(setup, c.offsets[0])
	if !ok {
		return false
	}
	p := newPropagator(setup, singles{hall: hall{vars: vars}})
	if len(vars) < minMatchedVars {
		setup.Add(p, engine.Cheap, engine.OnFixed, c.vars...) // a pair has no hidden singles
		setup.Idempotent()
		return true
	}
	setup.Add(p, engine.Moderate, engine.OnDomain, c.vars...)
	setup.Idempotent()
	p.matcher.hall = p.hall
	setup.Add(&p.matcher, engine.Expensive, engine.OnDomain, c.vars...)
	setup.Idempotent()
	return true
}

// hall explains by Hall sets: k variables that share k values use them up. The
// note is the set of values, or 0 where each value has a variable fixed to it.
type hall struct {
	vars    []framed
	holders [64]uint8 // by value: the place of the variable that was last found fixed to it
}

func (h *hall) Explain(e *engine.Explanation) {
	pruned, lost := e.PrunedMask()
	values := e.Note()
	if values == 0 {
		h.explainFixed(e, pruned, lost)
		return
	}
	wanted := bits.OnesCount64(values)
	if e.Failed() {
		wanted++
	}
	for _, x := range h.vars {
		if outside := ^(values >> x.shift); wanted > 0 && x.word != pruned && e.Mask(x.word)&outside == 0 {
			e.BecauseLost(x.word, outside)
			wanted--
		}
	}
}

func (h *hall) explainFixed(e *engine.Explanation, pruned engine.Word, lost uint64) {
	for _, x := range h.vars {
		if x.word == pruned {
			lost <<= x.shift
		}
	}
	for ; lost != 0; lost &= lost - 1 {
		value, holder := lost&-lost, &h.holders[bits.TrailingZeros64(lost)&63]
		// Values tend to go back where they were, so the search starts at the last holder.
		for x := h.vars[*holder]; x.word == pruned || e.Mask(x.word)<<x.shift != value; x = h.vars[*holder] {
			if *holder++; int(*holder) == len(h.vars) {
				*holder = 0
			}
		}
		e.BecauseLost(h.vars[*holder].word, ^(value >> h.vars[*holder].shift))
	}
}

// singles removes fixed values from the other variables, and where every value
// must be used, places a value that only one variable has left.
type singles struct {
	hall
	matcher matcher // here so that one allocation serves both
}

// tally sums up the variables' values.
func (p *singles) tally(s *engine.Store) (fixed, open, twice uint64, fixedVars int) {
	for _, x := range p.vars {
		mask := s.Mask(x.word) << (x.shift & 63)
		single := singleBit(mask)
		fixedVars += int(single)
		fixed |= mask & -single
		mask &= single - 1
		twice |= open & mask
		open |= mask
	}
	return fixed, open, twice, fixedVars
}

func (p *singles) Propagate(s *engine.Store) bool {
	for {
		fixed, open, twice, fixedVars := p.tally(s)
		all, hidden := fixed|open, uint64(0)
		switch count := bits.OnesCount64(all); {
		case bits.OnesCount64(fixed) < fixedVars:
			s.Note(p.clash(s))
			return false
		case count < len(p.vars):
			s.Note(all)
			return false
		case count == len(p.vars):
			hidden = open &^ twice &^ fixed
		}
		if open&fixed|hidden == 0 {
			return true
		}
		if again, ok := p.prune(s, fixed, hidden, all); !again || !ok {
			return ok
		}
	}
}

// clash returns a value that two variables are fixed to.
func (p *singles) clash(s *engine.Store) uint64 {
	var fixed, clash uint64
	for _, x := range p.vars {
		mask := s.Mask(x.word) << x.shift
		mask &= -singleBit(mask)
		fixed, clash = fixed|mask, clash|fixed&mask
	}
	return clash & -clash
}

// prune also reports whether it fixed a variable, without which a second round would find nothing.
func (p *singles) prune(s *engine.Store, fixed, hidden, all uint64) (again, ok bool) {
	// Listing the variables to change first saves a branch on each that cannot be predicted.
	var concerned, fixes uint64
	for i := len(p.vars) - 1; i >= 0; i-- {
		mask := s.Mask(p.vars[i].word) << (p.vars[i].shift & 63)
		concerned = 2*concerned - ifAny(mask&(fixed|hidden)&(singleBit(mask)-1))
	}
	for ; concerned != 0; concerned &= concerned - 1 {
		x := p.vars[bits.TrailingZeros64(concerned)]
		mask := s.Mask(x.word) << (x.shift & 63)
		keep, hall := mask&^fixed, uint64(0)
		if only := mask & hidden; only != 0 {
			keep, hall = only&-only, all&^(only&-only)
		}
		if s.Note(hall); !s.Keep(x.word, keep>>(x.shift&63)) {
			return false, false
		}
		fixes |= singleBit(keep)
	}
	return fixes != 0, true
}
