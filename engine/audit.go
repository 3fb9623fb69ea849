package engine

import (
	"fmt"
	"math/bits"
	"math/rand/v2"
	"slices"
)

const (
	// An audit tries each value of a domain up to this size, and samples a larger one.
	auditValues = 40
	// An explanation with more assignments than this gets so many samples,
	// once a worker has spent its allowance for trying them all.
	auditSamples   = 20_000
	auditAllowance = 1 << 22
)

// An audit checks explanations by looking for an assignment that satisfies
// the constraint and the facts, and yet takes a value that was pruned.
type audit struct {
	store       *Store
	explanation Explanation
	allowance   int
	random      *rand.Rand
	sampled     func(constraint string)
}

func newAudit(s *Store, sampled func(constraint string)) *audit {
	s.settleRoot()
	s.startHistory(nil)
	return &audit{s, Explanation{store: s}, auditAllowance, rand.New(rand.NewPCG(1, 1)), sampled}
}

// checkRun checks what a propagator just did, from a position on the trail.
func (a *audit) checkRun(start int, ok bool) {
	s := a.store
	s.record()
	running, emptied := s.cause, s.emptiedAt()
	for at := int32(start); int(at) < len(s.changes) && (emptied < 0 || at <= emptied); at++ {
		c, whole := s.changes[at], s.whole(at)
		if c.cause != running {
			continue
		}
		// Analysis may ask about any part of a change.
		parts := []uint64{whole.part}
		if c.key >= 0 && whole.part&(whole.part-1) != 0 {
			parts = append(parts, whole.part&-whole.part, 1<<(bits.Len64(whole.part)-1))
		} else if c.key < 0 && c.key.op() != opNe {
			parts = append(parts, c.old+1-2*uint64(c.key.op()))
		}
		for _, part := range parts {
			denied := a.explanation.reason(c, s.history.records[at], citation{part, at})
			a.check(running, append(denied, denial(c.key, part).not()), "a pruning")
		}
	}
	if !ok && emptied < 0 {
		a.check(running, a.explanation.failure(), "a failure")
	}
	if ok && emptied < 0 && len(s.changes) > start {
		a.checkIdempotent(running)
	}
}

// checkIdempotent runs a propagator again if it has promised that this would change nothing.
func (a *audit) checkIdempotent(running cause) {
	s := a.store
	g, before := &s.groups[running>>6], len(s.changes)
	if g.idempotent&s.cells[g.awake]&(1<<(running&63)) == 0 {
		return
	}
	if !s.members[running].Propagate(s) || len(s.changes) != before {
		panic("audit: the promise of Idempotent is false, since a second run pruned more")
	}
}

// check panics if the propagator's constraint can hold while all of clause is false.
func (a *audit) check(propagator cause, clause []literal, what string) {
	s := a.store
	c := s.model.constraints[s.members[propagator].origin]
	scope := c.Scope()
	var vars []Var
	var candidates [][]int
	for _, x := range scope {
		if !slices.Contains(vars, x) {
			vars, candidates = append(vars, x), append(candidates, a.candidates(x, clause))
		}
	}
	trial := assignments{constraint: c, candidates: candidates, chosen: make([]int, len(vars)), values: make([]int, len(scope))}
	for _, x := range scope {
		trial.places = append(trial.places, slices.Index(vars, x))
	}
	count := trial.count()
	exhaustive := count <= auditSamples || count <= a.allowance
	if exhaustive && count > auditSamples {
		a.allowance -= count
	}
	if exhaustive && count > 0 && trial.anyHolds(0) || !exhaustive && trial.sampleHolds(a.random) {
		panic(fmt.Errorf("audit: the reason for %s is wrong, since it still allows the solution %v", what, trial.values))
	}
	if !exhaustive || count > 0 && slices.ContainsFunc(vars, func(x Var) bool { return s.model.Size(x) > auditValues }) {
		a.sampled(c.describe())
	}
}

// candidates returns x's values at the root that make no literal of the clause true.
func (a *audit) candidates(x Var, clause []literal) []int {
	s, e := a.store, Explanation{store: a.store}
	lo, hi := e.Root(x)
	var values []int
	if s.model.Size(x) <= auditValues {
		values = slices.Collect(s.model.Values(x))
	} else {
		centres := []int{lo, hi, 0, s.Min(x), s.Max(x)}
		for _, l := range clause {
			if l.key < 0 && l.key.variable() == x.index {
				centres = append(centres, int(l.val))
			}
		}
		for _, v := range centres {
			values = append(values, v-2, v-1, v, v+1, v+2)
		}
		slices.Sort(values)
	}
	return slices.DeleteFunc(slices.Compact(values), func(v int) bool {
		return v < lo || v > hi || e.IsTrue(x.Ne(v)) || slices.ContainsFunc(clause, func(l literal) bool {
			if l.key >= 0 {
				return l.key == key(x.index) && l.val&maskAt(v-s.edges[x.index].lo) != 0
			}
			return l.key.variable() == x.index && Lit{int(l.val), x, l.key.op()}.Allows(v)
		})
	})
}
