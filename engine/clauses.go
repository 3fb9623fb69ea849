package engine

import (
	"cmp"
	"slices"
)

// A clause is a run of literals in the pool, of which one must hold. The first
// two are watched, and the first is the one that it has enforced, if any.
type clause struct {
	start, size int32
	glue        int32 // distinct levels in a learned clause; 0 for one that must be kept
	activity    float32
}

// A watch waits for one literal of a clause to become false.
type watch struct {
	val        uint64 // of the watched literal, whose key the list gives
	blockerVal uint64 // the blocker is another literal, which if true spares a look at the clause
	blockerKey key
	clause     int32
}

type clauseStore struct {
	list    []clause
	pool    []literal
	watches [][]watch // by the key's slot; empty until the first clause
	learned int       // clauses that may be dropped
	bulk    int       // their literals
}

func (cs *clauseStore) reset() {
	*cs = clauseStore{list: cs.list[:0], pool: cs.pool[:0]}
}

func (cs *clauseStore) inUse() bool { return len(cs.list) > 0 }

func (cs *clauseStore) literals(index int32) []literal {
	c := cs.list[index]
	return cs.pool[c.start : c.start+c.size]
}

func (cs *clauseStore) watch(index int32, watched, blocker literal) {
	list := &cs.watches[watched.key.slot()]
	*list = append(*list, watch{watched.val, blocker.val, blocker.key, index})
}

func (s *Store) addClause(lits []literal, glue int32, activity float32) int32 {
	cs := &s.clauses
	if cs.watches == nil {
		cs.watches = make([][]watch, 4*len(s.masks))
	}
	index := int32(len(cs.list))
	cs.list = append(cs.list, clause{int32(len(cs.pool)), int32(len(lits)), glue, activity})
	cs.pool = append(cs.pool, lits...)
	lits = cs.literals(index) // the argument may lie in the pool, and have just been overwritten
	cs.watch(index, lits[0], lits[1])
	cs.watch(index, lits[1], lits[0])
	if glue > 0 {
		cs.learned++
		cs.bulk += len(lits)
	}
	return index
}

// addRootClause adds a permanent clause before any decision, and reports
// whether it can hold. It may change lits.
func (s *Store) addRootClause(lits []literal) bool {
	if len(lits) > 1 {
		slices.SortFunc(lits, func(a, b literal) int { return cmp.Or(cmp.Compare(a.key, b.key), cmp.Compare(a.val, b.val)) })
	}
	open := lits[:0]
	for _, l := range lits {
		if last := len(open) - 1; last >= 0 && open[last].key == l.key && (l.key >= 0 || open[last].val == l.val) {
			open[last].val |= l.val
		} else if !s.isFalse(l) {
			open = append(open, l)
		}
	}
	switch {
	case len(open) == 0:
		return false
	case len(open) == 1:
		s.cause = byDecisions
		return s.enforce(open[0])
	case !slices.ContainsFunc(open, s.isTrue):
		s.addClause(open, 0, 0)
	}
	return true
}

// visitClauses enforces the clauses that the latest changes left with one open literal.
func (s *Store) visitClauses() bool {
	for ; s.watched < len(s.changes); s.watched++ {
		k := s.changes[s.watched].key
		if h := &s.history; h.on && h.latest[k.slot()] > int32(s.watched) && (k >= 0 || k.op() != opNe) {
			continue // a later change of the same kind will do the visit
		}
		if k >= 0 {
			if !s.visit(k) {
				return false
			}
			continue
		}
		v := k.variable()
		if k.op() != opNe && !s.visit(k^1) || !s.visit(largeKey(v, opEq)) || s.fixed(v) && !s.visit(largeKey(v, opNe)) {
			return false
		}
	}
	return true
}

// visit goes through the clauses that watch a literal with the key k.
func (s *Store) visit(k key) bool {
	cs := &s.clauses
	list := &cs.watches[k.slot()]
	for i := 0; ; {
		if i = s.nextAlert(*list, i, k); i == len(*list) {
			return true
		}
		w := &(*list)[i]
		index := w.clause
		lits := cs.literals(index)
		if lits[0].key == k && lits[0].val == w.val {
			lits[0], lits[1] = lits[1], lits[0]
		}
		if s.isTrue(lits[0]) {
			w.blockerVal, w.blockerKey = lits[0].val, lits[0].key
			i++
			continue
		}
		if j := s.firstNotFalse(lits[2:]) + 2; j < len(lits) {
			lits[1], lits[j] = lits[j], lits[1]
			last := len(*list) - 1
			*w, *list = (*list)[last], (*list)[:last]
			cs.watch(index, lits[1], lits[0])
			continue
		}
		s.cause = byClause(index)
		if s.isFalse(lits[0]) {
			return false
		}
		s.enforce(lits[0])
		i++
	}
}

// nextAlert finds the first watch from i on whose literal is false and whose blocker is not true.
func (s *Store) nextAlert(list []watch, i int, k key) int {
	if k >= 0 {
		for mask := s.masks[k]; i < len(list); i++ {
			if w := &list[i]; w.val&mask == 0 && !s.isTrue(literal{w.blockerVal, w.blockerKey}) {
				break
			}
		}
		return i
	}
	bounds, o := s.edges[k.variable()], k.op()
	for ; i < len(list); i++ {
		w := &list[i]
		if value := int(w.val); o == opGe && value <= bounds.hi || o == opLe && value >= bounds.lo {
			continue
		}
		if s.largeIsFalse(literal{w.val, k}) && !s.isTrue(literal{w.blockerVal, w.blockerKey}) {
			break
		}
	}
	return i
}

func (s *Store) firstNotFalse(lits []literal) int {
	for i, l := range lits {
		if !s.isFalse(l) {
			return i
		}
	}
	return len(lits)
}

// dropClauses removes all learned clauses but the best `keep` and those that
// are the cause of a change on the trail.
func (s *Store) dropClauses(keep int) {
	cs := &s.clauses
	var learned []int32
	for i, c := range cs.list {
		if c.glue > 0 {
			learned = append(learned, int32(i))
		}
	}
	slices.SortFunc(learned, func(a, b int32) int {
		ca, cb := cs.list[a], cs.list[b]
		return cmp.Or(cmp.Compare(min(ca.glue, 3), min(cb.glue, 3)), cmp.Compare(cb.activity, ca.activity), cmp.Compare(b, a))
	})
	const dropped = -1
	renumbered := make([]int32, len(cs.list))
	for _, i := range learned[min(keep, len(learned)):] {
		renumbered[i] = dropped
	}
	for _, c := range s.changes {
		if c.cause <= byFirstClause {
			renumbered[c.cause.clause()] = 0
		}
	}
	for i := range cs.watches {
		if list := cs.watches[i]; cap(list) > 4*len(list)+16 {
			cs.watches[i] = nil // watches move about, and every list would keep its peak size
		} else {
			cs.watches[i] = list[:0]
		}
	}
	old := *cs
	cs.list, cs.pool, cs.learned, cs.bulk = cs.list[:0], cs.pool[:0], 0, 0
	for i, c := range old.list {
		if renumbered[i] != dropped {
			renumbered[i] = s.addClause(old.literals(int32(i)), c.glue, c.activity)
		}
	}
	for i, c := range s.changes {
		if c.cause <= byFirstClause {
			s.changes[i].cause = byClause(renumbered[c.cause.clause()])
		}
	}
}
