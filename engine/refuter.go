package engine

import (
	"context"
	"slices"

	"github.com/cpsolve/cpsolve/engine/internal/core"
)

const (
	// maxRefutations caps the clauses for one set of values, since each costs a propagation.
	maxRefutations = 64
	// maxShrunk is the longest scope whose variables are worth a propagation each.
	maxShrunk = 2000
)

// A refuter says why values break a constraint, in clauses that a [Backend] can
// add to its own search. It asks the constraint's propagators, and is for one goroutine.
type refuter struct {
	host      *host
	interrupt core.Interrupt
	vars      []Var // the scope, without repeats
	root      core.Outcome
}

// newRefuter sets up c on m's variables, and returns [refuter.refute]. It does not read m's own constraints.
func newRefuter(m *Model, c Constraint) (func(context.Context, []int) ([][]Lit, error), error) {
	m = m.CloneVars()
	if m.Add(c); m.err != nil {
		return nil, m.err
	}
	r := &refuter{host: newHost(m, true), vars: slices.Clone(c.Scope())}
	slices.SortFunc(r.vars, func(x, y Var) int { return int(x.index - y.index) })
	r.vars = slices.Compact(r.vars)
	r.host.store.core.Obey(&r.interrupt)
	r.root = r.host.Post()
	return r.refute, m.err
}

// refute returns clauses that follow from the constraint alone, and that values
// make false. There is a value for each variable of the model, by index. Separate
// faults, such as two stray loops, get a clause each, and values that meet the
// constraint get none. Each literal is an Eq or a Ne. Once ctx has ended, the refuter is spent.
func (r *refuter) refute(ctx context.Context, values []int) ([][]Lit, error) {
	defer context.AfterFunc(ctx, r.interrupt.Stop)()
	s := &r.host.store
	if r.root != core.Conflict {
		r.root = s.core.Propagate()
	}
	if r.root == core.Conflict {
		return [][]Lit{nil}, nil
	}
	var clauses [][]Lit
	var facts []core.Literal
	for _, x := range r.vars {
		if value := values[x.index]; !s.Has(x, value) {
			clauses = append(clauses, []Lit{x.Ne(value)})
		} else if !s.Fixed(x) {
			facts = append(facts, s.compile(x.Eq(value)))
		}
	}
	for len(clauses) < maxRefutations && len(facts) > 0 && ctx.Err() == nil {
		clause, refuted := s.core.Refute(facts)
		if !refuted {
			break
		}
		if len(without(facts, clause)) == 0 && len(facts) <= maxShrunk {
			clause = r.shrink(facts)
		}
		if clauses = append(clauses, r.spell(clause, values)); len(clause) == 0 {
			break
		}
		facts = without(facts, clause)
	}
	return clauses, ctx.Err()
}

// without returns the facts on the variables that a clause does not name.
func without(facts, clause []core.Literal) []core.Literal {
	named := make(map[core.Var]bool, len(clause))
	for _, l := range clause {
		named[l.Key.Var()] = true
	}
	return slices.DeleteFunc(slices.Clone(facts), func(l core.Literal) bool { return named[l.Key.Var()] })
}

// shrink is for propagators that cannot explain. It drops each fact without which they still fail, and negates the rest.
func (r *refuter) shrink(facts []core.Literal) (clause []core.Literal) {
	for i := len(facts) - 1; i >= 0; i-- {
		fewer := slices.Delete(slices.Clone(facts), i, i+1)
		if _, refuted := r.host.store.core.Refute(fewer); refuted {
			facts = fewer
		} else {
			clause = append(clause, facts[i].Not())
		}
	}
	return clause
}

// spell turns a clause of the store, which values make false, into comparisons for equality.
func (r *refuter) spell(clause []core.Literal, values []int) (lits []Lit) {
	m, s := r.host.model, &r.host.store
	for _, l := range clause {
		x := m.varAt(l.Key.Var())
		var others []Lit
		if l.Key >= 0 {
			for value := range m.Values(x) {
				if s.Has(x, value) && m.domains.Allows(l, value) {
					others = append(others, x.Eq(value))
				}
			}
		}
		if l.Key < 0 || len(others) == m.Size(x)-1 {
			others = []Lit{x.Ne(values[x.index])}
		}
		lits = append(lits, others...)
	}
	return lits
}
