package engine_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
)

// cagedSquare is a Latin square with sums and products on random runs of cells,
// stated in each of the ways that presolve knows. Now and then a clue is wrong.
func cagedSquare(seed uint64) *engine.Model {
	random, m := rand.New(rand.NewPCG(seed, 2)), engine.NewModel()
	n, least := 4+int(seed%3/2), int(seed%5/4^1)
	cells, rows, columns := m.IntVars(n*n, least, least+n-1), random.Perm(n), random.Perm(n)
	for i := range n {
		var column []engine.Var
		for row := range n {
			column = append(column, cells[row*n+i])
		}
		m.Add(constraint.AllDifferent(cells[i*n:][:n]...), constraint.AllDifferent(column...))
	}
	taken, products := make([]bool, n*n), random.IntN(4)
	for start := range cells {
		var vars []engine.Var
		sum, product := random.IntN(40)/39, 1
		for cell := start; cell < n*n && !taken[cell] && len(vars) < 2+random.IntN(3); cell += []int{1, n}[random.IntN(2)] {
			value := least + (rows[cell/n]+columns[cell%n])%n
			taken[cell], vars, sum, product = true, append(vars, cells[cell]), sum+value, product*value
		}
		clue := constraint.Sum(vars, sum)
		if random.IntN(3) < products {
			clue = constraint.Product(vars, product)
		}
		switch form := random.IntN(9); {
		case vars == nil || form == 0:
		case len(vars) == 1:
			m.Add(vars[0].Eq(sum))
		case form == 8:
			runs := [][]uint32{}
			for first := range n {
				runs = append(runs, slices.Repeat([]uint32{(1<<len(vars) - 1) << first}, len(vars)))
			}
			m.Add(constraint.Match(vars, constraint.NewPatterns(runs, len(vars))))
		case form < 5:
			m.Add(tabulated(m, clue))
		default:
			m.Add(clue)
		}
	}
	return m
}

func tabulated(m *engine.Model, c engine.Constraint) engine.Constraint {
	alone := m.CloneVars()
	for _, x := range m.Vars() {
		if lo, _ := m.Bounds(x); !slices.Contains(c.Scope(), x) {
			alone.Add(x.Eq(lo))
		}
	}
	alone.Add(c)
	var rows [][]int
	for _, values := range bruteForce(alone) {
		rows = append(rows, pick(values, c.Scope()))
	}
	return constraint.Table(c.Scope(), constraint.NewTuples(rows))
}

// latinSolutions is brute force on pairs of cells, which fail sooner than whole lines do.
func latinSolutions(m *engine.Model) [][]int {
	paired := m.CloneVars()
	for _, c := range m.Constraints() {
		if _, isLine := c.(interface {
			DistinctGroups() ([][]engine.Var, bool)
		}); !isLine {
			paired.Add(c)
			continue
		}
		for i, x := range c.Scope() {
			for _, y := range c.Scope()[:i] {
				paired.Add(constraint.Compare(x, constraint.Ne, y))
			}
		}
	}
	return bruteForce(paired)
}

func TestPresolveLosesNoSolution(t *testing.T) {
	derived := 0
	for seed := range *seeds {
		m := cagedSquare(seed)
		want, implied := latinSolutions(m), engine.Implied(m)
		derived += len(implied)
		for _, c := range implied {
			for _, values := range want {
				if !c.Holds(pick(values, c.Scope())) {
					t.Fatalf("seed %d: the solution %v breaks %+v", seed, values, c)
				}
			}
		}
		// Added outright, they are at work from the first node, and under audit.
		strengthened := m.Clone()
		strengthened.Add(implied...)
		for _, way := range ways(seed) {
			for _, model := range []*engine.Model{m, strengthened} {
				if got, _ := solutions(t, model, way.options); !same(sorted(got), want) {
					t.Fatalf("%s: %d solutions, want %d", way.name, len(got), len(want))
				}
			}
		}
	}
	if derived < 10*int(*seeds) {
		t.Errorf("only %d constraints were derived", derived)
	}
}

// Sums of pairs that fill two rows, and add up to one more than those can hold. Search alone takes millions of failures.
func TestPresolveSeesThatTheSumsOfAnAreaDoNotAddUp(t *testing.T) {
	const n = 16
	m := engine.NewModel()
	top, bottom := m.IntVars(n, 1, n), m.IntVars(n, 1, n)
	m.Add(constraint.AllDifferent(top...), constraint.AllDifferent(bottom...))
	for i := range top {
		m.Add(constraint.Sum([]engine.Var{top[i], bottom[i]}, n+i%3+2*(1-min(i, 1))))
	}
	var report engine.Report
	if count, err := engine.Count(t.Context(), m, engine.WithReport(&report)); count != 0 || err != nil || report.Failures > 10_000 {
		t.Errorf("%d solutions after %d failures (%v)", count, report.Failures, err)
	}
}
