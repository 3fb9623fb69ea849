package engine_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
	"github.com/cpsolve/cpsolve/engine/internal/randommodel"
)

func relaxedOptions(seed uint64, more ...engine.Option) []engine.Option {
	return append([]engine.Option{engine.Hurried(3), engine.Favouring("relaxed"), engine.WithPresolve(seed%2 == 0)}, more...)
}

func anyLiteral(random *rand.Rand, m *engine.Model, vars []engine.Var) engine.Lit {
	x := vars[random.IntN(len(vars))]
	values := slices.Collect(m.Values(x))
	return []func(int) engine.Lit{x.Eq, x.Ne, x.Le, x.Ge}[random.IntN(4)](values[random.IntN(len(values))])
}

// assignmentModel has the constraints that randommodel lacks, and domains too large for a literal on each value.
func assignmentModel(seed uint64) *engine.Model {
	random, m := rand.New(rand.NewPCG(seed, 7)), engine.NewModel()
	x := m.IntVars(5, 0, 4)
	lits := func(n int, vars []engine.Var) (list []engine.Lit) {
		for range n {
			list = append(list, anyLiteral(random, m, vars))
		}
		return list
	}
	switch seed / 2 % 8 {
	case 0:
		m.Add(constraint.Subcircuit(x, 0))
	case 1:
		m.Add(constraint.Circuit(x, 0))
	case 2:
		var arcs []constraint.Arc
		for from := range x {
			for to := range x {
				if from > 0 {
					arcs = append(arcs, constraint.Arc{From: from, To: to, Lit: x[from].Eq(to)})
				} else if to > 0 {
					arcs = append(arcs, constraint.Arc{To: to, Lit: m.BoolVar().True()})
				}
			}
		}
		m.Add(constraint.Routes(len(x), arcs), x[0].Eq(0))
	case 3:
		m.Add(constraint.InverseFrom(x[:4], 1, m.IntVars(4, 1, 4), 0))
	case 4:
		m.Add(constraint.BinPacking(x[:4], []int{1, 2, 2, 3}, m.IntVars(3, 0, 4), 0))
	case 5:
		m.Add(constraint.AllDifferentExcept(x, 0), constraint.ExactlyOne(lits(3, x)...))
	case 6:
		m = engine.NewModel()
		x = []engine.Var{m.IntVar(0, 2), m.IntVar(1, 4), m.IntVar(0, 11), m.IntVar(0, 11)}
		m.Add(constraint.Linear([]int{3 + random.IntN(3), 1, -1}, x[:3], constraint.Eq, 1), constraint.ElementOf(x[3], x[2], random.Perm(12)))
	default:
		m = engine.NewModel()
		x = []engine.Var{m.IntVar(-3, 12), m.IntVar(0, 70), m.BoolVar(), m.BoolVar()}
		m.Add(constraint.Iff(x[2].True(), lits(1, x[:2])[0]), constraint.Compare(x[0], constraint.Le, x[1]))
	}
	m.Add(constraint.AtMostOne(lits(3, x)...), constraint.Implies(lits(1, x)[0], constraint.CountOf(lits(4, x)...).Ge(2)))
	return m
}

// functionModel leaves the result room for many values, where randommodel's functions are often decided at the root.
func functionModel(seed uint64) *engine.Model {
	random, m := rand.New(rand.NewPCG(seed, 6)), engine.NewModel()
	operand := func() engine.Var { return m.IntVar(random.IntN(5)-4, 2+random.IntN(5)) }
	a, b, index, result := operand(), operand(), m.IntVar(0, 3), m.IntVar(-20, 30)
	if seed%7 == 4 {
		m.Add(result.Ge(0)) // a quotient is linear only on one side of 0
	}
	m.Add([]engine.Constraint{
		constraint.Element(result, index, []engine.Var{a, m.Const(5), b, a}),
		constraint.Times(result, a, b), constraint.Times(result, a, a), constraint.Abs(result, a),
		constraint.Div(index, result, m.Const(3)), constraint.Max(result, a, b, index), constraint.Min(result, a, b),
	}[seed%7])
	m.Add(constraint.Linear([]int{1, random.IntN(5) - 2, 2, -3}, []engine.Var{result, a, b, index}, constraint.Le, 6))
	return m
}

// withCost adds a variable for a random sum, and returns it with all the solutions.
func withCost(seed uint64, m *engine.Model) (cost engine.Var, solutions [][]int) {
	random, vars, sum := rand.New(rand.NewPCG(seed, 8)), m.Vars(), constraint.Expr{}
	scale := []int{1, 1, 1000, engine.MaxValue >> 24, engine.MaxValue >> 15}[seed%5]
	solutions = randommodel.Solutions(m)
	costs := make([]int, len(solutions))
	for _, x := range vars {
		lit, weight, coeff := anyLiteral(random, m, vars), (random.IntN(19)-9)*scale+random.IntN(3), (random.IntN(7)-3)*scale
		if lo, hi := m.Bounds(x); max(hi, -lo) > 100 {
			coeff = 0
		}
		sum = sum.AddLit(weight, lit).Add(coeff, x)
		for i, values := range solutions {
			if costs[i] += coeff * values[x.Index()]; lit.Allows(values[lit.Var().Index()]) {
				costs[i] += weight
			}
		}
	}
	cost = sum.Var(m)
	for i := range solutions {
		solutions[i] = append(solutions[i], costs[i])
	}
	return cost, solutions
}

func relaxedModel(seed uint64) *engine.Model {
	switch {
	case seed%30 == 0:
		return randommodel.Hard(seed)
	case seed%3 == 0:
		return assignmentModel(seed / 3)
	case seed%6 == 1, seed%12 == 2:
		return functionModel(seed / 6)
	}
	return randommodel.Small(seed)
}

func TestRelaxedSearchAgreesWithBruteForce(t *testing.T) {
	for seed := range *seeds {
		m, random := relaxedModel(seed), rand.New(rand.NewPCG(seed, 9))
		vars := m.Vars()
		cost, solutions := withCost(seed, m)
		sign := 1 - 2*random.IntN(2)
		if m.Minimize(cost); sign < 0 {
			m.Maximize(cost)
		}
		live := engine.NewSolver(m)
		for round := range 4 {
			var assumed []engine.Lit
			for range round % 3 {
				assumed = append(assumed, anyLiteral(random, m, vars))
			}
			want, exists := engine.MaxValue, false
			for _, values := range solutions {
				if !slices.ContainsFunc(assumed, func(l engine.Lit) bool { return !l.Allows(values[l.Var().Index()]) }) {
					want, exists = min(want, sign*values[len(vars)]), true
				}
			}
			var report engine.Report
			options := relaxedOptions(seed, engine.WithAssumptions(assumed...), engine.WithReport(&report))
			if round == 0 && seed%3 != 0 {
				options = append(options, engine.WithAudit())
			}
			improving := engine.Solve(t.Context(), m, options...)
			if round >= 2 {
				improving = live.Solve(t.Context(), options...)
			}
			got := engine.MaxValue
			for s, err := range improving {
				if err != nil {
					t.Fatalf("seed %d, round %d: %v", seed, round, err)
				}
				got = sign * s.Value(cost)
			}
			if got != want || !report.Complete || exists && sign*report.Bound != want {
				t.Fatalf("seed %d, round %d: cost %d, want %d; %+v", seed, round, got, want, report)
			}
			// A search that stops early shows the floor that it has proved.
			if _, _, err := engine.Best(t.Context(), m, append(options, engine.WithLimit(1))...); exists && (err != nil || sign*report.Bound > want) {
				t.Fatalf("seed %d, round %d: the bound %d passes the optimum %d: %v", seed, round, sign*report.Bound, want, err)
			}
		}
	}
}

// The rows are written at the root, and checked once the assumptions have fixed every column.
func TestTheRelaxationKeepsEverySolution(t *testing.T) {
	for seed := range *seeds {
		m := relaxedModel(seed)
		_, solutions := withCost(seed, m)
		for i := 0; i < len(solutions); i += 1 + len(solutions)/6 {
			var assumed []engine.Lit
			for v, value := range solutions[i][:len(solutions[i])-1] {
				assumed = append(assumed, m.Vars()[v].Eq(value))
			}
			if _, err := engine.First(t.Context(), m, relaxedOptions(seed, engine.WithAssumptions(assumed...))...); err != nil {
				t.Fatalf("seed %d: %v: %v", seed, solutions[i], err)
			}
		}
	}
}

func TestCountingRefutesARosterWithTooFewNurses(t *testing.T) {
	const nurses, days, contract = 12, 14, 10
	for _, optimizing := range []bool{false, true} {
		m, cover, nights := engine.NewModel(), [days][4]constraint.Expr{}, constraint.Expr{}
		for range nurses {
			var works constraint.Expr
			for day, shift := range m.IntVars(days, 0, 3) {
				for kind := range cover[day] {
					cover[day][kind] = cover[day][kind].AddLit(1, shift.Eq(kind))
				}
				works, nights = works.AddLit(1, shift.Ne(0)), nights.AddLit(1, shift.Eq(3))
			}
			m.Add(works.Le(contract))
		}
		for _, day := range cover {
			m.Add(day[1].Ge(4), day[2].Ge(3), day[3].Ge(2))
		}
		if optimizing {
			m.Minimize(nights.Var(m))
		}
		var report engine.Report
		if _, err := engine.First(t.Context(), m, engine.WithReport(&report)); !errors.Is(err, engine.ErrNoSolution) || report.Failures > 100_000 {
			t.Errorf("optimizing %v: %v after %d failures", optimizing, err, report.Failures)
		}
	}
}

func TestSubtourCutsProveATourBetweenClusters(t *testing.T) {
	const cities, clusterSize, far = 24, 4, 100
	m, length := engine.NewModel(), constraint.Expr{}
	next := m.IntVars(cities, 0, cities-1)
	for from, x := range next {
		for to := range next {
			if length = length.AddLit(1, x.Eq(to)); from/clusterSize != to/clusterSize {
				length = length.AddLit(far, x.Eq(to))
			}
		}
	}
	m.Add(constraint.Circuit(next, 0))
	m.Minimize(length.Var(m))
	var report engine.Report
	_, _, err := engine.Best(t.Context(), m, engine.Favouring("relaxed"), engine.WithReport(&report))
	if want := cities + cities/clusterSize*far; err != nil || report.Bound != want || report.Failures > 2000 {
		t.Errorf("bound %d after %d failures, want %d: %v", report.Bound, report.Failures, want, err)
	}
}
