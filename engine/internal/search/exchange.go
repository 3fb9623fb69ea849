package search

import (
	"slices"
	"sync"

	"github.com/cpsolve/cpsolve/engine/internal/core"
)

const (
	// A clause is worth passing on if it is this short, or has the least glue and is at most four times as long.
	sharedLength = 2
	// keptLessons is how many an exchange remembers. A worker that falls further behind misses some.
	keptLessons = 1 << 12
)

// An Exchange passes short learned clauses among the workers of one search, on any threads.
type Exchange struct {
	mutex   sync.Mutex
	lessons []lesson // a ring
	count   int
}

// A lesson is a clause that holds for every solution that beats a bound.
type lesson struct {
	clause []core.Literal
	bound  int
	author *Worker
}

// teach offers the clause just learned to the other workers.
func (w *Worker) teach() {
	x := w.Exchange
	if x == nil {
		return
	}
	clause, glue := w.Store.Lesson()
	if len(clause) > sharedLength && (glue > 2 || len(clause) > 4*sharedLength) {
		return
	}
	if slices.ContainsFunc(clause, func(l core.Literal) bool { return int(l.Key.Var()) >= len(w.Domains.List) }) {
		return // it speaks of a variable that only this store has
	}
	l := lesson{slices.Clone(clause), w.Bound, w}
	x.mutex.Lock()
	defer x.mutex.Unlock()
	if len(x.lessons) < keptLessons {
		x.lessons = append(x.lessons, l)
	} else {
		x.lessons[x.count%keptLessons] = l
	}
	x.count++
}

// study adds the other workers' clauses, and reports whether there may still be a solution.
// It leaves for later those that rest on a bound which this thread has yet to hear of.
func (w *Worker) study() bool {
	x, l := w.Exchange, w.learner
	if x == nil {
		return true
	}
	x.mutex.Lock()
	defer x.mutex.Unlock()
	for l.studied = max(l.studied, x.count-keptLessons); l.studied < x.count; l.studied++ {
		next := x.lessons[l.studied%keptLessons]
		if next.bound != core.NoValue && (w.Bound == core.NoValue || next.bound < w.Bound) {
			break
		}
		if next.author != w {
			w.Store.Backtrack(0)
			w.Store.Charge(nodeWork * len(next.clause))
			if !w.Store.AddLearned(slices.Clone(next.clause)) {
				return false
			}
		}
	}
	return true
}
