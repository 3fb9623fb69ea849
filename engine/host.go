package engine

import (
	"math/bits"
	"slices"
	"sync"

	"github.com/cpsolve/cpsolve/engine/internal/core"
	"github.com/cpsolve/cpsolve/engine/internal/search"
)

// A host is one worker with its store and propagators. It is how the packages
// below reach a model's constraints, of whose types they know nothing.
type host struct {
	worker      search.Worker
	store       Store
	setup       Setup
	explanation Explanation
	model       *Model
	propagators []Propagator // by number
	origins     []int32      // likewise: the model's constraint that it comes from
	// The constraint of each propagator that cannot explain, whose scope makes the reason.
	unexplained map[core.Propagator]Constraint
	posted      int          // of the model's constraints
	implied     []Constraint // by presolve, once posted
	origin      int32        // of what is being posted; an implied constraint has the complement of its place
	posting     bool
	audit       *audit
	graph       *search.Graph // made when first needed
	costRules   costRules     // set once the model is a clone of its own
}

// hosts keeps buffers between searches, since set-up is half the cost of an easy puzzle.
var hosts = sync.Pool{New: func() any { return new(host) }}

// maxPooledBytes keeps a batch of small searches from holding on to a huge store.
const maxPooledBytes = 16 << 20

func newHost(m *Model, learns bool) *host {
	h := hosts.Get().(*host)
	h.model, h.explanation.model, h.posted, h.posting, h.audit, h.graph, h.implied = m, m, 0, false, nil, nil, nil
	h.costRules = nil
	h.setup = Setup{host: h, literals: h.setup.literals, slabs: h.setup.slabs, unbundle: learns}
	h.store.core.Reset(h, len(m.domains.List))
	if h.worker.Reset(h, &h.store.core, learns); learns {
		h.store.core.StartLearning()
	}
	return h
}

// Release implements [search.Poster].
func (h *host) Release() {
	if h.worker.Bytes() < maxPooledBytes {
		clear(h.propagators)
		h.unexplained = nil
		h.setup.reclaim()
		h.propagators, h.origins, h.model, h.explanation.model, h.worker.Thread = h.propagators[:0], h.origins[:0], nil, nil, nil
		hosts.Put(h)
	}
}

// postWork is what posting a constraint is taken to cost.
const postWork = 250

// Post implements [search.Poster].
func (h *host) Post() core.Outcome {
	s, p := &h.store, &h.setup
	if !h.Current() {
		h.graph = nil
	}
	s.core.Grow(&h.model.domains)
	h.posting = true
	for ; h.posted < len(h.model.constraints) && !p.refuted; h.posted++ {
		if given, ok := h.model.constraints[h.posted].Constraint.(Lit); ok {
			p.refuted = !s.core.Assert(s.compile(given))
		} else if s.core.Charge(postWork); s.core.Stopped() {
			break
		} else {
			h.origin = int32(h.posted)
			p.Post(h.model.constraints[h.posted].Constraint)
		}
	}
	switch h.posting = false; {
	case p.refuted:
		return core.Conflict
	case h.posted < len(h.model.constraints):
		return core.Interrupted
	}
	return core.Fixpoint
}

// PostImplied implements [search.Poster].
func (h *host) PostImplied(implied any) bool {
	h.implied, h.posting = implied.([]Constraint), true
	for i, c := range h.implied {
		h.origin = ^int32(i)
		h.store.core.Charge(postWork)
		h.setup.Post(c)
	}
	h.posting = false
	return !h.setup.refuted
}

// Current implements [search.Poster].
func (h *host) Current() bool {
	return h.posted == len(h.model.constraints) && h.store.core.Vars() == len(h.model.domains.List)
}

// Graph implements [search.Poster].
func (h *host) Graph() *search.Graph {
	if m := h.model; h.graph == nil {
		h.graph = search.NewGraph(len(m.domains.List), len(m.constraints), func(c int) []core.Var { return indexes(m.constraints[c].Scope()) })
	}
	return h.graph
}

// Permutations implements [search.Poster].
func (h *host) Permutations() (groups [][]core.Var) {
	if _, allWords := h.store.core.Masks(); !allWords {
		return nil
	}
	for _, c := range h.model.Constraints() {
		scope := c.Scope()
		if len(scope) <= 2 {
			continue
		}
		var values uint64
		for _, x := range scope {
			values |= h.model.domains.List[x.index].Mask
		}
		distinct, ok := c.(interface{ DistinctGroups() ([][]Var, bool) })
		if !ok || bits.OnesCount64(values) != len(scope) {
			return nil
		}
		if parts, _ := distinct.DistinctGroups(); parts == nil {
			return nil
		}
		groups = append(groups, indexes(scope))
	}
	return groups
}

func (h *host) add(p Propagator, cost Cost, c Constraint) core.Propagator {
	number := h.store.core.AddPropagator(core.Cost(cost))
	if n := int(number) + 1; n > len(h.propagators) {
		h.propagators, h.origins = slices.Grow(h.propagators, n-len(h.propagators))[:n], slices.Grow(h.origins, n-len(h.origins))[:n]
	}
	h.propagators[number], h.origins[number] = p, h.origin
	if h.worker.Learns() {
		if _, explains := p.(Explainer); !explains {
			if h.unexplained == nil {
				h.unexplained = map[core.Propagator]Constraint{}
			}
			h.unexplained[number] = c
		}
	}
	return number
}

// Culprit implements [search.Poster].
func (h *host) Culprit() string {
	if h.posting {
		return "setting up " + h.constraintAt(h.origin).describe()
	}
	if p, ok := h.store.core.Running(); ok {
		return h.originOf(p).describe()
	}
	return "the search"
}

func (h *host) originOf(p core.Propagator) named { return h.constraintAt(h.origins[p]) }

func (h *host) constraintAt(origin int32) named {
	if origin == wholeModel {
		return named{conjunction{h.model}, "linear relaxation"}
	}
	if origin < 0 {
		return named{Constraint: h.implied[^origin]}
	}
	return h.model.constraints[origin]
}

// Propagate implements [core.Host].
func (h *host) Propagate(p core.Propagator) bool { return h.propagators[p].Propagate(&h.store) }

// Explain implements [core.Host].
func (h *host) Explain(p core.Propagator, e *core.Explanation) {
	if h.explanation.core != e {
		h.explanation.core = e
	}
	if explainer, ok := h.propagators[p].(Explainer); ok {
		explainer.Explain(&h.explanation)
	} else {
		h.explanation.ask(h.propagators[p], h.unexplained[p])
	}
}

// Relax implements [core.Host].
func (h *host) Relax(p core.Propagator, yield func([]int, []core.Var, int)) {
	if r, ok := h.propagators[p].(Relaxer); ok {
		r.Relax(&h.store, func(coeffs []int, vars []Var, k int) { yield(coeffs, indexes(vars), k) })
	}
}
