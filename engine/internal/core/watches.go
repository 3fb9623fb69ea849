package core

// A watch waits for one literal of a clause to become false.
type watch struct {
	blocker packed // another literal, which if true spares a look at the clause
	val     uint32 // of the watched literal, whose key the list gives
	clause  int32  // for a binary clause, whose blocker is all the rest of it, the complement of the literal's place
}

func (s *Store) watch(watched, blocker packed, clause int32) {
	list := s.listOf(watched)
	if cap(*list) == 0 && len(s.masks) <= maxRoomyVars {
		*list = s.clauses.firstRoom()
	}
	*list = append(*list, watch{blocker, watched.val, clause})
}

// Up to maxRoomyVars, a list starts with room for firstWatches, since growing each from nothing would be much of the set-up.
const (
	maxRoomyVars  = 1 << 16
	firstWatches  = 8
	listsPerChunk = 64
)

func (cs *clauseStore) firstRoom() (list []watch) {
	if len(cs.spare) == 0 {
		cs.spare = make([]watch, firstWatches*listsPerChunk)
	}
	list, cs.spare = cs.spare[:0:firstWatches], cs.spare[firstWatches:]
	return list
}

func (s *Store) listOf(watched packed) *[]watch {
	if watched.key >= 0 {
		return &s.clauses.lists[watched.key]
	}
	l := s.unpack(watched)
	if l.Key >= 0 {
		return &s.clauses.lists[2*l.Key]
	}
	x := s.indexFor(l)
	return &x.buckets[x.bucket(int(l.Val))]
}

// visitClauses enforces the clauses that the latest changes left with one open literal.
func (s *Store) visitClauses() bool {
	h := &s.history
	for first := int32(s.watched); s.watched < len(s.changes); s.watched++ {
		c := s.changes[s.watched]
		if c.key >= 0 && s.kinds[c.key] == twoValued {
			now := s.masks[c.key]
			if key := int32(c.key)<<1 | int32(oneIf(c.old^now > now)); !s.visitMasks(key, uint32(now), uint32(c.old)) {
				return false
			}
			continue
		}
		if s.watched < len(h.records) && !c.key.isHole() {
			if *s.latest(c.key) > int32(s.watched) {
				continue // a later change of the same kind will do the visit
			}
			for i := h.records[s.watched].previous; i >= first; i = h.records[i].previous {
				c.old = s.changes[i].old
			}
		}
		if c.key >= 0 && !s.visitWord(Var(c.key), c.old) || c.key < 0 && !s.visitLarge(c) {
			return false
		}
	}
	return true
}

func (s *Store) visitWord(v Var, old uint64) bool {
	now, key := s.masks[v], int32(v)<<1
	if s.kinds[v] == wideMasked {
		return s.visitWide(&s.clauses.lists[key], v)
	}
	return s.visitMasks(key, uint32(now), uint32(old)) && (now&(now-1) != 0 || s.visitMasks(key|1, uint32(now), uint32(old)))
}

func (s *Store) visitLarge(c change) bool {
	v := c.key.Var()
	if s.large[s.kinds[v]].watches == nil {
		return true
	}
	old := int(c.old)
	if c.key.isHole() {
		return s.visitSpan(v, Eq, Span{old, old})
	}
	floor := s.floor(c.key.signed())
	lost, negated := Span{old, floor - 1}, Span{1 - floor, -old}
	if c.key.op() == Le {
		lost = negated
	}
	lo := s.floors[v][0]
	return s.visitSpan(v, c.key.op()^1, negated) && s.visitSpan(v, Eq, lost) && (lo != -s.floors[v][1] || s.visitSpan(v, Ne, Span{lo, lo}))
}

// visitMasks goes through a list whose variable has gone from the old mask to a new one.
func (s *Store) visitMasks(key int32, now, old uint32) bool {
	list := &s.clauses.lists[key]
	s.work += int64(watchWork * len(*list))
	for i := 0; ; {
		if i = s.moveWatches(list, i, packed{key, now}, old); i == len(*list) {
			return true
		}
		if i = s.inspect(list, i, key); i < 0 {
			return false
		}
	}
}

// moveWatches is the hot loop: it does what inspect would, for as long as that
// takes only masks and enforces nothing. It returns where it had to stop.
func (s *Store) moveWatches(list *[]watch, i int, now packed, old uint32) int {
	watches, masks, arena, looked := *list, s.masks, s.clauses.arena, 0
next:
	for i < len(watches) {
		w := &watches[i]
		if w.val&now.val != 0 || w.val&old == 0 || w.blocker.key >= 0 && uint32(masks[w.blocker.key>>1])&^w.blocker.val == 0 {
			i++
			continue
		}
		if w.blocker.key|w.clause < 0 {
			break
		}
		looked++
		clause := arena[w.clause:]
		clause = clause[:headerSize+clause[0].key]
		other := packed{clause[2].key ^ clause[3].key ^ now.key, clause[2].val ^ clause[3].val ^ w.val}
		if other.key < 0 {
			break
		}
		if uint32(masks[other.key>>1])&^other.val == 0 {
			w.blocker = other
			i++
			continue
		}
		for j := headerSize + 2; j < min(len(clause), maxHotClause); j++ {
			l := clause[j]
			if l.key < 0 {
				break
			}
			if uint32(masks[l.key>>1])&l.val != 0 {
				clause[2], clause[3], clause[j] = other, l, packed{now.key, w.val}
				// A clause has one literal for a one-word variable, so this is another list.
				to := &s.clauses.lists[l.key]
				*to = append(*to, watch{other, l.val, w.clause})
				*w, watches = watches[len(watches)-1], watches[:len(watches)-1]
				continue next
			}
		}
		break
	}
	*list = (*list)[:len(watches)]
	s.work += int64(clauseWork * looked)
	return i
}

// maxHotClause is how far the hot loop looks into a clause, since it always starts at the front.
const maxHotClause = 32

// visitSpan goes through the watches on a large variable's literals with the given op and constants.
func (s *Store) visitSpan(v Var, o Op, constants Span) bool {
	d := &s.large[s.kinds[v]]
	x := &d.watches[o]
	if x.buckets == nil {
		return true
	}
	key, crowded := ^(int32(v)<<3 | int32(o)), false
	from, count := uint32(constants.Lo), uint32(constants.Hi-constants.Lo)
	for b, last := x.bucket(constants.Lo), x.bucket(constants.Hi); b <= last; b++ {
		list := &x.buckets[b]
		if !d.fitsPacked() {
			if !s.visitWide(list, v) {
				return false
			}
		} else {
			s.work += int64(watchWork * (8 + len(*list)))
			for i := 0; i < len(*list); {
				if (*list)[i].val-from > count {
					i++
				} else if i = s.inspect(list, i, key); i < 0 {
					return false
				}
			}
		}
		crowded = crowded || len(*list) > int(x.crowded)
	}
	if crowded && d.fitsPacked() {
		x.redeal(func(w watch) int { return int(int32(w.val)) })
	} else if crowded {
		x.redeal(func(w watch) int { return int(s.clauses.wide[w.val].Val) })
	}
	return true
}

// visitWide goes through a list of literals that are not packed whole.
func (s *Store) visitWide(list *[]watch, v Var) bool {
	s.work += int64(2 * watchWork * len(*list))
	for i := 0; i < len(*list); {
		if !s.IsFalse(s.clauses.wide[(*list)[i].val]) {
			i++
		} else if i = s.inspect(list, i, ^(int32(v)<<3 | indirect)); i < 0 {
			return false
		}
	}
	return true
}

// inspect looks at the clause of watch i, whose literal is false. It returns
// the place of the next watch, or -1 on a conflict.
func (s *Store) inspect(list *[]watch, i int, key int32) int {
	w := &(*list)[i]
	other, clause := w.blocker, w.clause
	if other.key < 0 && s.otherHolds(other) || other.key >= 0 && uint32(s.masks[other.key>>1])&^other.val == 0 {
		return i + 1
	}
	s.work += clauseWork
	if clause < 0 {
		s.cause = tagged(tagBinary, ^clause)
	} else {
		h := s.clauses.header(clause)
		lits, watched := s.clauses.literals(clause), packed{key, w.val}
		other = packed{lits[0].key ^ lits[1].key ^ key, lits[0].val ^ lits[1].val ^ w.val}
		if other.key < 0 && s.otherHolds(other) || other.key >= 0 && uint32(s.masks[other.key>>1])&^other.val == 0 {
			w.blocker = other
			return i + 1
		}
		lits[0] = other
		if j := s.findWatchable(lits, int(*h.resume())); j >= 0 {
			lits[1], lits[j], *h.resume() = lits[j], watched, uint32(j)
			last := len(*list) - 1
			*w, *list = (*list)[last], (*list)[:last]
			s.watch(lits[1], other, clause)
			return i
		}
		lits[1], s.cause = watched, tagged(tagClause, clause)
	}
	if s.fails(other) {
		return -1
	}
	s.Enforce(s.unpack(other))
	return i + 1
}

// findWatchable returns the place of an unwatched literal that is not false, or
// -1. Going round from where the last search ended keeps long clauses linear.
func (s *Store) findWatchable(lits []packed, start int) int {
	masks := s.masks
	for j := start; j < len(lits); j++ {
		if l := lits[j]; l.key >= 0 && uint32(masks[l.key>>1])&l.val != 0 || l.key < 0 && !s.otherFails(l) {
			return j
		}
	}
	for j, l := range lits[2:start] {
		if l.key >= 0 && uint32(masks[l.key>>1])&l.val != 0 || l.key < 0 && !s.otherFails(l) {
			return j + 2
		}
	}
	return -1
}
