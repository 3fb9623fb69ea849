package constraint_test

import (
	"testing"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
	"github.com/cpsolve/cpsolve/engine/enginetest"
	"github.com/cpsolve/cpsolve/engine/sat"
)

func TestAtMostOneAgainstBruteForce(t *testing.T) {
	err := enginetest.Check(func(c *enginetest.Case) engine.Constraint {
		lits := make([]engine.Lit, c.Int(0, 9))
		for i := range lits {
			switch kind := c.Int(0, 7); {
			case i < 2:
				lits[i] = c.Lit()
			case kind == 0:
				lits[i] = c.VarIn(0, 1).False()
			case kind < 4:
				lits[i] = c.VarIn(0, 1).True()
			default:
				lits[i] = lits[c.Int(0, 1)].Var().Eq(c.Int(-3, 5))
			}
		}
		group := constraint.AtMostOne(lits...)
		if c.Int(0, 1) == 0 {
			group = constraint.ExactlyOne(lits...)
		}
		switch c.Int(0, 3) {
		case 0:
			return constraint.Implies(c.Lit(), group)
		case 1:
			return constraint.Iff(c.Lit(), group)
		}
		return group
	}, enginetest.WithTrials(600))
	if err != nil {
		t.Error(err)
	}
}

func TestAtMostOneCounts(t *testing.T) {
	for _, n := range []int{0, 3, 8} {
		for only, group := range map[int]func(...engine.Lit) engine.Constraint{n: constraint.ExactlyOne, n + 1: constraint.AtMostOne} {
			m := engine.NewModel()
			flag := m.BoolVar().True()
			var lits []engine.Lit
			for range n {
				lits = append(lits, m.BoolVar().True())
			}
			m.Add(constraint.Iff(flag, group(lits...)))
			for assumed, want := range map[engine.Lit]int{flag: only, flag.Not(): 1<<n - only} {
				for _, backend := range []engine.Backend{nil, sat.Backend(sat.Embedded())} {
					got, err := engine.Count(t.Context(), m, engine.WithAssumptions(assumed), engine.WithBackend(backend))
					if err != nil || got != int64(want) {
						t.Errorf("%d literals, %v, backend %T: %d solutions, not %d (%v)", n, assumed, backend, got, want, err)
					}
				}
			}
		}
	}
}

func TestExactlyOneNeverFails(t *testing.T) {
	m := engine.NewModel()
	var lits []engine.Lit
	for range 200 {
		lits = append(lits, m.BoolVar().False())
	}
	m.Add(constraint.ExactlyOne(lits...))
	var r engine.Report
	if n, err := engine.Count(t.Context(), m, engine.WithLearning(engine.LearningOff), engine.WithReport(&r)); n != 200 || r.Failures > 0 {
		t.Errorf("%d solutions after %d failures (%v)", n, r.Failures, err)
	}
}
