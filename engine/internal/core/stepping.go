package core

// These methods serve a host that keeps some propagators waiting while others run.

// OpenLevel opens a level with no decision. Nothing may be queued.
func (s *Store) OpenLevel() {
	s.levels = append(s.levels, level{changes: int32(len(s.changes)), cells: int32(len(s.savedCells))})
}

// Unread returns what [Store.Changed] would tell p, which is nothing if it does not track its variables.
func (s *Store) Unread(p Propagator) []int32 {
	if t := s.members[p].tracker; t != 0 {
		return s.trackers[t-1].changed
	}
	return nil
}

// MarkUnread makes [Store.Changed] tell p of a place again.
func (s *Store) MarkUnread(p Propagator, place int32) {
	if t := &s.trackers[s.members[p].tracker-1]; !t.listed[place] {
		t.listed[place], t.changed = true, append(t.changed, place)
	}
}
