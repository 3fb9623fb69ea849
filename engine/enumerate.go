package engine

import "slices"

// blockedSolutions is how many solutions a worker rules out by clauses, which
// leaves restarts free. After that the path does it, in constant memory.
const blockedSolutions = 8

// leaveSolution moves past the solution just found, and reports whether any search is left.
func (w *worker) leaveSolution() bool {
	s, m := &w.store, w.job.model
	w.onSolution = false
	w.seen++
	switch {
	case w.walker != nil || w.depthLimit != maxDepth:
	case m.objective.sign != 0:
		w.bound = s.Min(m.objective.x)
		if s.history.on {
			w.learner.improved(w.values())
			return true
		}
	default:
		if w.pinSolution() {
			return true
		}
	}
	if !w.path.advance(len(w.path) - 1) {
		return false
	}
	s.backtrack(len(w.path) - 1)
	return true
}

// pinSolution makes the path lead to just the solution found, or with a
// projection to all that count as the same. It reports whether a clause
// rules these out instead, and the path is as before.
func (w *worker) pinSolution() (blocked bool) {
	s, length := &w.store, len(w.path)
	for _, level := range s.levels[length:] {
		w.path = append(w.path, step{level.decision, true})
	}
	blocks := w.seen <= blockedSolutions && w.job.learning != LearningOff
	if blocks {
		w.blocking = append(w.blocking, w.blockingClause())
	}
	if blocks && s.history.on {
		w.path = w.path[:length]
		s.backtrack(0)
		return true
	}
	if w.job.helpers != nil {
		w.pinProjection()
	}
	return false
}

func (w *worker) blockingClause() []literal {
	s := &w.store
	clause := make([]literal, 0, len(w.path))
	if w.job.helpers == nil {
		for _, step := range w.path {
			clause = append(clause, step.not())
		}
		return clause
	}
	for _, x := range s.model.projection {
		clause = append(clause, s.compile(x.Ne(s.Min(x))))
	}
	return clause
}

// pinProjection replaces the path from its first open step on a helper
// variable by the projected values. No solution was found since that step was
// taken, or it would be gone, so only failed work is forgotten.
func (w *worker) pinProjection() {
	s := &w.store
	cut := w.base
	for cut < len(w.path) && (!w.path[cut].open || !w.job.helpers[w.path[cut].key.variable()]) {
		cut++
	}
	if cut == len(w.path) {
		return
	}
	w.path = w.path[:cut]
	for _, x := range s.model.projection {
		w.path = append(w.path, step{s.compile(x.Eq(s.Min(x))), true})
	}
	s.backtrack(cut)
	kept := w.path[:cut]
	for _, step := range w.path[cut:] {
		if !s.isTrue(step.literal) {
			kept = append(kept, step)
		}
	}
	w.path = kept
}

// block adds the blocking clauses that the store lacks, and reports whether there may still be a solution.
func (w *worker) block() bool {
	s := &w.store
	s.backtrack(0)
	for ; w.blocked < len(w.blocking); w.blocked++ {
		if !s.addRootClause(slices.Clone(w.blocking[w.blocked])) {
			return false
		}
	}
	return s.propagate()
}
