package constraint_test

import (
	"errors"
	"testing"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
	"github.com/cpsolve/cpsolve/engine/enginetest"
)

func TestDistinctSumAgainstBruteForce(t *testing.T) {
	for name, newVar := range map[string]func(c *enginetest.Case) engine.Var{
		"any values": (*enginetest.Case).Var,
		"digits": func(c *enginetest.Case) engine.Var {
			return c.Model().IntVarOf(c.Int(0, 3), c.Int(0, 7), c.Int(0, 7), c.Int(2, 7))
		},
	} {
		err := enginetest.Check(func(c *enginetest.Case) engine.Constraint {
			vars := make([]engine.Var, c.Int(2, 5))
			for i := range vars {
				vars[i] = newVar(c)
			}
			cut := c.Int(0, len(vars))
			return constraint.DistinctSum(vars, c.Int(len(vars), 5*len(vars)), vars[:cut], vars[cut:], vars[c.Int(1, len(vars)):])
		}, enginetest.WithTrials(600))
		if err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestDistinctSumSeesTheTotalOfALine(t *testing.T) {
	// Twelve different values from 1 to 12 make 78, so a thirteenth variable makes the rest.
	for total, want := range map[int]int{78: 0, 79: 1, 85: 7, 90: 12, 91: 0} {
		m := engine.NewModel()
		vars := m.IntVars(13, 1, 12)
		m.Add(constraint.AllDifferent(vars[1:]...), constraint.DistinctSum(vars, total, vars[1:]))
		var report engine.Report
		solution, err := engine.First(t.Context(), m, engine.WithReport(&report))
		if want == 0 && !errors.Is(err, engine.ErrNoSolution) || want != 0 && (err != nil || solution.Value(vars[0]) != want) || report.Failures > 1 {
			t.Errorf("total %d: %v, %v after %d failures", total, solution, err, report.Failures)
		}
	}
}

func TestDistinctSumPrunesValuesWithinItsBounds(t *testing.T) {
	// Two different digits that make 10 are never 5, and three that make 7 are 1, 2 and 4.
	for _, c := range []struct{ cells, total, impossible int }{{2, 10, 5}, {3, 7, 3}} {
		m := engine.NewModel()
		vars := m.IntVars(c.cells, 1, 9)
		m.Add(constraint.DistinctSum(vars, c.total, vars))
		var report engine.Report
		_, err := engine.First(t.Context(), m, engine.WithAssumptions(vars[0].Eq(c.impossible)), engine.WithReport(&report))
		if !errors.Is(err, engine.ErrNoSolution) || report.Failures > 0 {
			t.Errorf("%+v: %v after %d failures", c, err, report.Failures)
		}
	}
}

func TestDistinctSumRefusesAStrayVariable(t *testing.T) {
	m := engine.NewModel()
	vars := m.IntVars(3, 1, 3)
	if m.Add(constraint.DistinctSum(vars[:2], 3, vars[1:])); m.Err() == nil {
		t.Error("it was accepted")
	}
}
