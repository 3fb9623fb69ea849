package constraint_test

import (
	"testing"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
	"github.com/cpsolve/cpsolve/engine/enginetest"
)

func TestCircuitAgainstBruteForce(t *testing.T) {
	err := enginetest.Check(func(c *enginetest.Case) engine.Constraint {
		n, first := c.Int(0, 5), []int{0, 1, -2, 62}[c.Int(0, 3)]
		next := make([]engine.Var, n)
		for i := range next {
			switch c.Int(0, 5) {
			case 0, 1:
				next[i] = c.VarIn(first-1, first+n)
			case 2:
				next[i] = c.Model().IntVarOf(first+c.Int(0, n), first+c.Int(0, n), first+(i+1)%n, first+200)
			default:
				next[i] = c.Model().IntVar(first, first+n-1)
			}
		}
		if c.Int(0, 3) > 0 {
			return constraint.Circuit(next, first)
		}
		return constraint.Implies(c.VarIn(0, 1).True(), constraint.Circuit(next, first))
	})
	if err != nil {
		t.Error(err)
	}
}

func TestCircuitCountsTours(t *testing.T) {
	for n, want := range []int64{1, 1, 1, 2, 6, 24, 120, 720} {
		for _, learning := range []engine.Learning{engine.LearningOn, engine.LearningOff} {
			m := engine.NewModel()
			m.Add(constraint.Circuit(m.IntVars(n, 0, 9), 1))
			if got, err := engine.Count(t.Context(), m, engine.WithLearning(learning)); got != want || err != nil {
				t.Errorf("%d nodes: %d tours, error %v; want %d", n, got, err, want)
			}
		}
	}
}
