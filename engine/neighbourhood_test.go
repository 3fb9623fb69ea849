package engine_test

import (
	"context"
	"math/rand/v2"
	"testing"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
)

// layout puts machines in a row so that those with much traffic are close. Its bounds are weak, so it takes many conflicts.
func layout(seed uint64, machines, stride int) (m *engine.Model, cost engine.Var, traffic [][]int) {
	m, random := engine.NewModel(), rand.New(rand.NewPCG(seed, 3))
	places, total := make([]engine.Var, machines), constraint.Expr{}
	spots := make([]int, machines)
	for i := range spots {
		spots[i] = i * stride
	}
	for i := range places {
		places[i], traffic = m.IntVarOf(spots...), append(traffic, make([]int, i))
		for j := range i {
			if traffic[i][j] = max(random.IntN(12)-5, 0); traffic[i][j] > 0 {
				distance := m.IntVar(0, machines*stride)
				m.Add(constraint.Abs(distance, constraint.SumOf(places[i]).Add(-1, places[j]).Var(m)))
				total = total.Add(traffic[i][j], distance)
			}
		}
	}
	m.Add(constraint.AllDifferent(places...))
	if seed%2 == 0 {
		m.Branch(places, engine.InputOrder, engine.Ascending)
	}
	cost = total.Var(m)
	m.Minimize(cost)
	return m, cost, traffic
}

// cheapestLayout goes by the sets of machines at the front of the row: each gap costs the traffic across it.
func cheapestLayout(traffic [][]int) int {
	least := make([]int, 1<<len(traffic))
	for front := 1; front < len(least); front++ {
		across, before := 0, engine.MaxValue
		for i, row := range traffic {
			if front>>i&1 != 0 {
				before = min(before, least[front&^(1<<i)])
			}
			for j, amount := range row {
				across += (front>>i ^ front>>j) & 1 * amount
			}
		}
		least[front] = before + across
	}
	return least[len(least)-1]
}

func TestNeighbourhoodsAndSharedClausesKeepTheOptimum(t *testing.T) {
	for seed := range uint64(6) {
		stride := []int{1, 20, 1 << 33}[seed%3]
		m, cost, traffic := layout(seed, 5, stride)
		want := stride * cheapestLayout(traffic)
		for i, option := range []engine.Option{engine.Favouring("neighbourhood"), engine.WithWorkers(4)} {
			var report engine.Report
			for s, err := range engine.Solve(t.Context(), m, engine.Hurried(20), option, engine.WithReport(&report)) {
				if err != nil || s.Value(cost) < want {
					t.Fatalf("seed %d, way %d: a solution beats %d: %v", seed, i, want, err)
				}
				for _, c := range m.Constraints() {
					if !c.Holds(s.Values(c.Scope())) {
						t.Fatalf("seed %d, way %d: a solution breaks %T", seed, i, c)
					}
				}
			}
			if report.Objective != want || report.Bound != want || !report.Complete {
				t.Errorf("seed %d, way %d: want %d, got %+v", seed, i, want, report)
			}
		}
	}
}

func TestNeighbourhoodsReachWhatIsTooHardToProve(t *testing.T) {
	m, cost, traffic := layout(2, 12, 1)
	want := cheapestLayout(traffic)
	// A search that cannot get there is ended by its failures.
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	impatient := engine.WithProgress(func(r engine.Report) {
		if r.Failures > 100_000 {
			cancel()
		}
	})
	for s, err := range engine.Solve(ctx, m, engine.Favouring("neighbourhood"), impatient) {
		if err != nil {
			t.Fatalf("it did not reach %d", want)
		}
		if s.Value(cost) == want {
			return
		}
	}
	t.Errorf("it ended without %d", want)
}
