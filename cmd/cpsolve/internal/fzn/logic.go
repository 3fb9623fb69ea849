package fzn

import (
	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
)

func negated(lits []engine.Lit) []engine.Lit {
	for i, l := range lits {
		lits[i] = l.Not()
	}
	return lits
}

// disjunction posts that `holds` requires one of lits, and `fails` none.
func (b *binding) disjunction(lits []engine.Lit, holds, fails engine.Lit) {
	for _, l := range lits {
		b.clause(fails.Not(), l.Not())
	}
	b.clause(append(lits, holds.Not())...)
}

func (b *binding) postClause(c *call) {
	holds, fails := b.controls(c)
	b.disjunction(append(b.lits(c.args[0].refs), negated(b.lits(c.args[1].refs))...), holds, fails)
}

func (b *binding) postOr(c *call) {
	holds, fails := b.controls(c)
	b.disjunction(b.lits(c.args[0].refs), holds, fails)
}

func (b *binding) postAnd(c *call) {
	holds, fails := b.controls(c)
	b.disjunction(negated(b.lits(c.args[0].refs)), fails, holds)
}

func (b *binding) postXor(c *call) {
	lits := b.lits(c.args[0].refs)
	switch c.form {
	case plain:
		b.model.Add(constraint.Xor(lits...))
	case reified:
		b.model.Add(constraint.Xor(append(lits, b.lit(c.control).Not())...))
	case implied:
		b.model.Add(constraint.Implies(b.lit(c.control), constraint.Xor(lits...)))
	}
}

func (b *binding) postSetIn(c *call) {
	holds, fails := b.controls(c)
	x, set := b.intVar(c.args[0].ref), c.args[1].set
	if set.empty() {
		b.clause(holds.Not())
		return
	}
	b.clause(holds.Not(), x.Ge(set.lo))
	b.clause(holds.Not(), x.Le(set.hi))
	run := set.span
	for i := 1; i < len(set.values); i++ {
		if below, above := set.values[i-1], set.values[i]; above > below+1 {
			b.exclude(holds, x, span{below + 1, above - 1})
			b.exclude(fails, x, span{run.lo, below})
			run.lo = above
		}
	}
	b.exclude(fails, x, run)
}

// exclude posts that the condition keeps x out of a span.
func (b *binding) exclude(condition engine.Lit, x engine.Var, s span) {
	if s.lo == s.hi {
		b.clause(condition.Not(), x.Ne(s.lo))
	} else {
		b.clause(condition.Not(), x.Le(s.lo-1), x.Ge(s.hi+1))
	}
}
