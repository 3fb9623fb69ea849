package engine

import (
	"math"
	"slices"
)

// Learning costs many times what plain search does for each failure, and on
// some models gains next to nothing. The sign of that is backjumps that seldom
// skip a level. While it shows, a second worker gets turns at searching plainly
// by the model's phases, and whichever finishes first ends the search.
const (
	// Learning gains little if fewer than one level is skipped in this many conflicts.
	conflictsPerSkip = 7
	// The plain worker's failures for each of the learner's conflicts. A fixed
	// search gives it more, since both then go through the same tree.
	plainShare, fixedPlainShare = 12, 32
	// With more untried alternatives than this at the top of its path it is far from done, and gets little.
	hopelessDepth = 14
)

// A rivalry shares one thread between a learning worker and a plain one.
type rivalry struct {
	learning, plain *worker
	turnEnd         int64 // in failures of the worker whose turn it is
	// Where the learner's counts stood when its turn began.
	conflicts, skipped, seen int64
}

// allowsRival reports whether w has the whole search to itself, and needs no more than a bound to share it.
func (j *job) allowsRival(w *worker) bool {
	return j.learning == LearningAuto && j.workers == 1 && len(j.model.phases) > 0 && len(j.tasks) == 0 &&
		w.base == 0 && w.store.history.on && (w.seen == 0 || j.model.objective.sign != 0)
}

// next returns the worker to go on with after w has paused.
func (r *rivalry) next(w *worker) (*worker, error) {
	j := w.job
	switch {
	case w == r.plain && w.counts.failures >= r.turnEnd:
		w.handBoundTo(r.learning)
		return r.learning, nil
	case w == r.plain || !j.allowsRival(w) || w.counts.learned-r.conflicts < j.turnConflicts:
		return w, nil
	}
	conflicts, skipped := w.counts.learned-r.conflicts, w.learner.skipped-r.skipped
	improving := w.seen > r.seen && !j.model.fixedSearch
	r.learning, r.conflicts, r.skipped, r.seen = w, w.counts.learned, w.learner.skipped, w.seen
	if improving || skipped*conflictsPerSkip >= conflicts {
		return w, nil
	}
	if r.plain == nil {
		r.plain = newWorker(j, 0)
		r.plain.staysPlain = true
		if err := r.plain.prepare(); err != nil {
			return w, err
		}
	}
	w.handBoundTo(r.plain)
	r.turnEnd = r.plain.counts.failures + conflicts*r.share()
	return r.plain, nil
}

func (r *rivalry) share() int64 {
	path := r.plain.path
	switch {
	case len(path) > hopelessDepth && !slices.ContainsFunc(path[:hopelessDepth+1], func(s step) bool { return !s.open }):
		return 1
	case r.plain.job.model.fixedSearch:
		return fixedPlainShare
	}
	return plainShare
}

func (w *worker) handBoundTo(other *worker) {
	if w.publish(); other.bound != w.bound {
		other.bound = w.bound
		other.store.backtrack(0)
	}
}

// found notes that w found a solution. Without an objective, only w knows what is left after that.
func (r *rivalry) found(w *worker) {
	switch {
	case w != r.plain:
	case w.job.model.objective.sign != 0:
		r.learning.learner.activity.best = w.values()
	default:
		w.staysPlain, r.turnEnd = false, math.MaxInt64
	}
}

func (r *rivalry) end() {
	if r.plain != nil {
		r.plain.publish()
		r.plain.release()
	}
}
