package engine

import (
	"slices"

	"github.com/cpsolve/cpsolve/engine/internal/portfolio"
)

// Minimize makes searches look for the solution with the least x. It replaces any earlier objectives.
func (m *Model) Minimize(x Var) { m.rank("Minimize", nil, x.View()) }

// Maximize makes searches look for the solution with the greatest x. It replaces any earlier objectives.
func (m *Model) Maximize(x Var) { m.rank("Maximize", nil, x.View().Neg()) }

// ThenMinimize adds an objective of lower rank: of the solutions that are best
// by the objectives so far, searches look for one with the least x.
func (m *Model) ThenMinimize(x Var) { m.rank("ThenMinimize", m.objectives, x.View()) }

// ThenMaximize is like [Model.ThenMinimize], for the greatest x.
func (m *Model) ThenMaximize(x Var) { m.rank("ThenMaximize", m.objectives, x.View().Neg()) }

// ClearObjective removes all objectives, so that any solution will do.
func (m *Model) ClearObjective() { m.objectives = nil }

// HasObjective reports whether the model has one.
func (m *Model) HasObjective() bool { return len(m.objectives) > 0 }

func (m *Model) rank(method string, above []View, cost View) {
	if m.accepts(method, cost.Var()) {
		m.objectives = append(slices.Clip(above), cost)
	}
}

// A ranking is how far a run has got through the model's objectives.
type ranking struct {
	rank    int
	settled []Lit  // the higher ranks stay at their best, and this one improves
	earlier Report // of the higher ranks
	best    []int  // the last solution, if there are several ranks
}

// reportObjective fills in how good the last solution is, and how good one can be.
func (r *run) reportObjective(report *Report) {
	m, j := r.model, &r.job
	if m == nil || !m.HasObjective() || r.satisfy {
		return
	}
	cost := m.objectives[r.rank]
	sign := cost.signed.Sign()
	lo, hi := m.Bounds(cost.Var())
	floor := min(sign*lo, sign*hi)
	if j.Optimizing {
		floor = j.Floor()
	}
	if report.Solutions > 0 {
		reached := j.LastCost
		if j.Solutions == 0 {
			reached = sign * r.best[cost.Var().index]
		}
		// A lower rank's floor is for the solutions that beat the one it started from.
		if floor = min(floor, reached); j.Complete {
			floor = reached
		}
		report.Objective = sign * reached
	}
	report.Bound, report.Rank = sign*floor, r.rank
}

// runRanks does one job for each objective, or one if there is none.
func (r *run) runRanks(yield func([]int) bool) error {
	objectives := r.model.objectives
	if len(objectives) < 2 || r.satisfy {
		return r.runJob(yield)
	}
	wanted := true
	keep := func(values []int) bool {
		r.best = slices.Clone(values)
		wanted = yield(values)
		return wanted
	}
	for {
		err := r.runJob(keep)
		if err != nil || !r.job.Complete || r.best == nil || r.rank == len(objectives)-1 {
			return err
		}
		if r.earlier.Solutions+r.job.Solutions == r.limit || !wanted {
			r.job.Complete = false
			return nil
		}
		// A context that has ended may still be writing to the job, which is about to be replaced.
		if err := r.ctx.Err(); err != nil {
			r.job.Complete = false
			return err
		}
		r.earlier = r.snapshot()
		r.job, r.rank, r.settled, r.hint = portfolio.Job{}, r.rank+1, nil, nil
		for _, cost := range objectives[:r.rank] {
			r.settled = append(r.settled, cost.Var().Eq(r.best[cost.Var().index]))
		}
		cost := objectives[r.rank]
		r.settled = append(r.settled, cost.Neg().Ge(1-cost.signed.Sign()*r.best[cost.Var().index]))
		last := Solution{values: r.best, domains: r.model.domains.List}.literalsIn(r.model)
		if r.model.fixedSearch {
			r.preferred = last // a hint would break the order
		} else {
			r.hint = last
		}
	}
}
