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
	p := &singles{hall: hall{vars}}
	setup.Add(p, engine.Cheap, engine.OnDomain, c.vars...)
	setup.Idempotent()
	if len(vars) >= minMatchedVars {
		p.matcher.hall = p.hall
		setup.Add(&p.matcher, engine.Expensive, engine.OnDomain, c.vars...)
		setup.Idempotent()
	}
	return true
}

// hall explains by Hall sets: k variables that share k values use them up. The
// note is the set of values, or 0 where each value has a variable fixed to it.
type hall struct{ vars []framed }

func (h hall) Explain(e *engine.Explanation) {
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

func (h hall) explainFixed(e *engine.Explanation, pruned engine.Word, lost uint64) {
	for _, x := range h.vars {
		if x.word == pruned {
			lost <<= x.shift
		}
	}
	for _, x := range h.vars {
		if mask := e.Mask(x.word); mask&(mask-1) == 0 && mask<<x.shift&lost != 0 && x.word != pruned {
			e.BecauseLost(x.word, ^mask)
			lost &^= mask << x.shift
		}
	}
}

// singles removes fixed values from the other variables, and where every value
// must be used, places a value that only one variable has left.
type singles struct {
	hall
	matcher matcher // here so that one allocation serves both
}

// ifSingle returns mask if it has one bit, and else 0.
func ifSingle(mask uint64) uint64 {
	if mask&(mask-1) != 0 {
		return 0
	}
	return mask
}

func (p *singles) Propagate(s *engine.Store) bool {
	for {
		var fixed, clash, open, twice uint64
		for _, x := range p.vars {
			mask := s.Mask(x.word) << (x.shift & 63)
			single := ifSingle(mask)
			clash |= fixed & single
			fixed |= single
			mask ^= single
			twice |= open & mask
			open |= mask
		}
		all, hidden := fixed|open, uint64(0)
		switch count := bits.OnesCount64(all); {
		case clash != 0:
			s.Note(clash & -clash)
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

// prune also reports whether it fixed a variable, without which a second round would find nothing.
func (p *singles) prune(s *engine.Store, fixed, hidden, all uint64) (again, ok bool) {
	for _, x := range p.vars {
		shift := x.shift & 63
		mask := s.Mask(x.word) << shift
		if mask&(fixed|hidden)&^ifSingle(mask) == 0 {
			continue
		}
		keep := mask &^ fixed
		if only := mask & hidden; only != 0 {
			keep = only & -only
			s.Note(all &^ keep)
		} else {
			s.Note(0)
		}
		if !s.Keep(x.word, keep>>shift) {
			return false, false
		}
		again = again || keep&(keep-1) == 0
	}
	return again, true
}
