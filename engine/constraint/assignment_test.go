package constraint_test

import (
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
	"github.com/cpsolve/cpsolve/engine/enginetest"
)

// crowded returns variables that compete for a few values, and span more than a word.
func crowded(c *enginetest.Case) []engine.Var {
	vars := make([]engine.Var, c.Int(3, 5))
	for i := range vars {
		lo := c.Int(0, 3)
		vars[i] = c.Model().IntVarOf(lo, lo+1, lo+c.Int(0, 3), 100*c.Int(-1, 1))
	}
	return vars
}

var assignmentBuilders = map[string]func(*enginetest.Case) engine.Constraint{
	"crowded": func(c *enginetest.Case) engine.Constraint {
		vars := crowded(c)
		return constraint.AllDifferentOffsets(vars, anyInts(c, len(vars), 0, 1))
	},
	"crowded except": func(c *enginetest.Case) engine.Constraint {
		return constraint.AllDifferentExcept(crowded(c), c.Int(0, 4), 100)
	},
	"AllDifferentExcept": func(c *enginetest.Case) engine.Constraint {
		return constraint.AllDifferentExcept(anyVars(c, 0, 6), anyInts(c, c.Int(0, 2), -1, 3)...)
	},
	"GlobalCardinality": func(c *enginetest.Case) engine.Constraint {
		vars, counts := anyVars(c, 0, 4), map[int]engine.Var{}
		for range c.Int(0, 3) {
			counts[c.Int(-1, 3)] = c.VarIn(-1, 200)
		}
		return constraint.GlobalCardinality(vars, counts)
	},
	"BinPacking": func(c *enginetest.Case) engine.Constraint {
		bins := anyVars(c, 0, 3)
		return constraint.BinPacking(bins, anyInts(c, len(bins), 0, 3), c.Vars(c.Int(0, 3), -1, 200), c.Int(-1, 1))
	},
	"tight BinPacking": func(c *enginetest.Case) engine.Constraint {
		m, n := c.Model(), c.Int(2, 5)
		return constraint.BinPacking(m.IntVars(n, 0, 1), anyInts(c, n, 1, 4), []engine.Var{m.IntVar(c.Int(0, 3), 7), m.IntVar(0, c.Int(3, 8))}, 0)
	},
	"ValuePrecedence": func(c *enginetest.Case) engine.Constraint {
		return constraint.ValuePrecedence(anyVars(c, 0, 6), anyInts(c, c.Int(0, 4), -1, 3)...)
	},
	"Inverse": func(c *enginetest.Case) engine.Constraint {
		n := c.Int(0, 3)
		return constraint.InverseFrom(c.Vars(n, -1, 200), c.Int(0, 1), c.Vars(n, -1, 200), c.Int(0, 1))
	},
	"long Inverse": func(c *enginetest.Case) engine.Constraint {
		f := c.Vars(3, 0, 200)
		g := slices.Clone(f)
		if c.Int(0, 3) > 0 {
			g = []engine.Var{c.Model().IntVarOf(0, 1, 2, 70), c.Model().IntVar(-1, 2), c.Model().IntVar(0, 2)}
		}
		for i := 3; i < 65; i++ {
			place := c.Model().Const(i)
			f, g = append(f, place), append(g, place)
		}
		return constraint.Inverse(f, g)
	},
}

func TestAssignmentConstraints(t *testing.T) {
	for name, build := range assignmentBuilders {
		t.Run(name, func(t *testing.T) {
			trials := enginetest.WithTrials(40 * *effort)
			if strings.HasPrefix(name, "long") {
				trials = enginetest.WithTrials(15 * *effort)
			}
			if err := enginetest.Check(build, trials); err != nil {
				t.Error(err)
			}
			implied := func(c *enginetest.Case) engine.Constraint {
				rule := build(c)
				return constraint.Implies(anyFlag(c), rule)
			}
			if err := enginetest.Check(implied, trials, enginetest.WithSeed(1)); err != nil {
				t.Error("implied:", err)
			}
		})
	}
}

// Each count is checked for the propagators and for Holds alone.
func TestAssignmentCounts(t *testing.T) {
	for name, test := range map[string]struct {
		build func(m *engine.Model) engine.Constraint
		want  int64
	}{
		"partial permutations of 4": {func(m *engine.Model) engine.Constraint {
			return constraint.AllDifferentExcept(m.IntVars(4, 0, 4), 0)
		}, 209},
		"anagrams of BANANA": {func(m *engine.Model) engine.Constraint {
			return constraint.GlobalCardinality(m.IntVars(6, 0, 2), map[int]engine.Var{0: m.Const(3), 2: m.Const(2)})
		}, 60},
		"halves of 1 to 7": {func(m *engine.Model) engine.Constraint {
			return constraint.BinPacking(m.IntVars(7, 0, 2), []int{1, 2, 3, 4, 5, 6, 7}, m.IntVars(2, 13, 14), 1)
		}, 8},
		"partitions of a set of 5": {func(m *engine.Model) engine.Constraint {
			return constraint.ValuePrecedence(m.IntVars(5, 1, 5), 3, 1, 2, 5, 4)
		}, 52},
		"involutions of 5": {func(m *engine.Model) engine.Constraint {
			f := m.IntVars(5, 0, 5)
			return constraint.Inverse(f, f)
		}, 26},
	} {
		for _, byHolds := range []bool{false, true} {
			m := engine.NewModel()
			c := test.build(m)
			if byHolds {
				c = constraint.Predicate(c.Holds, c.Scope()...)
			}
			m.Add(c)
			if got, err := engine.Count(t.Context(), m); got != test.want || err != nil {
				t.Errorf("%s, by Holds %v: %d, want %d (%v)", name, byHolds, got, test.want, err)
			}
		}
	}
}

func scatteredVars(m *engine.Model, n, values, step int) []engine.Var {
	domain := make([]int, values)
	for i := range domain {
		domain[i] = (i + 1) * step
	}
	vars := make([]engine.Var, n)
	for i := range vars {
		vars[i] = m.IntVarOf(domain...)
	}
	return vars
}

func TestPigeonholesFailAtTheRoot(t *testing.T) {
	type model = *engine.Model
	for name, build := range map[string]func(m model) engine.Constraint{
		"100":            func(m model) engine.Constraint { return constraint.AllDifferent(m.IntVars(101, 1, 100)...) },
		"1000":           func(m model) engine.Constraint { return constraint.AllDifferent(m.IntVars(1001, 1, 1000)...) },
		"100 scattered":  func(m model) engine.Constraint { return constraint.AllDifferent(scatteredVars(m, 101, 100, 1e9)...) },
		"1000 scattered": func(m model) engine.Constraint { return constraint.AllDifferent(scatteredVars(m, 1001, 1000, 7)...) },
		"among others": func(m model) engine.Constraint {
			return constraint.AllDifferent(append(m.IntVars(50, 0, 1e12), scatteredVars(m, 101, 100, 3)...)...)
		},
		"except": func(m model) engine.Constraint {
			return constraint.AllDifferentExcept(append(m.IntVars(50, 0, 100), scatteredVars(m, 101, 100, 3)...), 0)
		},
		"inverse": func(m model) engine.Constraint {
			return constraint.Inverse(append(m.IntVars(149, 0, 199), scatteredVars(m, 51, 50, 3)...), m.IntVars(200, 0, 199))
		},
		"126 demands on 120": func(m model) engine.Constraint {
			counts := map[int]engine.Var{}
			for value := range 21 {
				counts[value] = m.IntVar(6, 10)
			}
			return constraint.GlobalCardinality(m.IntVars(120, 0, 30), counts)
		},
		"126 in room for 120": func(m model) engine.Constraint {
			counts := map[int]engine.Var{}
			for value := range 20 {
				counts[value] = m.IntVar(0, 6)
			}
			return constraint.GlobalCardinality(m.IntVars(126, 0, 19), counts)
		},
		"total size": func(m model) engine.Constraint {
			return constraint.BinPacking(m.IntVars(102, 0, 24), slices.Repeat([]int{2, 3}, 51), m.IntVars(25, 0, 10), 0)
		},
		"wasted room": func(m model) engine.Constraint {
			return constraint.BinPacking(m.IntVars(102, 0, 99), slices.Repeat([]int{6, 7}, 51), m.IntVars(100, 0, 10), 0)
		},
	} {
		m := engine.NewModel()
		m.Add(build(m))
		var report engine.Report
		if n, err := engine.Count(t.Context(), m, engine.WithReport(&report)); n != 0 || err != nil || report.Nodes > 0 {
			t.Errorf("%s: %d solutions in %d nodes (%v)", name, n, report.Nodes, err)
		}
	}
}

// Without Hall intervals, the first choice would leave 100 variables 99 values.
func TestHallIntervalsMoveBothBounds(t *testing.T) {
	for order, want := range map[engine.ValueOrder]int{engine.Ascending: 101, engine.Descending: 199} {
		m := engine.NewModel()
		x := m.IntVar(1, 299)
		m.Add(constraint.AllDifferent(slices.Concat(m.IntVars(100, 1, 100), []engine.Var{x}, m.IntVars(100, 200, 299))...))
		m.Branch([]engine.Var{x}, engine.InputOrder, order)
		var report engine.Report
		solution, err := engine.First(t.Context(), m, engine.WithLearning(engine.LearningOff), engine.WithReport(&report))
		if err != nil || solution.Value(x) != want || report.Failures > 0 {
			t.Errorf("want %d at once, got %d failures (%v)", want, report.Failures, err)
		}
	}
}

func TestLongInverseNeedsNoClauses(t *testing.T) {
	const n = 1000
	m := engine.NewModel()
	f, g := m.IntVars(n, 0, n-1), m.IntVars(n, 0, n-1)
	m.Add(constraint.Inverse(f, g), f[3].Eq(7), g[7].Ne(3))
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	count, err := engine.Count(t.Context(), m)
	runtime.ReadMemStats(&after)
	if bytes := after.TotalAlloc - before.TotalAlloc; count != 0 || err != nil || bytes > 8*n*n {
		t.Errorf("%d solutions with %d bytes (%v)", count, bytes, err)
	}
}

func TestAssignmentDoesNotAllocate(t *testing.T) {
	m := engine.NewModel()
	f, g, bins := m.IntVars(70, 0, 69), m.IntVars(70, 0, 69), m.IntVars(12, 0, 5)
	m.Add(
		constraint.Inverse(f, g), constraint.AllDifferentExcept(append(f[:6:6], bins...), 0, 1, 2), constraint.ValuePrecedence(bins, 0, 1, 2, 3),
		constraint.BinPacking(bins, slices.Repeat([]int{2, 3}, 6), m.IntVars(6, 0, 12), 0),
	)
	var before, after runtime.MemStats
	var report engine.Report
	runtime.ReadMemStats(&before)
	_, err := engine.Count(t.Context(), m, engine.WithLimit(10_000), engine.WithLearning(engine.LearningOff), engine.WithReport(&report))
	runtime.ReadMemStats(&after)
	if allocations := after.Mallocs - before.Mallocs; err != nil || report.Nodes < 10_000 || allocations > 2000 {
		t.Errorf("%d allocations in %d nodes (%v)", allocations, report.Nodes, err)
	}
}

func TestAssignmentMisuse(t *testing.T) {
	for want, build := range map[string]func(x []engine.Var) engine.Constraint{
		"1 sizes for 2": func(x []engine.Var) engine.Constraint { return constraint.BinPacking(x, []int{1}, x, 0) },
		"negative":      func(x []engine.Var) engine.Constraint { return constraint.BinPacking(x, []int{1, -1}, x, 0) },
		"sum of its": func(x []engine.Var) engine.Constraint {
			return constraint.BinPacking(x, []int{1, engine.MaxValue}, x, 0)
		},
		"numbering": func(x []engine.Var) engine.Constraint {
			return constraint.BinPacking(x, []int{1, 1}, x, engine.MaxValue)
		},
		"2 and 1":        func(x []engine.Var) engine.Constraint { return constraint.Inverse(x, x[1:]) },
		"could overflow": func(x []engine.Var) engine.Constraint { return constraint.InverseFrom(x, 0, x, engine.MinValue-1) },
	} {
		m := engine.NewModel()
		if m.Add(build(m.IntVars(2, 0, 1))); m.Err() == nil || !strings.Contains(m.Err().Error(), want) {
			t.Errorf("got %v, want %q", m.Err(), want)
		}
	}
}
