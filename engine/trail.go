package engine

// A cause is why a domain changed: a propagator's number, one of the constants
// below, or a clause.
type cause int32

const (
	byDecision  cause = -1 - iota
	byHoles           // a bound moved past values that were gone already
	byDecisions       // only known to follow from all the decisions so far
	byFirstClause
)

func byClause(index int32) cause { return byFirstClause - cause(index) }
func (c cause) clause() int32    { return int32(byFirstClause - c) }

// A change is one step on the trail.
type change struct {
	old   uint64 // the previous mask or bound, or the value removed from a large variable
	key   key
	cause cause
}

type savedCell struct {
	old  uint64
	cell Cell
}

// A level starts with a decision, and marks where to undo to.
type level struct {
	decision       literal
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

// decide opens a level with l, and reports whether l's variable has a value left.
func (s *Store) decide(l literal) bool {
	if n := len(s.changes); n > longTrail && n > cap(s.changes)*3/4 {
		// Append would copy it again and again, and touch all of each copy.
		s.changes = append(make([]change, 0, 4*n), s.changes...)
	}
	s.levels = append(s.levels, level{l, int32(len(s.changes)), int32(len(s.savedCells))})
	s.cause = byDecision
	return s.enforce(l)
}

// backtrack undoes all levels but the first n.
func (s *Store) backtrack(n int) {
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
	s.woken, s.watched = n, n
}

// settleRoot forgets the changes made before any decision: nothing undoes
// them, and they need no reasons.
func (s *Store) settleRoot() {
	if s.history.on {
		s.forgetRecords(0)
		for _, c := range s.changes {
			v := c.key.variable()
			s.history.rootMasks[v], s.history.rootEdges[v] = s.masks[v], s.edges[v]
		}
	}
	s.resetTrail()
}

// compact merges this level's repeated moves of each bound into one. Bounds
// can creep towards each other a step at a time, and without this the trail
// would grow with the width of the range.
func (s *Store) compact() {
	start := 0
	if len(s.levels) > 0 {
		start = int(s.levels[len(s.levels)-1].changes)
	}
	if s.history.on {
		s.forgetRecords(start)
	}
	moved := map[key]bool{}
	kept := s.changes[:start]
	for _, c := range s.changes[start:] {
		if c.cause != byDecision {
			if c.key < 0 && c.key.op() != opNe {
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
	s.woken, s.watched = len(kept), len(kept)
	s.compactAt = 2*len(kept) - start + slowChanges
	if s.history.on {
		s.record()
	}
}
