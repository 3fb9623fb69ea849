package cli

import (
	"slices"
	"sync"
	"sync/atomic"
)

const (
	// maxHeldBytes bounds the output that waits for an earlier puzzle to finish.
	maxHeldBytes = 4 << 20
	// pieceBytes is roughly what holding a piece costs beyond its text.
	pieceBytes = 128
)

// A sink takes one puzzle's output and messages. It is a console, or a turn at one.
type sink interface {
	print(text []byte)
	warn(text string)
}

// An order passes the output of puzzles to the console in the order of their
// turns. The earliest unfinished turn writes straight through.
type order struct {
	console    *console
	mu         sync.Mutex
	moved      sync.Cond
	head, tail *turn
	heldBytes  int
	waiting    atomic.Int32 // turns that have too much output held
}

type turn struct {
	order    *order
	next     *turn
	held     []piece
	finished bool
	// deadline, if set, is paused while the turn waits: that time is not its puzzle's.
	deadline *deadline
}

// A piece is output or a message.
type piece struct {
	output  []byte
	message string
}

func (p piece) size() int { return len(p.output) + len(p.message) + pieceBytes }

func newOrder(c *console) *order {
	o := &order{console: c}
	o.moved.L = &o.mu
	return o
}

func (o *order) newTurn() *turn {
	o.mu.Lock()
	defer o.mu.Unlock()
	t := &turn{order: o}
	if o.head == nil {
		o.head = t
	} else {
		o.tail.next = t
	}
	o.tail = t
	return t
}

func (t *turn) print(text []byte) { t.add(piece{output: text}) }
func (t *turn) warn(text string)  { t.add(piece{message: text}) }

func (t *turn) add(p piece) {
	o := t.order
	o.mu.Lock()
	defer o.mu.Unlock()
	for o.head != t && o.heldBytes > maxHeldBytes {
		t.deadline.pause()
		o.waiting.Add(1)
		o.moved.Wait()
		o.waiting.Add(-1)
		t.deadline.resume()
	}
	if o.head == t {
		o.write(p)
		return
	}
	p.output = slices.Clone(p.output)
	t.held = append(t.held, p)
	o.heldBytes += p.size()
}

func (t *turn) finish() {
	o := t.order
	o.mu.Lock()
	defer o.mu.Unlock()
	t.finished = true
	for o.head != nil && o.head.finished {
		if o.head = o.head.next; o.head == nil {
			break
		}
		for _, p := range o.head.held {
			o.write(p)
			o.heldBytes -= p.size()
		}
		o.head.held = nil
		o.moved.Broadcast()
	}
}

func (o *order) write(p piece) {
	if p.message != "" {
		o.console.warn(p.message)
	} else {
		o.console.print(p.output)
	}
}
