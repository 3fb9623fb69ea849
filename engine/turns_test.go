package engine_test

import (
	"math/rand/v2"
	"testing"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
)

// Knapsacks teach the learner little, so the plain worker gets turns.
func TestTurnsOfPlainSearchKeepTheOptimum(t *testing.T) {
	const items = 11
	for seed := range uint64(100) {
		random := rand.New(rand.NewPCG(seed, 0))
		weights, worths, capacity := make([]int, items), make([]int, items), 0
		for i := range weights {
			weights[i] = 10 + random.IntN(90)
			worths[i], capacity = weights[i]+random.IntN(9), capacity+weights[i]/2
		}
		want := 0
		for subset := range 1 << items {
			weight, worth := 0, 0
			for i := range items {
				weight, worth = weight+subset>>i&1*weights[i], worth+subset>>i&1*worths[i]
			}
			if weight <= capacity {
				want = max(want, worth)
			}
		}
		m := engine.NewModel()
		take, total := m.IntVars(items, 0, 1), m.IntVar(0, 2000)
		m.Add(constraint.Linear(weights, take, constraint.Le, capacity))
		m.Add(constraint.Linear(append(worths, -1), append(take[:items:items], total), constraint.Eq, 0))
		m.Branch(take, engine.InputOrder, engine.Descending)
		if m.Maximize(total); seed%2 == 0 {
			m.FixSearch()
		}
		got := -1
		for solution, err := range engine.Solve(t.Context(), m, engine.Hurried(0)) {
			if err != nil || solution.Value(total) <= got {
				t.Fatalf("seed %d: no improvement on %d; error %v", seed, got, err)
			}
			got = solution.Value(total)
		}
		if got != want {
			t.Errorf("seed %d: optimum %d, want %d", seed, got, want)
		}
	}
}

// Ten queens whose columns lie far apart collect many holes, in a bitset or in a wide range.
func TestLearningOverManyHoles(t *testing.T) {
	const n, placements = 10, 64 // of those with the first queen in the corner
	for _, spacing := range []int{10, 1000} {
		m, columns := engine.NewModel(), make([]int, n)
		for i := range columns {
			columns[i] = i * spacing
		}
		var queens []engine.Var
		for i := range n {
			queen := m.IntVarOf(columns...)
			for j, other := range queens {
				for slope := -1; slope <= 1; slope++ {
					m.Add(constraint.Linear([]int{1, -1}, []engine.Var{queen, other}, constraint.Ne, slope*(i-j)*spacing))
				}
			}
			queens = append(queens, queen)
		}
		m.Add(queens[0].Eq(0))
		if got, err := engine.Count(t.Context(), m, engine.WithLearning(engine.LearningOn)); got != placements || err != nil {
			t.Errorf("spacing %d: %d placements, error %v; want %d", spacing, got, err, placements)
		}
	}
}
