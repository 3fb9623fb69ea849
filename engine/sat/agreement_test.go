package sat_test

import (
	"flag"
	"fmt"
	"slices"
	"testing"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
	"github.com/cpsolve/cpsolve/engine/internal/randommodel"
	"github.com/cpsolve/cpsolve/engine/sat"
)

var effort = flag.Uint64("effort", 1, "multiplies the number of random models")

// solutions returns the values of vars in each solution, in rising order.
func solutions(t *testing.T, m *engine.Model, vars []engine.Var, options ...engine.Option) (all [][]int) {
	t.Helper()
	for solution, err := range engine.Solve(t.Context(), m, options...) {
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, solution.Values(vars))
	}
	slices.SortFunc(all, slices.Compare)
	return all
}

func checkSame(t *testing.T, what string, got, want [][]int) {
	t.Helper()
	if !slices.EqualFunc(got, want, slices.Equal) {
		t.Fatalf("%s: got %d solutions, want %d:\n%v\n%v", what, len(got), len(want), got, want)
	}
}

func TestEncodingsAgreeWithBruteForce(t *testing.T) {
	for seed := range 500 * *effort {
		m := randommodel.Small(seed)
		if want := randommodel.Solutions(m); len(want) <= 200 {
			checkSame(t, fmt.Sprint("seed ", seed), solutions(t, m, m.Vars(), with(sat.Embedded())), want)
		}
	}
}

func TestSolversAgreeWithTheEngine(t *testing.T) {
	eachSolver(t, allSolvers, func(t *testing.T, solver sat.Solver) {
		for seed := range 6 * *effort {
			for kind, m := range map[string]*engine.Model{"small": randommodel.Small(seed), "hard": randommodel.Hard(seed)} {
				vars := m.Vars()[:2]
				m.Project(vars...)
				got := solutions(t, m, vars, with(solver), engine.WithWorkers(2))
				checkSame(t, fmt.Sprint(kind, " seed ", seed), got, solutions(t, m, vars, engine.WithWorkers(2)))
			}
		}
	})
}

func TestCircuitsAndSchedulesAgreeWithBruteForce(t *testing.T) {
	for n := range 6 {
		m := engine.NewModel()
		circuit := constraint.Circuit(m.IntVars(n, 0, n), 1)
		flagged := m.Clone()
		m.Add(circuit)
		checkSame(t, fmt.Sprint(n, " nodes"), solutions(t, m, m.Vars(), with(sat.Embedded())), randommodel.Solutions(m))
		if n < 4 {
			flagged.Add(constraint.Iff(flagged.BoolVar().True(), circuit))
			checkSame(t, fmt.Sprint(n, " flagged nodes"), solutions(t, flagged, flagged.Vars(), with(sat.Embedded())), randommodel.Solutions(flagged))
		}
	}
	m := engine.NewModel()
	var tasks []constraint.Task
	for i := range 5 {
		tasks = append(tasks, constraint.Task{Start: m.IntVar(0, 5), Duration: m.Const(2 + i%2), Usage: m.Const(1 + i/2)})
	}
	m.Add(constraint.Cumulative(tasks, m.Const(3)))
	checkSame(t, "a schedule", solutions(t, m, m.Vars(), with(sat.Embedded())), randommodel.Solutions(m))
}

func TestParitiesAgreeWithBruteForce(t *testing.T) {
	m := engine.NewModel()
	x, y, flag := m.IntVar(0, 4), m.IntVar(0, 2), m.BoolVar().True()
	lits := []engine.Lit{x.Ge(2), y.Ne(1), x.Eq(3), y.Ne(1), y.Le(5)}
	for n := range len(lits) + 1 {
		xor := constraint.Xor(lits[:n]...)
		for _, c := range []engine.Constraint{xor, constraint.Implies(flag, xor), constraint.Iff(flag, xor)} {
			one := m.Clone()
			one.Add(c)
			checkSame(t, fmt.Sprint(n, " literals"), solutions(t, one, one.Vars(), with(sat.Embedded())), randommodel.Solutions(one))
		}
	}
}

func TestExtremeValuesAgreeWithBruteForce(t *testing.T) {
	m := engine.NewModel()
	extreme := func() engine.Var { return m.IntVarOf(engine.MinValue, -2, 0, 1, engine.MaxValue) }
	x, y, z, small := extreme(), extreme(), extreme(), m.IntVar(0, 0)
	all := []engine.Constraint{
		constraint.Times(x, y, z), constraint.Div(x, y, z), constraint.Abs(x, y), constraint.Max(x, y, z), constraint.Min(x, y, z),
		constraint.Product([]engine.Var{x, y, z}, 4*engine.MinValue), constraint.Product([]engine.Var{x, y}, 4*engine.MinValue-4),
		constraint.AllDifferentOffsets([]engine.Var{x, y}, []int{engine.MaxValue, engine.MinValue}),
	}
	for rel := constraint.Eq; rel <= constraint.Lt; rel++ {
		for _, k := range []int{4*engine.MinValue - 4, engine.MinValue, 0, 2 * engine.MaxValue, 4*engine.MaxValue + 3} {
			all = append(all,
				constraint.Linear([]int{1, -1, 7}, []engine.Var{x, y, small}, rel, k),
				constraint.Linear([]int{-2}, []engine.Var{x}, rel, k))
		}
	}
	for i, c := range all {
		one := m.Clone()
		one.Add(c)
		checkSame(t, fmt.Sprint("constraint ", i), solutions(t, one, one.Vars(), with(sat.Embedded())), randommodel.Solutions(one))
	}
}

func TestShardsAndObjectivesWorkAroundTheBackend(t *testing.T) {
	m, backend := queens(7), with(sat.Embedded())
	var parts [][]int
	for part := 1; part <= 3; part++ {
		parts = append(parts, solutions(t, m, m.Vars(), backend, engine.WithShard(part, 3))...)
	}
	slices.SortFunc(parts, slices.Compare)
	checkSame(t, "shards", parts, solutions(t, m, m.Vars()))

	m = queens(6) // whose first queen stands in column 1, 2, 3 or 4
	m.Maximize(m.Vars()[0])
	if best, _, err := engine.Best(t.Context(), m, backend); err != nil || best.Value(m.Vars()[0]) != 4 {
		t.Errorf("got %v, %v", best, err)
	}
}
