package engine

import (
	"errors"
	"math/bits"
)

// An Explanation asks a propagator why it pruned or failed, and collects the
// answer. Its methods show the domains as they were just before.
//
// The answer is a set of facts that were true then, given by the Because
// methods. The facts and the constraint alone must rule out what
// [Explanation.Pruned] describes. The fewer and weaker the facts, the more the
// search learns.
type Explanation struct {
	store  *Store
	at     int32
	failed bool
	key    key
	part   uint64
	note   uint64
	denied []literal // the facts, negated as a clause holds them
	known  []uint64  // by variable: lost values that the clause being learned cites already
}

// Failed reports whether the question is why Propagate returned false although
// no pruning did. The facts must then contradict the constraint.
func (e *Explanation) Failed() bool { return e.failed }

// Pruned returns the variable and the least and greatest of the values to rule
// out. They are among those that one call of a pruning method removed. After
// SetMin, SetMax or Assign on a variable that is no [Word], all values beyond
// the bound must be ruled out, and lo is [MinValue] or hi is [MaxValue].
// If the propagator failed, x is the zero Var.
func (e *Explanation) Pruned() (x Var, lo, hi int) {
	if e.failed {
		return Var{}, 0, 0
	}
	v := e.key.variable()
	x = e.store.model.varAt(v)
	if e.key >= 0 {
		edges := e.store.edges[v]
		return x, edges.lo + bits.TrailingZeros64(e.part), edges.hi - bits.LeadingZeros64(e.part)
	}
	switch value := int(e.part); e.key.op() {
	case opGe:
		return x, MinValue, value - 1
	case opLe:
		return x, value + 1, MaxValue
	default:
		return x, value, value
	}
}

// PrunedMask returns exactly the values to rule out, if the variable is a
// [Word]. Otherwise, and if the propagator failed, the mask is 0.
func (e *Explanation) PrunedMask() (w Word, mask uint64) {
	if e.failed || e.key < 0 {
		return Word{-1}, 0
	}
	return Word{int32(e.key)}, e.part
}

// Note returns what [Store.Note] had attached, or 0.
func (e *Explanation) Note() uint64 { return e.note }

// Mask returns w's values as they were.
func (e *Explanation) Mask(w Word) uint64 {
	return e.store.before(key(w.index), e.store.masks[w.index], e.at)
}

// Min returns x's least value as it was.
func (e *Explanation) Min(x Var) int {
	s, v := e.store, x.index
	if s.isLarge(v) {
		return int(s.before(largeKey(v, opGe), uint64(s.edges[v].lo), e.at))
	}
	return s.edges[v].lo + bits.TrailingZeros64(e.Mask(Word{v}))
}

// Max returns x's greatest value as it was.
func (e *Explanation) Max(x Var) int {
	s, v := e.store, x.index
	if s.isLarge(v) {
		return int(s.before(largeKey(v, opLe), uint64(s.edges[v].hi), e.at))
	}
	return s.edges[v].hi - bits.LeadingZeros64(e.Mask(Word{v}))
}

// IsTrue reports whether l was true, so that it may be given as a fact.
func (e *Explanation) IsTrue(l Lit) bool {
	s, v := e.store, l.x.index
	switch {
	case !s.isLarge(v):
		return e.Mask(Word{v})&^s.compile(l).val == 0
	case l.op == opGe:
		return e.Min(l.x) >= l.value
	case l.op == opLe:
		return e.Max(l.x) <= l.value
	case l.op == opEq:
		return e.Min(l.x) == l.value && e.Max(l.x) == l.value
	}
	return l.value < e.Min(l.x) || l.value > e.Max(l.x) ||
		s.large[s.largeAt[v]].isHole(l.value) && s.holeAt(v, l.value) < e.at
}

// Root returns the bounds that x has before any decision. A fact that they
// imply costs nothing.
func (e *Explanation) Root(x Var) (lo, hi int) {
	h, v := &e.store.history, x.index
	return h.rootEdges[v].lo + bits.TrailingZeros64(h.rootMasks[v]), h.rootEdges[v].hi - bits.LeadingZeros64(h.rootMasks[v])
}

// Free returns values that w had lost and that cost nothing to cite: they went
// before any decision, or the clause being learned cites them already.
func (e *Explanation) Free(w Word) uint64 {
	free := ^e.store.history.rootMasks[w.index]
	if e.known != nil {
		free |= e.known[w.index] &^ e.Mask(w)
	}
	return free
}

var errFalseFact = errors.New("its explanation cites a fact that was not true")

// Because gives the fact that l was true.
func (e *Explanation) Because(l Lit) {
	if !e.IsTrue(l) {
		panic(errFalseFact)
	}
	e.denied = append(e.denied, e.store.compile(l).not())
}

// BecauseLost gives the fact that w had none of the values in mask.
func (e *Explanation) BecauseLost(w Word, mask uint64) {
	if mask &= e.store.history.rootMasks[w.index]; mask == 0 {
		return
	}
	if e.Mask(w)&mask != 0 {
		panic(errFalseFact)
	}
	e.denied = append(e.denied, literal{mask, key(w.index)})
}

// BecauseDomain gives everything that x had lost as a fact.
func (e *Explanation) BecauseDomain(x Var) {
	if w := (Word{x.index}); !e.store.isLarge(x.index) {
		e.BecauseLost(w, ^e.Mask(w))
		return
	}
	lo, hi := e.Min(x), e.Max(x)
	e.denied = append(e.denied, largeLiteral(x.index, opLe, lo-1), largeLiteral(x.index, opGe, hi+1))
	e.becauseHoles(x.index, span{lo, hi})
}

func (e *Explanation) becauseHoles(v int32, within span) {
	s := e.store
	for i := s.history.latest[largeKey(v, opNe).slot()]; i >= 0; i = s.history.records[i].previous {
		if hole := int(s.changes[i].old); i < e.at && within.lo <= hole && hole <= within.hi {
			e.denied = append(e.denied, largeLiteral(v, opEq, hole))
		}
	}
}

// becauseSkipped cites a run of holes. A short one is quicker to list than to find among all the holes.
func (e *Explanation) becauseSkipped(v int32, run span) {
	if run.hi-run.lo >= shortRun {
		e.becauseHoles(v, run)
		return
	}
	for hole := run.lo; hole <= run.hi; hole++ {
		e.denied = append(e.denied, largeLiteral(v, opEq, hole))
	}
}

const shortRun = 64

func (e *Explanation) ask(p Propagator, c Constraint) {
	if explainer, ok := p.(Explainer); ok {
		explainer.Explain(e)
		return
	}
	for _, x := range c.Scope() {
		e.BecauseDomain(x)
	}
}

// reason returns literals that were false before a change, and whose falsity
// forces the cited part of it. They are valid until the next call.
func (e *Explanation) reason(c change, r record, cited citation) []literal {
	s := e.store
	if c.cause <= byFirstClause {
		return s.clauses.literals(c.cause.clause())[1:]
	}
	e.at, e.failed, e.key, e.part, e.note, e.denied = cited.at, false, c.key, cited.part, r.note, e.denied[:0]
	switch c.cause {
	case byDecisions:
		for _, level := range s.levels[:r.level] {
			e.denied = append(e.denied, level.decision.not())
		}
	case byHoles:
		from, to := int(c.old), int(cited.part)
		e.denied = append(e.denied, literal{c.old, c.key}.not())
		if c.key.op() == opGe {
			e.becauseSkipped(c.key.variable(), span{from, to - 1})
		} else {
			e.becauseSkipped(c.key.variable(), span{to + 1, from})
		}
	default:
		s.cause = c.cause // so that a panic names the right constraint
		e.ask(s.members[c.cause].Propagator, s.members[c.cause].constraint)
	}
	return e.denied
}

// failure returns false literals of which the cause of the failure needs one to hold.
func (e *Explanation) failure() []literal {
	s := e.store
	if s.cause <= byFirstClause {
		return s.clauses.literals(s.cause.clause())
	}
	e.at, e.failed, e.note, e.denied = int32(len(s.changes)), true, s.history.note, e.denied[:0]
	e.ask(s.members[s.cause].Propagator, s.members[s.cause].constraint)
	return e.denied
}

// emptiedAt returns the position of the first change that left a variable without values, or -1.
func (s *Store) emptiedAt() int32 {
	for i := int32(s.woken); int(i) < len(s.changes); i++ {
		v := s.changes[i].key.variable()
		if s.min(v) > s.max(v) {
			latest := s.history.latest[v<<2 : v<<2+4]
			if i == max(latest[0], latest[1], latest[2]) {
				return i
			}
		}
	}
	return -1
}

// whole returns the citation of all that the change at a position did.
func (s *Store) whole(at int32) citation {
	c, v := s.changes[at], s.changes[at].key.variable()
	switch {
	case c.key >= 0:
		return citation{c.old &^ s.before(c.key, s.masks[v], at+1), at}
	case c.key.op() == opGe:
		return citation{s.before(c.key, uint64(s.edges[v].lo), at+1), at}
	case c.key.op() == opLe:
		return citation{s.before(c.key, uint64(s.edges[v].hi), at+1), at}
	}
	return citation{c.old, at}
}

// denial is the literal that is false once the cited part of a change with key k has happened.
func denial(k key, part uint64) literal {
	if k >= 0 {
		return literal{part, k}
	}
	return literal{part, k}.not()
}
