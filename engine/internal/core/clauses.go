package core

import (
	"cmp"
	"math"
	"slices"
)

// A clause of three or more literals is a run of the arena: two entries of
// header, then the literals. The first two are watched, and the first is the
// one that it has enforced, if any. A clause is known by where it starts.
const headerSize = 2

// A header is those two entries.
type header [headerSize]packed

func (h *header) size() int32 { return h[0].key }

// resume is where the last search for a literal to watch ended.
func (h *header) resume() *uint32 { return &h[0].val }

// glue is the number of distinct levels in a learned clause, and 0 for one that must be kept.
func (h *header) glue() *int32 { return &h[1].key }

func (h *header) activity() float32     { return math.Float32frombits(h[1].val) }
func (h *header) setActivity(a float32) { h[1].val = math.Float32bits(a) }

type clauseStore struct {
	arena    []packed
	binaries []packed  // in pairs; they are never dropped
	lists    [][]watch // two for each one-word variable; nil until the first clause
	spare    []watch   // room for lists that are yet to start
	wide     []Literal // see packed
	freeWide []uint32
	learned  []int32 // the clauses that may be dropped, oldest first
	bulk     int     // their literals
	bump     float32
	scratch  []packed
}

func (cs *clauseStore) reset() {
	*cs = clauseStore{arena: cs.arena[:0], binaries: cs.binaries[:0], scratch: cs.scratch, bump: 1}
}

func (cs *clauseStore) grow(variables int) {
	if cs.lists != nil {
		cs.lists = Extend(cs.lists, 2*variables, nil)
	}
}

func (cs *clauseStore) header(clause int32) *header { return (*header)(cs.arena[clause:]) }

func (cs *clauseStore) literals(clause int32) []packed {
	return cs.arena[clause+headerSize:][:cs.arena[clause].key]
}

// conflicting returns the literals of the clause that is a cause, or nil if it is no clause.
func (cs *clauseStore) conflicting(c cause) []packed {
	switch {
	case c.is(tagClause):
		return cs.literals(c.place())
	case c.is(tagBinary):
		return cs.binaries[c.place()&^1:][:2]
	}
	return nil
}

// reason is like conflicting, without the literal that the clause enforced.
func (cs *clauseStore) reason(c cause) []packed {
	if c.is(tagClause) {
		return cs.literals(c.place())[1:]
	}
	return cs.binaries[c.place():][:1]
}

func (cs *clauseStore) keepWide(l Literal) uint32 {
	if last := len(cs.freeWide) - 1; last >= 0 {
		place := cs.freeWide[last]
		cs.wide[place], cs.freeWide = l, cs.freeWide[:last]
		return place
	}
	cs.wide = append(cs.wide, l)
	return uint32(len(cs.wide) - 1)
}

// attach adds a clause of two or more literals, and returns the cause under which it enforces the first.
func (s *Store) attach(lits []Literal, glue int32) cause {
	cs := &s.clauses
	if cs.lists == nil {
		cs.lists = make([][]watch, 2*len(s.masks))
	}
	if len(lits) == 2 {
		place, a, b := int32(len(cs.binaries)), s.pack(lits[0]), s.pack(lits[1])
		cs.binaries = append(cs.binaries, a, b)
		s.watch(a, b, ^place)
		s.watch(b, a, ^(place + 1))
		return tagged(tagBinary, place+1)
	}
	clause := int32(len(cs.arena))
	cs.arena = append(cs.arena, packed{int32(len(lits)), 2}, packed{glue, math.Float32bits(cs.bump)})
	for _, l := range lits {
		cs.arena = append(cs.arena, s.pack(l))
	}
	first := cs.literals(clause)
	s.watch(first[0], first[1], clause)
	s.watch(first[1], first[0], clause)
	if glue > 0 {
		cs.learned, cs.bulk = append(cs.learned, clause), cs.bulk+len(lits)
	}
	return tagged(tagClause, clause)
}

// AddClause adds a permanent clause at the root, and reports whether it can hold. It may change lits.
func (s *Store) AddClause(lits []Literal) bool { return s.addClause(lits, 0) }

// AddLearned is like [Store.AddClause], for one that another store has learned, and that may be dropped again.
func (s *Store) AddLearned(lits []Literal) bool { return s.addClause(lits, int32(len(lits)-1)) }

func (s *Store) addClause(lits []Literal, glue int32) bool {
	if len(lits) > 1 {
		slices.SortFunc(lits, func(a, b Literal) int { return cmp.Or(cmp.Compare(a.Key, b.Key), cmp.Compare(a.Val, b.Val)) })
	}
	open := lits[:0]
	for _, l := range lits {
		if last := len(open) - 1; last >= 0 && open[last].Key == l.Key && (l.Key >= 0 || open[last].Val == l.Val) {
			open[last].Val |= l.Val
		} else if !s.IsFalse(l) {
			open = append(open, l)
		}
	}
	switch {
	case len(open) == 0:
		return false
	case len(open) == 1:
		return s.Assert(open[0])
	case !slices.ContainsFunc(open, s.IsTrue):
		s.attach(open, glue)
	}
	return true
}
