package constraint

import (
	"slices"

	"github.com/cpsolve/cpsolve/engine"
)

// Clause requires at least one of lits to be true. With none, there is no solution.
func Clause(lits ...engine.Lit) engine.Constraint {
	return &clause{lits: slices.Clone(lits)}
}

type clause struct {
	lits    []engine.Lit
	negated bool // then all of lits must be false
}

// Scope is not kept, since a model may have millions of clauses and seldom asks.
func (c *clause) Scope() []engine.Var {
	vars := make([]engine.Var, len(c.lits))
	for i, l := range c.lits {
		vars[i] = l.Var()
	}
	return vars
}

func (c *clause) Holds(values []int) bool {
	for i, l := range c.lits {
		if l.Allows(values[i]) {
			return !c.negated
		}
	}
	return c.negated
}

func (c *clause) negation() engine.Constraint { return &clause{c.lits, !c.negated} }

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
