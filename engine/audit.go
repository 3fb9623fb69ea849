package engine

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/cpsolve/cpsolve/engine/internal/core"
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
	allowance int
	random    *rand.Rand
	sampled   func(constraint string)
}

func (h *host) startAudit(sampled func(constraint string)) {
	h.audit = &audit{auditAllowance, rand.New(rand.NewPCG(1, 1)), sampled}
	h.store.core.StartAudit()
}

// Audit implements [core.Host].
func (h *host) Audit(p core.Propagator, clause []core.Literal, what string) {
	a, c := h.audit, h.originOf(p)
	scope := c.Scope()
	var vars []Var
	var candidates [][]int
	for _, x := range scope {
		if !slices.Contains(vars, x) {
			vars, candidates = append(vars, x), append(candidates, h.candidates(x, clause))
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
	if !exhaustive || count > 0 && slices.ContainsFunc(vars, func(x Var) bool { return h.model.Size(x) > auditValues }) {
		a.sampled(c.describe())
	}
}

// candidates returns x's values at the root that make no literal of the clause true.
func (h *host) candidates(x Var, clause []core.Literal) []int {
	s, m := &h.store, h.model
	lo, hi := h.explanation.Root(x)
	var values []int
	if m.Size(x) <= auditValues {
		values = slices.Collect(m.Values(x))
	} else {
		centres := []int{lo, hi, 0, s.Min(x), s.Max(x)}
		for _, l := range clause {
			if l.Key < 0 && l.Key.Var() == x.index {
				_, value := l.Comparison()
				centres = append(centres, value)
			}
		}
		for _, v := range centres {
			values = append(values, v-2, v-1, v, v+1, v+2)
		}
		slices.Sort(values)
	}
	return slices.DeleteFunc(slices.Compact(values), func(v int) bool {
		return v < lo || v > hi || !s.core.AtRoot(x.index, v) || slices.ContainsFunc(clause, func(l core.Literal) bool {
			return l.Key.Var() == x.index && m.domains.Allows(l, v)
		})
	})
}
