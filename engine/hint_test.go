package engine_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
	"github.com/cpsolve/cpsolve/engine/internal/randommodel"
)

func TestAHintThatFitsLeadsToTheFirstSolution(t *testing.T) {
	for seed := range uint64(300) {
		random, m := rand.New(rand.NewPCG(seed, 3)), []func(uint64) *engine.Model{randommodel.Small, randommodel.Redundant}[seed%2](seed)
		solutions, vars := randommodel.Solutions(m), m.Vars()
		if len(solutions) == 0 {
			continue
		}
		if seed%3 == 0 {
			m.Minimize(vars[random.IntN(len(vars))])
		}
		for way, option := range []engine.Option{engine.WithPresolve(true), engine.WithPresolve(false), engine.WithLearning(engine.LearningOff), engine.WithWorkers(3)} {
			var whole, part, broken []engine.Lit
			for i, value := range solutions[random.IntN(len(solutions))] {
				x := vars[i]
				whole, broken = append(whole, x.Eq(value)), append(broken, x.Eq(value+random.IntN(3)-1))
				if kind := random.IntN(8); kind < 4 {
					part = append(part, []engine.Lit{x.Eq(value), x.Le(value), x.Ge(value), x.Ne(value + 1)}[kind])
				}
			}
			for _, hint := range [][]engine.Lit{whole, part} {
				s, err := engine.First(t.Context(), m, option, engine.WithHint(hint...))
				if err != nil || slices.ContainsFunc(hint, func(l engine.Lit) bool { return !s.IsTrue(l) }) {
					t.Fatalf("seed %d, way %d: %v from %v: %v", seed, way, s.Choices(), hint, err)
				}
			}
			var all [][]int
			for s, err := range engine.Solve(t.Context(), m, option, engine.Hurried(1), engine.WithHint(broken...)) {
				if err != nil {
					t.Fatal(err)
				}
				all = append(all, s.Choices())
			}
			if len(all) == 0 || !m.HasObjective() && !same(sorted(all), solutions) {
				t.Fatalf("seed %d, way %d: %d solutions of %d from %v", seed, way, len(all), len(solutions), broken)
			}
		}
	}
}

// queue has tasks of length 2 on one machine, which needs helper variables.
func queue(tasks int) (m *engine.Model, starts []engine.Var, span engine.Var) {
	m = engine.NewModel()
	span, starts = m.IntVar(0, 1000), m.IntVars(tasks, 0, 1000)
	var intervals []constraint.Interval
	for _, start := range starts {
		intervals = append(intervals, constraint.FixedInterval(start, 2))
		m.Add(constraint.SumOf(start).Add(-1, span).Le(-2))
	}
	m.Add(constraint.NoOverlap(intervals...))
	m.Minimize(span)
	return m, starts, span
}

func TestYesterdaysSolutionIsKeptOrRepaired(t *testing.T) {
	m, starts, span := queue(30)
	plan := []engine.Lit{span.Eq(400)}
	for i, start := range starts {
		plan = append(plan, start.Eq(i*7%30*10))
	}
	yesterday, err := engine.First(t.Context(), m, engine.WithAssumptions(plan...))
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range engine.Strategies() {
		var r engine.Report
		s, err := engine.NewSolver(m).First(t.Context(), engine.Hurried(1), engine.Favouring(name), engine.WithWorkers(3), engine.WithHint(yesterday), engine.WithReport(&r))
		if err != nil || !slices.Equal(s.Choices(), yesterday.Choices()) || r.Failures > 0 {
			t.Errorf("%s: %v after %d failures: %v", name, s.Choices(), r.Failures, err)
		}
	}
	m, starts, _ = queue(31)
	m.Add(starts[1].Ge(73))
	want := slices.Clone(yesterday.Choices()[1:])
	want[1] = 73
	if s, err := engine.First(t.Context(), m, engine.WithHint(yesterday), engine.WithHint(engine.Solution{})); err != nil || !slices.Equal(s.Values(starts[:30]), want) {
		t.Errorf("got %v, want %v: %v", s.Choices(), want, err)
	}
}

func TestNamesMatchTheVariablesOfAnotherModel(t *testing.T) {
	model := func(names ...string) (*engine.Model, []engine.Var) {
		m := engine.NewModel()
		for _, name := range names {
			m.Name(name, m.IntVar(0, 9))
		}
		return m, m.Vars()
	}
	m, x := model("ann", "bob", "eve")
	yesterday, _ := engine.First(t.Context(), m, engine.WithAssumptions(x[0].Eq(4), x[1].Eq(5), x[2].Eq(6)))
	m, x = model("eve", "joe", "ann")
	if s, err := engine.First(t.Context(), m, engine.WithHint(yesterday)); err != nil || s.Value(x[0]) != 6 || s.Value(x[2]) != 4 {
		t.Errorf("%v, %v", s.Choices(), err)
	}
}

func TestALowerRankStartsFromTheLastSolution(t *testing.T) {
	m := engine.NewModel()
	first, second, others := m.IntVar(0, 1), m.IntVar(0, 1), m.IntVars(5, 0, 100)
	m.Add(constraint.AllDifferent(others...))
	m.Branch(others, engine.InputOrder, engine.Ascending)
	m.Minimize(first)
	m.ThenMinimize(second)
	s, _, err := engine.Best(t.Context(), m, engine.WithHint(first.Eq(0), second.Eq(1), others[2].Eq(77)))
	if err != nil || s.Value(second) != 0 || s.Value(others[2]) != 77 {
		t.Errorf("%v, %v", s.Choices(), err)
	}
}

func TestBadHintsAndGapsAreErrors(t *testing.T) {
	m, _, _ := queue(2)
	for want, option := range map[string]engine.Option{
		"invalid option: gap -1":  engine.WithGap(-1),
		"invalid option: gap NaN": engine.WithGap(math.NaN()),
		"hint x0 = 1: a variable belongs to another model, or to none": engine.WithHint(engine.NewModel().BoolVar().True()),
	} {
		if _, err := engine.First(t.Context(), m, option); fmt.Sprint(err) != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
