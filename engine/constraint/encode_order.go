package constraint

import (
	"cmp"

	"github.com/cpsolve/cpsolve/engine/cnf"
)

// Encode says, of a maximum, that no variable is above it and one is equal.
func (c *extremum) Encode(b *cnf.Builder) {
	result, vars, rel := c.vars[0], c.vars[1:], Le
	if c.least {
		rel = Ge
	}
	for _, x := range vars {
		b.Post(Compare(x, rel, result))
	}
	for value, lit := range b.Values(result) {
		clause := []cnf.Lit{-lit}
		for _, x := range vars {
			clause = append(clause, b.Eq(x, value))
		}
		b.Clause(clause...)
	}
}

// Encode gives each position a literal that the relation is still to be met there or later.
func (c *lex) Encode(b *cnf.Builder) {
	left, right := c.vars[:c.split], c.vars[c.split:]
	// A difference must go the relation's way, and a tie passes the duty on.
	orEqual := [...]Relation{Eq: Eq, Le: Le, Lt: Le, Ge: Ge, Gt: Ge}[c.rel]
	open := cnf.True
	for i := range min(len(left), len(right)) {
		if c.rel != Ne {
			b.PostIf(open, Compare(left[i], orEqual, right[i]))
		}
		stillOpen := b.NewLit()
		for value, lit := range b.Values(left[i]) {
			b.Clause(-open, -lit, -b.Eq(right[i], value), stillOpen)
		}
		open = stillOpen
	}
	if !c.rel.holds(cmp.Compare(len(left), len(right)), 0) {
		b.Clause(-open)
	}
}
