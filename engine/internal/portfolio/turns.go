package portfolio

import (
	"math"

	"github.com/cpsolve/cpsolve/engine/internal/search"
)

const (
	// leastWeight is what a strategy gets that shows no progress, beside 1 for the best.
	leastWeight = 1.0 / 24
	// A turn is at least this share of the work so far, so that turns stay long beside the cost of changing.
	turnsPerDoubling = 32
	// How much a turn's measurements count after the strategy's next turn.
	memory = 0.65
	// Learning can end a search at any moment, whatever the tree looks like. So its
	// forecast is at most this many times the work so far, and less before its first turn.
	learningHorizon, trialHorizon = 32, 4
	// A bound closes much of the tree at once, and then ever less. So with an objective,
	// no forecast is believed that is below so many times what the strategy has had.
	scepticism        = 6
	optimizingHorizon = 4
)

// An arm is a strategy with what the scheduler has measured of it. Each sum fades from turn to turn.
type arm struct {
	*kind
	strategy search.Strategy
	worker   *search.Worker
	favoured bool
	total    float64 // of its work
	credit   float64 // the work that it is owed

	work        float64
	covered     float64 // of the search tree
	left        float64 // of the tree
	claim       float64
	gained      float64 // in cost, or in solutions
	hits, turns float64 // the turns that had a solution, and all
}

// A turn is what happened since a strategy got the thread.
type turn struct {
	work, gained int64
	hit          bool
}

func (a *arm) record(t turn, p search.Progress) {
	work := float64(t.work + 1)
	a.total += work
	a.credit, a.left, a.claim = a.credit-work, p.Left, p.Claim
	a.work, a.covered, a.gained = memory*a.work+work, memory*a.covered+p.Covered, memory*a.gained+float64(t.gained)
	if a.hits, a.turns = memory*a.hits, memory*a.turns+1; t.hit {
		a.hits++
	}
}

// forecast returns the work that the strategy would need to finish.
func (a *arm) forecast(spent float64, optimizing bool) float64 {
	if a.turns == 0 {
		return trialHorizon * spent
	}
	work := math.MaxFloat32
	if a.covered > 0 {
		work = min(work, a.left*a.work/a.covered)
	}
	horizon := float64(learningHorizon)
	if optimizing {
		work, horizon = max(work, scepticism*a.total), optimizingHorizon
	}
	if a.role == learning {
		work = min(work, horizon*spent)
	}
	return 1 + a.handicap*work
}
