package core

import (
	"math/bits"
	"slices"
)

// A Propagator is the number of one of the host's propagators.
type Propagator int32

// A Cost orders propagators: one runs only when no cheaper one is waiting.
type Cost uint8

const costLevels = 3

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
	filling    int32 // the number for the next propagator of this cost
	full       int32 // the number at which that needs a new group
}

// A member is what the store knows of a propagator.
type member struct {
	from, to int32 // its variables in queue.subjects
	work     int32 // of one run
	tracker  int32 // 1 + its place in queue.trackers, if it has one
}

type queue struct {
	members []member
	groups  []group
	lanes   [costLevels]lane
	subscriptions
	subjects   []Var
	blamed     []Var // see Store.Blame
	count      int   // of propagators
	unfinished bool  // propagators may be waiting, since a conflict or an interrupt came first
}

// resetQueue leaves one empty group of each cost.
func (s *Store) resetQueue(variables int) {
	s.members, s.groups, s.subjects, s.count, s.unfinished = s.members[:0], s.groups[:0], s.subjects[:0], 0, false
	for cost := range Cost(costLevels) {
		s.lanes[cost] = lane{head: -1}
		s.addGroup(cost)
		s.groups[cost].queued = true // it is always looked at, so it stays out of the list
	}
	s.subscriptions = subscriptions{firstWakes: s.firstWakes[:0], tabled: variables <= maxTabledVars}
}

func (s *Store) addGroup(cost Cost) {
	l := &s.lanes[cost]
	l.filling, l.full = int32(len(s.members)), int32(len(s.members)+64)
	s.members = slices.Grow(s.members, 64)[:l.full]
	s.groups = append(s.groups, group{cost: cost, awake: Cell(len(s.cells))})
	s.cells = append(s.cells, ^uint64(0))
}

// AddPropagator numbers a new propagator, which runs once at the next propagation.
func (s *Store) AddPropagator(cost Cost) Propagator {
	l := &s.lanes[cost]
	if l.filling == l.full {
		s.addGroup(cost)
	}
	p := l.filling
	l.filling++
	s.count++
	s.members[p] = member{from: int32(len(s.subjects)), to: int32(len(s.subjects)), work: runWork}
	s.schedule(p>>6, 1<<(p&63))
	return Propagator(p)
}

// Wake makes p run at the next propagation.
func (s *Store) Wake(p Propagator) { s.schedule(int32(p>>6), 1<<(p&63)) }

// SetIdempotent says whether p's own prunings need not wake it.
func (s *Store) SetIdempotent(p Propagator, idempotent bool) {
	g := &s.groups[p>>6]
	if g.idempotent &^= 1 << (p & 63); idempotent && s.members[p].tracker == 0 {
		g.idempotent |= 1 << (p & 63)
	}
}

// Entailed puts the running propagator to sleep until the search backtracks.
func (s *Store) Entailed() {
	awake := s.groups[s.cause>>6].awake
	s.Set(awake, s.cells[awake]&^(1<<(s.cause&63)))
}

func (q *queue) schedule(index int32, members uint64) {
	g := &q.groups[index]
	g.pending |= members
	if !g.queued {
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
	q.unfinished = false
	for cost := range q.lanes {
		l := &q.lanes[cost]
		for l.batch, q.groups[cost].pending = 0, 0; l.head >= 0; {
			g := &q.groups[l.head]
			l.head, g.pending, g.queued = g.next, 0, false
		}
	}
}
