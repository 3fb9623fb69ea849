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
