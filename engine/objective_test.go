package engine_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
	"github.com/cpsolve/cpsolve/engine/sat"
)

func TestRankedObjectivesAgreeWithEnumeration(t *testing.T) {
	for seed := range uint64(60) {
		random := rand.New(rand.NewPCG(seed, 2))
		m := engine.NewModel()
		x := m.IntVars(4, 0, 4)
		for range 3 {
			m.Add(constraint.Expr{}.Add(random.IntN(5)-2, x[:2]...).Add(random.IntN(5)-2, x[random.IntN(4)]).Add(1, x[3]).Le(random.IntN(8)))
		}
		m.Add(constraint.NoOverlap(constraint.FixedInterval(x[0], 1), constraint.FixedInterval(x[2], 2)))
		costs := func(s engine.Solution) []int { return []int{s.Value(x[0]), -s.Value(x[1]), s.Value(x[2])} }
		var want []int
		for s, err := range engine.Solve(t.Context(), m) {
			if err != nil {
				t.Fatal(err)
			}
			if want == nil || slices.Compare(costs(s), want) < 0 {
				want = costs(s)
			}
		}
		m.Maximize(x[3])
		m.Minimize(x[0])
		m.ThenMaximize(x[1])
		m.ThenMinimize(x[2])
		live := engine.NewSolver(m)
		for i, option := range []engine.Option{engine.WithLearning(engine.LearningOff), engine.WithWorkers(2), engine.WithBackend(sat.Backend(sat.Embedded())), nil} {
			var report engine.Report
			solutions := live.Solve(t.Context(), engine.WithReport(&report))
			if option != nil {
				solutions = engine.Solve(t.Context(), m, option, engine.WithReport(&report))
			}
			var got []int
			var count int64
			for s, err := range solutions {
				if count++; err != nil || got != nil && slices.Compare(costs(s), got) >= 0 || len(s.Choices()) != len(x) {
					t.Fatalf("seed %d, way %d: %v after %v: %v", seed, i, s.Choices(), got, err)
				}
				got = costs(s)
			}
			if !slices.Equal(got, want) || !report.Complete || report.Solutions != count {
				t.Fatalf("seed %d, way %d: %v, want %v; %+v", seed, i, got, want, report)
			}
		}
	}
}

func TestALimitSpansAllRanks(t *testing.T) {
	m := engine.NewModel()
	x := m.IntVars(2, 0, 3)
	m.Branch(x, engine.InputOrder, engine.Ascending)
	m.FixSearch()
	m.Minimize(x[0])
	m.ThenMaximize(x[1])
	for limit := range 3 {
		var report engine.Report
		s, _, err := engine.Best(t.Context(), m, engine.WithLimit(int64(limit+1)), engine.WithReport(&report))
		if err != nil || s.Value(x[1]) != limit || report.Complete {
			t.Errorf("limit %d: %v, %v, complete %v", limit+1, s.Choices(), err, report.Complete)
		}
	}
}

func TestAClearedObjectiveAllowsCounting(t *testing.T) {
	m := engine.NewModel()
	x := m.IntVar(1, 7)
	m.Minimize(x)
	m.ThenMaximize(x)
	m.ClearObjective()
	if n, err := engine.Count(t.Context(), m); n != 7 || err != nil {
		t.Errorf("%d solutions: %v", n, err)
	}
}

func TestALiveSolverGrowsPastItsHelperVariables(t *testing.T) {
	m := engine.NewModel()
	s := engine.NewSolver(m)
	var tasks []constraint.Interval
	for i, want := range []int64{4, 12, 24, 24, 0} {
		tasks = append(tasks, constraint.FixedInterval(m.IntVar(0, 3), 1))
		for range 2 {
			m.Add(constraint.NoOverlap(tasks...))
			if got, err := s.Count(t.Context()); got != want || err != nil {
				t.Fatalf("%d tasks: %d solutions, want %d: %v", i+1, got, want, err)
			}
		}
	}
}
