package search

import (
	"math"

	"github.com/cpsolve/cpsolve/engine/internal/core"
)

const (
	// hopelessWork is too much for the first solve.
	hopelessWork = 1_500_000_000
	// The relaxation is judged after this much work below the root, and then after each doubling.
	trialWork = 40_000_000
	// mostClaim is its weight beside the other strategies when it is all that matters.
	mostClaim = 2
)

// pays reports whether the relaxation is quick enough, and does what propagation does not.
func (r *Relaxed) pays() bool {
	spent := r.Store.Work() - r.started
	if r.rootWork == 0 {
		return spent < hopelessWork || r.node.rounds > 0
	}
	if spent-r.rootWork < r.judgedAt {
		return true
	}
	r.judgedAt *= 2
	return r.failureShare() >= 0.1 || r.leads()
}

// Progress implements [Strategy]. The search goes on where it stood, so a turn may end at any time.
func (r *Relaxed) Progress() (p Progress, measured bool) {
	p = r.report()
	p.Claim = r.claim()
	return p, true
}

// claim is large while the relaxation closes most of the gap, and is behind most of the conflicts.
func (r *Relaxed) claim() float64 {
	if r.link == nil {
		return 0
	}
	spent := r.Store.Work() - r.started
	trial := math.Pow(min(1, trialWork/float64(2*spent+1)), 2)
	switch {
	case !r.Optimizing && r.rootWork == 0:
		return min(0.5, 2*trialWork/float64(spent+1))
	case !r.Optimizing:
		return max(trial, r.failureShare()/2)
	case r.leads() && !r.reachedLeaf && r.conflicts < diveConflicts && (r.rootWork == 0 || spent < 2*r.rootWork+trialWork):
		return mostClaim // the first dive is often the best solution for a long time
	case r.rootWork == 0:
		return trial
	case r.gain() < 0.5:
		return 0
	case r.Bound == core.NoValue:
		return max(trial, r.failureShare())
	}
	closed := min(r.gain()/(float64(r.Bound)-float64(r.unaided)), 1)
	return max(trial, mostClaim*closed*closed*math.Sqrt(r.failureShare()))
}

// gain is how far the relaxation has raised the least cost at the root.
func (r *Relaxed) gain() float64 { return r.rootCost - float64(r.unaided) }

// failureShare is the part of the conflicts that are due to the relaxation. One that it only had a hand in counts half.
func (r *Relaxed) failureShare() float64 {
	return float64(r.link.Failures+r.helped+2) / float64(2*r.conflicts+4)
}

// leads reports whether the relaxation's bound is better than propagation's, and about as good as any.
func (r *Relaxed) leads() bool {
	return r.Optimizing && r.gain() > 0.5 && r.gain()+1 > 0.9*(float64(r.Floor)-float64(r.unaided))
}
