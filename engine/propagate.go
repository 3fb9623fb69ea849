package engine

// wakeUp schedules the propagators that the latest changes concern. It returns
// false if a change left a variable without values.
func (s *Store) wakeUp() bool {
	var cheap, moderate, expensive uint64
	for _, c := range s.changes[s.woken:] {
		v, event := int32(c.key), OnDomain
		if v >= 0 {
			now := s.masks[v]
			if now == 0 {
				return false
			}
			// The top bit is gone exactly when what was lost outweighs what is left.
			lost := c.old ^ now
			event = (eventIf(lost&-c.old != 0) | eventIf(lost > now)) + eventIf(now&(now-1) == 0)
		} else {
			v = c.key.variable()
			switch bounds := s.edges[v]; {
			case bounds.lo > bounds.hi:
				return false
			case bounds.lo == bounds.hi:
				event = OnFixed
			case c.key.op() != opNe:
				event = OnBounds
			}
		}
		first := &s.firstWakes[v][event]
		cheap, moderate, expensive = cheap|first[Cheap], moderate|first[Moderate], expensive|first[Expensive]
		if s.wakes != nil {
			wakes := s.wakes[v]
			for i := range wakes {
				s.schedule(wakes[i].group, wakes[i].members[event])
			}
		}
	}
	first := s.groups[:costLevels]
	first[Cheap].pending |= cheap
	first[Moderate].pending |= moderate
	first[Expensive].pending |= expensive
	s.woken = len(s.changes)
	return true
}

// eventIf is 1 if happened. Events are too mixed for branches to predict.
func eventIf(happened bool) Event {
	if happened {
		return 1
	}
	return 0
}

// propagate runs clauses and propagators until none can prune. It returns
// false on a conflict, whose cause is then in s.cause, and also when the
// search is told to stop.
func (s *Store) propagate() bool {
	s.compactAt = len(s.changes) + slowChanges
	for s.woken == len(s.changes) || s.wakeUp() {
		if s.history.on {
			s.record()
		}
		if s.clauses.inUse() && s.watched < len(s.changes) {
			if !s.visitClauses() {
				break
			}
			continue
		}
		if len(s.changes) > s.compactAt {
			s.stopCreeping()
			continue
		}
		next := s.dequeue()
		if next < 0 {
			return true
		}
		if !s.run(next) || s.stop.Load() {
			break
		}
	}
	s.drain()
	return false
}

func (s *Store) run(number cause) bool {
	s.cause, s.history.note, s.blamed = number, 0, nil
	s.propagations++
	start := len(s.changes)
	ok := s.members[number].Propagate(s)
	if s.audit != nil && s.history.on {
		s.audit.checkRun(start, ok)
	}
	if !ok || len(s.changes) == start {
		return ok
	}
	g := &s.groups[number>>6]
	if s.count == 1 && g.idempotent != 0 {
		s.woken = len(s.changes) // there is nobody to wake
		return true
	}
	ok = s.wakeUp()
	g.pending &^= g.idempotent & (1 << (number & 63))
	return ok
}
