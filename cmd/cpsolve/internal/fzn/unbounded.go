package fzn

import (
	"fmt"
	"math"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/formats/flatzinc"
)

// assumedReach is how far the search looks where a variable has no bound.
const assumedReach = min(math.MaxInt32, engine.MaxValue)

// finite fills in the bounds that s lacks.
func (s span) finite() span {
	if s.lo == noLower {
		s.lo = max(min(s.hi, 0)-assumedReach, engine.MinValue)
	}
	if s.hi == noUpper {
		s.hi = min(max(s.lo, 0)+assumedReach, engine.MaxValue)
	}
	return s
}

// doubt says why an exhausted search is no proof, or "" if it is one. With
// the objective's best value, only better solutions matter, and that may bound the rest.
func (b *binding) doubt(best *int) string {
	if len(b.assumed) == 0 {
		return ""
	}
	n := newInference(b.problem)
	switch {
	case best == nil:
	case b.goal == flatzinc.Minimize:
		n.narrow(b.objective, span{noLower, *best - 1})
	default:
		n.narrow(b.objective, span{*best + 1, noUpper})
	}
	n.run()
	for _, r := range b.assumed {
		if searched := b.domain(r).finite(); !n.empty && searched.meet(n.spans[r]) != n.spans[r] {
			v := &b.variables[r]
			return b.fault(v.line, fmt.Sprintf("%s is unbounded and only %d..%d was searched, so the search proves nothing; give it bounds",
				v.name, searched.lo, searched.hi)).Error()
		}
	}
	return ""
}
