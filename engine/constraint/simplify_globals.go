package constraint

import (
	"slices"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/internal/presolve"
)

// rebuilder returns what makes the same constraint on another scope, or nil if c's type is not listed here.
// A constraint that is not listed, like any of a user's own, pins its variables.
func rebuilder(c engine.Constraint) func(scope []engine.Var) engine.Constraint {
	type vars = []engine.Var
	switch c := c.(type) {
	case *allDifferent:
		return func(x vars) engine.Constraint { return &allDifferent{x, c.offsets, repeatsVar(x)} }
	case *arithmetic:
		return func(x vars) engine.Constraint { return &arithmetic{[3]engine.Var(x), c.op} }
	case *count:
		return func(x vars) engine.Constraint { return &count{x, c.value} }
	case *element:
		return func(x vars) engine.Constraint { return &element{x} }
	case *elementOf:
		return func(x vars) engine.Constraint { return &elementOf{[2]engine.Var(x), c.values} }
	case *extremum:
		return func(x vars) engine.Constraint { return &extremum{x, c.least} }
	case *lex:
		return func(x vars) engine.Constraint { return &lex{x, c.split, c.rel} }
	case *predicate:
		return func(x vars) engine.Constraint { return &predicate{x, c.holds} }
	case *product:
		return func(x vars) engine.Constraint { return &product{x, c.target} }
	case *regular:
		return func(x vars) engine.Constraint { return Regular(x, c.start, c.next, c.accepts) }
	case *runs:
		return func(x vars) engine.Constraint { return &runs{x, c.lengths} }
	case *table:
		return func(x vars) engine.Constraint { return &table{x, c.tuples} }
	}
	return nil
}

// claim ranks the variables that c cannot do without.
func (s *simplifier) claim(c engine.Constraint) {
	switch c := c.(type) {
	case engine.Lit, *clause, *xor, *atMostOne, *linear, *literalSum:
	case *reified:
		s.claim(c.inner)
	default:
		rank := presolve.Whole
		if rebuilder(c) == nil {
			rank = presolve.Pinned
		}
		for _, x := range c.Scope() {
			s.Claim(x.Index(), rank)
		}
	}
}

// rename puts one variable in place of all that are equal.
func (s *simplifier) rename(c engine.Constraint) engine.Constraint {
	scope := c.Scope()
	if !slices.ContainsFunc(scope, func(x engine.Var) bool { return s.StandIn(x.Index()) != x.Index() }) {
		return c
	}
	rebuild := rebuilder(c)
	if rebuild == nil {
		return c
	}
	renamed := make([]engine.Var, len(scope))
	for i, x := range scope {
		renamed[i] = s.vars[s.StandIn(x.Index())]
	}
	return rebuild(renamed)
}
