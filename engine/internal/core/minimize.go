package core

// The recursion is shallow through propagators, whose reasons are made on demand.
const (
	maxClauseDepth     = 24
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
		if m := &a.marks[at]; m.inClause && records[at].level != a.level && a.follows(antecedent{m.cited, at}, 0) {
			m.inClause = false
		}
	}
}

// follows reports whether a part of a change follows from earlier changes in the clause.
func (a *analysis) follows(of antecedent, depth int) bool {
	s := a.store
	c, r := s.changes[of.at], s.history.records[of.at]
	if c.cause == byDecision || depth > maxClauseDepth || a.levelSet&(1<<(r.level&63)) == 0 {
		return false
	}
	if c.cause >= 0 && (depth > maxPropagatorDepth || s.members[c.cause].to-s.members[c.cause].from > maxPropagatorWidth) {
		return false
	}
	start := len(a.antecedents)
	a.push(c, r, of)
	ok := true
	for i := start; ok && i < len(a.antecedents); i++ {
		ok = a.covers(a.antecedents[i], depth)
	}
	a.antecedents = a.antecedents[:start]
	return ok
}

// covers reports whether a part of a change is in the clause or follows from it.
func (a *analysis) covers(c antecedent, depth int) bool {
	if c.at < a.given() {
		return true
	}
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
		a.imply(k, c)
		return true
	}
	if m.needed = true; !m.touched {
		a.dirty = append(a.dirty, c.at)
	}
	return false
}
