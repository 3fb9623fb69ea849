package engine

import (
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

const (
	// Solutions travel in parcels, and a worker waits once this many are unread.
	parcelSize    = 64
	parcelBacklog = 64
	// Large solutions travel in smaller parcels, and fewer of them wait.
	parcelValues, maxUnreadValues = 1 << 14, 1 << 21
	// teamBytes bounds the memory of workers that have no core to themselves.
	teamBytes = 64 << 20
)

// A parcel is what a worker sends to the caller's goroutine.
type parcel struct {
	solutions [][]int
	values    int   // in all of them
	count     int64 // of solutions that were only counted
	err       error
	winner    *worker // in a race, has searched everything
}

// An outbox carries the parcels of one task. Where order matters, outboxes
// form a list in the order of the search tree; elsewhere all tasks share one.
type outbox struct {
	parcels chan parcel
	next    *outbox // may change until parcels is closed
}

type assignment struct {
	task
	outbox *outbox
}

// A team is several workers on one job. They either race through the whole
// search each, or split it: an idle worker waits, and a busy one hands over
// the largest part of its task.
type team struct {
	*job
	inOrder bool
	quit    chan struct{}
	idle    atomic.Int32

	mutex   sync.Mutex
	changed sync.Cond
	waiting []assignment // in the order of the search tree
	busy    int
	unread  int // values in the parcels that wait
	reading *outbox
	last    *outbox // of the last task that was taken from the job's list
}

// runTogether goes on with the search that w began alone.
func (j *job) runTogether(w *worker) error {
	t := &team{job: j, inOrder: j.ordered() && j.yield != nil, quit: make(chan struct{}), busy: 1}
	t.changed.L = &t.mutex
	// The list ends in a box that stays empty, so that a box's successor is known when it closes.
	first := t.newOutbox(nil)
	t.last, t.reading = first, first
	if t.inOrder {
		t.last = t.newOutbox(nil)
		first.next = t.last
	}
	whole := task{prefix: w.path[:len(j.assumptions)].closed()}
	size := j.teamSize(w)
	var running sync.WaitGroup
	running.Go(func() { t.serve(w, first) })
	for variant := 1; variant < size; variant++ {
		running.Go(func() { t.join(variant, whole, first) })
	}
	defer func() {
		j.stop.Store(true)
		close(t.quit)
		t.mutex.Lock()
		t.changed.Broadcast()
		t.mutex.Unlock()
		running.Wait()
	}()
	return t.collect(first)
}

// teamSize returns how many workers the size of w fit in memory that suits the problem.
func (j *job) teamSize(w *worker) int {
	s := &w.store
	bytes := 1 + 150*len(s.masks) + 32*cap(s.changes) + 100*len(s.members) + 16*len(s.clauses.pool) + 100*cap(w.path)
	if j.walks {
		return min(j.workers, max(1, teamBytes/(bytes+100*len(j.model.domains))))
	}
	return min(j.workers, max(runtime.GOMAXPROCS(0), teamBytes/bytes))
}

func (t *team) newOutbox(next *outbox) *outbox {
	return &outbox{make(chan parcel, parcelBacklog), next}
}

// collect hands the workers' solutions to the caller.
func (t *team) collect(box *outbox) error {
	var ticks <-chan time.Time
	if t.progress != nil {
		ticker := time.NewTicker(progressInterval)
		defer ticker.Stop()
		ticks = ticker.C
	}
	for box != nil {
		select {
		case <-t.ctx.Done():
			return t.ctx.Err()
		case <-ticks:
			t.progress(t.snapshot())
		case p, open := <-box.parcels:
			if !open {
				box = box.next
			}
			t.noteRead(box, p)
			switch {
			case !open:
			case !t.deliver(p) || p.err != nil:
				return p.err
			case p.winner != nil:
				t.finish(p.winner)
				return nil
			}
		}
	}
	t.finish(nil)
	return nil
}

func (t *team) deliver(p parcel) bool {
	for _, values := range p.solutions {
		if !t.accept(1, values) {
			return false
		}
	}
	return p.count == 0 || t.accept(p.count, nil)
}

// noteRead lets workers go on that wait for their parcels to be read.
func (t *team) noteRead(reading *outbox, p parcel) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if t.unread > maxUnreadValues {
		t.changed.Broadcast()
	}
	t.unread, t.reading = t.unread-p.values, reading
}

func (t *team) send(box *outbox, p parcel) {
	t.mutex.Lock()
	for t.unread > maxUnreadValues && (box != t.reading || len(box.parcels) > 0) && !t.stop.Load() {
		t.changed.Wait()
	}
	t.unread += p.values
	t.mutex.Unlock()
	select {
	case box.parcels <- p:
	case <-t.quit:
	}
}

// join is the life of a worker other than the first.
func (t *team) join(variant int, whole task, first *outbox) {
	w := newWorker(t.job, variant)
	if err := w.prepare(); err != nil || t.stop.Load() {
		return // the first worker got through the same set-up, and can do without this one
	}
	if t.racing {
		w.begin(whole)
		t.serve(w, first)
	} else if a, ok := t.take(); ok {
		w.begin(a.task)
		t.serve(w, a.outbox)
	}
}

// serve does the worker's task, and then others while there are any.
func (t *team) serve(w *worker, box *outbox) {
	for t.work(w, box) {
		if t.racing {
			t.send(box, parcel{winner: w})
			return
		}
		t.done(box)
		a, ok := t.take()
		if !ok {
			return
		}
		w.begin(a.task)
		box = a.outbox
	}
}

// work reports whether it got to the end of the worker's task.
func (t *team) work(w *worker, box *outbox) bool {
	defer w.publish()
	var p parcel
	for steps := 1; !t.stop.Load(); steps++ {
		result, err := w.next()
		if p.err = err; result == found {
			if values := t.valuesOf(w); values != nil {
				p.solutions, p.values = append(p.solutions, values), p.values+len(values)
			} else {
				p.count += w.weight()
			}
		}
		ended := err != nil || result == exhausted
		if !ended && result == found && !t.racing && len(p.solutions) < parcelSize && p.values < parcelValues && steps%t.pauseEvery != 0 {
			continue
		}
		// A bare count can wait, unless it may reach the limit: waking the caller takes a core from a worker.
		if ended || p.solutions != nil || p.count > 0 && (t.limit > 0 || steps%(8*t.pauseEvery) == 0) {
			t.send(box, p)
			p = parcel{}
		}
		if ended {
			return err == nil
		}
		t.cooperate(w, box)
	}
	return false
}

// cooperate shares what the team needs to know or do, between two nodes.
func (t *team) cooperate(w *worker, box *outbox) {
	if t.progress != nil {
		w.publish()
	}
	if best := int(t.best.Load()); best != noValue && !w.onSolution {
		if w.bound == noValue || t.model.objective.beyond(w.bound, 1).Allows(best) {
			w.bound = best
		}
	}
	if t.idle.Load() == 0 {
		return
	}
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if int(t.idle.Load()) <= len(t.waiting) {
		return
	}
	if part, ok := w.donate(); ok {
		if t.inOrder {
			box.next = t.newOutbox(box.next)
			box = box.next
		}
		t.waiting = append(t.waiting, assignment{part, box})
		t.changed.Broadcast()
	}
}

// take waits for a task, and reports whether there was any left.
func (t *team) take() (a assignment, ok bool) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	t.idle.Add(1)
	defer t.idle.Add(-1)
	for !t.stop.Load() {
		switch {
		case len(t.waiting) > 0:
			a = t.waiting[0]
			t.waiting = slices.Delete(t.waiting, 0, 1)
		case len(t.tasks) > 0:
			a, t.tasks = assignment{t.tasks[0], t.last}, t.tasks[1:]
			if t.inOrder {
				t.last.next = t.newOutbox(nil)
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
func (t *team) done(box *outbox) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if t.inOrder {
		close(box.parcels)
	}
	if t.busy--; t.busy == 0 && len(t.waiting)+len(t.tasks) == 0 {
		close(t.last.parcels)
		t.changed.Broadcast()
	}
}
