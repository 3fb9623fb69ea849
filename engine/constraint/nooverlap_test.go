package constraint_test

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
	"github.com/cpsolve/cpsolve/engine/enginetest"
)

func TestNoOverlapAgainstBruteForce(t *testing.T) {
	err := enginetest.Check(func(c *enginetest.Case) engine.Constraint {
		intervals := make([]constraint.Interval, c.Int(0, 4))
		for i := range intervals {
			start := c.VarIn(-2, 8)
			if intervals[i] = constraint.FixedInterval(start, c.Int(0, 4)); c.Int(0, 3) == 0 {
				intervals[i] = constraint.VariableInterval(start, c.VarIn(-1, 3))
			}
			if c.Int(0, 3) == 0 {
				intervals[i] = intervals[i].If(c.Lit())
			}
		}
		if c.Int(0, 4) == 0 {
			return constraint.Implies(c.Lit(), constraint.NoOverlap(intervals...))
		}
		return constraint.NoOverlap(intervals...)
	}, enginetest.WithTrials(1000))
	if err != nil {
		t.Error(err)
	}
}

// Crowded machines make edge finding fire, which the small cases of enginetest seldom do.
func TestNoOverlapCountsAsItsPairsDo(t *testing.T) {
	for seed := range uint64(150) {
		random := rand.New(rand.NewPCG(seed, 1))
		pairs := engine.NewModel()
		var intervals []constraint.Interval
		var absent []engine.Lit
		for i := range 5 {
			earliest, present := random.IntN(8), pairs.IntVar(min(random.IntN(4), 1), 1)
			start := pairs.IntVar(earliest, earliest+2+random.IntN(7))
			intervals, absent = append(intervals, constraint.FixedInterval(start, 1+random.IntN(4)).If(present.True())), append(absent, present.False())
			pairs.Add(constraint.Clause(absent[i].Not(), start.Ge(earliest+1)))
		}
		whole, flagged := pairs.Clone(), pairs.Clone()
		whole.Add(constraint.NoOverlap(intervals...))
		flagged.Add(constraint.Implies(flagged.Const(1).True(), constraint.NoOverlap(intervals...)))
		pairs.Project(pairs.Vars()...)
		for i, a := range intervals {
			for j, b := range intervals[:i] {
				first, second := pairs.BoolVar().True(), pairs.BoolVar().True()
				pairs.Add(constraint.Iff(first, a.End().Compare(constraint.Le, b.Start())), constraint.Iff(second, b.End().Compare(constraint.Le, a.Start())))
				pairs.Add(constraint.Clause(first, second, absent[i], absent[j]))
			}
		}
		want, _ := engine.Count(t.Context(), pairs)
		for _, m := range []*engine.Model{whole, flagged} {
			if got, err := engine.Count(t.Context(), m, engine.WithLearning(engine.LearningOn)); got != want || err != nil {
				t.Fatalf("seed %d: %d solutions, want %d: %v", seed, got, want, err)
			}
		}
		if seed%10 == 0 {
			if _, err := engine.Count(t.Context(), flagged, engine.WithAudit(), engine.WithLimit(30)); err != nil {
				t.Fatalf("seed %d: %v", seed, err)
			}
		}
	}
}

func TestAnOverloadedMachineIsRefutedAtTheRoot(t *testing.T) {
	for _, tasks := range []int{8, 100, 1000} {
		m, horizon := engine.NewModel(), -1
		for i := range tasks {
			horizon += 2 + i%5
		}
		intervals := make([]constraint.Interval, tasks)
		for i := range intervals {
			intervals[i] = constraint.FixedInterval(m.IntVar(0, horizon-2-i%5), 2+i%5)
		}
		m.Add(constraint.NoOverlap(intervals...))
		var report engine.Report
		if _, err := engine.First(t.Context(), m, engine.WithReport(&report)); !errors.Is(err, engine.ErrNoSolution) || report.Nodes > 0 {
			t.Errorf("%d tasks: %v after %d nodes", tasks, err, report.Nodes)
		}
	}
}

func TestEdgeFindingNeedsNoFailure(t *testing.T) {
	// Three tasks fill 10 of the 12 units up to time 13, so the fourth must come after all of them.
	m := engine.NewModel()
	last := m.IntVar(0, 100)
	m.Add(constraint.Implies(m.Const(1).True(), constraint.NoOverlap(
		constraint.FixedInterval(m.IntVar(1, 10), 3), constraint.FixedInterval(m.IntVar(1, 10), 3),
		constraint.FixedInterval(m.IntVar(1, 9), 4), constraint.FixedInterval(last, 4))))
	m.Branch([]engine.Var{last}, engine.InputOrder, engine.Ascending)
	m.FixSearch()
	var report engine.Report
	if s, err := engine.First(t.Context(), m, engine.WithReport(&report)); err != nil || s.Value(last) != 11 || report.Failures > 0 {
		t.Errorf("%v after %d failures", err, report.Failures)
	}
}

func TestAFixedNegativeLengthIsRefused(t *testing.T) {
	m := engine.NewModel()
	m.Add(constraint.NoOverlap(constraint.FixedInterval(m.IntVar(0, 9), -2).If(m.BoolVar().True())))
	if err := m.Err(); err == nil || !strings.Contains(err.Error(), "interval 0 has the negative length -2") {
		t.Error(err)
	}
}
