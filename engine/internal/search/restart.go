package search

import (
	"slices"

	"github.com/cpsolve/cpsolve/internal/intmath"
)

// A short search does best with a short memory and many restarts, and a long one the other way.
const (
	matureConflicts       = 20_000
	firstDecay, lastDecay = 0.95, 0.98
	restartGrowth         = 9
)

// After so many conflicts without a better solution, only probing stays close to the best one.
const unguidedAfter = 500

// RestartsPhases reports whether the user asks for restarts, and the phases may choose otherwise after one.
func (p *Problem) RestartsPhases() bool {
	return p.RunLength != nil && slices.ContainsFunc(p.Phases, func(phase Phase) bool {
		return phase.VarOrder == FailureWeighted || phase.ValueOrder == Random
	})
}

func (c *ConflictDriven) restartDue() bool {
	return c.untilRestart <= 0 && (!c.Fixed || c.RestartsPhases())
}

func (c *ConflictDriven) restart() {
	c.restarts++
	if c.Advised && c.RunLength != nil {
		c.untilRestart = max(c.RunLength(int(c.restarts)), 1)
	} else {
		c.untilRestart = int64(float64(c.RestartUnit*intmath.Luby(c.restarts)) * (1 + restartGrowth*c.maturity()))
	}
	c.Store.Backtrack(len(c.path))
	if c.greedy.patience = 0; c.Probing && c.Best != nil && c.brancher.random(greedyOdds) == 0 {
		c.greedy.begin(c.Worker)
	}
	c.learner.activity.unguided = !c.Probing && c.learner.conflicts > unguidedAfter
	c.open = c.open[:0]
	c.learner.repair.rewind()
}

// maturity rises from 0 to 1 with the length of the search. One that is led by its best solution needs its restarts.
func (c *ConflictDriven) maturity() float64 {
	if c.Best != nil {
		return 0
	}
	return min(float64(c.learner.conflicts)/matureConflicts, 1)
}
