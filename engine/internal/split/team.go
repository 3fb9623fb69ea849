package split

import (
	"slices"
	"sync"
	"sync/atomic"

	"github.com/cpsolve/cpsolve/engine/internal/search"
)

// A Job is the search that a team works on.
type Job interface {
	// NewSearcher makes the search of a further thread. It is called on that thread.
	NewSearcher(variant int) search.Searcher
	// Publish adds a searcher's latest work to the totals, and tells it of better solutions. Any thread calls it.
	Publish(search.Searcher)
	// Accept takes a solution, or with no values a count, and reports whether more are wanted. Only the caller's thread calls it.
	Accept(weight int64, values []int) bool
	// Tick lets the job report its progress, on the caller's thread, and reports whether to go on.
	Tick() bool
}

// A Team is several threads on one job. They either race through the whole
// search each, or split it: an idle thread waits, and a busy one hands over
// the largest part of its task.
type Team struct {
	Job     Job
	Problem *search.Problem
	// Racing threads each begin with Whole. The others share Tasks, and what they hand to each other.
	Racing bool
	Whole  search.Task
	Tasks  []search.Task
	// InOrder passes solutions on in the order of the search tree.
	InOrder bool
	// Counting says that nobody needs the solutions themselves, and Limited that their number may end the search.
	Counting, Limited bool

	quit chan struct{}
	idle atomic.Int32

	mutex   sync.Mutex
	changed sync.Cond
	waiting []assignment // in the order of the search tree
	busy    int
	unread  int // values in the parcels that wait
	reading *outbox
	last    *outbox // of the last task that was taken from Tasks
}

type assignment struct {
	search.Task
	outbox *outbox
}

// Run goes on, with the search that the first began alone, and grows the team whenever size does.
// If the search is complete, winner is the searcher that did all of it, or nil.
func (t *Team) Run(first search.Searcher, size func() int) (complete bool, winner search.Searcher, err error) {
	t.quit, t.busy, t.changed.L = make(chan struct{}), 1, &t.mutex
	// The list ends in a box that stays empty, so that a box's successor is known when it closes.
	box := newOutbox(nil)
	t.last, t.reading = box, box
	if t.InOrder {
		t.last = newOutbox(nil)
		box.next = t.last
	}
	var running sync.WaitGroup
	running.Go(func() { t.serve(first, box) })
	members := 1
	grow := func() {
		for wanted := size(); members < wanted; members++ {
			variant := members
			running.Go(func() { t.join(variant, box) })
		}
	}
	defer func() {
		t.Problem.Interrupt.Stop()
		close(t.quit)
		t.mutex.Lock()
		t.changed.Broadcast()
		t.mutex.Unlock()
		running.Wait()
	}()
	grow()
	return t.collect(box, grow)
}

// join is the life of a thread other than the first.
func (t *Team) join(variant int, first *outbox) {
	a, ok := assignment{t.Whole, first}, true
	if !t.Racing {
		a, ok = t.take()
	}
	if ok {
		s := t.Job.NewSearcher(variant)
		s.Begin(a.Task)
		t.serve(s, a.outbox)
	}
}

// serve does the searcher's task, and then others while there are any.
func (t *Team) serve(s search.Searcher, box *outbox) {
	for t.work(s, box) {
		if t.Racing {
			t.send(box, parcel{winner: s})
			return
		}
		t.done(box)
		a, ok := t.take()
		if !ok {
			return
		}
		s.Begin(a.Task)
		box = a.outbox
	}
}

// work reports whether it got to the end of the searcher's task.
func (t *Team) work(s search.Searcher, box *outbox) bool {
	defer t.Job.Publish(s)
	var p parcel
	for steps, period := 1, t.Problem.StepNodes; !t.Problem.Interrupt.Stopped(); steps++ {
		outcome, err := s.Next()
		if p.err = err; outcome == search.Found && t.Counting {
			p.count += s.Weight()
		} else if outcome == search.Found {
			p.add(s.Values())
		}
		ended := err != nil || outcome == search.Exhausted
		if !ended && outcome == search.Found && !t.Racing && !p.full() && steps%period != 0 {
			continue
		}
		// A bare count can wait, unless it may reach the limit: waking the caller takes a core from a thread.
		if ended || p.solutions != nil || p.count > 0 && (t.Limited || steps%(8*period) == 0) {
			t.send(box, p)
			p = parcel{}
		}
		if ended {
			return err == nil
		}
		t.Problem.Interrupt.Poll()
		t.Job.Publish(s)
		t.share(s, box)
	}
	return false
}

// share hands a part of the searcher's task to an idle thread, if there is one.
func (t *Team) share(s search.Searcher, box *outbox) {
	if t.idle.Load() == 0 {
		return
	}
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if int(t.idle.Load()) <= len(t.waiting) {
		return
	}
	if part, ok := s.Donate(); ok {
		if t.InOrder {
			box.next = newOutbox(box.next)
			box = box.next
		}
		t.waiting = append(t.waiting, assignment{part, box})
		t.changed.Broadcast()
	}
}

// take waits for a task, and reports whether there was any left.
func (t *Team) take() (a assignment, ok bool) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	t.idle.Add(1)
	defer t.idle.Add(-1)
	for !t.Problem.Interrupt.Stopped() {
		switch {
		case len(t.waiting) > 0:
			a = t.waiting[0]
			t.waiting = slices.Delete(t.waiting, 0, 1)
		case len(t.Tasks) > 0:
			a, t.Tasks = assignment{t.Tasks[0], t.last}, t.Tasks[1:]
			if t.InOrder {
				t.last.next = newOutbox(nil)
				t.last = t.last.next
			}
		case t.busy == 0:
			return a, false
		default:
			t.changed.Wait()
			continue
		}
		t.busy++
		return a, true
	}
	return a, false
}

// done notes that a task is finished, and closes the last outbox after the last task.
func (t *Team) done(box *outbox) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if t.InOrder {
		close(box.parcels)
	}
	if t.busy--; t.busy == 0 && len(t.waiting)+len(t.Tasks) == 0 {
		close(t.last.parcels)
		t.changed.Broadcast()
	}
}
