package core

import "slices"

// An enclosure is a part of the search whose decisions count as facts. Clauses
// learned in it need not cite them, so they are short, and good only there.
type enclosure struct {
	levels int32
	// What the clause store held before.
	arena, binaries, wide, learned, bulk int
}

// Enclose takes the decisions so far for facts, until the search backtracks over
// any of them; that forgets the clauses learned since. Until then [Store.Learn]
// fails on a conflict that needs no further decision, and [Store.Reduce] must not be called.
func (s *Store) Enclose() {
	cs := &s.clauses
	s.enclosure = enclosure{int32(len(s.levels)), len(cs.arena), len(cs.binaries), len(cs.wide), len(cs.learned), cs.bulk}
}

// Enclosed returns how many decisions are taken for facts.
func (s *Store) Enclosed() int { return int(s.enclosure.levels) }

func (s *Store) leaveEnclosure() {
	cs, e := &s.clauses, s.enclosure
	for _, clause := range cs.learned[e.learned:] {
		for _, l := range cs.literals(clause)[:2] {
			s.unwatch(l, clause)
		}
	}
	for place := e.binaries; place < len(cs.binaries); place++ {
		s.unwatch(cs.binaries[place], ^int32(place))
	}
	cs.arena, cs.binaries, cs.wide, cs.learned, cs.bulk = cs.arena[:e.arena], cs.binaries[:e.binaries], cs.wide[:e.wide], cs.learned[:e.learned], e.bulk
	s.enclosure = enclosure{}
}

func (s *Store) unwatch(watched packed, clause int32) {
	list := s.listOf(watched)
	for i, w := range slices.Backward(*list) {
		if w.clause == clause {
			last := len(*list) - 1
			(*list)[i], *list = (*list)[last], (*list)[:last]
			return
		}
	}
}
