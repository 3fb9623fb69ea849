package cli

import (
	"context"
	"iter"
	"sync"
	"sync/atomic"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/internal/hook"
)

var withWorkerShare = hook.WithWorkerShare.(func(share func() int) engine.Option)

// readAhead is the most puzzles that wait for a solver, beyond one for each.
const readAhead = 64

// A pool hands the puzzles of a batch to its solvers, in order.
type pool struct {
	mu             sync.Mutex
	filled, spaced sync.Cond
	queue          []queued // a ring
	first, length  int
	closed         bool
	dropped        bool // an interrupt left a puzzle untried
	status         int
	solving        atomic.Int32
}

type queued struct {
	entry
	turn *turn
}

// solveTogether solves entries on b.jobs goroutines, and prints them in order.
func (b *batch) solveTogether(ctx context.Context, entries iter.Seq[*entry]) int {
	p := &pool{queue: make([]queued, b.jobs+readAhead)}
	p.filled.L, p.spaced.L = &p.mu, &p.mu
	order := newOrder(b.console)
	var solvers sync.WaitGroup
	for e := range entries {
		p.put(queued{*e, order.newTurn()})
		if e.index < b.jobs {
			solvers.Go(func() { p.work(ctx, b, order) })
		}
	}
	p.mu.Lock()
	p.closed = true
	p.mu.Unlock()
	p.filled.Broadcast()
	solvers.Wait()
	b.cutShort = b.cutShort || p.dropped
	return p.status
}

func (p *pool) put(q queued) {
	p.mu.Lock()
	for p.length == len(p.queue) {
		p.spaced.Wait()
	}
	p.queue[(p.first+p.length)%len(p.queue)] = q
	p.length++
	p.mu.Unlock()
	p.filled.Signal()
}

func (p *pool) work(ctx context.Context, b *batch, order *order) {
	s := b.newSolver()
	// A hard puzzle calls in the threads that have no puzzle, or that wait for their turn to print.
	s.request.Options = append(s.request.Options, withWorkerShare(func() int {
		return b.jobs / max(int(p.solving.Load()-order.waiting.Load()), 1)
	}))
	var q queued
	for status := exitSolved; ; {
		if !p.take(ctx, &q, status) {
			return
		}
		p.solving.Add(1)
		status = s.solve(ctx, &q.entry, q.turn)
		p.solving.Add(-1)
		q.turn.finish()
	}
}

// take records the status of the caller's last puzzle, and sets q to the next.
// It returns false if there is none.
func (p *pool) take(ctx context.Context, q *queued, status int) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.status = worse(p.status, status)
	for p.length > 0 || !p.closed {
		if p.length == 0 {
			p.filled.Wait()
			continue
		}
		*q, p.queue[p.first] = p.queue[p.first], queued{}
		p.first, p.length = (p.first+1)%len(p.queue), p.length-1
		// The reader is woken for many puzzles at a time, since waking costs as much as an easy one.
		if p.length == len(p.queue)-readAhead/2 {
			p.spaced.Signal()
		}
		if ctx.Err() == nil {
			return true
		}
		p.dropped = true
	}
	return false
}
