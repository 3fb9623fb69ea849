package engine_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
	"github.com/cpsolve/cpsolve/engine/internal/randommodel"
)

// shape returns the number of open variables, and the constraints' types in alphabetical order.
func shape(m *engine.Model) (open int, kinds []string) {
	for _, x := range m.Vars() {
		if m.Size(x) > 1 {
			open++
		}
	}
	for _, c := range m.Constraints() {
		_, kind, _ := strings.Cut(fmt.Sprintf("%T", c), ".")
		kinds = append(kinds, kind)
	}
	slices.Sort(kinds)
	return open, kinds
}

func TestSimplifiedModelsKeepTheirSolutions(t *testing.T) {
	before, after := 0, 0
	for seed := range 10 * *seeds {
		m := randommodel.Redundant(seed)
		if seed%8 == 0 {
			m = randommodel.Small(seed)
		}
		want, all := bruteForce(m), ways(seed)
		if got, _ := solutions(t, m, all[seed%uint64(len(all))].with(engine.WithPresolve(true))); !same(sorted(got), want) {
			t.Fatalf("seed %d: %d solutions, want %d", seed, len(got), len(want))
		}
		was, _ := shape(m)
		is, _ := shape(engine.Simplified(m))
		before, after = before+was, after+is
	}
	if after > before*2/3 {
		t.Errorf("%d of %d variables are left, so the rules were hardly tested", after, before)
	}
}

func TestSimplifiedSearchesAnswerTheSameQuestions(t *testing.T) {
	on := engine.WithPresolve(true)
	for seed := range 10 * *seeds {
		m, random := randommodel.Redundant(seed), rand.New(rand.NewPCG(seed, 3))
		p := puzzle{m, m.Vars(), random}
		all, chosen := bruteForce(m), p.some(3)
		var projections [][]int
		for _, values := range all {
			projections = append(projections, pick(values, chosen))
		}
		projections = slices.CompactFunc(sorted(projections), slices.Equal)

		ordered := m.Clone()
		ordered.Project(chosen...)
		ordered.Branch(chosen[:random.IntN(2)*3], engine.InputOrder, engine.Ascending)
		if count, err := engine.Count(t.Context(), ordered, on); err != nil || count != int64(len(projections)) {
			t.Fatalf("seed %d: %d projected solutions, want %d (%v)", seed, count, len(projections), err)
		}
		ordered.Branch(chosen, engine.InputOrder, engine.Ascending)
		ordered.FixSearch()
		got, _ := solutions(t, ordered, []engine.Option{on})
		if !slices.EqualFunc(got, projections, func(values, want []int) bool { return slices.Equal(pick(values, chosen), want) }) {
			t.Fatalf("seed %d: the fixed order is %v, want %v", seed, got, projections)
		}

		assumptions := []engine.Lit{p.literal(), p.literal()}
		meeting := func(lits []engine.Lit) [][]int {
			return slices.DeleteFunc(slices.Clone(all), func(values []int) bool {
				return slices.ContainsFunc(lits, func(l engine.Lit) bool { return !l.Allows(values[l.Var().Index()]) })
			})
		}
		m.Minimize(chosen[0])
		m.ThenMaximize(chosen[1])
		cost := func(values []int) []int { return []int{values[chosen[0].Index()], -values[chosen[1].Index()]} }
		var report engine.Report
		best, _, err := engine.Best(t.Context(), m, engine.WithAssumptions(assumptions...), engine.WithReport(&report))
		if allowed := meeting(assumptions); len(allowed) == 0 {
			if !errors.Is(err, engine.ErrNoSolution) || len(meeting(report.FailedAssumptions)) > 0 {
				t.Fatalf("seed %d: %v, blaming %v", seed, err, report.FailedAssumptions)
			}
		} else if err != nil || !slices.ContainsFunc(allowed, func(values []int) bool { return slices.Equal(values, best.Choices()) }) ||
			slices.ContainsFunc(allowed, func(values []int) bool { return slices.Compare(cost(values), cost(best.Choices())) < 0 }) {
			t.Fatalf("seed %d: %v is not the best (%v)", seed, best.Choices(), err)
		}
	}
}

type ownConstraint struct{ engine.Constraint }

func TestSimplifyingRules(t *testing.T) {
	type vars = []engine.Var
	for _, test := range []struct {
		name  string
		build func(m *engine.Model, x, b vars) // four integers and four Booleans
		open  int
		kinds string
	}{
		{"equal variables", func(m *engine.Model, x, _ vars) {
			m.Add(constraint.Compare(x[0], constraint.Eq, x[1]), constraint.Compare(x[2], constraint.Eq, x[1]), constraint.Compare(x[0], constraint.Eq, x[2]))
			m.Add(constraint.AllDifferent(x[2], x[3]), constraint.Abs(x[1], x[0]))
		}, 6, "allDifferent arithmetic"},
		{"views", func(m *engine.Model, x, _ vars) {
			m.Add(constraint.SumOf(x[0], x[1]).Eq(9), constraint.SumOf(x[1]).Add(-1, x[2]).Eq(2))
			m.Add(constraint.Clause(x[0].Eq(3), x[3].Le(4)), constraint.AllDifferent(x[2], x[3]))
		}, 6, "allDifferent clause"},
		{"names of literals", func(m *engine.Model, x, b vars) {
			m.Add(constraint.Iff(b[0].True(), x[0].Eq(3)), constraint.Implies(b[1].True(), x[1].Le(4)), constraint.Implies(b[1].False(), x[1].Gt(4)))
			m.Add(constraint.Clause(b[0].True(), b[1].False()))
		}, 6, "clause"},
		{"fixed variables", func(m *engine.Model, x, b vars) {
			m.Add(constraint.Implies(b[1].True(), constraint.Sum(x[:2], 4)), constraint.Clause(b[0].False(), b[1].True()), b[0].True(), x[0].Eq(1))
			m.Add(constraint.SumOf(x...).Le(22))
		}, 4, ""},
		{"duplicates", func(m *engine.Model, x, b vars) {
			m.Add(constraint.Iff(b[0].True(), constraint.Compare(x[0], constraint.Lt, x[1])), constraint.Iff(b[1].True(), constraint.Compare(x[1], constraint.Le, x[0])))
			m.Add(constraint.SumOf(x...).Le(20), constraint.Expr{}.Add(-2, x...).Gt(-42))
		}, 7, "linear reified"},
		{"duplicate functions", func(m *engine.Model, x, _ vars) {
			m.Add(constraint.Max(x[0], x[2], x[3]), constraint.Max(x[1], x[2], x[3]), constraint.Compare(x[0], constraint.Le, x[1]))
		}, 7, "extremum"},
		{"rows that are groups", func(m *engine.Model, _, b vars) {
			m.Add(constraint.Sum(b[:3], 1), constraint.SumOf(b[1:]...).Ge(2))
		}, 8, "atMostOne atMostOne"},
		{"a clique", func(m *engine.Model, _, b vars) {
			for i := range b {
				for j := range i {
					m.Add(constraint.Clause(b[i].False(), b[j].False()))
				}
			}
		}, 8, "atMostOne"},
		{"the objective's equation", func(m *engine.Model, _, b vars) {
			m.Add(constraint.SumOf(b[:3]...).Add(-1, b[3]).Eq(0))
			m.Minimize(b[3])
		}, 8, "linear"},
		{"pinned variables", func(m *engine.Model, x, _ vars) {
			m.Add(constraint.Compare(x[0], constraint.Eq, x[1]), constraint.Compare(x[1], constraint.Eq, x[2]), x[3].Eq(2))
			m.Add(ownConstraint{constraint.SumOf(x[1:]...).Le(9)})
		}, 7, "clause clause linear ownConstraint"},
	} {
		m := engine.NewModel()
		test.build(m, m.IntVars(4, 0, 9), m.IntVars(4, 0, 1))
		if open, kinds := shape(engine.Simplified(m)); open != test.open || strings.Join(kinds, " ") != test.kinds {
			t.Errorf("%s: %d open variables and %q, want %d and %q", test.name, open, kinds, test.open, test.kinds)
		}
	}
}

// Search alone would try each value of the chain's first variable.
func TestOnlyLargeModelsAndOptimaAreSimplified(t *testing.T) {
	for _, test := range []struct {
		length                       int
		minimizes, fixed, simplified bool
	}{{5, false, false, false}, {600, false, false, true}, {5, true, false, true}, {600, true, true, false}} {
		m := engine.NewModel()
		chain := m.IntVars(test.length, 0, 20)
		for i, x := range chain[1:] {
			m.Add(constraint.Compare(x, constraint.Eq, chain[i]))
		}
		if m.Add(constraint.Compare(chain[0], constraint.Ne, chain[test.length-1])); test.minimizes {
			m.Minimize(chain[1])
		}
		if test.fixed {
			m.FixSearch()
		}
		var report engine.Report
		if _, err := engine.First(t.Context(), m, engine.WithReport(&report)); !errors.Is(err, engine.ErrNoSolution) || (report.Nodes == 0) != test.simplified {
			t.Errorf("%+v: %v after %d nodes", test, err, report.Nodes)
		}
	}
}

func TestSimplifyingAtTheLimitsOfValues(t *testing.T) {
	for _, coeff := range []int{1, 1000} {
		m := engine.NewModel()
		small, wide := m.IntVar(0, 3), m.IntVar(engine.MinValue, engine.MaxValue)
		low, other := m.IntVar(engine.MinValue, engine.MinValue+70), m.IntVar(0, 2)
		m.Add(constraint.SumOf(wide).Add(-1, small).Eq(engine.MaxValue-3), constraint.SumOf(wide, low).Eq(0), low.Ne(engine.MinValue+1))
		m.Add(constraint.SumOf(other).Add(coeff, small).Le(3*coeff), ownConstraint{wide.Ge(0)})
		want, _ := solutions(t, m, nil)
		if got, _ := solutions(t, m, []engine.Option{engine.WithPresolve(true)}); len(want) != 7 || !same(sorted(got), sorted(want)) {
			t.Errorf("coefficient %d: %v, want %v", coeff, got, want)
		}
	}
}

func TestSimplifyingShowsAnAutomatonNoNewValue(t *testing.T) {
	m := engine.NewModel()
	letter, wide := m.IntVar(0, 2), m.IntVar(0, 9)
	allowed := []bool{true, false, true}
	m.Add(constraint.Compare(letter, constraint.Eq, wide), ownConstraint{wide.Ge(0)})
	m.Add(constraint.Regular([]engine.Var{letter}, 0, func(_, value int) (int, bool) { return 0, allowed[value] }, func(int) bool { return true }))
	if count, err := engine.Count(t.Context(), m, engine.WithPresolve(true)); count != 2 || err != nil {
		t.Errorf("%d solutions (%v)", count, err)
	}
}

func TestSimplifyingGathersTheLinesOfABoard(t *testing.T) {
	const n = 7
	m := engine.NewModel()
	cells := m.IntVars(n*n, 0, 1)
	for i := range cells {
		for j := range i {
			if i/n == j/n || i%n == j%n {
				m.Add(constraint.Clause(cells[i].False(), cells[j].False()))
			}
		}
	}
	if _, kinds := shape(engine.Simplified(m)); len(kinds) != 2*n {
		t.Errorf("%d constraints, want one for each of %d lines", len(kinds), 2*n)
	}
	// The ways to place rooks that do not attack each other: OEIS A002720.
	if count, err := engine.Count(t.Context(), m, engine.WithPresolve(true)); count != 130_922 || err != nil {
		t.Errorf("%d solutions (%v)", count, err)
	}
}
