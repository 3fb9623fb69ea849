package engine

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

const (
	// maxRaceLimit is the most solutions that workers race for, rather than split the search.
	maxRaceLimit     = 16
	progressInterval = 100 * time.Millisecond
	maxShards        = 1 << 20
)

// A job is one call of a search: what its workers share, and what it has found.
// Once workers run, only the caller's goroutine changes it.
type job struct {
	settings
	ctx     context.Context
	model   *Model
	yield   func([]int) bool // nil when only counting
	helpers []bool           // by variable: outside the projection; nil if none is
	walks   bool             // a walker does the whole search
	racing  bool
	tasks   []task
	stop    atomic.Bool

	result       Report
	unit         int64 // what one solution weighs
	remainder    int64 // weight that does not make a whole solution yet
	totals       totals
	start        time.Time
	lastProgress time.Time
	reported     [][]int // in a race, what other workers must not report again
	best         atomic.Int64
	sampled      sync.Map // see Report.Sampled
}

type counts struct{ nodes, failures, propagations, restarts, learned int64 }

type totals struct{ nodes, failures, propagations, restarts, learned atomic.Int64 }

// publish adds the work since the last call to the job's totals.
func (w *worker) publish() {
	w.counts.propagations = w.store.propagations
	now, before, t := w.counts, w.published, &w.job.totals
	t.nodes.Add(now.nodes - before.nodes)
	t.failures.Add(now.failures - before.failures)
	t.propagations.Add(now.propagations - before.propagations)
	t.restarts.Add(now.restarts - before.restarts)
	t.learned.Add(now.learned - before.learned)
	w.published = now
}

// search is behind every way to solve. It returns the number of solutions.
func search(ctx context.Context, m *Model, options []Option, yield func([]int) bool) (int64, error) {
	j := &job{ctx: ctx, model: m, yield: yield, unit: 1, start: time.Now()}
	j.workers, j.pace = 1, usualPace()
	for _, option := range options {
		option(&j.settings)
	}
	err := j.configure()
	if err == nil {
		err = j.run()
	}
	if j.report != nil {
		*j.report = j.snapshot()
	}
	return j.result.Solutions, err
}

func (j *job) check() error {
	m := j.model
	switch {
	case m == nil || m.id == 0:
		return errors.New("invalid model: make it with NewModel")
	case m.err != nil:
		return m.err
	case m.sequence != nil && m.sequence.open && len(m.domains)+len(m.constraints) > 0:
		return fmt.Errorf("invalid model: %w", errOpenSequence)
	case j.limit < 0 || j.workers < 1 || j.learning > LearningOff:
		return fmt.Errorf("invalid option: limit %d, workers %d, learning %d", j.limit, j.workers, j.learning)
	case (j.shard != 0 || j.shards != 0) && (j.shard < 1 || j.shard > j.shards || j.shards > maxShards):
		return fmt.Errorf("there is no shard %d of %d: they count from 1, and there are at most %d", j.shard, j.shards, maxShards)
	case j.shards > 0 && m.objective.sign != 0:
		return errors.New("a model with an objective cannot be split into shards")
	}
	for _, l := range j.assumptions {
		if err := m.checkVars(l.x); err != nil {
			return fmt.Errorf("assumption %v: %w", l, err)
		}
	}
	return j.ctx.Err()
}

func (j *job) configure() error {
	if err := j.check(); err != nil {
		return err
	}
	m := j.model
	j.walks = m.onlySequence() && len(j.assumptions) == 0
	if j.audit {
		j.learning = LearningOn
	}
	optimizing := m.objective.sign != 0
	if m.projection != nil && !optimizing {
		j.helpers = filled(nil, len(m.domains), true)
		for _, x := range m.projection {
			j.helpers[x.index] = false
		}
		if !slices.Contains(j.helpers, true) {
			j.helpers = nil
		}
	}
	if optimizing && (j.ordered() || j.learning == LearningOff) {
		j.workers = 1 // the others would do the very same
	}
	few := j.limit > 0 && j.limit <= maxRaceLimit && j.shards == 0 && j.learning != LearningOff
	j.racing = j.workers > 1 && !j.ordered() && (optimizing || few)
	j.best.Store(noValue)
	j.lastProgress = j.start
	return nil
}

// ordered reports whether solutions must come in the order of the search tree.
func (j *job) ordered() bool { return j.model.fixedSearch || j.walks }

func (j *job) run() error {
	if j.ctx.Done() != nil {
		defer context.AfterFunc(j.ctx, func() { j.stop.Store(true) })()
	}
	if j.backend != nil {
		return j.runBackend()
	}
	w := newWorker(j, 0)
	defer w.release()
	defer w.publish()
	if err := j.plan(w); err != nil {
		return err
	}
	for len(j.tasks) > 0 {
		w.begin(j.tasks[0])
		j.tasks = j.tasks[1:]
		if ended, err := j.runAlone(w); ended {
			return err
		}
	}
	j.finish(w)
	return nil
}

// plan prepares the first worker and lists the tasks.
func (j *job) plan(w *worker) error {
	err := w.prepare()
	j.result.Setup = time.Since(j.start)
	if err != nil {
		return err
	}
	var root task
	for _, l := range j.assumptions {
		root.prefix = append(root.prefix, step{literal: w.store.compile(l)})
	}
	switch {
	case j.shards > 0:
		err = j.splitIntoShards(w, root)
	case j.countsBySymmetry():
		j.unit = wholeSolution
		j.tasks, err = symmetricTasks(&w.store)
	default:
		j.tasks = []task{root}
	}
	if err == nil && j.stop.Load() {
		err = j.ctx.Err()
	}
	return err
}

// runAlone does one task on the caller's goroutine, and reports whether that ended the job.
func (j *job) runAlone(w *worker) (ended bool, err error) {
	var rivals rivalry
	defer rivals.end()
	for steps := 1; ; steps++ {
		result, err := w.next()
		if result == found {
			rivals.found(w)
		} else if result == paused && err == nil {
			w, err = rivals.next(w)
		}
		switch {
		case err != nil:
			return true, err
		case result == exhausted:
			return false, nil
		case result == found && !j.accept(w.weight(), j.valuesOf(w)):
			j.result.Complete = len(j.tasks) == 0 && w.atLastSolution()
			return true, nil
		case j.stop.Load():
			return true, j.ctx.Err()
		case result == found && steps%j.pauseEvery != 0:
		case j.workers > 1 && w.counts.nodes+w.store.propagations > j.soloEffort:
			return true, j.runTogether(w)
		case j.progress != nil && time.Since(j.lastProgress) > progressInterval:
			w.publish()
			j.lastProgress = time.Now()
			j.progress(j.snapshot())
		}
	}
}

// atLastSolution reports whether the solution just found left no alternative behind.
func (w *worker) atLastSolution() bool {
	return w.path.firstOpen() < 0 && len(w.store.levels) <= len(w.path)
}

// valuesOf returns the solution that w just found, if anyone needs it.
func (j *job) valuesOf(w *worker) []int {
	if j.yield == nil && !j.racing {
		return nil
	}
	return w.values()
}

// accept counts and yields a solution, and reports whether more are wanted.
func (j *job) accept(weight int64, values []int) bool {
	if j.racing && !j.isNew(values) {
		return true
	}
	if j.unit > 1 {
		weight, j.remainder = (weight+j.remainder)/j.unit, (weight+j.remainder)%j.unit
	}
	j.result.Solutions += weight
	if j.limit > 0 {
		j.result.Solutions = min(j.result.Solutions, j.limit)
	}
	return (j.yield == nil || j.yield(values)) && (j.limit == 0 || j.result.Solutions < j.limit)
}

// isNew reports whether no racing worker has found the same solution, or one as good.
func (j *job) isNew(values []int) bool {
	if o := j.model.objective; o.sign != 0 {
		value, best := values[o.x.index], int(j.best.Load())
		if best != noValue && !o.beyond(best, 1).Allows(value) {
			return false
		}
		j.best.Store(int64(value))
		return true
	}
	projected := slices.Clone(values)
	for v, helper := range j.helpers {
		if helper {
			projected[v] = 0
		}
	}
	if slices.ContainsFunc(j.reported, func(other []int) bool { return slices.Equal(other, projected) }) {
		return false
	}
	j.reported = append(j.reported, projected)
	return true
}

// finish notes that the whole search is done, by w or by several workers if it is nil.
func (j *job) finish(w *worker) {
	j.result.Complete = true
	if j.result.Solutions > 0 || len(j.assumptions) == 0 {
		return
	}
	if w != nil && w.refuted && w.seen == 0 && w.bound == noValue {
		j.result.FailedAssumptions = w.failed
	} else {
		j.result.FailedAssumptions = j.assumptions
	}
}

func (j *job) snapshot() Report {
	r, t := j.result, &j.totals
	r.Nodes, r.Failures, r.Propagations = t.nodes.Load(), t.failures.Load(), t.propagations.Load()
	r.Restarts, r.Learned = t.restarts.Load(), t.learned.Load()
	r.Search = time.Since(j.start) - r.Setup
	if j.audit {
		j.sampled.Range(func(constraint, _ any) bool {
			r.Sampled = append(r.Sampled, constraint.(string))
			return true
		})
		slices.Sort(r.Sampled)
	}
	return r
}

func (j *job) noteSampled(constraint string) { j.sampled.Store(constraint, nil) }
