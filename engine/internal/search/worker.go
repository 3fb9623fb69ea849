package search

import (
	"slices"

	"github.com/cpsolve/cpsolve/engine/internal/core"
	"github.com/cpsolve/cpsolve/engine/internal/linearize"
)

// A Poster puts a model's constraints into a worker's store.
type Poster interface {
	Reformulator
	// Post adds the variables and constraints that the store lacks, at the root.
	Post() core.Outcome
	// PostImplied adds what presolve has derived, at the root, and reports whether there may be a solution.
	PostImplied(implied any) bool
	// Current reports whether the store has all of the model.
	Current() bool
	// Graph returns that of the model as it is now.
	Graph() *Graph
	// Permutations returns the groups that use each of their values once. It returns nil
	// unless all variables fit a word, and the other constraints are on at most two.
	Permutations() [][]core.Var
	// Link returns the linear relaxation of the model and its propagator, or nil if there is none. The store must be at its root.
	Link() (*linearize.Link, core.Propagator)
	// Culprit names what was running when a callback panicked.
	Culprit() string
	// Release ends the worker's life, so that its memory can be used again.
	Release()
}

// A Thread is what the workers of one thread share.
type Thread struct {
	*Problem
	Counts
	// Variant makes racing threads search differently.
	Variant int
	// Bound is the cost to beat, or [core.NoValue], and Best a solution that has it.
	Bound int
	Best  []int
	// Floor is a cost that no solution can beat, or [core.NoValue].
	Floor int
	// Blocking has a clause against each of the first solutions.
	Blocking [][]core.Literal
	// Pinned says that some solution is kept out by a path alone, which must therefore be followed.
	Pinned       bool
	blockingUsed bool // some store has one of the clauses
	hinter       hinter
}

// RaiseFloor notes that no solution that beats the bound costs less than this.
func (t *Thread) RaiseFloor(cost int) {
	if t.Bound != core.NoValue {
		cost = min(cost, t.Bound)
	}
	t.Floor = max(t.Floor, cost)
}

// A Worker is a store, and where in the search it stands. Strategies that learn
// share one, and plain search has another.
type Worker struct {
	Poster
	Store *core.Store
	*Thread
	// Exchange, if set, is where it shares clauses during this search.
	Exchange *Exchange

	brancher     brancher
	learner      *learner // nil unless the worker learns
	path         Path
	base         int // the path's steps before this one are the task's own
	blocked      int // how many of the blocking clauses the store has
	own          int // how many more are against solutions that its path has left behind
	told         int // how many of the facts it has
	strengthened bool
	ready        bool  // the store has the whole model
	refuted      bool  // no task has a solution left
	failed       []int // the places of assumptions that cannot all hold
	setupWork    int64
	counted      int64 // the propagations that the thread's counts include
}

// Reset makes w a new worker, and keeps its buffers.
func (w *Worker) Reset(poster Poster, store *core.Store, learns bool) {
	*w = Worker{Poster: poster, Store: store, brancher: w.brancher, path: w.path[:0]}
	if w.brancher.reset(store); learns {
		w.learner = &learner{}
	}
}

// Learns reports whether the worker keeps what conflict analysis needs.
func (w *Worker) Learns() bool { return w.learner != nil }

// Join turns the worker to a new search of its model, which may have grown.
func (w *Worker) Join(t *Thread) {
	// A model only ever gains phases.
	same := w.ready && w.Learns() && w.Current() && w.told == len(t.Facts) && w.Helpers == nil && t.Helpers == nil && len(w.Phases) == len(t.Phases)
	if w.Learns() && !w.Current() {
		w.learner.repair.previous = nil
	}
	w.Thread, w.ready, w.failed, w.Exchange, w.brancher.sought = t, same, nil, nil, t.Sought
	if w.Learns() {
		w.learner.studied = 0
	}
	if w.Store.Obey(&t.Interrupt); same {
		w.learner.init(w)
	} else {
		w.Store.Backtrack(0)
	}
}

// Prepare brings the store up to date with the model, and reports whether it got through.
func (w *Worker) Prepare() bool {
	if w.ready || w.refuted {
		return true
	}
	before := w.Store.Work()
	outcome := w.Post()
	for ; outcome == core.Fixpoint && w.told < len(w.Facts); w.told++ {
		if !w.Store.AddClause([]core.Literal{w.Facts[w.told]}) {
			outcome = core.Conflict
		}
	}
	if outcome == core.Fixpoint {
		w.brancher.init(w.Problem, w.Seed+uint64(w.Variant)*0x632be59bd9b4e019)
		outcome = w.Store.Propagate()
	}
	w.setupWork += w.Store.Work() - before
	if w.refuted = outcome == core.Conflict; w.refuted {
		w.Failures++
	}
	if w.ready = outcome == core.Fixpoint; w.ready && w.Learns() {
		w.learner.init(w)
	}
	return outcome != core.Interrupted
}

// Strengthen adds what presolve has derived, unless the worker has it, and
// reports whether that was new. The worker must be prepared.
func (w *Worker) Strengthen(implied any) bool {
	if w.strengthened || w.refuted {
		return false
	}
	w.Store.Backtrack(0)
	if w.strengthened = true; !w.Pinned {
		w.Begin(w.path[:w.base]) // its first decisions were taken in ignorance
	}
	w.refuted, w.ready = !w.PostImplied(implied), false
	w.brancher.weights = w.brancher.weights[:0] // they are counted anew, with the further propagators
	return true
}

// Strengthened reports whether the worker has what presolve derived.
func (w *Worker) Strengthened() bool { return w.strengthened }

// SetupWork returns what posting the model and propagating at the root took.
func (w *Worker) SetupWork() int64 { return w.setupWork }

// Begin turns the worker to all that lies below a prefix.
func (w *Worker) Begin(prefix Path) {
	// Searches in a row often share most of their assumptions, and what follows from those can stay.
	shared := 0
	for w.Learns() && shared < min(len(prefix), w.Store.Level()) && w.Store.Decision(shared) == prefix[shared].Literal {
		shared++
	}
	w.Store.Backtrack(shared)
	w.path, w.base, w.own = append(w.path[:0], prefix...), len(prefix), 0
}

// Adopt takes over what is left of another worker's task.
func (w *Worker) Adopt(other *Worker) {
	if w.Begin(other.path[:other.base]); w.Pinned {
		w.path = append(w.path, other.path[other.base:]...)
	}
}

// Block adds the blocking clauses that the store lacks. The worker must be prepared.
func (w *Worker) Block() {
	if w.blocked+w.own == len(w.Blocking) || w.refuted {
		return
	}
	w.Store.Backtrack(0)
	w.own, w.blockingUsed = 0, true
	for ; w.blocked < len(w.Blocking) && !w.refuted; w.blocked++ {
		w.refuted = !w.Store.AddClause(slices.Clone(w.Blocking[w.blocked]))
	}
	w.refuted = w.refuted || w.Store.Propagate() == core.Conflict
}

// Refuted reports whether no task has a solution left.
func (w *Worker) Refuted() bool { return w.refuted }

// Failed is [Searcher.Failed].
func (w *Worker) Failed() (places []int, known bool) { return w.failed, w.refuted || w.failed != nil }

// Tally adds the store's latest propagations to the thread's counts.
func (w *Worker) Tally() {
	w.Propagations += w.Store.Propagations() - w.counted
	w.counted = w.Store.Propagations()
}

// improvement is the literal that the cost beats the bound by at least margin.
func (w *Worker) improvement(margin int) core.Literal {
	return w.Store.AtLeast(w.Cost.Neg(), margin-w.Bound)
}

// Values is [Searcher.Values].
func (w *Worker) Values() []int {
	if w.repairing() {
		return w.learner.repair.complete(w.Store)
	}
	values := make([]int, len(w.Domains.List)) // the store may have further variables
	for v := range values {
		values[v] = w.Store.Min(core.Var(v))
	}
	return values
}

// Last is [Searcher.Last].
func (w *Worker) Last() bool {
	return w.path.firstOpen() < 0 && w.Store.Level() <= len(w.path) && !w.repairing() && w.Store.Enclosed() == 0
}

// SplitOff gives away the largest part of the task that it can.
func (w *Worker) SplitOff() (prefix Path, ok bool) {
	s, i := w.Store, w.path.firstOpen()
	if i < 0 && s.Level() > len(w.path) {
		i = len(w.path)
		w.path = append(w.path, Step{s.Decision(i), true})
	}
	// Both sides of a step on a helper variable may hold the same projected solution.
	if i < 0 || w.Helpers != nil && w.Helpers[w.path[i].Key.Var()] {
		return nil, false
	}
	w.base = i + 1
	return w.path.splitOff(i), true
}

// Bytes estimates the worker's memory.
func (w *Worker) Bytes() int { return w.Store.Bytes() + 100*cap(w.path) }
