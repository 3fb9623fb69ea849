package engine

import "math/bits"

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

// A lane is the first-in, first-out list of one cost's groups.
type lane struct {
	batch      uint64 // members of the current group that have yet to run
	current    int32
	head, tail int32 // head is -1 when the list is empty
	filling    int32 // during set-up, the number for the next propagator of this cost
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
	members  []member
	groups   []group
	lanes    [costLevels]lane
	wakes    [][]wake // by variable
	subjects []int32
	blamed   []Var // see Store.Blame
	count    int   // of propagators
}

func (q *queue) reset(variables int) {
	q.members, q.groups, q.subjects, q.count = q.members[:0], q.groups[:0], q.subjects[:0], 0
	for i := range q.lanes {
		q.lanes[i] = lane{head: -1}
	}
	q.wakes = resize(q.wakes, variables)
	for v := range q.wakes {
		q.wakes[v] = q.wakes[v][:0]
	}
}

// forgetPropagators lets them be collected while the store waits in the pool.
func (q *queue) forgetPropagators() {
	for i, g := range q.groups {
		used := q.members[i<<6:][:64]
		if filling := int(q.lanes[g.cost].filling); filling>>6 == i && filling&63 != 0 {
			used = used[:filling&63]
		}
		clear(used)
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
	for i := range s.lanes {
		l := &s.lanes[i]
		for l.batch == 0 && l.head >= 0 {
			g := &s.groups[l.head]
			l.current, l.head = l.head, g.next
			l.batch, g.pending, g.queued = g.pending&s.cells[g.awake], 0, false
		}
		if batch := l.batch; batch != 0 {
			l.batch &= batch - 1
			s.groups[l.current].pending &^= batch & -batch
			return cause(l.current<<6 | int32(bits.TrailingZeros64(batch)))
		}
	}
	return -1
}

func (q *queue) drain() {
	for i := range q.lanes {
		l := &q.lanes[i]
		for l.batch = 0; l.head >= 0; {
			g := &q.groups[l.head]
			l.head, g.pending, g.queued = g.next, 0, false
		}
	}
}

// wakeUp schedules the propagators that the latest changes concern. It returns
// false if a change left a variable without values.
func (s *Store) wakeUp() bool {
	for _, c := range s.changes[s.woken:] {
		v, event := int32(c.key), OnDomain
		if v >= 0 {
			now := s.masks[v]
			if now == 0 {
				return false
			}
			// The top bit is gone exactly when what was lost outweighs what is left.
			if lost := c.old ^ now; lost&-c.old != 0 || lost > now {
				event = OnBounds
			}
			if now&(now-1) == 0 {
				event = OnFixed
			}
		} else {
			v = c.key.variable()
			switch bounds := s.edges[v]; {
			case bounds.lo > bounds.hi:
				return false
			case bounds.lo == bounds.hi:
				event = OnFixed
			case c.key.op() != opNe:
				event = OnBounds
			}
		}
		wakes := s.wakes[v]
		for i := range wakes {
			s.schedule(wakes[i].group, wakes[i].members[event])
		}
	}
	s.woken = len(s.changes)
	return true
}

// propagate runs clauses and propagators until none can prune. It returns
// false on a conflict, whose cause is then in s.cause, and also when the
// search is told to stop.
func (s *Store) propagate() bool {
	s.compactAt = len(s.changes) + slowChanges
	for s.wakeUp() {
		if s.history.on {
			s.record()
		}
		if s.clauses.inUse() && s.watched < len(s.changes) {
			if !s.visitClauses() {
				break
			}
			continue
		}
		if len(s.changes) > s.compactAt {
			s.compact()
		}
		next := s.dequeue()
		if next < 0 {
			return true
		}
		if !s.run(next) || s.stop.Load() {
			break
		}
	}
	s.drain()
	return false
}

func (s *Store) run(number cause) bool {
	s.cause, s.history.note, s.blamed = number, 0, nil
	s.propagations++
	start := len(s.changes)
	ok := s.members[number].Propagate(s)
	if s.audit != nil && s.history.on {
		s.audit.checkRun(start, ok)
	}
	if !ok || len(s.changes) == start {
		return ok
	}
	g := &s.groups[number>>6]
	if s.count == 1 && g.idempotent != 0 {
		s.woken = len(s.changes) // there is nobody to wake
		return true
	}
	ok = s.wakeUp()
	g.pending &^= g.idempotent & (1 << (number & 63))
	return ok
}
