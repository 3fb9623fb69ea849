package core

import (
	"cmp"
	"context"
	"math"
	"runtime"
	"sync/atomic"
	"time"
)

// cooperative says that no other goroutine, and no timer, runs until this one yields.
const cooperative = runtime.GOARCH == "wasm"

// An Interrupt tells all the threads of a search to stop.
type Interrupt struct {
	stopped  atomic.Bool
	ctx      context.Context
	deadline time.Time
	release  func() bool
}

// Follow makes the end of ctx stop the search, until [Interrupt.Release].
func (i *Interrupt) Follow(ctx context.Context) {
	i.ctx = ctx
	if ctx.Done() != nil {
		i.release = context.AfterFunc(ctx, i.Stop)
	}
	i.deadline, _ = ctx.Deadline()
}

// Release frees what [Interrupt.Follow] holds.
func (i *Interrupt) Release() {
	if i.release != nil {
		i.release()
	}
}

// Stop tells the search to stop.
func (i *Interrupt) Stop() { i.stopped.Store(true) }

// Stopped reports whether the search has been told to stop.
func (i *Interrupt) Stopped() bool { return i.stopped.Load() }

// Done is that of the context.
func (i *Interrupt) Done() <-chan struct{} { return i.ctx.Done() }

// Poll notices a deadline or a time-out with no help from another goroutine.
func (i *Interrupt) Poll() {
	if cooperative {
		runtime.Gosched()
	}
	if !i.deadline.IsZero() && time.Until(i.deadline) <= 0 {
		i.Stop()
	}
}

// Err says why the search was stopped. Callers tell a time-out from a fault by
// asking their context, so it waits for the context's own timer to catch up.
func (i *Interrupt) Err() error {
	if i.ctx.Err() == nil {
		select {
		case <-i.ctx.Done():
		case <-time.After(100 * time.Millisecond):
		}
	}
	return cmp.Or(i.ctx.Err(), context.DeadlineExceeded)
}

// pollPeriod is about how often a store polls, however slow its propagators are.
const pollPeriod = time.Millisecond

// A poller turns that period into an amount of work.
type poller struct {
	interrupt *Interrupt
	due, gap  int64
	last      time.Time
}

// Obey makes propagation end once i stops.
func (s *Store) Obey(i *Interrupt) {
	s.poller = poller{interrupt: i, due: math.MaxInt64, gap: 1 << 12}
	if cooperative || !i.deadline.IsZero() {
		s.poller.due = s.work + s.poller.gap
	}
}

// Stopped reports whether the search should stop.
func (s *Store) Stopped() bool {
	if s.work >= s.poller.due {
		s.poll()
	}
	return s.poller.interrupt.stopped.Load()
}

func (s *Store) poll() {
	p, work := &s.poller, s.work
	p.interrupt.Poll()
	now := time.Now()
	if now.Sub(p.last) < pollPeriod {
		p.gap = min(2*p.gap, 1<<20)
	} else {
		p.gap = p.gap/2 + 1
	}
	p.due, p.last = work+p.gap, now
}
