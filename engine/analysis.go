package engine

import "slices"

// A mark is what analysis knows about one change on the trail.
type mark struct {
	cited    uint64 // the part that the clause cites
	implied  uint64 // the part known to follow from the clause, which includes cited
	inClause bool
	touched  bool // whether implied means anything
	needed   bool // some part is known not to follow from the clause
}

// An analysis turns a conflict into a clause, by replacing changes with their
// reasons until only one variable of the conflict's level is left: the first
// unique implication point.
type analysis struct {
	store       *Store
	activity    *activity
	explanation Explanation
	marks       []mark  // by position on the trail
	dirty       []int32 // positions whose mark is not zero
	known       []uint64
	openChanges []int32 // by one-word variable: its cited changes of the conflict's level
	open        int     // such variables, plus such changes of large variables
	level       int32
	citations   []citation // a stack
	levelSet    uint64     // the clause's levels, modulo 64
	place       []int32    // by the key's slot: 1 + its literal's place in the clause
	clause      []literal
	levels      []int32 // of each literal
}

func (a *analysis) init(s *Store, activity *activity) {
	n := len(s.masks)
	*a = analysis{store: s, activity: activity, known: make([]uint64, n), openChanges: make([]int32, n), place: make([]int32, 4*n)}
	a.explanation = Explanation{store: s, known: a.known}
}

// conflict leaves the changes that contradict each other in a.citations.
func (a *analysis) conflict() {
	s := a.store
	s.record()
	a.citations = a.citations[:0]
	at := s.emptiedAt()
	if at < 0 {
		a.bump(s.cause)
		a.locateAll(a.explanation.failure())
		return
	}
	if s.changes[at].cause == byHoles {
		// The last value was cut out just before. A clause that stopped at that cut would assert what is true already.
		at--
	}
	k, cited := s.changes[at].key, s.whole(at)
	a.resolve(cited)
	a.citations = s.locate(denial(k, cited.part).not(), a.citations)
}

// resolve undoes the trail to before a change, and pushes the changes behind it.
// With the trail undone, explainers see the past at no cost.
func (a *analysis) resolve(cited citation) {
	s := a.store
	c, r := s.changes[cited.at], s.history.records[cited.at]
	s.undo(int(cited.at))
	a.bump(c.cause)
	a.locateAll(a.explanation.reason(c, r, cited))
}

func (a *analysis) locateAll(lits []literal) {
	for _, l := range lits {
		a.citations = a.store.locate(l, a.citations)
	}
}

func (a *analysis) bump(c cause) {
	if c <= byFirstClause {
		a.store.clauses.list[c.clause()].activity += a.activity.clauseBump
	}
}

// learn analyses the conflict that propagation just met. It leaves a clause
// whose first literal is to be enforced at the level returned, or returns -1
// if the conflict needs no decision at all.
func (a *analysis) learn() (backjump int, glue int32) {
	s := a.store
	a.conflict()
	if len(a.citations) == 0 {
		return -1, 0
	}
	a.level = 0
	for _, c := range a.citations {
		a.level = max(a.level, s.history.records[c.at].level)
	}
	a.citeAll()
	at := int32(len(s.changes) - 1)
	for ; !a.marks[at].inClause || a.open > 1 && s.changes[at].cause != byDecision; at-- {
		if a.marks[at].inClause {
			a.resolve(a.uncite(at))
			a.citeAll()
		}
	}
	if a.open > 1 {
		// Only x = v on a large variable is a decision of two changes. Cite all of it.
		value := s.levels[a.level-1].decision.val
		a.marks[at].cited, a.marks[at-1].cited = value, value
	}
	a.minimize()
	backjump, glue = a.build(s.changes[at].key)
	a.clear()
	return backjump, glue
}

// citeAll moves the citations into the clause.
func (a *analysis) citeAll() {
	s := a.store
	if grow := len(s.changes) - len(a.marks); grow > 0 {
		a.marks = append(a.marks, make([]mark, grow)...)
	}
	for _, c := range a.citations {
		k, m := s.changes[c.at].key, &a.marks[c.at]
		a.imply(c)
		m.cited = m.implied
		if k >= 0 {
			a.known[k] |= c.part
		}
		if m.inClause {
			continue
		}
		m.inClause = true
		a.activity.bump(k, c.part)
		if s.history.records[c.at].level == a.level {
			if k < 0 || a.openChanges[k] == 0 {
				a.open++
			}
			if k >= 0 {
				a.openChanges[k]++
			}
		}
	}
	a.citations = a.citations[:0]
}

// uncite takes a change of the conflict's level out of the clause.
func (a *analysis) uncite(at int32) citation {
	k, cited := a.store.changes[at].key, citation{a.marks[at].cited, at}
	a.marks[at] = mark{}
	if k >= 0 {
		a.known[k] &^= cited.part
		a.openChanges[k]--
	}
	if k < 0 || a.openChanges[k] == 0 {
		a.open--
	}
	return cited
}

// imply notes that the cited part of a change follows from the clause.
func (a *analysis) imply(c citation) {
	m := &a.marks[c.at]
	if !m.touched {
		m.touched, m.implied = true, c.part
		a.dirty = append(a.dirty, c.at)
		return
	}
	m.implied = stronger(a.store.changes[c.at].key, m.implied, c.part)
}

// stronger joins two parts of changes with the key k.
func stronger(k key, a, b uint64) uint64 {
	switch {
	case k >= 0:
		return a | b
	case k.op() == opGe:
		return uint64(max(int(a), int(b)))
	}
	return uint64(min(int(a), int(b)))
}

func (a *analysis) clear() {
	for _, at := range a.dirty {
		if int(at) < len(a.store.changes) {
			if k := a.store.changes[at].key; k >= 0 {
				a.known[k], a.openChanges[k] = 0, 0
			}
		}
		a.marks[at] = mark{}
	}
	a.dirty, a.open = a.dirty[:0], 0
}

// build turns the cited changes into literals: first the one of the conflict's
// level, then the latest of the others.
func (a *analysis) build(asserting key) (backjump int, glue int32) {
	a.gather()
	a.joinBounds()
	for i, l := range a.clause {
		if a.levels[i] == a.level && l.key.variable() == asserting.variable() {
			a.swap(0, i)
		}
	}
	if len(a.clause) == 1 {
		return 0, 1
	}
	a.swap(1, 1+slices.Index(a.levels[1:], slices.Max(a.levels[1:])))
	backjump = int(a.levels[1])
	slices.Sort(a.levels)
	return backjump, int32(len(slices.Compact(a.levels)))
}

func (a *analysis) swap(i, j int) {
	a.clause[i], a.clause[j] = a.clause[j], a.clause[i]
	a.levels[i], a.levels[j] = a.levels[j], a.levels[i]
}

// gather makes one literal of all cited changes to the same mask or bound.
func (a *analysis) gather() {
	s := a.store
	a.clause, a.levels = a.clause[:0], a.levels[:0]
	for _, at := range a.dirty {
		if !a.marks[at].inClause {
			continue
		}
		k, part, level := s.changes[at].key, a.marks[at].cited, s.history.records[at].level
		if i := a.place[k.slot()] - 1; i >= 0 && (k >= 0 || k.op() != opNe) {
			a.clause[i].val, a.levels[i] = stronger(k, a.clause[i].val, part), max(a.levels[i], level)
			continue
		}
		a.clause, a.levels = append(a.clause, literal{part, k}), append(a.levels, level)
		a.place[k.slot()] = int32(len(a.clause))
	}
}

// joinBounds turns the gathered parts into literals, with x ≠ v in place of x < v or x > v.
func (a *analysis) joinBounds() {
	const joined = -1
	for i, part := range a.clause {
		if part.key < 0 && part.key.op() == opGe {
			if j := a.place[(part.key^1).slot()] - 1; j >= 0 && a.clause[j].val == part.val {
				a.place[part.key.slot()] = 0
				a.clause[i].key, a.levels[i] = largeKey(part.key.variable(), opEq), max(a.levels[i], a.levels[j])
				a.levels[j] = joined
			}
		}
	}
	n := 0
	for i, part := range a.clause {
		a.place[part.key.slot()] = 0
		if a.levels[i] != joined {
			a.clause[n], a.levels[n] = denial(part.key, part.val), a.levels[i]
			n++
		}
	}
	a.clause, a.levels = a.clause[:n], a.levels[:n]
}

// decisionsBehind returns the levels whose decisions make l false. It undoes the trail.
func (a *analysis) decisionsBehind(l literal) (levels []int) {
	s := a.store
	a.level = -1
	a.citations = s.locate(l, a.citations[:0])
	a.citeAll()
	for at := int32(len(s.changes) - 1); at >= 0; at-- {
		switch {
		case !a.marks[at].inClause:
		case s.changes[at].cause == byDecision:
			levels = append(levels, int(s.history.records[at].level))
		default:
			a.resolve(citation{a.marks[at].cited, at})
			a.citeAll()
		}
	}
	a.clear()
	clear(a.known)
	slices.Sort(levels)
	return slices.Compact(levels)
}
