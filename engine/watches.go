package engine

// A loss is what a variable's latest changes took from it. Literals that were false before need no second look.
type loss struct {
	from  uint64 // the least value, or for a one-word variable the mask of all
	count uint64
}

// visitClauses enforces the clauses that the latest changes left with one open literal.
func (s *Store) visitClauses() bool {
	h := &s.history
	for first := int32(s.watched); s.watched < len(s.changes); s.watched++ {
		c := s.changes[s.watched]
		if h.on && s.watched < len(h.records) && (c.key >= 0 || c.key.op() != opNe) {
			if h.latest[c.key.slot()] > int32(s.watched) {
				continue // a later change of the same kind will do the visit
			}
			for i := h.records[s.watched].previous; i >= first; i = h.records[i].previous {
				c.old = s.changes[i].old
			}
		}
		if c.key >= 0 && !s.visit(c.key, loss{from: c.old}) || c.key < 0 && !s.visitLarge(c) {
			return false
		}
	}
	return true
}

func (s *Store) visitLarge(c change) bool {
	v := c.key.variable()
	bounds, lost := s.edges[v], loss{c.old, 1}
	switch c.key.op() {
	case opGe:
		lost.count = uint64(bounds.lo) - c.old
	case opLe:
		lost = loss{uint64(bounds.hi + 1), c.old - uint64(bounds.hi)}
	}
	return (c.key.op() == opNe || s.visit(c.key^1, lost)) && s.visit(largeKey(v, opEq), lost) &&
		(bounds.lo != bounds.hi || s.visit(largeKey(v, opNe), loss{uint64(bounds.lo), 1}))
}

// visit goes through the clauses that watch a literal with the key k, and that the loss has made false.
func (s *Store) visit(k key, lost loss) bool {
	cs := &s.clauses
	list := &cs.watches[k.slot()]
	for i := 0; ; {
		if i = s.nextAlert(*list, i, k, lost); i == len(*list) {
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

// nextAlert finds the first watch from i on whose literal has become false and whose blocker is not true.
func (s *Store) nextAlert(list []watch, i int, k key, lost loss) int {
	if k >= 0 {
		for mask := s.masks[k]; i < len(list); i++ {
			if w := &list[i]; w.val&mask == 0 && w.val&lost.from != 0 && !s.isTrue(literal{w.blockerVal, w.blockerKey}) {
				break
			}
		}
		return i
	}
	for ; i < len(list); i++ {
		if w := &list[i]; w.val-lost.from < lost.count && !s.isTrue(literal{w.blockerVal, w.blockerKey}) {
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
