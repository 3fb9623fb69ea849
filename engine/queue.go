package engine

import (
	"math/bits"
	"slices"
)

// Propagators are numbered in groups of 64 of one cost, so that a change wakes
// many with one OR, and nothing can be queued twice.
type group struct {
	pending    uint64
	idempotent uint64 // members that their own changes need not wake
	awake      Cell   // members that are not entailed
	next       int32  // in its lane
	cost       Cost
	queued     bool
}

// A lane is the first-in, first-out list of one cost's groups, but for the first.
type lane struct {
	batch      uint64 // members of the current group that have yet to run
	current    int32
	head, tail int32 // head is -1 when the list is empty
	filling    int32 // during set-up, the number for the next propagator of this cost
	full       int32 // the number at which that needs a new group
}

// A wake says which members of a group each event on a variable wakes.
type wake struct {
	members [OnFixed + 1]uint64
	group   int32
}

// A member is a propagator with what the engine knows of it.
type member struct {
	Propagator
	constraint Constraint // whose scope makes the fallback reason
	origin     int32      // the model's constraint that it comes from
	from, to   int32      // its variables in queue.subjects
}

type queue struct {
	members []member
	groups  []group
	lanes   [costLevels]lane
	// The first group of each cost is all that a small model has, so whom to wake there has a table of its own.
	firstWakes [][OnFixed + 1][costLevels]uint64 // by variable, event and cost
	wakes      [][]wake                          // by variable, for further groups; empty if there are none
	subjects   []int32
	blamed     []Var // see Store.Blame
	count      int   // of propagators
}

// resetQueue leaves one empty group of each cost.
func (s *Store) resetQueue(variables int) {
	s.members, s.groups, s.subjects, s.count, s.wakes = s.members[:0], s.groups[:0], s.subjects[:0], 0, nil
	for cost := range costLevels {
		s.lanes[cost] = lane{head: -1}
		s.addGroup(cost)
		s.groups[cost].queued = true // it is always looked at, so it stays out of the list
	}
	s.firstWakes = resize(s.firstWakes, variables)
	clear(s.firstWakes)
}

func (s *Store) addGroup(cost Cost) {
	l := &s.lanes[cost]
	l.filling, l.full = int32(len(s.members)), int32(len(s.members)+64)
	s.members = slices.Grow(s.members, 64)[:l.full]
	s.groups = append(s.groups, group{cost: cost, awake: Cell(len(s.cells))})
	s.cells = append(s.cells, ^uint64(0))
}

// watchers returns how many propagators watch a variable.
func (q *queue) watchers(v int32) (n int) {
	for _, members := range q.firstWakes[v][OnFixed] {
		n += bits.OnesCount64(members)
	}
	if q.wakes != nil {
		for _, w := range q.wakes[v] {
			n += bits.OnesCount64(w.members[OnFixed])
		}
	}
	return n
}

// forgetPropagators lets them be collected while the store waits in the pool.
func (q *queue) forgetPropagators() {
	for i, g := range q.groups {
		clear(q.members[i<<6 : min(i<<6+64, int(q.lanes[g.cost].filling))])
	}
	q.blamed = nil
}

func (q *queue) schedule(index int32, members uint64) {
	g := &q.groups[index]
	g.pending |= members
	if !g.queued && members != 0 {
		q.enqueue(index)
	}
}

func (q *queue) enqueue(index int32) {
	g := &q.groups[index]
	g.queued, g.next = true, -1
	l := &q.lanes[g.cost]
	if l.head < 0 {
		l.head = index
	} else {
		q.groups[l.tail].next = index
	}
	l.tail = index
}

// dequeue returns the cheapest waiting propagator, or -1.
func (s *Store) dequeue() cause {
	for cost := range s.lanes {
		l := &s.lanes[cost]
		if l.batch == 0 {
			if l.head >= 0 {
				s.refill(l, int32(cost))
			} else {
				l.current, l.batch = int32(cost), s.groups[cost].take(s.cells)
			}
		}
		if batch := l.batch; batch != 0 {
			l.batch &= batch - 1
			s.groups[l.current].pending &^= batch & -batch
			return cause(l.current<<6 | int32(bits.TrailingZeros64(batch)))
		}
	}
	return -1
}

func (g *group) take(cells []uint64) (batch uint64) {
	batch, g.pending = g.pending&cells[g.awake], 0
	return batch
}

// refill finds a lane's next batch. Its first group takes turns with those in the list.
func (s *Store) refill(l *lane, first int32) {
	if l.current != first {
		l.current, l.batch = first, s.groups[first].take(s.cells)
	}
	for l.batch == 0 && l.head >= 0 {
		g := &s.groups[l.head]
		l.current, l.head, g.queued = l.head, g.next, false
		l.batch = g.take(s.cells)
	}
	if l.batch == 0 {
		l.current, l.batch = first, s.groups[first].take(s.cells)
	}
}

func (q *queue) drain() {
	for cost := range q.lanes {
		l := &q.lanes[cost]
		for l.batch, q.groups[cost].pending = 0, 0; l.head >= 0; {
			g := &q.groups[l.head]
			l.head, g.pending, g.queued = g.next, 0, false
		}
	}
}
