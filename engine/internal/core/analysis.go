package core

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
	explanation Explanation
	marks       []mark   // by position on the trail
	dirty       []int32  // positions whose mark is not zero
	free        []uint64 // by one-word variable: the values lost at the root, or that the clause accounts for
	openChanges []int32  // by one-word variable: its cited changes of the conflict's level
	open        int      // such variables, plus such changes of large variables
	level       int32
	antecedents []antecedent // a stack
	levelSet    uint64       // the clause's levels, modulo 64
	places      [][2]int32   // by variable: 1 + the place in the clause of its mask or of each floor
	clause      []Literal
	levels      []int32 // of each literal
	involved    []Literal
	farJump     int
}

// LimitJumps makes [Store.Learn] undo only the conflict's level where it would undo more than so
// many, unless that is 0. Below that level the clause may miss a pruning, but never a conflict.
func (s *Store) LimitJumps(levels int) { s.analysis.farJump = levels }

func (a *analysis) grow(n int) {
	a.free, a.openChanges, a.places = Extend(a.free, n, 0), Extend(a.openChanges, n, 0), Extend(a.places, n, [2]int32{})
}

// Learn analyses the conflict just met, backjumps, and enforces the clause that
// it has learned. The first `assumed` levels count as one in a clause's glue.
// It returns a false literal for each change that the analysis met, which are
// valid until the next call, or false if the conflict needs no decision at all.
func (s *Store) Learn(assumed int) (involved []Literal, ok bool) {
	a := &s.analysis
	if len(s.levels) == s.Enclosed() || !a.analyse() {
		return nil, false
	}
	backjump := s.Enclosed()
	if len(a.clause) > 1 {
		backjump = int(a.levels[1])
		if a.farJump > 0 && int(a.level)-backjump > a.farJump {
			backjump = int(a.level) - 1
		}
	}
	slices.Sort(a.levels)
	a.levels = slices.Compact(a.levels)
	below, _ := slices.BinarySearch(a.levels, int32(assumed))
	s.Backtrack(backjump)
	if s.cause = byDecisions; len(a.clause) > 1 {
		s.cause = s.attach(a.clause, int32(max(len(a.levels)-below, 1)))
	}
	s.Enforce(a.clause[0])
	s.clauses.decay()
	return a.involved, true
}

// Lesson returns the clause that [Store.Learn] made last, until its next call, and the number of its levels.
func (s *Store) Lesson() (clause []Literal, glue int) {
	return s.analysis.clause, len(s.analysis.levels)
}

// conflict leaves the changes that contradict each other in a.antecedents.
func (a *analysis) conflict() {
	s := a.store
	s.record()
	a.antecedents, a.involved = a.antecedents[:0], a.involved[:0]
	at := s.emptiedAt()
	switch {
	case at >= 0:
		if s.changes[at].cause == byHoles {
			// The last value was cut out just before. A clause that stopped at that cut would assert what is true already.
			at--
		}
		k, whole := s.changes[at].key, s.whole(at)
		c, r := s.changes[at], s.history.records[at]
		s.undo(int(at))
		a.push(c, r, whole)
		a.antecedents = s.locate(falsified(k, whole.part).Not(), a.antecedents)
	case s.cause >= 0:
		a.locateAll(a.explanation.failure())
	default:
		s.clauses.noteUse(s.cause)
		a.locatePacked(s.clauses.conflicting(s.cause))
	}
}

// resolve pushes the changes behind a part of a change.
func (a *analysis) resolve(of antecedent) {
	s := a.store
	c, r := s.changes[of.at], s.history.records[of.at]
	if c.cause >= 0 || c.key < 0 {
		s.undo(int(of.at)) // so that explainers see the past at no cost
	}
	s.clauses.noteUse(c.cause)
	a.push(c, r, of)
}

func (a *analysis) push(c change, r record, of antecedent) {
	if c.cause.is(tagClause) || c.cause.is(tagBinary) {
		a.locatePacked(a.store.clauses.reason(c.cause))
	} else {
		a.locateAll(a.explanation.reason(c, r, of))
	}
}

func (a *analysis) locateAll(lits []Literal) {
	a.store.work += int64(antecedentWork * len(lits))
	for _, l := range lits {
		a.antecedents = a.store.locate(l, a.antecedents)
	}
}

func (a *analysis) locatePacked(lits []packed) {
	s := a.store
	s.work += int64(antecedentWork / 4 * len(lits))
	for _, l := range lits {
		if l.key < 0 {
			a.antecedents = s.locate(s.unpack(l), a.antecedents)
		} else if lost := uint64(l.val) &^ a.free[l.key>>1]; lost != 0 {
			a.antecedents = s.locateLost(Var(l.key>>1), lost, a.antecedents)
		}
	}
}

// analyse leaves a clause whose first literal is of the conflict's level and
// whose second is the latest of the others, unless the clause is empty.
func (a *analysis) analyse() bool {
	s := a.store
	if a.conflict(); len(a.antecedents) == 0 {
		return false
	}
	a.level = 0
	for _, c := range a.antecedents {
		a.level = max(a.level, s.history.records[c.at].level)
	}
	if a.level <= s.enclosure.levels {
		return false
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
		value := s.levels[a.level-1].decision.Val
		a.marks[at-1].cited, a.marks[at].cited = value, -value
	}
	a.minimize()
	a.build(s.changes[at].key.Var())
	a.clear()
	return true
}

// citeAll moves the antecedents into the clause.
func (a *analysis) citeAll() {
	s := a.store
	if grow := len(s.changes) - len(a.marks); grow > 0 {
		a.marks = append(a.marks, make([]mark, grow)...)
	}
	s.work += int64(antecedentWork * len(a.antecedents))
	given := a.given()
	for _, c := range a.antecedents {
		if c.at < given {
			continue
		}
		k, m := s.changes[c.at].key, &a.marks[c.at]
		a.imply(k, c)
		if m.cited = m.implied; m.inClause {
			continue
		}
		m.inClause = true
		a.involved = append(a.involved, falsified(k, c.part))
		if s.history.records[c.at].level == a.level {
			if k < 0 || a.openChanges[k] == 0 {
				a.open++
			}
			if k >= 0 {
				a.openChanges[k]++
			}
		}
	}
	a.antecedents = a.antecedents[:0]
}

// given returns how many changes are facts of the enclosure.
func (a *analysis) given() int32 {
	if s := a.store; s.enclosure.levels > 0 {
		return s.levels[s.enclosure.levels].changes
	}
	return 0
}

// uncite takes a change of the conflict's level out of the clause.
func (a *analysis) uncite(at int32) antecedent {
	k, cited := a.store.changes[at].key, antecedent{a.marks[at].cited, at}
	a.marks[at] = mark{}
	if k >= 0 {
		a.free[k] &^= cited.part
		a.openChanges[k]--
	}
	if k < 0 || a.openChanges[k] == 0 {
		a.open--
	}
	return cited
}

// imply notes that a part of a change with the key k follows from the clause.
func (a *analysis) imply(k Key, c antecedent) {
	m := &a.marks[c.at]
	if k >= 0 {
		a.free[k] |= c.part
	}
	if m.touched {
		m.implied = stronger(k, m.implied, c.part)
		return
	}
	m.touched, m.implied = true, c.part
	a.dirty = append(a.dirty, c.at)
}

// stronger joins two parts of changes with the key k.
func stronger(k Key, a, b uint64) uint64 {
	if k >= 0 {
		return a | b
	}
	return uint64(max(int(a), int(b)))
}

func (a *analysis) clear() {
	s := a.store
	for _, at := range a.dirty {
		if a.marks[at].touched {
			if k := s.changes[at].key; k >= 0 {
				a.free[k], a.openChanges[k] = ^s.history.rootMasks[k], 0
			}
		}
		a.marks[at] = mark{}
	}
	a.dirty, a.open = a.dirty[:0], 0
}

// DecisionsBehind returns the numbers, from 0, of the decisions that make l false.
func (s *Store) DecisionsBehind(l Literal) (decisions []int) {
	a := &s.analysis
	a.antecedents = s.locate(l, a.antecedents[:0])
	s.traceToDecisions(func(cited antecedent) { decisions = append(decisions, int(s.history.records[cited.at].level)-1) })
	slices.Sort(decisions)
	return slices.Compact(decisions)
}

// traceToDecisions replaces the antecedents with their reasons until only decisions are left, and visits those.
func (s *Store) traceToDecisions(visit func(cited antecedent)) {
	a := &s.analysis
	a.level, a.involved = -1, a.involved[:0]
	a.citeAll()
	for at := int32(len(s.changes) - 1); at >= 0; at-- {
		if !a.marks[at].inClause {
			continue
		}
		c, cited := s.changes[at], antecedent{a.marks[at].cited, at}
		if a.marks[at] = (mark{}); c.key >= 0 {
			a.free[c.key] &^= cited.part
		}
		if c.cause == byDecision {
			visit(cited)
		} else {
			a.push(c, s.history.records[at], cited)
			a.citeAll()
		}
	}
	a.clear()
}
