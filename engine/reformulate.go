package engine

import (
	"github.com/cpsolve/cpsolve/engine/internal/core"
	"github.com/cpsolve/cpsolve/engine/internal/presolve"
	"github.com/cpsolve/cpsolve/engine/internal/search"
)

type costRules = presolve.CostRules[*Model, Constraint, Var, Lit]

// CostTerms implements [search.Reformulator].
func (h *host) CostTerms(cost core.Signed) search.CostSum {
	m := h.model
	rules, ok := m.rules().(costRules)
	if !ok {
		return search.CostSum{Terms: []search.Term{{X: cost, Weight: 1}}}
	}
	h.store.core.Charge(postWork * len(m.constraints))
	found := rules.CostSum(m, m.varAt(cost.Var()), cost.Sign())
	sum := search.CostSum{Constant: found.Constant}
	for i, x := range found.Vars {
		t := search.Term{X: x.index.Plus(), Weight: found.Coeffs[i]}
		if t.Weight < 0 {
			t = search.Term{X: t.X.Neg(), Weight: -t.Weight}
		}
		sum.Terms = append(sum.Terms, t)
	}
	for i, l := range found.Lits {
		literal := m.domains.Compare(l.x.index, l.op, l.value)
		if weight := found.Weights[i]; weight > 0 {
			sum.Literals = append(sum.Literals, search.LiteralTerm{Literal: literal, Weight: weight})
		} else if weight < 0 {
			sum.Literals = append(sum.Literals, search.LiteralTerm{Literal: literal.Not(), Weight: -weight})
			sum.Constant += weight
		}
	}
	return sum
}

// ownModel turns the host to a clone of the model that no other worker sees.
func (h *host) ownModel() *Model {
	if h.costRules == nil {
		h.model = h.model.Clone()
		h.explanation.model, h.costRules = h.model, h.model.rules().(costRules)
	}
	return h.model
}

// NewVar implements [search.Reformulator].
func (h *host) NewVar(lo, hi int) core.Var { return h.ownModel().IntVar(lo, hi).index }

// AddLinear implements [search.Reformulator].
func (h *host) AddLinear(terms []search.Term, k int, equal bool) {
	m := h.ownModel()
	coeffs, vars := make([]int, len(terms)), make([]Var, len(terms))
	for i, t := range terms {
		coeffs[i], vars[i] = t.X.Sign()*t.Weight, m.varAt(t.X.Var())
	}
	h.store.core.Charge(postWork * len(terms))
	m.Add(h.costRules.Linear(coeffs, vars, k, equal))
}
