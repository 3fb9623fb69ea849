package search

import (
	"cmp"
	"slices"

	"github.com/cpsolve/cpsolve/engine/internal/core"
)

// A style is how a run between two restarts branches.
type style uint8

const (
	diving        style = iota // rounds several columns for each solve
	byActivity                 // takes only values from the relaxation, and adds no rows, so its nodes are cheap
	byPseudoCosts              // builds a small tree
	agreeing                   // first keeps what the relaxation and the best solution agree on, and then dives
	styles
)

// styleShares divide the work. That of a dive shrinks while it finds nothing.
var styleShares = [styles]float64{diving: 1, byPseudoCosts: 1, byActivity: 2, agreeing: 2}

func (s style) dives() bool { return s == diving || s == agreeing }

const (
	// diveConflicts ends a run that is only after a solution.
	diveConflicts = 20
	mostMisses    = 7
	// A dive rounds at once one in so many of the fractional columns.
	diveBatch = 40
)

// A run is the search between two restarts.
type run struct {
	number  uint
	style   style
	began   int64
	spent   [styles]float64 // in units of each share
	misses  [styles]int     // dives since the last that found a solution
	planned bool
	rounded []core.Literal // what a dive has decided
	plan    []core.Literal // decisions to take before the next solve, last first
}

// beginRun turns to the style that is furthest behind its share.
func (r *Relaxed) beginRun() {
	run, work := &r.run, r.Store.Work()
	if r.rootWork > 0 {
		run.spent[run.style] += float64(work-max(run.began, r.started+r.rootWork)) * float64(1+min(run.misses[run.style], mostMisses)) / styleShares[run.style]
	}
	run.number, run.began, run.plan, run.planned, run.style = r.restarts, work, run.plan[:0], false, diving
	run.rounded = run.rounded[:0]
	for s := range styles {
		if (s != agreeing || r.Best != nil) && run.spent[s] < run.spent[run.style] {
			run.style = s
		}
	}
	if run.style.dives() {
		run.misses[run.style]++
		r.untilRestart = min(r.untilRestart, diveConflicts)
	}
}

// resume drops the plan after a conflict. A dive takes its decisions again, since solving its way back would cost as much as before.
func (r *run) resume() {
	r.plan = append(r.plan[:0], r.rounded...)
	slices.Reverse(r.plan)
}

// retrace plans the way back to the current node, since a bound from another strategy sends the search to the root.
func (r *Relaxed) retrace() {
	for level := r.Store.Level() - 1; level >= len(r.path); level-- {
		r.run.plan = append(r.run.plan, r.Store.Decision(level))
	}
}

// branch returns the next decision, unless all variables are fixed.
func (r *Relaxed) branch(bisect bool) (core.Literal, bool) {
	s, run, optimal := r.Store, &r.run, r.node.optimal
	if r.rootWork == 0 {
		r.rootWork = s.Work() - r.started + 1
	}
	r.node, r.cuts.began = visit{conflicts: r.learner.conflicts, began: s.Work()}, 0
	if run.style != byActivity && s.Work()-max(run.began, r.started+r.rootWork) > max(trialWork, r.rootWork, (s.Work()-r.started)/4) {
		r.untilRestart = 0 // its conflicts are too dear to wait for
	}
	switch {
	case !optimal || len(run.plan) > 0:
	case run.style == agreeing && !run.planned:
		r.planAgreement()
	case run.style.dives():
		r.planRounding()
	case run.style == byPseudoCosts:
		if decision, ok := r.splitFractional(); ok {
			return decision, true
		}
	}
	if r.dropDecided(); len(run.plan) > 0 {
		decision := run.plan[len(run.plan)-1]
		run.plan = run.plan[:len(run.plan)-1]
		return decision, true
	}
	decision, ok := r.learner.activity.choose(r.Worker, bisect)
	if ok && optimal {
		if toward, known := r.link.Toward(decision.Key.Var()); known {
			return toward, true
		}
	}
	return decision, ok
}

func (r *Relaxed) dropDecided() {
	plan := r.run.plan
	for len(plan) > 0 && (r.Store.IsTrue(plan[len(plan)-1]) || r.Store.IsFalse(plan[len(plan)-1])) {
		plan = plan[:len(plan)-1]
	}
	r.Store.Charge(4 * (len(r.run.plan) - len(plan)))
	r.run.plan = plan
}

// nearness ranks a fractional column for rounding. Literals that cost nothing come first, since penalties follow from them.
func (r *Relaxed) nearness(column int32) float64 {
	c, fraction := &r.link.Columns[column], r.link.Fraction(column)
	switch {
	case c.Integer:
		return max(fraction, 1-fraction) - 2
	case c.Costly:
		return fraction - 1
	}
	return fraction
}

// planRounding keeps the literals that are true, or the dive would wander among equally good
// points. It adds those that are nearest to true, or if none is fractional, rounds an integer.
func (r *Relaxed) planRounding() {
	link := r.link
	open := slices.DeleteFunc(r.brancher.fractional, func(column int32) bool { return !r.splits(column) })
	r.brancher.fractional = open
	r.Store.Charge(150 * len(open))
	slices.SortStableFunc(open, func(i, j int32) int { return cmp.Compare(r.nearness(j), r.nearness(i)) })
	for i := range link.Columns {
		if c := &link.Columns[i]; c.Var >= 0 && !c.Integer && !c.Costly && link.Value(int32(i)) > 0.999 && !r.Store.IsTrue(c.Literal) {
			r.run.plan = append(r.run.plan, c.Literal)
		}
	}
	for i, column := range open {
		if i > len(open)/diveBatch || i > 0 && r.nearness(column) <= 0.5 {
			break
		}
		decision := r.roundingUp(column)
		if link.Columns[column].Integer && link.Fraction(column) < 0.5 {
			decision = decision.Not()
		}
		r.run.plan = append(r.run.plan, decision)
	}
	if r.run.style == diving {
		r.run.rounded = append(r.run.rounded, r.run.plan...)
	}
	slices.Reverse(r.run.plan)
}

// planAgreement keeps, in a random order, the literals that the relaxation and the best solution both decide the same way.
func (r *Relaxed) planAgreement() {
	plan := r.run.plan
	for i := range r.link.Columns {
		c := &r.link.Columns[i]
		if c.Var < 0 || c.Integer || r.link.Fraction(int32(i)) != 0 {
			continue
		}
		decision := c.Literal
		if r.link.Value(int32(i)) < 0.5 {
			decision = decision.Not()
		}
		if r.Domains.Allows(decision, r.Best[c.Var]) {
			plan = append(plan, decision)
			other := r.Worker.brancher.random(len(plan))
			plan[other], plan[len(plan)-1] = decision, plan[other]
		}
	}
	r.Store.Charge(20 * len(r.link.Columns))
	r.run.plan, r.run.planned = plan, true
}
