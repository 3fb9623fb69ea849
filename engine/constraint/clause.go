package constraint

import (
	"slices"

	"github.com/cpsolve/cpsolve/engine"
)

// Clause requires at least one of lits to be true. With none, there is no solution.
func Clause(lits ...engine.Lit) engine.Constraint {
	vars := make([]engine.Var, len(lits))
	for i, l := range lits {
		vars[i] = l.Var()
	}
	return &clause{lits: slices.Clone(lits), vars: vars}
}

type clause struct {
	lits    []engine.Lit
	vars    []engine.Var
	negated bool // then all of lits must be false
}

func (c *clause) Scope() []engine.Var { return c.vars }

func (c *clause) Holds(values []int) bool {
	for i, l := range c.lits {
		if l.Allows(values[i]) {
			return !c.negated
		}
	}
	return c.negated
}

func (c *clause) negation() engine.Constraint { return &clause{c.lits, c.vars, !c.negated} }

func (c *clause) Post(setup *engine.Setup) {
	c.postGuarded(setup, guard{})
	setup.Exact()
}

func (c *clause) postGuarded(setup *engine.Setup, g guard) {
	if !c.negated {
		g.clause(setup, c.lits...)
		return
	}
	for _, l := range c.lits {
		g.clause(setup, l.Not())
	}
}
