package portfolio

import (
	"slices"

	"github.com/cpsolve/cpsolve/engine/internal/search"
)

// valuesOf returns the solution just found, if anyone needs it.
func (j *Job) valuesOf(s search.Searcher) []int {
	if j.Yield == nil && !j.racing {
		return nil
	}
	return s.Values()
}

// Accept implements [split.Job].
func (j *Job) Accept(weight int64, values []int) bool {
	if j.racing && !j.isNew(values) {
		return true
	}
	if j.Optimizing {
		j.LastCost = j.CostOf(values)
	}
	if j.Unit > 1 {
		weight, j.remainder = (weight+j.remainder)/j.Unit, (weight+j.remainder)%j.Unit
	}
	if j.Solutions += weight; j.Limit > 0 {
		j.Solutions = min(j.Solutions, j.Limit)
	}
	return (j.Yield == nil || j.Yield(values)) && (j.Limit == 0 || j.Solutions < j.Limit) && !j.withinGap()
}

// isNew reports whether no racing thread has found the same solution, or one as good.
func (j *Job) isNew(values []int) bool {
	own := slices.Clone(values) // the caller may change them
	if j.Optimizing {
		if best := j.best.Load(); best != nil && j.CostOf(values) >= j.CostOf(*best) {
			return false
		}
		j.best.Store(&own)
		return true
	}
	for v, helper := range j.Helpers {
		if helper {
			own[v] = 0
		}
	}
	if slices.ContainsFunc(j.reported, func(other []int) bool { return slices.Equal(other, own) }) {
		return false
	}
	j.reported = append(j.reported, own)
	return true
}

// finish notes that the whole search is done, by s or by several threads if it is nil.
func (j *Job) finish(s search.Searcher) {
	if j.Complete = true; s != nil && j.Shards == 0 {
		j.Failed, j.FailedKnown = s.Failed()
	}
}
