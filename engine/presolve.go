package engine

import (
	"slices"

	"github.com/cpsolve/cpsolve/engine/internal/core"
	"github.com/cpsolve/cpsolve/engine/internal/presolve"
)

// minSimplified is how many constraints other than literals make a model without an
// objective worth simplifying. Puzzles have fewer, and set-up is half of what they cost.
const minSimplified = 500

// WithPresolve says whether to search a simplified copy of the model, in which equal
// variables are one, and fixed ones and duplicate constraints are gone. The solutions are the
// same, though they may come in another order. By default that is done for a model with an
// objective or 500 constraints, unless it has [Model.FixSearch]. It is never done for a [Solver],
// which may be asked about any variable later, nor with shards, a backend, a symmetry or a sequence.
func WithPresolve(on bool) Option { return func(s *settings) { s.simplifies = &on } }

// skipPresolve says that simplifying m would not pay. [WithPresolve] overrides it.
func skipPresolve(m *Model) { m.asWritten = true }

type presolveRules = presolve.Rules[*Model, Constraint, Lit]

// rules returns nil if no constraint gives them anything to go on.
func (m *Model) rules() presolveRules {
	for _, c := range m.constraints {
		if source, ok := c.Constraint.(interface{ Presolver() presolveRules }); ok {
			return source.Presolver()
		}
	}
	return nil
}

// Presolve implements [portfolio.Source].
func (r *run) Presolve() (implied any, count int) {
	if rules := r.model.rules(); rules != nil {
		constraints := rules.Implied(r.model)
		return constraints, len(constraints)
	}
	return nil, 0
}

func (r *run) worthSimplifying() bool {
	switch m := r.model; {
	case r.solver != nil || r.shards > 0 || r.backend != nil || m.symmetries != nil || m.sequence != nil:
		return false
	case r.simplifies != nil:
		return *r.simplifies
	case m.fixedSearch || m.asWritten || len(m.constraints) < minSimplified && !m.HasObjective():
		return false
	}
	count := 0
	for _, c := range r.model.constraints {
		if _, given := c.Constraint.(Lit); !given {
			count++
		}
	}
	return count >= minSimplified || r.model.HasObjective()
}

// simplify may turn the run to a smaller model, and returns a yield for that model's solutions.
func (r *run) simplify(yield func([]int) bool) func([]int) bool {
	if !r.worthSimplifying() {
		return yield
	}
	smaller, restorer := r.simplified()
	if smaller == nil {
		return yield
	}
	if r.model = smaller; yield == nil {
		return nil
	}
	return func(values []int) bool {
		restorer.Restore(values)
		return yield(values)
	}
}

// simplified returns nil if there is nothing to go on, or if a substitution could overflow.
// Objectives and assumptions keep their variables, so that what a search reports of them needs no translation.
func (r *run) simplified() (*Model, *presolve.Restorer) {
	m, rules := r.model, r.model.rules()
	if rules == nil {
		return nil, nil
	}
	task := &presolve.Task[Constraint, Lit]{
		Variables: presolve.NewVariables(&m.domains), Constraints: make([]Constraint, len(m.constraints)),
		Decode: Lit.decode, Stopped: func() bool { return r.ctx.Err() != nil },
	}
	for i, c := range m.constraints {
		task.Constraints[i] = c.Constraint
	}
	r.claim(task.Variables)
	if !rules.Simplify(m, task) {
		return nil, nil
	}
	smaller := m.CloneVars()
	smaller.objectives, smaller.fixedSearch, smaller.looksAhead = m.objectives, m.fixedSearch, m.looksAhead
	if task.Refuted {
		smaller.Add(task.Constraints...)
		return smaller, &presolve.Restorer{}
	}
	var restorer *presolve.Restorer
	smaller.domains, restorer = task.Domains()
	for i, c := range task.Constraints {
		if c != nil && i < len(m.constraints) {
			smaller.AddNamed(m.constraints[i].name, c)
		} else if c != nil {
			smaller.Add(c)
		}
	}
	if smaller.err != nil {
		return nil, nil
	}
	r.carryOver(smaller, task.Variables)
	return smaller, restorer
}

// claim tells presolve of the variables that the search itself speaks of.
func (r *run) claim(vs *presolve.Variables) {
	for _, cost := range r.model.objectives {
		vs.Claim(cost.Var().Index(), presolve.Objective)
		vs.Keep(cost.Var().Index())
	}
	for _, l := range r.assumptions {
		vs.Claim(l.x.Index(), presolve.Whole)
		vs.Keep(l.x.Index())
	}
	for _, phase := range r.model.phases {
		for _, v := range phase.Vars {
			vs.Want(int(v))
		}
	}
	for _, x := range r.model.projection {
		vs.Want(x.Index())
	}
}

// carryOver gives the smaller model the phases and the projection, and turns the hints to it.
func (r *run) carryOver(smaller *Model, vs *presolve.Variables) {
	m := r.model
	for _, phase := range m.phases {
		phase.Vars = slices.Clone(phase.Vars)
		for i, v := range phase.Vars {
			phase.Vars[i] = core.Var(vs.StandIn(int(v)))
		}
		smaller.phases = append(smaller.phases, phase)
	}
	if m.projection != nil {
		smaller.projection = []Var{}
		for _, x := range m.projection {
			smaller.projection = append(smaller.projection, m.varAt(core.Var(vs.StandIn(x.Index()))))
		}
	}
	hints := r.hint
	r.hint = nil
	for _, l := range hints {
		if hint, open := smaller.translate(l, vs); open {
			r.hint = append(r.hint, hint)
		}
	}
}

// translate returns what a literal of the original says in the simplified model m, unless that is decided.
func (m *Model) translate(l Lit, vs *presolve.Variables) (translated Lit, open bool) {
	// A value that is ruled out still says which others are near.
	if lo, hi := vs.Bounds(l.x.Index()); l.op == core.Eq && hi-lo > 1 {
		image := vs.Image(l.x.Index())
		return m.varAt(core.Var(image.Var)).Eq(image.Inverse(l.value)), true
	}
	unfolded := vs.Unfold(l.decode())
	if unfolded.Decided() {
		return Lit{}, false
	}
	x := m.varAt(core.Var(unfolded.Var))
	switch lo, hi := m.Bounds(x); {
	case hi == lo+1 && unfolded.Negated:
		return x.Eq(lo), true
	case hi == lo+1, unfolded.Equal && !unfolded.Negated:
		return x.Eq(unfolded.Value), true
	case unfolded.Equal:
		return x.Ne(unfolded.Value), true
	case unfolded.Negated:
		return x.Lt(unfolded.Value), true
	}
	return x.Ge(unfolded.Value), true
}

func (l Lit) decode() presolve.Literal {
	decoded := presolve.Literal{Value: l.value, Var: int32(l.x.index), Equal: l.op == core.Eq || l.op == core.Ne, Negated: l.op == core.Ne}
	if l.op == core.Le {
		decoded.Value, decoded.Negated = l.value+1, true
	}
	return decoded
}
