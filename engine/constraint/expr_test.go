package constraint_test

import (
	"math"
	"strings"
	"testing"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
	"github.com/cpsolve/cpsolve/engine/enginetest"
)

func randomExpr(c *enginetest.Case) constraint.Expr {
	e := constraint.Expr{}.Plus(c.Int(-3, 3))
	for range c.Int(0, 2) {
		e = e.Add(c.Int(-3, 3), c.VarIn(-4, 70))
	}
	for range c.Int(0, 2) {
		e = e.AddLit(c.Int(-5, 5), c.Lit())
	}
	if c.Int(0, 1) == 0 {
		flag := c.VarIn(0, 1)
		e = e.AddLit(c.Int(-5, 5), []engine.Lit{flag.True(), flag.False(), flag.Ge(0)}[c.Int(0, 2)])
	}
	return e
}

func TestExpressionsAgainstBruteForce(t *testing.T) {
	err := enginetest.Check(func(c *enginetest.Case) engine.Constraint {
		relation := randomExpr(c).Compare(constraint.Relation(c.Int(0, 5)), constraint.CountOf(c.Lit()))
		switch c.Int(0, 2) {
		case 0:
			return constraint.Implies(c.Lit(), relation)
		case 1:
			return constraint.Iff(c.Lit(), relation)
		}
		return relation
	}, enginetest.WithTrials(1500))
	if err != nil {
		t.Error(err)
	}
}

func TestExpressionsAddUp(t *testing.T) {
	m := engine.NewModel()
	x, y := m.IntVar(-2, 3), m.IntVar(0, 4)
	shared := constraint.SumOf(x, y).Plus(1)
	e := shared.AddLit(10, x.Ge(1), y.Eq(2)).AddExpr(-3, shared.Add(2, y))
	_ = shared.Add(99, x) // must leave the others as they are
	total, solutions := e.Var(m), 0
	for s, err := range engine.Solve(t.Context(), m) {
		if err != nil {
			t.Fatal(err)
		}
		a, b := s.Value(x), s.Value(y)
		want := a + b + 1 - 3*(a+3*b+1)
		for _, holds := range []bool{a >= 1, b == 2} {
			if holds {
				want += 10
			}
		}
		if solutions++; s.Value(total) != want || e.Value(s) != want {
			t.Errorf("x=%d y=%d: the variable is %d and the value %d, want %d", a, b, s.Value(total), e.Value(s), want)
		}
	}
	if solutions != 30 {
		t.Errorf("%d solutions, want 30", solutions)
	}
}

func TestExpressionsCompareWithConstants(t *testing.T) {
	m := engine.NewModel()
	e := constraint.SumOf(m.IntVar(0, 9))
	for want, c := range map[int64]engine.Constraint{1: e.Eq(3), 9: e.Ne(3), 4: e.Le(3), 3: e.Lt(3), 7: e.Ge(3), 6: e.Gt(3), 10: e.Ge(math.MinInt + 1)} {
		trial := m.Clone()
		trial.Add(c)
		if got, err := engine.Count(t.Context(), trial); got != want || err != nil {
			t.Errorf("%d solutions, want %d: %v", got, want, err)
		}
	}
}

func TestAnExpressionThatOverflowsIsRefused(t *testing.T) {
	for name, build := range map[string]func(*engine.Model, engine.Var){
		"coefficients": func(m *engine.Model, x engine.Var) {
			m.Add(constraint.Expr{}.AddExpr(1<<32, constraint.Expr{}.Add(1<<32, x)).Eq(0))
		},
		"constants": func(m *engine.Model, x engine.Var) { m.Add(constraint.SumOf(x).Plus(math.MaxInt).Plus(2).Le(0)) },
		"weights":   func(m *engine.Model, x engine.Var) { m.Add(constraint.Expr{}.AddLit(1<<61, x.Eq(1), x.Ge(1)).Le(0)) },
		"bounds":    func(m *engine.Model, x engine.Var) { constraint.Expr{}.Add(1<<62, x).Var(m) },
	} {
		m := engine.NewModel()
		if build(m, m.IntVar(0, 4)); m.Err() == nil || !strings.Contains(m.Err().Error(), "invalid model") {
			t.Errorf("%s: %v", name, m.Err())
		}
	}
}
