package constraint_test

import (
	"math/rand/v2"
	"testing"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
	"github.com/cpsolve/cpsolve/engine/enginetest"
)

func TestRouteCostsAgainstBruteForce(t *testing.T) {
	found := 0
	err := enginetest.Check(func(c *enginetest.Case) engine.Constraint {
		m, n := c.Model(), c.Int(2, 4)
		var arcs []constraint.Arc
		cost := constraint.Expr{}.Add(c.Int(-3, 3), c.VarIn(-2, 4))
		for i := range c.Int(n, 9) {
			a := constraint.Arc{From: c.Int(0, n-1), To: c.Int(0, n-1), Lit: m.BoolVar().Eq(c.Int(0, 1))}
			if i < n || a.From+a.To == 0 {
				a.From, a.To = i%n, (i+1)%n
			}
			if i > 0 && c.Int(0, 40) == 0 {
				a.Lit = arcs[i-1].Lit
			}
			arcs, cost = append(arcs, a), cost.AddLit(c.Int(-1, 9), a.Lit)
		}
		m.Add(constraint.Routes(n, arcs))
		sum := cost.Compare([]constraint.Relation{constraint.Le, constraint.Lt, constraint.Eq}[c.Int(0, 2)], constraint.Expr{}.Plus(c.Int(n, 6*n)))
		whole := m.Clone()
		if whole.Add(sum); whole.Err() != nil {
			return sum
		}
		implied := constraint.ImpliedRouteCosts(whole)
		want, _ := engine.Count(t.Context(), whole)
		whole.Add(implied...)
		if got, err := engine.Count(t.Context(), whole); got != want || err != nil {
			t.Errorf("%d solutions with the bound, error %v; want %d", got, err, want)
		}
		found += len(implied)
		m.Add(implied...)
		return sum
	}, enginetest.WithTrials(200))
	if err != nil || found < 100 {
		t.Errorf("%d bounds, error %v", found, err)
	}
}

func TestRouteCostsShortenTheProof(t *testing.T) {
	const n = 14
	m, random := engine.NewModel(), rand.New(rand.NewPCG(1, 2))
	arcs := completeArcs(m, n, false)
	var cost constraint.Expr
	for _, a := range arcs {
		cost = cost.AddLit(100+random.IntN(100), a.Lit)
	}
	m.Add(constraint.Routes(n, arcs))
	m.Minimize(cost.Var(m))
	var report engine.Report
	if _, _, err := engine.Best(t.Context(), m, engine.WithReport(&report), engine.WithWorkers(1)); err != nil || report.Failures > 5000 {
		t.Errorf("%d failures, error %v", report.Failures, err)
	}
}
