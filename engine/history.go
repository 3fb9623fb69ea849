package engine

// A record is what conflict analysis needs to know of a change, beyond the trail.
type record struct {
	note     uint64
	previous int32 // the earlier change with the same key, or -1
	level    int32
}

// The history lets analysis look back at any moment of the trail. It is kept
// only while learning is on.
type history struct {
	on        bool
	note      uint64
	records   []record // one for each change, but for the very latest
	latest    []int32  // by the key's slot: its last recorded change, or -1
	rootMasks []uint64
	rootEdges []span
	activity  *activity // hears of variables that backtracking frees
}

// startHistory must be called at a settled root.
func (s *Store) startHistory(a *activity) {
	h := &s.history
	h.on, h.records, h.activity = true, h.records[:0], a
	h.latest = filled(h.latest, 4*len(s.masks), -1)
	h.rootMasks = append(h.rootMasks[:0], s.masks...)
	h.rootEdges = append(h.rootEdges[:0], s.edges...)
}

// record brings the records up to date with the trail.
func (s *Store) record() {
	h := &s.history
	for i := len(h.records); i < len(s.changes); i++ {
		c := &s.changes[i]
		if c.key < 0 && c.key.op() == opNe {
			s.large[s.largeAt[c.key.variable()]].noteCut(int(c.old), int32(i))
		}
		latest := &h.latest[c.key.slot()]
		h.records = append(h.records, record{h.note, *latest, int32(len(s.levels))})
		*latest = int32(i)
	}
}

func (s *Store) setNote(note uint64) {
	s.record()
	s.history.note = note
}

// forgetRecords drops all records but the first n.
func (s *Store) forgetRecords(n int) {
	h := &s.history
	for i := len(h.records) - 1; i >= n; i-- {
		h.latest[s.changes[i].key.slot()] = h.records[i].previous
	}
	h.records = h.records[:min(n, len(h.records))]
}

func (s *Store) undoRecorded(n int) {
	s.forgetRecords(n)
	for i := len(s.changes) - 1; i >= n; i-- {
		c := s.changes[i]
		if v := c.key.variable(); s.fixed(v) && s.masks[v] != 0 {
			s.history.activity.release(v, s.min(v))
		}
		if c.key >= 0 {
			s.masks[c.key] = c.old
		} else {
			s.undoLarge(c)
		}
	}
}

// before returns what a mask or bound, which is `now` today, was before the change at position at.
func (s *Store) before(k key, now uint64, at int32) uint64 {
	h := &s.history
	for i := h.latest[k.slot()]; i >= at; i = h.records[i].previous {
		now = s.changes[i].old
	}
	return now
}

// A citation is a change, with the part of it that a reason relies on: the
// values lost, the bound reached, or the value cut out.
type citation struct {
	part uint64
	at   int32
}

// locate appends the changes that made l false. Those at the root are left out.
func (s *Store) locate(l literal, found []citation) []citation {
	h := &s.history
	if l.key >= 0 {
		lost, now := l.val&h.rootMasks[l.key], s.masks[l.key]
		for i := h.latest[l.key.slot()]; lost != 0; i = h.records[i].previous {
			old := s.changes[i].old
			if part := old &^ now & lost; part != 0 {
				found = append(found, citation{part, i})
				lost &^= part
			}
			now = old
		}
		return found
	}
	switch v, value := l.key.variable(), int(l.val); l.key.op() {
	case opLe:
		return s.locateBound(v, opGe, value+1, found)
	case opGe:
		return s.locateBound(v, opLe, value-1, found)
	case opNe:
		return s.locateBound(v, opLe, value, s.locateBound(v, opGe, value, found))
	default:
		return s.locateRemoval(v, value, found)
	}
}

func (s *Store) locateRemoval(v int32, value int, found []citation) []citation {
	if root := s.history.rootEdges[v]; value < root.lo || value > root.hi {
		return found
	}
	if s.large[s.largeAt[v]].isHole(value) {
		if at := s.holeAt(v, value); at >= 0 {
			return append(found, citation{uint64(value), at})
		}
		return found
	}
	if value < s.edges[v].lo {
		return s.locateBound(v, opGe, value+1, found)
	}
	return s.locateBound(v, opLe, value-1, found)
}

func (s *Store) locateBound(v int32, o op, bound int, found []citation) []citation {
	h := &s.history
	if root := h.rootEdges[v]; o == opGe && root.lo >= bound || o == opLe && root.hi <= bound {
		return found
	}
	for i := h.latest[largeKey(v, o).slot()]; ; i = h.records[i].previous {
		if old := int(s.changes[i].old); o == opGe && old < bound || o == opLe && old > bound {
			return append(found, citation{uint64(bound), i})
		}
	}
}
