package portfolio

import (
	"runtime"
	"time"

	"github.com/cpsolve/cpsolve/engine/internal/search"
	"github.com/cpsolve/cpsolve/engine/internal/split"
)

const (
	progressInterval = 100 * time.Millisecond
	// teamBytes bounds the memory of threads that have no core to themselves.
	teamBytes = 64 << 20
)

func (j *Job) freeThreads() int {
	if j.Share == nil {
		return j.Threads
	}
	return min(j.Threads, j.Share())
}

func (j *Job) runTogether(s search.Searcher) error {
	// Memory limits a team, but every core may have a store.
	size := teamBytes / (1 + s.Bytes())
	if !j.walks() {
		size = max(size, runtime.GOMAXPROCS(0))
	}
	team := split.Team{
		Job: j, Problem: &j.Problem, Racing: j.racing, Whole: j.root(), Tasks: j.tasks,
		InOrder: (j.Fixed || j.walks()) && j.Yield != nil, Counting: j.Yield == nil && !j.racing, Limited: j.Limit > 0,
	}
	complete, winner, err := team.Run(s, func() int { return min(j.freeThreads(), size) })
	if complete {
		j.finish(winner)
	}
	return err
}

// NewSearcher implements [split.Job].
func (j *Job) NewSearcher(variant int) search.Searcher {
	if j.walks() {
		return j.NewWalk()
	}
	j.joined.Add(1)
	return newScheduler(j, variant, Workers{})
}

// Publish implements [split.Job].
func (j *Job) Publish(s search.Searcher) {
	latest := s.TakeCounts()
	j.mutex.Lock()
	c := &j.counts
	c.Nodes, c.Failures, c.Propagations = c.Nodes+latest.Nodes, c.Failures+latest.Failures, c.Propagations+latest.Propagations
	c.Restarts, c.Learned = c.Restarts+latest.Restarts, c.Learned+latest.Learned
	if t, ok := s.(*scheduler); ok && j.Optimizing {
		j.floor = max(j.floor, t.Floor)
		t.Floor = j.floor
	}
	j.mutex.Unlock()
	if best := j.best.Load(); best != nil {
		s.Offer(*best, j.CostOf(*best))
	}
}

// Tick implements [split.Job].
func (j *Job) Tick() bool {
	if j.Progress != nil && (j.Steady || time.Since(j.lastProgress) > progressInterval) {
		j.lastProgress = time.Now()
		j.Progress()
	}
	return !j.withinGap()
}
