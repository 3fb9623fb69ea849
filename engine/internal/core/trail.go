package core

import "math/bits"

// A cause is why a domain changed: a propagator's number, or a negative number
// that packs one of the tags below with a place.
type cause int32

const (
	_             = iota // for the constants below
	tagClause            // the place is in the arena
	tagBinary            // the place is that of the false literal among the binary clauses
	tagPrecedence        // see arc.cause
)

const (
	byDecision  cause = ^(iota << 2)
	byHoles           // a bound moved past values that were gone already
	byDecisions       // only known to follow from all the decisions so far
)

func tagged(tag, place int32) cause { return ^cause(place<<2 | tag) }
func (c cause) is(tag cause) bool   { return c < 0 && ^c&3 == tag }
func (c cause) place() int32        { return int32(^c >> 2) }

// A change is one step on the trail.
type change struct {
	old   uint64 // the previous mask or floor, or the value removed from a large variable
	key   Key
	cause cause
}

type savedCell struct {
	old  uint64
	cell Cell
}

// A level starts with a decision, and marks where to undo to.
type level struct {
	decision       Literal
	changes, cells int32
}

// The trail logs every change in order. It is also the queue of events.
type trail struct {
	changes    []change
	savedCells []savedCell
	levels     []level
	cause      cause // of the changes being made now
	woken      int   // changes before this one have woken their propagators
	watched    int   // and before this one, have visited their clauses
	pushed     int   // and before this one, have gone along their precedences
	compactAt  int   // see Store.compact
}

const (
	// slowChanges is how many changes in one propagation suggest creeping bounds.
	slowChanges = 1 << 16
	longTrail   = 1 << 12
)

func (t *trail) resetTrail() {
	*t = trail{changes: t.changes[:0], savedCells: t.savedCells[:0], levels: t.levels[:0], cause: byDecision}
}

// Level returns the number of decisions in force.
func (s *Store) Level() int { return len(s.levels) }

// Decision returns decision number i, from 0.
func (s *Store) Decision(i int) Literal { return s.levels[i].decision }

// Share returns what part of its variable's values decision number i kept. On a large variable it is taken for a half.
func (s *Store) Share(i int) float64 {
	l, end := &s.levels[i], len(s.changes)
	if i+1 < len(s.levels) {
		end = int(s.levels[i+1].changes)
	}
	switch {
	case int(l.changes) == end || s.changes[l.changes].cause != byDecision:
		return 1
	case l.decision.Key < 0:
		return 0.5
	}
	old := s.changes[l.changes].old
	return float64(bits.OnesCount64(old&l.decision.Val)) / float64(bits.OnesCount64(old))
}

// Changes returns the length of the trail.
func (s *Store) Changes() int { return len(s.changes) }

// ChangedAt returns the variable of the change at a position.
func (s *Store) ChangedAt(position int) Var { return s.changes[position].key.Var() }

// Decide opens a level with l, and reports whether l's variable has a value
// left. The store must be at a fixpoint.
func (s *Store) Decide(l Literal) bool {
	if n := len(s.changes); n > longTrail && n > cap(s.changes)*3/4 {
		// Append would copy it again and again, and touch all of each copy.
		s.changes = append(make([]change, 0, 4*n), s.changes...)
	}
	s.levels = append(s.levels, level{l, int32(len(s.changes)), int32(len(s.savedCells))})
	s.cause = byDecision
	return s.Enforce(l)
}

// Assert enforces l as a consequence of the decisions so far.
func (s *Store) Assert(l Literal) bool {
	s.cause = byDecisions
	return s.Enforce(l)
}

// Backtrack undoes all levels but the first n.
func (s *Store) Backtrack(n int) {
	if n >= len(s.levels) {
		return
	}
	mark := s.levels[n]
	s.levels = s.levels[:n]
	s.undo(int(mark.changes))
	for i := len(s.savedCells) - 1; i >= int(mark.cells); i-- {
		s.cells[s.savedCells[i].cell] = s.savedCells[i].old
	}
	s.savedCells = s.savedCells[:mark.cells]
	if s.unfinished {
		s.drain()
	}
	if n < int(s.enclosure.levels) {
		s.leaveEnclosure()
	}
}

// undo takes back all changes but the first n.
func (s *Store) undo(n int) {
	if s.history.on {
		s.undoRecorded(n)
	} else {
		masks, undone := s.masks, s.changes[n:]
		for i := len(undone) - 1; i >= 0; i-- {
			if c := undone[i]; c.key >= 0 {
				masks[c.key] = c.old
			} else {
				s.undoLarge(c)
			}
		}
	}
	s.changes = s.changes[:n]
	s.woken, s.watched, s.pushed = n, n, n
}

// settleRoot forgets the changes made before any decision: nothing undoes
// them, and they need no reasons.
func (s *Store) settleRoot() {
	if s.history.on {
		s.forgetRecords(0)
		for _, c := range s.changes {
			s.noteRoot(c.key.Var())
		}
	}
	s.resetTrail()
}

// compact merges this level's repeated moves of each bound into one. Bounds
// can creep towards each other a step at a time, and without this the trail
// would grow with the width of the range. All changes must have woken their propagators.
func (s *Store) compact() {
	start := 0
	if len(s.levels) > 0 {
		start = int(s.levels[len(s.levels)-1].changes)
	}
	if s.history.on {
		s.forgetRecords(start)
	}
	moved := map[Key]bool{}
	kept := s.changes[:start]
	for _, c := range s.changes[start:] {
		if c.cause != byDecision {
			if c.key.isBound() {
				if moved[c.key] {
					continue
				}
				moved[c.key] = true
			}
			c.cause = byDecisions
		}
		kept = append(kept, c)
	}
	s.changes = kept
	s.woken, s.watched, s.pushed = len(kept), len(kept), start
	s.compactAt = 2*len(kept) - start + slowChanges
	if s.history.on {
		s.record()
	}
}
