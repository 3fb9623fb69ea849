package constraint

import (
	"errors"
	"fmt"
	"slices"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/cnf"
)

// Patterns are the rows of a [Match]. They never change, so any number of
// constraints, models and threads may share them.
type Patterns struct {
	count, width, distinct int
	sets                   []uint32 // row after row
	err                    error
}

// NewPatterns copies rows, which must all have one length. Each entry is a set
// of values, in which bit v stands for v. In the first `distinct` columns no value may repeat.
func NewPatterns(rows [][]uint32, distinct int) *Patterns {
	p := &Patterns{count: len(rows), distinct: distinct, sets: slices.Concat(rows...)}
	for i, row := range rows {
		if p.width = len(rows[0]); len(row) != p.width {
			return &Patterns{err: fmt.Errorf("its pattern %d has %d sets, but pattern 0 has %d", i, len(row), p.width)}
		}
	}
	return p
}

func (p *Patterns) row(i int) []uint32 { return p.sets[i*p.width:][:p.width] }

// Match requires that, in one of the patterns, each variable's value is in its
// column's set. It is a [Table] whose rows are sets, so one row can stand for all
// the orders of some values. The variables' values must lie in 0..31.
func Match(vars []engine.Var, patterns *Patterns) engine.Constraint {
	return &match{slices.Clone(vars), patterns}
}

type match struct {
	vars     []engine.Var
	patterns *Patterns
}

func (c *match) Scope() []engine.Var { return c.vars }

func (c *match) Holds(values []int) bool {
	for i, value := range values[:c.patterns.distinct] {
		if slices.Contains(values[:i], value) {
			return false
		}
	}
	for i := range c.patterns.count {
		if slices.EqualFunc(c.patterns.row(i), values, func(set uint32, value int) bool { return set>>uint(value)&1 != 0 }) {
			return true
		}
	}
	return false
}

func (c *match) Validate(m *engine.Model) error {
	switch p := c.patterns; {
	case p == nil:
		return errors.New("its patterns are nil")
	case p.err != nil:
		return p.err
	case p.count > 0 && p.width != len(c.vars):
		return fmt.Errorf("its patterns have %d sets, for %d variables", p.width, len(c.vars))
	case p.distinct < 0 || p.distinct > len(c.vars):
		return fmt.Errorf("%d of its %d variables cannot differ", p.distinct, len(c.vars))
	}
	for _, x := range c.vars {
		if lo, hi := m.Bounds(x); lo < 0 || hi > 31 {
			return fmt.Errorf("%s has values outside 0..31", m.VarName(x))
		}
	}
	return nil
}

// exclusions returns literals that are all true just if the variables fit a pattern.
func (c *match) exclusions(m *engine.Model, pattern int) (lits []engine.Lit) {
	for i, set := range c.patterns.row(pattern) {
		for value := range m.Values(c.vars[i]) {
			if set>>value&1 == 0 {
				lits = append(lits, c.vars[i].Ne(value))
			}
		}
	}
	return lits
}

func (c *match) Encode(b *cnf.Builder) {
	chosen := make([]cnf.Lit, c.patterns.count)
	for i := range chosen {
		chosen[i] = b.NewLit()
		for _, l := range c.exclusions(b.Model(), i) {
			b.Clause(-chosen[i], b.Lit(l))
		}
	}
	b.Clause(chosen...)
	b.Post(AllDifferent(c.vars[:c.patterns.distinct]...))
}

func (c *match) Form() statement {
	return statement{Text: text("Match(%v)", c.vars), Parts: func(w writer) []engine.Constraint {
		fits := make([]engine.Lit, c.patterns.count)
		for i := range fits {
			fits[i] = w.Truth(mapped(c.exclusions(w.Model(), i), func(l engine.Lit) engine.Constraint { return l })...)
		}
		return all(Clause(fits...), AllDifferent(c.vars[:c.patterns.distinct]...))
	}}
}

func (c *match) Post(setup *engine.Setup) {
	setup.Exact()
	if c.patterns.count == 0 {
		setup.Clause()
		return
	}
	setup.Add(newPropagator(setup, newLivePatterns(setup, c)), engine.Moderate, engine.OnDomain, c.vars...)
}
