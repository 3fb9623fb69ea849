package portfolio

import (
	"slices"

	"github.com/cpsolve/cpsolve/engine/internal/core"
	"github.com/cpsolve/cpsolve/engine/internal/search"
	"github.com/cpsolve/cpsolve/engine/internal/split"
)

// blockedSolutions is how many solutions a thread rules out by clauses.
const blockedSolutions = 8

// A scheduler is one thread's search. Its strategies each go through the whole
// task, take turns, and share solutions and bounds; the first to finish ends it.
type scheduler struct {
	search.Thread
	job     *Job
	workers Workers
	arms    []arm
	places  [len(kinds)]arm
	task    search.Task

	current    *arm
	turn       turn
	turnEnd    int64 // in the turn's work
	spent      int64 // in all earlier turns
	improvedAt int64 // what was spent when the bound last fell

	worker     *search.Worker // that ran last
	diverged   bool           // only its path says what is left of the task
	entering   bool           // the current strategy has yet to catch up with the thread
	onSolution bool
	broken     bool // by a panic
	implied    any  // by presolve, which waits until the problem has proved hard
	hard       bool
	seen       int64 // solutions
}

func newScheduler(j *Job, variant int, workers Workers) *scheduler {
	s := new(scheduler)
	s.Thread, s.job, s.workers, s.arms = search.Thread{Problem: &j.Problem, Variant: variant, Bound: core.NoValue, Floor: core.NoValue}, j, workers, s.places[:0]
	for w := range s.workers.each {
		w.Join(&s.Thread)
	}
	first := s.lineUp()
	s.current, s.turnEnd = &s.arms[first], s.TurnWork
	s.current.credit = 0
	return s
}

func (s *scheduler) workerFor(r role) *search.Worker {
	w := &s.workers[r]
	if *w == nil {
		*w = s.job.NewWorker(r != plain)
		(*w).Join(&s.Thread)
		(*w).Begin(s.task.Prefix)
	}
	return *w
}

func (s *scheduler) Begin(t search.Task) {
	s.task, s.Pinned, s.diverged, s.entering, s.onSolution = t, false, false, true, false
	for w := range s.workers.each {
		w.Begin(t.Prefix)
	}
	for _, clause := range t.Blocking {
		if !slices.ContainsFunc(s.Blocking, func(known []core.Literal) bool { return slices.Equal(known, clause) }) {
			s.Blocking = append(s.Blocking, clause)
		}
	}
}

func (s *scheduler) Next() (outcome search.Outcome, err error) {
	defer s.catch(&err)
	if s.onSolution && !s.leaveSolution() {
		return search.Exhausted, nil
	}
	if !s.entering && (s.turn.hit && s.Optimizing || s.turn.work >= s.turnEnd) {
		s.endTurn()
	}
	if s.entering && !s.enter() {
		return search.Paused, nil
	}
	if s.worker.Refuted() || s.Bound != core.NoValue && s.Floor >= s.Bound {
		return search.Exhausted, nil
	}
	store := s.worker.Store
	before := store.Work()
	outcome = s.current.strategy.Step(s.StepWork)
	s.turn.work += store.Work() - before
	if outcome != search.Paused && store.Stopped() {
		return search.Paused, nil // the store may be short of a fixpoint, which proves nothing
	}
	if outcome == search.GaveUp {
		s.dismiss()
		return search.Paused, nil
	}
	if s.onSolution = outcome == search.Found; s.onSolution {
		s.noteSolution()
	}
	return outcome, nil
}

// dismiss takes the current strategy out of the turns.
func (s *scheduler) dismiss() {
	gone := s.current.kind
	s.worker.Tally()
	s.workers.release(gone.role)
	s.spent += s.turn.work + 1 // forecasts are compared with it
	s.arms = slices.DeleteFunc(s.arms, func(other arm) bool { return other.kind == gone })
	s.current = s.deal(0)
	s.turn, s.worker, s.entering = turn{}, s.workerFor(s.current.role), true
}

// catch turns a panic in a user's callback into an error that names the culprit.
func (s *scheduler) catch(err *error) {
	if value := recover(); value != nil {
		s.broken, *err = true, search.PanicError(s.worker.Culprit(), value)
	}
}

// presolve leaves alone a live solver that has had it.
func (s *scheduler) presolve() any {
	if s.Lasting && s.worker.Strengthened() {
		return nil
	}
	return s.job.presolve()
}

// enter gets the current strategy's worker ready, and reports whether it was not interrupted.
func (s *scheduler) enter() bool {
	a, last := s.current, s.worker
	if a.strategy == nil {
		a.worker = s.workerFor(a.role)
		a.strategy = a.make(a.worker)
		if (a.role == learning || a.role == relaxed) && (s.job.racing || s.Optimizing) {
			a.worker.Exchange = &s.job.exchange
		}
	}
	w := a.worker
	if s.worker = w; w != last && s.diverged {
		w.Adopt(last)
		s.diverged = false
	}
	if !w.Prepare() {
		return false
	}
	if s.implied != nil && w.Strengthen(s.implied) {
		if a.strategy = a.make(w); !w.Prepare() {
			return false
		}
	}
	// A turn is long beside the work of setting up, too.
	if s.turnEnd = max(s.turnEnd, 2*w.SetupWork()); len(s.arms) > 1 || len(s.task.Blocking) > 0 {
		w.Block()
	}
	s.entering = false
	return !w.Store.Stopped()
}

// endTurn passes the thread on, once there is something to measure the strategy by.
func (s *scheduler) endTurn() {
	a := s.current
	progress, measured := a.strategy.Progress()
	if !measured && !s.turn.hit {
		return
	}
	if !s.hard && s.turn.work+s.spent >= s.TurnWork {
		// What was measured so far says nothing of the stronger model.
		if s.hard, s.implied = true, s.presolve(); s.implied != nil {
			s.spent, s.turn, s.entering = s.spent+s.turn.work, turn{}, true
			return
		}
	}
	s.turn.work = max(s.turn.work, s.TurnWork/turnsPerDoubling) // even a solution that comes for free has to be reported
	a.record(s.turn, progress)
	s.spent += s.turn.work
	s.current = s.deal(float64(s.turn.work))
	s.turn, s.turnEnd, s.entering = turn{}, max(s.turnEnd, s.spent/turnsPerDoubling), s.current != a
}

func (s *scheduler) noteSolution() {
	if w := s.workers[learning]; s.Lasting && s.Single && w != nil {
		w.Remember(s.worker.Values())
	}
	if s.turn.hit = true; !s.Optimizing {
		s.turn.gained++
		return
	}
	cost := s.worker.Store.Least(s.Cost)
	if s.Bound != core.NoValue {
		s.turn.gained = int64(s.Bound - cost)
	}
	s.Bound, s.Best, s.improvedAt = cost, s.worker.Values(), s.spent+s.turn.work
}

func (s *scheduler) leaveSolution() bool {
	s.onSolution = false
	s.seen++
	more := s.worker.LeaveSolution(s.seen <= blockedSolutions && s.job.MayLearn && !s.Lasting)
	s.diverged = s.diverged || s.Pinned
	return more
}

func (s *scheduler) Donate() (search.Task, bool) {
	// Until it has caught up, a worker may stand in a part that is done, or know nothing of the task.
	if s.entering {
		return search.Task{}, false
	}
	prefix, ok := s.worker.SplitOff()
	s.diverged = s.diverged || ok
	return search.Task{Prefix: prefix, Orbit: s.task.Orbit, Blocking: slices.Clip(s.Blocking)}, ok
}

func (s *scheduler) Offer(values []int, cost int) {
	if s.Bound == core.NoValue || cost < s.Bound {
		s.Bound, s.Best, s.improvedAt = cost, values, s.spent
	}
}

func (s *scheduler) Values() []int { return s.worker.Values() }
func (s *scheduler) Last() bool    { return s.worker.Last() }
func (s *scheduler) Bytes() int    { return s.worker.Bytes() }
func (s *scheduler) Release()      { s.workers.Release() }

func (s *scheduler) Weight() int64 {
	if s.task.Orbit == nil {
		return s.Unit
	}
	return split.Weight(s.worker.Store, s.task.Orbit)
}

func (s *scheduler) Failed() ([]int, bool) {
	if s.worker == nil || s.seen > 0 || s.Bound != core.NoValue {
		return nil, false
	}
	return s.worker.Failed()
}

func (s *scheduler) TakeCounts() (counts search.Counts) {
	for w := range s.workers.each {
		w.Tally()
	}
	counts, s.Counts = s.Counts, search.Counts{}
	return counts
}

// prepare sets up the worker that goes first, so that the time for that can be told apart.
func (s *scheduler) prepare() (err error) {
	defer s.catch(&err)
	s.enter()
	return nil
}
