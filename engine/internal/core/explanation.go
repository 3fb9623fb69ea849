package core

import (
	"errors"
	"math/bits"
)

// An Explanation collects the reason for a pruning or a failure. Its methods
// show the domains as they were just before.
type Explanation struct {
	store  *Store
	at     int32
	failed bool
	key    Key
	part   uint64
	note   uint64
	denied []Literal // the facts, negated as a clause holds them
}

// Failed reports whether the question is about a failure, rather than a pruning.
func (e *Explanation) Failed() bool { return e.failed }

// Note returns what [Store.Note] had attached, or 0.
func (e *Explanation) Note() uint64 { return e.note }

// Pruned returns the variable and the least and greatest of the values to rule out.
func (e *Explanation) Pruned() (v Var, lo, hi int) {
	if v = e.key.Var(); e.key >= 0 {
		base := e.store.Base(v)
		return v, base + bits.TrailingZeros64(e.part), base + bits.Len64(e.part) - 1
	}
	switch value := int(e.part); e.key.op() {
	case Ge:
		return v, MinValue, value - 1
	case Le:
		return v, 1 - value, MaxValue
	default:
		return v, value, value
	}
}

// PrunedMask returns the values to rule out of a one-word variable, and otherwise -1 and 0.
func (e *Explanation) PrunedMask() (v Var, mask uint64) {
	if e.failed || e.key < 0 {
		return -1, 0
	}
	return Var(e.key), e.part
}

// Needed returns the least lower bound on x, which is the variable pruned, that rules the values out.
func (e *Explanation) Needed(x Signed) int {
	_, lo, hi := e.Pruned()
	if x&1 == 0 {
		return hi + 1
	}
	return 1 - lo
}

// Mask returns a one-word variable's values as they were.
func (e *Explanation) Mask(v Var) uint64 {
	return e.store.before(e.store.history.latest[v][0], e.store.masks[v], e.at)
}

// Least returns x's least value as it was.
func (e *Explanation) Least(x Signed) int {
	s, v := e.store, x.Var()
	if s.IsLarge(v) {
		return int(s.before(s.history.latest[v][x&1], uint64(s.floor(x)), e.at))
	}
	return s.floor(x) + rise(x, e.Mask(v))
}

// RootLeast returns x's least value before any decision.
func (e *Explanation) RootLeast(x Signed) int {
	s, v := e.store, x.Var()
	if s.IsLarge(v) {
		return s.large[s.kinds[v]].root[x&1]
	}
	return s.floor(x) + rise(x, s.history.rootMasks[v])
}

// Compare is [Store.Compare].
func (e *Explanation) Compare(v Var, o Op, value int) Literal { return e.store.Compare(v, o, value) }

// IsTrue reports whether l was true.
func (e *Explanation) IsTrue(l Literal) bool {
	s, v, value := e.store, l.Key.Var(), int(l.Val)
	switch {
	case l.Key >= 0:
		return e.Mask(v)&^l.Val == 0
	case l.Key.isBound():
		return e.Least(l.Key.signed()) >= value
	case l.Key.op() == Eq:
		return e.Least(v.Plus()) == value && e.Least(v.Minus()) == -value
	}
	return value < e.Least(v.Plus()) || -value < e.Least(v.Minus()) || s.large[s.kinds[v]].isHole(value) && s.holeAt(v, value) < e.at
}

// Free returns values that a one-word variable had lost and that cost nothing to cite.
func (e *Explanation) Free(v Var) uint64 { return e.store.analysis.free[v] &^ e.Mask(v) }

// FreeLeast returns the greatest lower bound on x that costs nothing to cite.
func (e *Explanation) FreeLeast(x Signed) int {
	if v := x.Var(); !e.store.IsLarge(v) {
		return e.store.floor(x) + rise(x, ^e.Free(v))
	}
	return e.RootLeast(x)
}

// BecauseLeast gives the fact that x had no value below bound.
func (e *Explanation) BecauseLeast(x Signed, bound int) {
	if bound <= e.RootLeast(x) {
		return
	}
	if bound > e.Least(x) {
		panic(errFalseFact)
	}
	e.denied = append(e.denied, e.store.AtLeast(x, bound).Not())
}

var errFalseFact = errors.New("its explanation cites a fact that was not true")

// Because gives the fact that l was true.
func (e *Explanation) Because(l Literal) {
	if !e.IsTrue(l) {
		panic(errFalseFact)
	}
	e.denied = append(e.denied, l.Not())
}

// BecauseLost gives the fact that a one-word variable had none of the values in mask.
func (e *Explanation) BecauseLost(v Var, mask uint64) {
	if mask &= e.store.history.rootMasks[v]; mask == 0 {
		return
	}
	if e.Mask(v)&mask != 0 {
		panic(errFalseFact)
	}
	e.denied = append(e.denied, InMask(v, mask))
}

// BecauseDomain gives everything that v had lost as a fact.
func (e *Explanation) BecauseDomain(v Var) {
	if !e.store.IsLarge(v) {
		e.BecauseLost(v, ^e.Mask(v))
		return
	}
	lo, hi := e.Least(v.Plus()), -e.Least(v.Minus())
	e.denied = append(e.denied, boundLiteral(v.Plus(), lo).Not(), boundLiteral(v.Minus(), -hi).Not())
	e.becauseHoles(v, Span{lo, hi})
}

func (e *Explanation) becauseHoles(v Var, within Span) {
	s := e.store
	for i := s.large[s.kinds[v]].latestHole; i >= 0; i = s.history.records[i].previous {
		if hole := int(s.changes[i].old); i < e.at && within.Lo <= hole && hole <= within.Hi {
			e.denied = append(e.denied, valueLiteral(v, hole))
		}
	}
}

// shortRun is the longest run of holes that is quicker to list than to find among all the holes.
const shortRun = 64

func (e *Explanation) explainSkip(c change) {
	v, run := c.key.Var(), Span{int(c.old), int(e.part) - 1}
	if c.key.op() == Le {
		run = Span{-run.Hi, -run.Lo}
	}
	e.denied = append(e.denied, Literal{c.old, c.key}.Not())
	if run.Hi-run.Lo >= shortRun {
		e.becauseHoles(v, run)
		return
	}
	for hole := run.Lo; hole <= run.Hi; hole++ {
		e.denied = append(e.denied, valueLiteral(v, hole))
	}
}

// reason returns literals that were false before a change that no clause made,
// and whose falsity forces a part of it. They are valid until the next call.
func (e *Explanation) reason(c change, r record, of antecedent) []Literal {
	s := e.store
	e.at, e.failed, e.key, e.part, e.note, e.denied = of.at, false, c.key, of.part, r.note, e.denied[:0]
	switch {
	case c.cause >= 0:
		s.cause = c.cause // so that a panic names the right constraint
		e.ask()
	case c.cause == byDecisions:
		for _, level := range s.levels[:r.level] {
			e.denied = append(e.denied, level.decision.Not())
		}
	case c.cause == byHoles:
		e.explainSkip(c)
	default:
		e.explainPrecedence(c.cause)
	}
	return e.denied
}

// failure returns false literals of which the propagator that failed needs one to hold.
func (e *Explanation) failure() []Literal {
	s := e.store
	e.at, e.failed, e.note, e.denied = int32(len(s.changes)), true, s.history.note, e.denied[:0]
	e.ask()
	return e.denied
}

func (e *Explanation) ask() {
	s := e.store
	m := &s.members[s.cause]
	s.work += int64(m.work + 6*subjectWork*(m.to-m.from))
	s.host.Explain(Propagator(s.cause), e)
}

// emptiedAt returns the position of the first change that left a variable without values, or -1.
func (s *Store) emptiedAt() int32 {
	for i := int32(s.woken); int(i) < len(s.changes); i++ {
		v := s.changes[i].key.Var()
		if s.Min(v) > s.Max(v) && i == max(s.history.latest[v][0], s.history.latest[v][1]) {
			return i
		}
	}
	return -1
}
