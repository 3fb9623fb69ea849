package constraint_test

import (
	"flag"
	"testing"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
	"github.com/cpsolve/cpsolve/engine/enginetest"
)

var effort = flag.Int("effort", 1, "multiplies the number of random cases")

var allRelations = []constraint.Relation{constraint.Eq, constraint.Ne, constraint.Le, constraint.Lt, constraint.Ge, constraint.Gt}

func anyRelation(c *enginetest.Case) constraint.Relation { return allRelations[c.Int(0, 5)] }

func anyVars(c *enginetest.Case, least, most int) []engine.Var {
	return c.Vars(c.Int(least, most), engine.MinValue, engine.MaxValue)
}

func anyInts(c *enginetest.Case, n, lo, hi int) []int {
	values := make([]int, n)
	for i := range values {
		values[i] = c.Int(lo, hi)
	}
	return values
}

func anyFlag(c *enginetest.Case) engine.Lit {
	if c.Int(0, 2) == 0 {
		return c.Lit()
	}
	return c.Model().BoolVar().Eq(c.Int(0, 1))
}

func randomAutomaton(c *enginetest.Case) engine.Constraint {
	const states, letters = 4, 5
	table, accepting := anyInts(c, states*letters, -1, states-1), c.Int(0, 1<<states-1)
	return constraint.Regular(c.Vars(c.Int(0, 6), -100, 100), 0, func(state, value int) (int, bool) {
		after := table[state*letters+(value+100)%letters]
		return after, after >= 0
	}, func(state int) bool { return accepting>>state&1 != 0 })
}

var generalBuilders = map[string]func(*enginetest.Case) engine.Constraint{
	"Lit": func(c *enginetest.Case) engine.Constraint { return c.Lit() },
	"Compare": func(c *enginetest.Case) engine.Constraint {
		return constraint.Compare(c.Var(), anyRelation(c), c.Var())
	},
	"Offset": func(c *enginetest.Case) engine.Constraint {
		return constraint.Linear([]int{-1, 1}, anyVars(c, 2, 2), anyRelation(c), c.Int(-3, 3))
	},
	"Linear": func(c *enginetest.Case) engine.Constraint {
		vars := anyVars(c, 0, 5)
		return constraint.Linear(anyInts(c, len(vars), -4, 4), vars, anyRelation(c), c.Int(-6, 6))
	},
	"BooleanSum": func(c *enginetest.Case) engine.Constraint {
		vars := c.Vars(c.Int(2, 7), 0, 1)
		return constraint.Linear(anyInts(c, len(vars), -2, 2), vars, anyRelation(c), c.Int(-2, 3))
	},
	"Clause": func(c *enginetest.Case) engine.Constraint {
		return constraint.Clause([]engine.Lit{c.Lit(), c.Lit(), c.Lit()}[:c.Int(0, 3)]...)
	},
	"Element": func(c *enginetest.Case) engine.Constraint {
		return constraint.Element(c.Var(), c.Var(), anyVars(c, 0, 4))
	},
	"ElementOf": func(c *enginetest.Case) engine.Constraint {
		values := anyInts(c, []int{c.Int(0, 6), 100}[c.Int(0, 1)], -3, 5)
		if len(values) > 2 {
			values[c.Int(0, 2)] = []int{1, 70, 1_000_000_000}[c.Int(0, 2)]
		}
		return constraint.ElementOf(c.Var(), c.Var(), values)
	},
	"Min":   func(c *enginetest.Case) engine.Constraint { return constraint.Min(c.Var(), anyVars(c, 1, 4)...) },
	"Max":   func(c *enginetest.Case) engine.Constraint { return constraint.Max(c.Var(), anyVars(c, 1, 4)...) },
	"Abs":   func(c *enginetest.Case) engine.Constraint { return constraint.Abs(c.Var(), c.Var()) },
	"Times": func(c *enginetest.Case) engine.Constraint { return constraint.Times(c.Var(), c.Var(), c.Var()) },
	"Div":   func(c *enginetest.Case) engine.Constraint { return constraint.Div(c.Var(), c.Var(), c.Var()) },
	"Mod":   func(c *enginetest.Case) engine.Constraint { return constraint.Mod(c.Var(), c.Var(), c.Var()) },
	"Count": func(c *enginetest.Case) engine.Constraint {
		return constraint.Count(c.Var(), c.Int(0, 2), anyVars(c, 0, 5)...)
	},
	"Lex": func(c *enginetest.Case) engine.Constraint {
		n, limit := c.Int(0, 4), []int{2, engine.MaxValue}[c.Int(0, 1)]
		return constraint.Lex(c.Vars(n, -limit, limit), anyRelation(c), c.Vars(max(n+c.Int(-2, 2)/2, 0), -limit, limit))
	},
	"Regular": randomAutomaton,
}

func checkAloneAndFlagged(t *testing.T, build func(*enginetest.Case) engine.Constraint, trials int) {
	t.Helper()
	for name, wrapped := range map[string]func(*enginetest.Case) engine.Constraint{
		"alone":   build,
		"Implies": func(c *enginetest.Case) engine.Constraint { return constraint.Implies(anyFlag(c), build(c)) },
		"Iff":     func(c *enginetest.Case) engine.Constraint { return constraint.Iff(anyFlag(c), build(c)) },
	} {
		if err := enginetest.Check(wrapped, enginetest.WithTrials(trials**effort)); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestGeneralConstraintsAgreeWithHolds(t *testing.T) {
	for name, build := range generalBuilders {
		t.Run(name, func(t *testing.T) { checkAloneAndFlagged(t, build, 50) })
	}
}

func TestFlagsNest(t *testing.T) {
	checkAloneAndFlagged(t, func(c *enginetest.Case) engine.Constraint {
		wrap := []func(engine.Lit, engine.Constraint) engine.Constraint{constraint.Implies, constraint.Iff}[c.Int(0, 1)]
		return wrap(anyFlag(c), generalBuilders[[]string{"Offset", "Linear", "Clause", "Max"}[c.Int(0, 3)]](c))
	}, 50)
}
