package engine

// The recursion is shallow, and more so through propagators, whose reasons are made on demand.
const (
	maxClauseDepth     = 8
	maxPropagatorDepth = 0
	// A reason over more variables than this is dear to make, and seldom lies in the clause.
	maxPropagatorWidth = 24
)

// minimize takes out of the clause each change that follows from earlier ones in it.
func (a *analysis) minimize() {
	records := a.store.history.records
	a.levelSet = 0
	for _, at := range a.dirty {
		if a.marks[at].inClause {
			a.levelSet |= 1 << (records[at].level & 63)
		}
	}
	for _, at := range a.dirty {
		if m := &a.marks[at]; m.inClause && records[at].level != a.level && a.follows(citation{m.cited, at}, 0) {
			m.inClause = false
		}
	}
}

// follows reports whether the cited part of a change follows from earlier changes in the clause.
func (a *analysis) follows(cited citation, depth int) bool {
	s := a.store
	c, r := s.changes[cited.at], s.history.records[cited.at]
	if c.cause == byDecision || depth > maxClauseDepth || a.levelSet&(1<<(r.level&63)) == 0 {
		return false
	}
	if c.cause >= 0 && (depth > maxPropagatorDepth || s.members[c.cause].to-s.members[c.cause].from > maxPropagatorWidth) {
		return false
	}
	start := len(a.citations)
	a.locateAll(a.explanation.reason(c, r, cited))
	ok := true
	for i := start; ok && i < len(a.citations); i++ {
		ok = a.covers(a.citations[i], depth)
	}
	a.citations = a.citations[:start]
	return ok
}

// covers reports whether the cited part of a change is in the clause or follows from it.
func (a *analysis) covers(c citation, depth int) bool {
	m, k := &a.marks[c.at], a.store.changes[c.at].key
	if m.touched {
		if stronger(k, m.implied, c.part) == m.implied {
			return true
		}
		if k >= 0 {
			c.part &^= m.implied
		}
	}
	if m.needed {
		return false
	}
	if a.follows(c, depth+1) {
		a.imply(c)
		return true
	}
	if m.needed = true; !m.touched {
		a.dirty = append(a.dirty, c.at)
	}
	return false
}
