package constraint_test

import (
	"runtime"
	"slices"
	"testing"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
	"github.com/cpsolve/cpsolve/engine/enginetest"
)

// neverFails builds models from build's random cases, and requires that finding
// all solutions meets no dead end, which is so if every value left is in a solution.
func neverFails(t *testing.T, name string, build func(c *enginetest.Case, x []engine.Var) engine.Constraint) {
	t.Helper()
	err := enginetest.Check(func(c *enginetest.Case) engine.Constraint {
		m := c.Model()
		x := make([]engine.Var, 5)
		for i := range x {
			x[i] = m.IntVarOf(anyInts(c, 3, -2, 3)...)
		}
		rule := build(c, x)
		alone := m.Clone()
		alone.Add(rule)
		order := m.Vars()
		slices.Reverse(order[c.Int(0, 4):])
		alone.Branch(order, engine.InputOrder, engine.Median)
		var report engine.Report
		n, err := engine.Count(t.Context(), alone, engine.WithLearning(engine.LearningOff), engine.WithReport(&report))
		if err != nil || n > 0 && report.Failures > 0 || n == 0 && report.Nodes > 0 {
			t.Fatalf("%s: %d failures in %d nodes for %d solutions (%v)", name, report.Failures, report.Nodes, n, err)
		}
		return rule
	}, enginetest.WithTrials(30**effort))
	if err != nil {
		t.Errorf("%s: %v", name, err)
	}
}

func TestDomainConsistency(t *testing.T) {
	type vars = []engine.Var
	for name, build := range map[string]func(*enginetest.Case, vars) engine.Constraint{
		"offset": func(c *enginetest.Case, x vars) engine.Constraint {
			return linearOf(anyRelation(c), c.Int(-2, 2), []int{1, -1}, x[:2]...)
		},
		"scaled": func(c *enginetest.Case, x vars) engine.Constraint {
			return linearOf(constraint.Eq, c.Int(-2, 2), []int{2, 1}, x[:2]...)
		},
		"inequality": func(c *enginetest.Case, x vars) engine.Constraint {
			return constraint.Implies(x[0].Ge(1), linearOf(constraint.Le, 0, anyInts(c, 4, -3, 3), x[1:]...))
		},
		"Iff": func(c *enginetest.Case, x vars) engine.Constraint {
			return constraint.Iff(x[0].Ge(1), constraint.Compare(x[1], anyRelation(c), x[2]))
		},
		"Element": func(_ *enginetest.Case, x vars) engine.Constraint { return constraint.Element(x[0], x[1], x[2:]) },
		"ElementOf": func(c *enginetest.Case, x vars) engine.Constraint {
			return constraint.ElementOf(x[0], x[1], anyInts(c, 4, -2, 3))
		},
		"Abs":   func(_ *enginetest.Case, x vars) engine.Constraint { return constraint.Abs(x[0], x[1]) },
		"Count": func(_ *enginetest.Case, x vars) engine.Constraint { return constraint.Count(x[0], 1, x[1:]...) },
		"Lex": func(_ *enginetest.Case, x vars) engine.Constraint {
			return constraint.Lex(x[:2], constraint.Lt, x[2:4])
		},
		"Regular": func(c *enginetest.Case, x vars) engine.Constraint {
			total := c.Int(-2, 6)
			return constraint.Regular(x, 0, func(sum, v int) (int, bool) { return sum + v, true }, func(sum int) bool { return sum == total })
		},
		"offset in several words": func(c *enginetest.Case, _ vars) engine.Constraint {
			holey := func() engine.Var { return c.Model().IntVarOf(append(anyInts(c, 4, 0, 5), -80, 90)...) }
			return constraint.Compare(holey(), constraint.Eq, holey())
		},
	} {
		neverFails(t, name, build)
	}
}

// Only the assumptions that a constraint's explanation cites can be blamed.
func TestExplanationsLeaveOutWhatDoesNotMatter(t *testing.T) {
	type lits = []engine.Lit
	for name, build := range map[string]func(x []engine.Var) (c engine.Constraint, idle engine.Lit, blamed lits){
		"Linear": func(x []engine.Var) (engine.Constraint, engine.Lit, lits) {
			return linearOf(constraint.Le, 42, []int{1, 1, 1}, x[:3]...), x[0].Ge(2), lits{x[1].Ge(25), x[2].Ge(20)}
		},
		"Max": func(x []engine.Var) (engine.Constraint, engine.Lit, lits) {
			return constraint.Max(x[0], x[1:]...), x[1].Le(30), lits{x[2].Ge(9), x[0].Le(8)}
		},
		"Element": func(x []engine.Var) (engine.Constraint, engine.Lit, lits) {
			return constraint.Element(x[0], x[1], x[2:]), x[3].Ge(3), lits{x[2].Le(5), x[1].Eq(0), x[0].Ge(6)}
		},
		"Times": func(x []engine.Var) (engine.Constraint, engine.Lit, lits) {
			return constraint.Times(x[0], x[1], x[2]), x[1].Le(9), lits{x[1].Ge(3), x[2].Ge(4), x[0].Le(11)}
		},
		"Count": func(x []engine.Var) (engine.Constraint, engine.Lit, lits) {
			return constraint.Count(x[0], 7, x[1:]...), x[1].Ne(7), lits{x[2].Eq(7), x[0].Le(0)}
		},
		"Regular": func(x []engine.Var) (engine.Constraint, engine.Lit, lits) {
			rising := func(last, v int) (int, bool) { return v, v >= last }
			return constraint.Regular(x, 0, rising, func(int) bool { return true }), x[3].Ne(30), lits{x[0].Ge(9), x[2].Le(8)}
		},
	} {
		for _, hi := range []int{40, 100} {
			m := engine.NewModel()
			c, idle, blamed := build(m.IntVars(4, 0, hi))
			m.Add(c)
			var report engine.Report
			_, err := engine.Count(t.Context(), m, engine.WithAssumptions(idle), engine.WithAssumptions(blamed...), engine.WithReport(&report))
			if err != nil || !slices.Equal(report.FailedAssumptions, blamed) {
				t.Errorf("%s up to %d: blamed %v, want %v (%v)", name, hi, report.FailedAssumptions, blamed, err)
			}
		}
	}
}

func TestPropagationDoesNotAllocate(t *testing.T) {
	m := engine.NewModel()
	x, wide, flag := m.IntVars(8, 0, 5), m.IntVars(5, -200, 200), m.BoolVar()
	m.Add(
		constraint.Times(wide[0], x[0], x[1]), constraint.Element(wide[1], x[2], append(x[3:8:8], wide[0])),
		constraint.Max(wide[2], wide[0], wide[1]), constraint.Count(wide[3], 2, x...), constraint.Lex(x[:4], constraint.Lt, x[4:]),
		constraint.ElementOf(wide[4], x[7], []int{-100, 3, 7, 100, 5, 3}), linearOf(constraint.Ne, 3, []int{1, 2, -1}, x[:3]...),
		constraint.Iff(flag.True(), linearOf(constraint.Eq, 9, []int{1, 2, 1}, wide[2], x[4], x[5])),
		constraint.Regular(x, 0, func(sum, v int) (int, bool) { return (sum + v) % 7, true }, func(sum int) bool { return sum == 0 }),
	)
	var before, after runtime.MemStats
	var report engine.Report
	runtime.ReadMemStats(&before)
	_, err := engine.Count(t.Context(), m, engine.WithLimit(20_000), engine.WithLearning(engine.LearningOff), engine.WithReport(&report))
	runtime.ReadMemStats(&after)
	if allocations := after.Mallocs - before.Mallocs; err != nil || report.Nodes < 20_000 || allocations > 1000 {
		t.Errorf("%d allocations in %d nodes (%v)", allocations, report.Nodes, err)
	}
}
