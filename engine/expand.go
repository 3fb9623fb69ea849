package engine

import "github.com/cpsolve/cpsolve/engine/internal/search"

// An expansion is a private copy of a model, with what its expanders add.
type expansion struct {
	model             *Model
	vars, constraints int // of the original, that it has
}

// expand turns the run to the expansion of its model, and returns a yield that leaves the helper variables out.
func (r *run) expand(yield func([]int) bool) (func([]int) bool, error) {
	m := r.model
	if m.expanders == 0 || r.backend != nil {
		return yield, nil
	}
	e := new(expansion)
	if r.solver != nil {
		// The helpers stand where the model's next variable would.
		if e = &r.solver.expansion; e.model == nil || e.vars != len(m.domains.List) {
			r.solver.workers.Release()
			*e = expansion{}
		}
	}
	if err := e.catchUp(m); err != nil {
		*e = expansion{}
		return nil, err
	}
	if r.model = e.model; yield == nil {
		return nil, nil
	}
	return func(values []int) bool { return yield(values[:e.vars:e.vars]) }, nil
}

// catchUp takes in what m has gained.
func (e *expansion) catchUp(m *Model) (err error) {
	if e.model == nil {
		e.model, e.vars = m.CloneVars(), len(m.domains.List)
	}
	x := e.model
	x.looksAhead = m.looksAhead
	x.phases, x.fixedSearch, x.objectives, x.projection, x.sequence = m.phases, m.fixedSearch, m.objectives, m.projection, m.sequence
	defer func() {
		if value := recover(); value != nil {
			err = search.PanicError("expanding "+m.constraints[e.constraints].describe(), value)
		}
	}()
	for ; e.constraints < len(m.constraints); e.constraints++ {
		c := m.constraints[e.constraints]
		x.constraints = append(x.constraints, c)
		x.addExpansionOf(c)
	}
	return x.err
}

func (m *Model) addExpansionOf(c named) {
	if expander, ok := c.Constraint.(Expander); ok {
		for _, part := range expander.Expand(m) {
			if m.AddNamed(c.name, part); m.err == nil {
				m.addExpansionOf(named{part, c.name})
			}
		}
	}
}
