package engine

import (
	"fmt"
	"slices"
	"sync"
)

// An outcome is why a worker's search returned.
type outcome uint8

const (
	paused    outcome = iota // so that the driver can look around
	found                    // the store holds a solution
	exhausted                // the task is done
)

// A worker is one thread's search, with all its state.
type worker struct {
	job      *job
	store    Store
	setup    Setup
	brancher brancher
	learner  *learner // made when learning first starts
	walker   Walker
	variant  int // racing workers differ in this

	staysPlain bool // see rivalry

	path       path
	base       int         // the path's steps before this one are the task's own
	orbit      []Lit       // of the task
	onSolution bool        // the search must move on from the last solution first
	walking    bool        // the walker has taken the path's steps
	refuted    bool        // no task has a solution left
	depthLimit int         // at which a node counts as found, when splitting into shards
	bound      int         // the objective's value to beat, or noValue
	blocking   [][]literal // a clause against each of the first solutions
	blocked    int         // how many of them the store has
	inherited  bool        // some came with the task, so the path does not keep their solutions out
	failed     []Lit       // assumptions that cannot all hold

	failureBudget int64
	retries       int
	counts        counts
	published     counts // the part of counts that the job knows of
	seen          int64  // solutions found
}

// workers keeps buffers between searches, since set-up is half the cost of an easy puzzle.
var workers = sync.Pool{New: func() any { return new(worker) }}

func newWorker(j *job, variant int) *worker {
	w := workers.Get().(*worker)
	*w = worker{
		job: j, store: w.store, setup: w.setup, brancher: w.brancher, path: w.path[:0],
		variant: variant, bound: noValue, failureBudget: j.firstFailureBudget, depthLimit: maxDepth,
	}
	w.store.propagations = 0
	return w
}

func (w *worker) release() {
	// A huge store would be kept alive by a batch of small searches.
	if s := &w.store; cap(w.path)+cap(s.changes)+cap(s.masks)+cap(s.clauses.pool) < 1<<18 {
		s.forgetPropagators()
		w.setup.reclaim()
		w.job, w.learner, w.walker, s.model, s.history.activity = nil, nil, nil, nil, nil
		workers.Put(w)
	}
}

// catch turns a panic in a user's callback into an error that names the culprit.
func (w *worker) catch(err *error) {
	value := recover()
	if value == nil {
		return
	}
	culprit, s := "the search", &w.store
	switch {
	case w.job.walks:
		culprit = "a sequence's callback"
	case w.setup.store != nil && len(s.model.constraints) > 0:
		culprit = "setting up " + s.model.constraints[w.setup.origin].describe()
	case s.cause >= 0:
		culprit = s.model.constraints[s.members[s.cause].origin].describe()
	}
	*err = panicError(culprit, value)
}

func panicError(culprit string, value any) error {
	if cause, ok := value.(error); ok {
		return fmt.Errorf("%s panicked: %w", culprit, cause)
	}
	return fmt.Errorf("%s panicked: %v", culprit, value)
}

// prepare builds the worker's propagators and propagates at the root.
func (w *worker) prepare() (err error) {
	defer w.catch(&err)
	if j := w.job; j.walks {
		w.store.load(&Model{}, &j.stop) // a walker needs no domains
		w.walker = j.model.sequence.newWalker()
		return nil
	}
	// Every shard must make the same cut, however it goes on to search.
	w.build(w.learnsAtOnce() && w.job.shards == 0)
	return nil
}

func (w *worker) build(unbundle bool) {
	j, s := w.job, &w.store
	s.load(j.model, &j.stop)
	w.refuted, w.blocked = !w.setup.postModel(s, unbundle), 0
	w.setup.store = nil
	w.brancher.init(s, j.seed+uint64(w.variant)*0x632be59bd9b4e019)
	if j.audit && !w.refuted && !w.setup.bundled {
		// An audit forgets the changes that set-up made, so the clauses must see them first.
		w.refuted = s.clauses.inUse() && !s.visitClauses()
		s.audit = newAudit(s, j.noteSampled)
	}
	if !w.refuted && !s.propagate() {
		w.refuted = true
		w.counts.failures++
	}
	s.settleRoot()
	s.history.on = false // an audit had it on; learning starts it afresh
}

// begin turns the worker to a task.
func (w *worker) begin(t task) {
	w.store.backtrack(0)
	w.path = append(w.path[:0], t.prefix...)
	w.base, w.orbit, w.onSolution, w.walking = len(w.path), t.orbit, false, false
	for _, clause := range t.blocking {
		if !slices.ContainsFunc(w.blocking, func(known []literal) bool { return slices.Equal(known, clause) }) {
			w.blocking, w.inherited = append(w.blocking, clause), true
		}
	}
}

// next searches on from where it last returned.
func (w *worker) next() (result outcome, err error) {
	defer w.catch(&err)
	if w.inherited && !w.refuted {
		w.inherited, w.refuted = false, !w.block()
	}
	switch {
	case w.refuted:
		result = exhausted
	case w.onSolution && !w.leaveSolution():
		result = exhausted
	case w.walker != nil:
		result, err = w.walk()
	case w.wantsLearning():
		result = w.learn()
	default:
		result = w.descend()
	}
	w.onSolution = result == found
	if result == exhausted && w.job.stop.Load() {
		result = paused // an interrupted propagation looks like a failure, and proves nothing
	}
	return result, err
}

// descend is the plain depth-first search.
func (w *worker) descend() outcome {
	s := &w.store
	for range w.job.pauseEvery {
		depth := len(s.levels)
		if depth == len(w.path) {
			decision, ok := w.choose()
			if !ok {
				return found
			}
			w.path = append(w.path, step{decision, true})
		}
		w.counts.nodes++
		if s.decide(w.path[depth].literal) && w.enforceBound() && s.propagate() {
			continue
		}
		w.counts.failures++
		w.brancher.blame()
		if s.stop.Load() || !w.path.advance(depth) {
			return exhausted
		}
		s.backtrack(len(w.path) - 1)
	}
	return paused
}

func (w *worker) choose() (literal, bool) {
	if w.depthLimit != maxDepth {
		return w.chooseSplit()
	}
	return w.brancher.choose(len(w.brancher.phases), w.path.refuting())
}

func (w *worker) enforceBound() bool {
	return w.bound == noValue || w.store.Enforce(w.job.model.objective.beyond(w.bound, 1))
}

// values returns a copy of the solution just found.
func (w *worker) values() []int {
	if w.walker != nil {
		return w.path.choices()
	}
	values := make([]int, len(w.store.masks))
	for v := range values {
		values[v] = w.store.min(int32(v))
	}
	return values
}

// donate gives away the largest part of the task that it can.
func (w *worker) donate() (task, bool) {
	s, i := &w.store, w.path.firstOpen()
	if i < 0 && len(s.levels) > len(w.path) {
		i = len(w.path)
		w.path = append(w.path, step{s.levels[i].decision, true})
	}
	// Both sides of a step on a helper variable may hold the same projected solution.
	if i < 0 || w.job.helpers != nil && w.job.helpers[w.path[i].key.variable()] {
		return task{}, false
	}
	prefix := w.path[:i+1].closed()
	prefix[i].literal = prefix[i].not()
	w.path[i].open, w.base = false, i+1
	return task{prefix, w.orbit, slices.Clip(w.blocking)}, true
}
