package engine

import "slices"

// maxRetries bounds the work that is thrown away.
const maxRetries = 8

// retry starts plain search afresh from another first guess, if its failures
// all came at the end of a long dive. Clauses learned there would be as long as
// the dive, and another dive is likely to get through. It reports whether it did.
func (w *worker) retry() bool {
	dive := w.path[w.base:]
	if w.seen > 0 || w.retries == maxRetries || w.job.model.fixedSearch || len(dive) < w.job.longDive ||
		slices.ContainsFunc(dive[:w.job.longDive], func(s step) bool { return !s.open }) {
		return false
	}
	w.retries++
	w.failureBudget += w.job.firstFailureBudget
	w.store.backtrack(w.base)
	w.path, w.brancher.guess = w.path[:w.base], true
	return true
}
