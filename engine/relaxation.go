package engine

import (
	"math"

	"github.com/cpsolve/cpsolve/engine/internal/core"
	"github.com/cpsolve/cpsolve/engine/internal/linearize"
	"github.com/cpsolve/cpsolve/engine/internal/search"
)

// wholeModel is the origin of a propagator that rests on all constraints.
const wholeModel = math.MinInt32

// MostlyLinear implements [portfolio.Source].
func (r *run) MostlyLinear() bool {
	rules := r.model.rules()
	return rules != nil && rules.MostlyLinear(r.model)
}

// Link implements [search.Poster].
func (h *host) Link() (*linearize.Link, core.Propagator) {
	w, rules := &h.worker, h.model.rules()
	// An audit is about the model's own propagators, and would have to try all its assignments for this one.
	if rules == nil || h.audit != nil && w.Favourite != search.RelaxedName {
		return nil, 0
	}
	b := linearize.NewBuilder(w.Store)
	rules.Linearize(h.model, b, Lit.decode)
	link := b.Link(w.Cost, w.Optimizing)
	if link == nil {
		return nil, 0
	}
	h.origin = wholeModel
	return link, h.add(certified{&link.Pruner}, Expensive, nil)
}

// certified is a relaxation's pruner as a [Propagator].
type certified struct{ pruner *linearize.Pruner }

func (c certified) Propagate(*Store) bool  { return c.pruner.Propagate() }
func (c certified) Explain(e *Explanation) { c.pruner.Explain(e.core) }

// A conjunction is all of a model's constraints as one.
type conjunction struct{ model *Model }

func (c conjunction) Scope() []Var { return c.model.Vars() }

func (c conjunction) Holds(values []int) bool {
	var scoped []int
	for _, part := range c.model.constraints {
		scoped = scoped[:0]
		for _, x := range part.Scope() {
			scoped = append(scoped, values[x.index])
		}
		if !part.Holds(scoped) {
			return false
		}
	}
	return true
}
