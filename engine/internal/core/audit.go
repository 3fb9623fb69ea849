package core

import "math/bits"

// StartAudit has the host check the reason for all that each propagator does. The store must be learning.
func (s *Store) StartAudit() { s.audited = true }

// audit checks what a propagator just did, from a position on the trail.
func (s *Store) audit(start int, ok bool) {
	s.record()
	e, running, emptied := &s.analysis.explanation, s.cause, s.emptiedAt()
	for at := int32(start); int(at) < len(s.changes) && (emptied < 0 || at <= emptied); at++ {
		c, whole := s.changes[at], s.whole(at)
		if c.cause != running {
			continue
		}
		// Analysis may ask about any part of a change.
		parts := []uint64{whole.part}
		if c.key >= 0 && whole.part&(whole.part-1) != 0 {
			parts = append(parts, whole.part&-whole.part, 1<<(bits.Len64(whole.part)-1))
		} else if c.key.isBound() {
			parts = append(parts, c.old+1)
		}
		for _, part := range parts {
			denied := e.reason(c, s.history.records[at], antecedent{part, at})
			s.host.Audit(Propagator(running), append(denied, falsified(c.key, part).Not()), "a pruning")
		}
	}
	if !ok && emptied < 0 {
		s.host.Audit(Propagator(running), e.failure(), "a failure")
	}
	if ok && emptied < 0 && len(s.changes) > start {
		s.auditIdempotent(running)
	}
}

// auditIdempotent runs a propagator again if it has promised that this would change nothing.
func (s *Store) auditIdempotent(running cause) {
	g, before := &s.groups[running>>6], len(s.changes)
	if g.idempotent&s.cells[g.awake]&(1<<(running&63)) == 0 {
		return
	}
	if !s.host.Propagate(Propagator(running)) || len(s.changes) != before {
		panic("audit: the promise of Idempotent is false, since a second run pruned more")
	}
}

// AtRoot reports whether v could take a value of its initial domain before any decision.
func (s *Store) AtRoot(v Var, value int) bool {
	e := Explanation{store: s}
	return !e.IsTrue(s.Compare(v, Ne, value))
}
