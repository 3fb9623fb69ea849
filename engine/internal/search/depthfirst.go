package search

import (
	"slices"

	"github.com/cpsolve/cpsolve/engine/internal/core"
)

// maxDives bounds how often a turn goes on with a new dive.
const maxDives = 8

// DepthFirst is plain backtracking, which is several times as fast for each node as learning.
type DepthFirst struct {
	*Worker
	covered  float64 // of the task, when last asked
	failures int     // of this dive
	dives    int
	solved   bool
	placer   placer
}

// Step implements [Strategy].
func (d *DepthFirst) Step(budget int64) Outcome {
	w, s := d.Worker, d.Store
	for end := s.Work() + budget; s.Work() < end; {
		depth := s.Level()
		if depth == len(w.path) {
			decision, ok := d.choose()
			if !ok && d.beatsBound() {
				d.solved = true
				return Found
			}
			if !ok && !w.advance(depth-1) {
				return Exhausted
			}
			if !ok {
				continue
			}
			w.path = append(w.path, Step{decision, true})
		}
		w.Nodes++
		s.Charge(nodeWork)
		values := s.Mask(w.path[depth].Key.Var()) & w.path[depth].Val
		if s.Decide(w.path[depth].Literal) && (w.Bound == core.NoValue || s.Assert(w.improvement(1))) {
			switch s.Propagate() {
			case core.Fixpoint:
				continue
			case core.Interrupted:
				return Paused
			}
		}
		w.Failures++
		d.failures++
		d.placer.blame(w, values)
		if w.brancher.blame(); !w.advance(depth) {
			return Exhausted
		}
	}
	if d.stuck() {
		return d.diveAgain()
	}
	return Paused
}

func (d *DepthFirst) choose() (core.Literal, bool) {
	if d.Hinting() {
		if decision, ok := d.hinted(); ok {
			return decision, true
		}
	}
	if d.placer.permutations != nil && !d.Pinned && !d.brancher.guess {
		return d.placer.choose(&d.brancher)
	}
	return d.brancher.choose(len(d.brancher.phases), d.path.refuting())
}

// beatsBound is false for a solution that another strategy has overtaken since the last decision.
func (d *DepthFirst) beatsBound() bool {
	return d.Bound == core.NoValue || d.Store.IsTrue(d.improvement(1))
}

// stuck reports whether the failures have closed next to nothing of the tree, so that a restart loses nothing.
func (d *DepthFirst) stuck() bool { return d.failures >= d.DiveFailures && d.mayRestart() }

func (d *DepthFirst) mayRestart() bool {
	dive := d.path[d.base:]
	return d.dives < maxDives && !d.Pinned && !d.Fixed && !d.Optimizing && len(dive) >= d.DeepDive &&
		!slices.ContainsFunc(dive[:d.DeepDive], func(s Step) bool { return !s.Open })
}

func (d *DepthFirst) diveAgain() Outcome {
	d.dives++
	d.Restarts++
	d.Store.Backtrack(d.base)
	d.path, d.own, d.failures, d.brancher.guess = d.path[:d.base], 0, 0, true
	if d.Block(); d.refuted {
		return Exhausted
	}
	return Paused
}

// Progress implements [Strategy]. Failures at the end of a long dive say nothing yet: the next may get through.
func (d *DepthFirst) Progress() (p Progress, measured bool) {
	if d.failures == 0 && !d.solved || d.mayRestart() {
		return p, false
	}
	before, below := d.covered, 1.0
	d.covered = 0
	for i := d.base; i < d.Store.Level(); i++ {
		kept := d.Store.Share(i)
		if !d.path[i].Open {
			d.covered += below * (1 - kept)
		}
		below *= kept
	}
	return Progress{Covered: max(d.covered-before, 0), Left: 1 - d.covered}, true
}
