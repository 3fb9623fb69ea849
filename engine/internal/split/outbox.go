package split

import (
	"time"

	"github.com/cpsolve/cpsolve/engine/internal/search"
)

const (
	// Solutions travel in parcels, and a thread waits once this many are unread.
	parcelSize    = 64
	parcelBacklog = 64
	// Large solutions travel in smaller parcels, and fewer of them wait.
	parcelValues, maxUnreadValues = 1 << 14, 1 << 21
	tickPeriod                    = 25 * time.Millisecond
)

// A parcel is what a thread sends to the caller's goroutine.
type parcel struct {
	solutions [][]int
	values    int   // in all of them
	count     int64 // of solutions that were only counted
	err       error
	winner    search.Searcher // in a race, has searched everything
}

func (p *parcel) add(values []int) {
	p.solutions, p.values = append(p.solutions, values), p.values+len(values)
}
func (p *parcel) full() bool { return len(p.solutions) >= parcelSize || p.values >= parcelValues }

// An outbox carries the parcels of one task. Where order matters, outboxes
// form a list in the order of the search tree; elsewhere all tasks share one.
type outbox struct {
	parcels chan parcel
	next    *outbox // may change until parcels is closed
}

func newOutbox(next *outbox) *outbox { return &outbox{make(chan parcel, parcelBacklog), next} }

// collect hands the threads' solutions to the job.
func (t *Team) collect(box *outbox, grow func()) (complete bool, winner search.Searcher, err error) {
	ticker, interrupt := time.NewTicker(tickPeriod), &t.Problem.Interrupt
	defer ticker.Stop()
	for box != nil {
		select {
		case <-interrupt.Done():
			return false, nil, interrupt.Err()
		case <-ticker.C:
			grow()
			if !t.Job.Tick() {
				return false, nil, nil
			}
			if interrupt.Stopped() {
				return false, nil, interrupt.Err()
			}
		case p, open := <-box.parcels:
			if !open {
				box = box.next
			}
			if t.noteRead(box, p); !t.deliver(p) || p.err != nil {
				return false, nil, p.err
			}
			if p.winner != nil {
				return true, p.winner, nil
			}
		}
	}
	return true, nil, nil
}

func (t *Team) deliver(p parcel) bool {
	for _, values := range p.solutions {
		if !t.Job.Accept(1, values) {
			return false
		}
	}
	return p.count == 0 || t.Job.Accept(p.count, nil)
}

// noteRead lets threads go on that wait for their parcels to be read.
func (t *Team) noteRead(reading *outbox, p parcel) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if t.unread > maxUnreadValues {
		t.changed.Broadcast()
	}
	t.unread, t.reading = t.unread-p.values, reading
}

func (t *Team) send(box *outbox, p parcel) {
	t.mutex.Lock()
	for t.unread > maxUnreadValues && (box != t.reading || len(box.parcels) > 0) && !t.Problem.Interrupt.Stopped() {
		t.changed.Wait()
	}
	t.unread += p.values
	t.mutex.Unlock()
	select {
	case box.parcels <- p:
	case <-t.quit:
	}
}
