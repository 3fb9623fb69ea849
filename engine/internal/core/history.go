package core

import "math"

// NoValue is a number that no variable can take.
const NoValue = math.MinInt

// A record is what conflict analysis needs to know of a change, beyond the trail.
type record struct {
	note     uint64
	previous int32 // the earlier change with the same key, or -1
	level    int32
}

// The history lets analysis look back at any moment of the trail. Only a store that learns keeps it.
type history struct {
	on        bool
	note      uint64
	records   []record   // one for each change, but for the very latest
	latest    [][2]int32 // by variable: the last recorded change of its mask or of each floor, or -1
	rootMasks []uint64
	saved     []int // by variable: the value that it had last
	freed     []Var
}

// StartLearning makes the store keep what [Store.Learn] needs. It must be called at the root.
func (s *Store) StartLearning() {
	s.history.on, s.analysis.store = true, s
	s.analysis.explanation.store = s
	s.growHistory()
}

func (s *Store) growHistory() {
	h, had, n := &s.history, len(s.history.latest), len(s.masks)
	h.latest, h.rootMasks, h.saved = Extend(h.latest, n, [2]int32{-1, -1}), Extend(h.rootMasks, n, 0), Extend(h.saved, n, NoValue)
	s.analysis.grow(n)
	for v := had; v < n; v++ {
		s.noteRoot(Var(v))
	}
}

func (s *Store) noteRoot(v Var) {
	s.history.rootMasks[v], s.analysis.free[v] = s.masks[v], ^s.masks[v]
	if s.IsLarge(v) {
		s.large[s.kinds[v]].root = s.floors[v]
	}
}

// Saved returns, by variable, the value that it had before it was last freed, or [NoValue]. The caller may change them.
func (s *Store) Saved() []int { return s.history.saved }

// TakeFreed returns the variables that backtracking has freed since the last call.
func (s *Store) TakeFreed() []Var {
	freed := s.history.freed
	s.history.freed = freed[:0]
	return freed
}

// Note attaches a word to the prunings and the failure that follow in the running propagator.
func (s *Store) Note(note uint64) {
	if s.history.on {
		s.setNote(note)
	}
}

// setNote stays out of line, so that Note is small enough to be inlined through its wrappers.
//
//go:noinline
func (s *Store) setNote(note uint64) {
	s.record()
	s.history.note = note
}

// latest returns where the position of the last recorded change with a key is kept.
func (s *Store) latest(k Key) *int32 {
	switch {
	case k >= 0:
		return &s.history.latest[k][0]
	case k.op() == Ne:
		return &s.large[s.kinds[^k>>2]].latestHole
	}
	return &s.history.latest[^k>>2][^k&1]
}

// record brings the records up to date with the trail.
func (s *Store) record() {
	h := &s.history
	for i := len(h.records); i < len(s.changes); i++ {
		c := &s.changes[i]
		if c.key.isHole() {
			s.large[s.kinds[c.key.Var()]].noteCut(int(c.old), int32(i))
		}
		latest := s.latest(c.key)
		h.records = append(h.records, record{h.note, *latest, int32(len(s.levels))})
		*latest = int32(i)
	}
}

// forgetRecords drops all records but the first n.
func (s *Store) forgetRecords(n int) {
	h := &s.history
	for i := len(h.records) - 1; i >= n; i-- {
		*s.latest(s.changes[i].key) = h.records[i].previous
	}
	h.records = h.records[:min(n, len(h.records))]
}

func (s *Store) undoRecorded(n int) {
	s.forgetRecords(n)
	h := &s.history
	for i := len(s.changes) - 1; i >= n; i-- {
		c := s.changes[i]
		v := c.key.Var()
		if s.Fixed(v) && s.masks[v] != 0 {
			h.saved[v], h.freed = s.Min(v), append(h.freed, v)
		}
		if c.key >= 0 {
			s.masks[v] = c.old
		} else {
			s.undoLarge(c)
		}
	}
}

// before returns what a mask or floor, which is `now` today, was before the change at position at.
func (s *Store) before(latest int32, now uint64, at int32) uint64 {
	for i := latest; i >= at; i = s.history.records[i].previous {
		now = s.changes[i].old
	}
	return now
}

// An antecedent is a change, with the part of it that a reason relies on: the
// values lost, the floor reached, or the value cut out.
type antecedent struct {
	part uint64
	at   int32
}

// falsified is the literal that is false once that part of a change with key k has happened.
func falsified(k Key, part uint64) Literal {
	if k >= 0 {
		return Literal{part, k}
	}
	return Literal{part, k}.Not()
}

// whole returns all that the change at a position did.
func (s *Store) whole(at int32) antecedent {
	switch c := s.changes[at]; {
	case c.key >= 0:
		return antecedent{c.old &^ s.before(*s.latest(c.key), s.masks[c.key], at+1), at}
	case c.key.isBound():
		return antecedent{s.before(*s.latest(c.key), uint64(s.floor(c.key.signed())), at+1), at}
	default:
		return antecedent{c.old, at}
	}
}

// locate appends the changes that made l false. It leaves out those at the root,
// and values that the clause being learned accounts for.
func (s *Store) locate(l Literal, found []antecedent) []antecedent {
	if l.Key >= 0 {
		return s.locateLost(Var(l.Key), l.Val&^s.analysis.free[l.Key], found)
	}
	switch v, value := l.Key.Var(), int(l.Val); l.Key.op() {
	case Ne:
		return s.locateBound(v.Minus(), -value, s.locateBound(v.Plus(), value, found))
	case Eq:
		return s.locateRemoval(v, value, found)
	default:
		return s.locateBound(l.Key.signed().Neg(), 1-value, found)
	}
}

func (s *Store) locateLost(v Var, lost uint64, found []antecedent) []antecedent {
	now := s.masks[v]
	for i := s.history.latest[v][0]; lost != 0; i = s.history.records[i].previous {
		old := s.changes[i].old
		if part := old &^ now & lost; part != 0 {
			found = append(found, antecedent{part, i})
			lost &^= part
		}
		now = old
	}
	return found
}

func (s *Store) locateRemoval(v Var, value int, found []antecedent) []antecedent {
	switch d := &s.large[s.kinds[v]]; {
	case value < d.root[0] || value > -d.root[1]:
	case d.isHole(value):
		if at := s.holeAt(v, value); at >= 0 {
			return append(found, antecedent{uint64(value), at})
		}
	case value < s.floors[v][0]:
		return s.locateBound(v.Plus(), value+1, found)
	default:
		return s.locateBound(v.Minus(), 1-value, found)
	}
	return found
}

func (s *Store) locateBound(x Signed, bound int, found []antecedent) []antecedent {
	h := &s.history
	for i := h.latest[x>>1][x&1]; i >= 0; i = h.records[i].previous {
		if int(s.changes[i].old) < bound {
			return append(found, antecedent{uint64(bound), i})
		}
	}
	return found
}
