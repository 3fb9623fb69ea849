// Package portfolio runs one search: it gives turns to strategies by their
// measured progress, and calls in more threads once the problem proves hard.
package portfolio

import (
	"sync"
	"sync/atomic"
	"time"

	"github.com/cpsolve/cpsolve/engine/internal/core"
	"github.com/cpsolve/cpsolve/engine/internal/search"
	"github.com/cpsolve/cpsolve/engine/internal/split"
)

// maxRaceLimit is the most solutions that threads race for, rather than split the search.
const maxRaceLimit = 16

// A Source makes what a job needs of its model.
type Source interface {
	// NewWorker returns a worker with an empty store.
	NewWorker(learns bool) *search.Worker
	// NewWalk returns nil unless a walker alone can search the model.
	NewWalk() *search.Walk
	// Presolve returns constraints that the model implies, for [search.Poster.PostImplied], and how many.
	Presolve() (implied any, count int)
	// MostlyLinear reports whether a linear relaxation may help to find a first solution, or that there is none.
	MostlyLinear() bool
	// Fingerprint tells the model from others.
	Fingerprint() []byte
}

// A Job is one call of a search. Once threads run, only the caller's goroutine changes it.
type Job struct {
	search.Problem
	Source
	// MayLearn and MayBePlain allow the strategies that learn, and those that do not.
	MayLearn, MayBePlain bool
	// PlainFirst gives plain search the first turn, even where learning would have it.
	PlainFirst bool
	// Threads is the most to use, and Share, if set, says how many of them are free by now.
	Threads int
	Share   func() int
	// Limit is the most solutions wanted, or 0.
	Limit int64
	// Gap ends the job once the cost is above the floor by at most this share of its own size.
	Gap float64
	// Yield gets each solution, and returns whether to go on. It is nil when only counting.
	Yield func([]int) bool
	// Progress, if set, is called about ten times a second, or if Steady at every pause.
	Progress      func()
	Steady        bool
	Shard, Shards int
	// Symmetries, if there are any, spare a count most of its search.
	Symmetries []split.Symmetry
	// Kept, if the problem is lasting, are the first thread's workers, before and after.
	Kept *Workers
	Result

	first        *scheduler // nil for a walk
	presolved    sync.Once
	classified   sync.Once
	linear       bool
	implied      any // nil if there is none
	racing       bool
	joined       atomic.Int32 // threads after the first
	exchange     search.Exchange
	tasks        []search.Task
	remainder    int64 // weight that does not make a whole solution yet
	lastProgress time.Time
	reported     [][]int // in a race, what other threads must not report again
	best         atomic.Pointer[[]int]
	mutex        sync.Mutex // for the counts
	counts       search.Counts
	floor        int // likewise under the mutex
}

// A Result is what a job found out.
type Result struct {
	Solutions int64
	Complete  bool
	// LastCost is that of the last solution, if the job is optimising.
	LastCost int
	// Failed has the places of assumptions that cannot all hold, if FailedKnown.
	Failed      []int
	FailedKnown bool
	// Hash names the problem and its split into shards.
	Hash string
	// Ready is when the set-up ended.
	Ready time.Time
}

// Counts returns the work that the threads have published.
func (j *Job) Counts() search.Counts {
	j.mutex.Lock()
	defer j.mutex.Unlock()
	return j.counts
}

// Floor returns a cost that no solution can beat. The job must be optimising.
func (j *Job) Floor() int {
	d, sign := &j.Domains.List[j.Cost.Var()], j.Cost.Sign()
	least := min(sign*d.Lo, sign*d.Hi)
	if j.first == nil { // a backend searches
		return least
	}
	j.mutex.Lock()
	defer j.mutex.Unlock()
	return max(j.floor, least)
}

// presolve runs once for all threads.
func (j *Job) presolve() any {
	j.presolved.Do(func() {
		if implied, count := j.Presolve(); count > 0 {
			j.implied = implied
		}
	})
	return j.implied
}

// Run searches until the job is complete, has enough solutions, or is interrupted.
func (j *Job) Run() (err error) {
	j.floor = core.NoValue
	s := j.start()
	defer j.retire(s)
	if err := j.plan(s); err != nil {
		return err
	}
	for len(j.tasks) > 0 {
		s.Begin(j.tasks[0])
		if j.tasks = j.tasks[1:]; j.Ready.IsZero() {
			if !j.walks() {
				err = j.first.prepare()
			}
			j.Ready = time.Now()
			j.lastProgress = j.Ready
		}
		if err != nil {
			return err
		}
		if ended, err := j.runAlone(s); ended {
			return err
		}
	}
	j.finish(s)
	return nil
}

// Pieces returns the prefixes of this shard's tasks, for another backend to search, and whether they are a walk's.
func (j *Job) Pieces() (tasks []search.Task, walks bool, err error) {
	j.Threads = 1
	s := j.start()
	err = j.plan(s)
	j.retire(s)
	return j.tasks, j.walks(), err
}

// start returns the first thread's searcher.
func (j *Job) start() search.Searcher {
	if walk := j.NewWalk(); walk != nil {
		return walk
	}
	if j.Optimizing && (j.Fixed || !j.MayLearn) {
		j.Threads = 1 // the others would do the very same
	}
	few := j.Limit > 0 && j.Limit <= maxRaceLimit && j.Shards == 0 && j.MayLearn
	j.racing = j.Threads > 1 && !j.Fixed && (j.Optimizing || few)
	var workers Workers
	if j.Kept != nil {
		workers, *j.Kept = *j.Kept, Workers{}
	}
	j.first = newScheduler(j, 0, workers)
	return j.first
}

// walks reports whether the job, once started, runs on a walker alone.
func (j *Job) walks() bool { return j.first == nil }

// retire keeps the first thread's workers for later, unless a panic may have left them in any state.
func (j *Job) retire(s search.Searcher) {
	j.Publish(s)
	if j.Kept != nil && !j.walks() && !j.first.broken {
		j.first.workers.releaseFrom(learning + 1)
		*j.Kept = j.first.workers
	} else {
		s.Release()
	}
}

func (j *Job) root() search.Task {
	root := search.Task{Prefix: make(search.Path, len(j.Assumptions))}
	for i, l := range j.Assumptions {
		root.Prefix[i].Literal = l
	}
	return root
}

// plan lists the tasks.
func (j *Job) plan(s search.Searcher) (err error) {
	switch {
	case j.Shards > 0:
		cutter, ok := s.(search.Cutter)
		if !ok {
			cutter = j.first.workerFor(plain) // every shard must make the same cut, however it goes on to search
		}
		j.tasks, j.Hash, err = split.Shard(&j.Problem, cutter, j.root().Prefix, j.Shard, j.Shards, j.Fingerprint())
	case j.Symmetries != nil && !j.walks():
		j.Unit = split.WholeSolution
		j.tasks, err = split.BySymmetry(j.Domains, j.Symmetries)
	default:
		j.tasks = []search.Task{j.root()}
	}
	return err
}

// runAlone does one task on the caller's goroutine, and reports whether that ended the job.
func (j *Job) runAlone(s search.Searcher) (ended bool, err error) {
	for steps := 1; ; steps++ {
		outcome, err := s.Next()
		switch {
		case err != nil:
			return true, err
		case outcome == search.Exhausted:
			return false, nil
		case outcome == search.Found && !j.Accept(s.Weight(), j.valuesOf(s)):
			j.Complete = len(j.tasks) == 0 && s.Last()
			return true, nil
		case j.Interrupt.Stopped():
			return true, j.Interrupt.Err()
		case outcome == search.Found && steps%j.StepNodes != 0 && j.Gap == 0:
			continue
		}
		j.Interrupt.Poll()
		j.Publish(s)
		if !j.Tick() {
			return true, nil
		}
		hard := j.counts.Nodes+j.counts.Propagations+j.counts.Learned*100 > j.SoloEffort
		if hard && j.freeThreads() > 1 && (j.walks() || !j.first.Hinting()) {
			return true, j.runTogether(s)
		}
	}
}

func (j *Job) mostlyLinear() bool {
	j.classified.Do(func() { j.linear = j.MostlyLinear() })
	return j.linear
}

// Names returns those of the strategies, for [search.Tuning.Favourite].
func Names() (names []string) {
	for i := range kinds {
		names = append(names, kinds[i].name)
	}
	return names
}
