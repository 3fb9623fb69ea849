package constraint_test

import (
	"errors"
	"math/rand/v2"
	"testing"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
)

const billion = 1_000_000_000

var bothLearnings = []engine.Learning{engine.LearningOff, engine.LearningOn}

func linearOf(rel constraint.Relation, k int, coeffs []int, vars ...engine.Var) engine.Constraint {
	return constraint.Linear(coeffs, vars, rel, k)
}

func TestHugeRangesAreRefutedWithoutCreeping(t *testing.T) {
	lt := func(x, y engine.Var) engine.Constraint { return constraint.Compare(x, constraint.Lt, y) }
	for name, build := range map[string]func(m *engine.Model, x, y, z engine.Var){
		"x<y<x": func(m *engine.Model, x, y, _ engine.Var) { m.Add(lt(x, y), lt(y, x)) },
		"x<x":   func(m *engine.Model, x, _, _ engine.Var) { m.Add(lt(x, x)) },
		"x<y=z<x": func(m *engine.Model, x, y, z engine.Var) {
			m.Add(lt(x, y), constraint.Compare(y, constraint.Eq, z), lt(z, x))
		},
		"2x-2y=1": func(m *engine.Model, x, y, _ engine.Var) { m.Add(linearOf(constraint.Eq, 1, []int{2, -2}, x, y)) },
		"x=y%x":   func(m *engine.Model, x, y, _ engine.Var) { m.Add(constraint.Mod(x, y, x)) },
		"max<x":   func(m *engine.Model, x, y, z engine.Var) { m.Add(constraint.Max(z, x, y), lt(z, x)) },
		"min>x":   func(m *engine.Model, x, y, z engine.Var) { m.Add(constraint.Min(z, x, y), lt(x, z)) },
		"2x<3y<2x": func(m *engine.Model, x, y, _ engine.Var) {
			m.Add(linearOf(constraint.Lt, 0, []int{2, -3}, x, y), linearOf(constraint.Gt, 0, []int{2, -3}, x, y))
		},
		"x+y<0<x+y": func(m *engine.Model, x, y, _ engine.Var) {
			m.Add(linearOf(constraint.Lt, 0, []int{1, 1}, x, y), linearOf(constraint.Gt, 0, []int{1, 1}, x, y))
		},
		"even and odd": func(m *engine.Model, x, y, z engine.Var) {
			m.Add(linearOf(constraint.Eq, 0, []int{1, -2}, x, y), linearOf(constraint.Eq, 1, []int{1, -2}, x, z))
		},
		"2x-2y+z=1 once z=0": func(m *engine.Model, x, y, z engine.Var) {
			m.Add(linearOf(constraint.Eq, 1, []int{2, -2, 1}, x, y, z), z.Eq(0))
		},
		"x+d≤y≤x": func(m *engine.Model, x, y, _ engine.Var) {
			m.Add(linearOf(constraint.Le, 0, []int{1, 1, -1}, x, m.IntVar(1, 9), y), constraint.Compare(y, constraint.Le, x))
		},
		"either way round": func(m *engine.Model, x, y, _ engine.Var) {
			flag := m.BoolVar()
			m.Add(constraint.Iff(flag.True(), lt(x, y)), constraint.Implies(flag.True(), lt(y, x)), constraint.Implies(flag.False(), lt(x, y)))
		},
		"every entry": func(m *engine.Model, x, y, z engine.Var) {
			index := m.BoolVar()
			m.Add(constraint.Element(z, index, []engine.Var{x, y}), constraint.Implies(index.False(), lt(z, x)), constraint.Implies(index.True(), lt(z, y)))
			m.Branch([]engine.Var{index}, engine.InputOrder, engine.Ascending)
		},
		"a long cycle with a tail": func(m *engine.Model, _, _, _ engine.Var) {
			x := m.IntVars(150, -billion, billion)
			for i := range x[1:] {
				m.Add(constraint.Compare(x[i], constraint.Le, x[i+1]))
			}
			m.Add(lt(x[120], x[20]))
		},
	} {
		for _, learning := range bothLearnings {
			m := engine.NewModel()
			build(m, m.IntVar(-billion, billion), m.IntVar(-billion, billion), m.IntVar(-billion, billion))
			var report engine.Report
			_, err := engine.First(withPatience(t), m, engine.WithLearning(learning), engine.WithReport(&report))
			if !errors.Is(err, engine.ErrNoSolution) || report.Propagations > 1_000_000 {
				t.Errorf("%s, learning %v: %v after %d propagations", name, learning, err, report.Propagations)
			}
		}
	}
}

// Here bounds creep for long and then come to rest, so the cycle must not be refuted.
func TestSlowCyclesKeepTheirSolutions(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for trial := range 8 {
		n, rest, sign := 20_000+random.IntN(20_000), random.IntN(1000), 1-trial%2*2
		m := engine.NewModel()
		x, y := m.IntVar(-400_000, 400_000), m.IntVar(-400_000, 400_000)
		// With x and y both times sign: x ≤ y, and (n+1)*y ≤ n*x + rest. So y ≤ rest.
		m.Add(linearOf(constraint.Le, 0, []int{sign, -sign}, x, y), linearOf(constraint.Le, rest, []int{-sign * n, sign * (n + 1)}, x, y))
		var report engine.Report
		s, err := engine.First(withPatience(t), m, engine.WithLearning(bothLearnings[trial/2%2]), engine.WithAssumptions(y.Eq(sign*rest)), engine.WithReport(&report))
		if err != nil || s.Value(x) != sign*rest || report.Propagations < 70_000 {
			t.Errorf("trial %d: %v after %d propagations", trial, err, report.Propagations)
		}
	}
}

func TestHopelessCycleOnlyTurnsItsFlagOff(t *testing.T) {
	for _, learning := range bothLearnings {
		m := engine.NewModel()
		x, y, flag := m.IntVar(-billion, billion), m.IntVar(-billion, billion), m.BoolVar()
		m.Add(constraint.Compare(x, constraint.Lt, y), constraint.Implies(flag.True(), constraint.Compare(y, constraint.Lt, x)))
		m.Branch([]engine.Var{flag}, engine.InputOrder, engine.Descending)
		m.Project(flag)
		if n, err := engine.Count(withPatience(t), m, engine.WithLearning(learning)); n != 1 || err != nil {
			t.Errorf("learning %v: %d values of the flag, %v", learning, n, err)
		}
	}
}

// A system of differences has a solution unless its graph has a cycle of negative length.
func TestRandomDifferencesOnHugeRanges(t *testing.T) {
	const n = 6
	random := rand.New(rand.NewPCG(2, 2))
	for trial := range 30 {
		m := engine.NewModel()
		x, signs := m.IntVars(n, -billion, billion), [n]int{1, -1, 1, 1, -1, 1}
		var edges [][3]int
		for range 9 {
			from, to, length := random.IntN(n), random.IntN(n-1), random.IntN(9)-3
			to = (from + 1 + to) % n
			edges = append(edges, [3]int{from, to, length})
			m.Add(linearOf(constraint.Le, length+2, []int{signs[to], -signs[from], 1}, x[to], x[from], m.IntVar(2, 2+trial%2)))
		}
		var distance [n]int
		moving := true
		for round := 0; round <= n && moving; round++ {
			moving = false
			for _, e := range edges {
				if d := distance[e[0]] + e[2]; d < distance[e[1]] {
					distance[e[1]], moving = d, true
				}
			}
		}
		_, err := engine.First(withPatience(t), m, engine.WithLearning(bothLearnings[trial/2%2]))
		if moving && !errors.Is(err, engine.ErrNoSolution) || !moving && err != nil {
			t.Errorf("trial %d: negative cycle %v, but got %v", trial, moving, err)
		}
	}
}
