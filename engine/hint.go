package engine

import (
	"slices"

	"github.com/cpsolve/cpsolve/engine/internal/core"
	"github.com/cpsolve/cpsolve/engine/internal/search"
)

// WithHint starts the search from a solution, or from literals. A hint that fits
// the model is the first solution, or a part of it, unless completing it proves hard.
// Of one that does not fit, the search keeps what it can, the earlier parts first.
// A hint never rules out a solution. It goes before [Model.FixSearch], and
// shards and backends ignore it.
//
// The solution may be another model's. Variables are then matched by the order in which
// they were made or, if both models use [Model.Name], only by those names.
func WithHint[H Solution | Lit](hints ...H) Option {
	return func(s *settings) {
		for _, h := range hints {
			switch h := any(h).(type) {
			case Solution:
				s.hintSolutions = append(s.hintSolutions, h)
			case Lit:
				s.hint = append(s.hint, h)
			}
		}
	}
}

// gatherHint turns the hinted solutions into literals, which follow those that were given as such.
func (r *run) gatherHint() {
	for _, s := range r.hintSolutions {
		r.hint = append(r.hint, s.literalsIn(r.model)...)
	}
	if r.shards > 0 || r.model.sequence != nil && r.model.sequence.open {
		r.hint = nil
	}
}

// literalsIn gives m's variables the values of their counterparts.
func (s Solution) literalsIn(m *Model) (lits []Lit) {
	byName := len(s.names) > 0 && len(m.names) > 0
	named := map[string][]int{} // variables that share a name are matched in order
	values := s.values[:min(len(s.values), len(s.domains))]
	for v, value := range values {
		if name := s.names[Var{core.Var(v), s.domains[v].Maker}]; name != "" {
			named[name] = append(named[name], value)
		}
	}
	for v, x := range m.Vars() {
		if v < len(values) && (!byName || x.isIn(s.domains)) {
			lits = append(lits, x.Eq(values[v]))
		} else if name := m.names[x]; len(named[name]) > 0 {
			lits, named[name] = append(lits, x.Eq(named[name][0])), named[name][1:]
		}
	}
	return lits
}

func (r *run) describeHint() {
	j := &r.job
	j.Sought = r.sought
	for _, l := range r.hint {
		j.Start = append(j.Start, r.model.domains.Compare(l.x.index, l.op, l.value))
	}
	for _, l := range slices.Concat(r.preferred, r.hint) {
		if l.op == core.Eq {
			j.Hint = append(j.Hint, search.Assignment{Var: l.x.index, Value: l.value})
		}
	}
}
