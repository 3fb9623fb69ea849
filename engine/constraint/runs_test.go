package constraint_test

import (
	"math/rand/v2"
	"testing"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
	"github.com/cpsolve/cpsolve/engine/enginetest"
)

func runLengths(line []int) (lengths []int) {
	length := 0
	for _, v := range append(line[:len(line):len(line)], 0) {
		if v == 0 && length > 0 {
			lengths = append(lengths, length)
		}
		length = (length + 1) * v
	}
	return lengths
}

func TestRunsAgreeWithHolds(t *testing.T) {
	checkAloneAndFlagged(t, func(c *enginetest.Case) engine.Constraint {
		return constraint.Runs(c.Vars(c.Int(0, 8), 0, 1+c.Int(0, 4)/4), anyInts(c, c.Int(0, 3), 1, 3)...)
	}, 100)
}

// The states of a long line take several words. All but a few of its cells are given, so that every filling can be tried.
func TestLongRunsAgreeWithHolds(t *testing.T) {
	checkAloneAndFlagged(t, func(c *enginetest.Case) engine.Constraint {
		line := anyInts(c, c.Int(80, 200), 0, 1)
		vars := make([]engine.Var, len(line))
		for i, v := range line {
			vars[i] = c.Model().Const(v)
		}
		first := c.Int(min(70, len(line)-16), len(line)-16)
		for range 7 {
			vars[first+c.Int(0, 15)] = c.Model().BoolVar()
		}
		return constraint.Runs(vars, runLengths(line)...)
	}, 15)
}

// A search on one line never fails if each value that is left has a solution.
func TestRunsForceAllThatALineDoes(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 200 {
		m, line := engine.NewModel(), make([]int, 1+random.IntN(200))
		vars := m.IntVars(len(line), 0, 1)
		for i := range line {
			if line[i] = min(random.IntN(3), 1); random.IntN(3) == 0 {
				m.Add(vars[i].Eq(line[i]))
			}
		}
		m.Add(constraint.Runs(vars, runLengths(line)...))
		var report engine.Report
		count, err := engine.Count(t.Context(), m, engine.WithLimit(50), engine.WithLearning(engine.LearningOff), engine.WithReport(&report))
		if count == 0 || err != nil || report.Failures > 0 {
			t.Fatalf("%v: %d solutions, %d failures, error %v", line, count, report.Failures, err)
		}
	}
}

func TestRunsRefuseALengthOfZero(t *testing.T) {
	m := engine.NewModel()
	if m.Add(constraint.Runs(m.IntVars(3, 0, 1), 0)); m.Err() == nil {
		t.Error("a length of 0 was taken")
	}
}
