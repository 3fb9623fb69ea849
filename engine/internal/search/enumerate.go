package search

import "github.com/cpsolve/cpsolve/engine/internal/core"

// LeaveSolution moves past the solution just found, and reports whether any
// search is left. With block, a clause rules the solution out for every worker
// of the thread, which leaves them free to restart. Otherwise only this
// worker's path does, in constant memory.
func (w *Worker) LeaveSolution(block bool) bool {
	s, length := w.Store, len(w.path)
	w.hinter.patience = 0
	switch {
	case w.Optimizing && w.Learns():
		s.Backtrack(s.Enclosed())
		return true
	case w.Optimizing:
	default:
		for i := length; i < s.Level(); i++ {
			w.path = append(w.path, Step{s.Decision(i), true})
		}
		if w.Pinned = w.Pinned || !block; block {
			w.Blocking = append(w.Blocking, w.blockingClause())
		}
		if block && w.Learns() {
			w.path = w.path[:length]
			w.Block()
			return true
		}
		if block {
			w.own++
		} else if !w.blockingUsed && w.own == len(w.Blocking) {
			w.Blocking, w.own = nil, 0 // the path that all must now follow keeps those solutions out
		}
		if w.Helpers != nil {
			w.pinProjection()
		}
	}
	return w.advance(len(w.path) - 1)
}

// advance is [Path.advance], and takes the store back to before the alternative.
func (w *Worker) advance(depth int) bool {
	if w.Learns() {
		w.learner.repair.patience = 0
	}
	if !w.path.advance(depth) {
		return false
	}
	w.Store.Backtrack(len(w.path) - 1)
	return true
}

func (w *Worker) blockingClause() []core.Literal {
	s := w.Store
	clause := make([]core.Literal, 0, len(w.path))
	if w.Helpers == nil {
		for _, step := range w.path {
			clause = append(clause, step.Not())
		}
		return clause
	}
	for _, v := range w.Projection {
		clause = append(clause, s.Compare(v, core.Ne, s.Min(v)))
	}
	return clause
}

// pinProjection replaces the path from its first open step on a helper
// variable by the projected values. No solution was found since that step was
// taken, or it would be gone, so only failed work is forgotten.
func (w *Worker) pinProjection() {
	s := w.Store
	cut := w.base
	for cut < len(w.path) && (!w.path[cut].Open || !w.Helpers[w.path[cut].Key.Var()]) {
		cut++
	}
	if cut == len(w.path) {
		return
	}
	w.path = w.path[:cut]
	for _, v := range w.Projection {
		w.path = append(w.path, Step{s.Compare(v, core.Eq, s.Min(v)), true})
	}
	s.Backtrack(cut)
	kept := w.path[:cut]
	for _, step := range w.path[cut:] {
		if !s.IsTrue(step.Literal) {
			kept = append(kept, step)
		}
	}
	w.path = kept
}
