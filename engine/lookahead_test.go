package engine_test

import (
	"math/rand/v2"
	"testing"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
)

func TestLookingAheadKeepsTheSolutions(t *testing.T) {
	for seed := range uint64(150) {
		p := newPuzzle(seed)
		p.LookAhead()
		want := len(bruteForce(p.Model))
		for _, limit := range []int{2, 1 << 20} {
			for workers := 1; workers <= 2; workers++ {
				got, err := engine.Count(t.Context(), p.Model, engine.Hurried(1), engine.WithLearning(engine.LearningOn), engine.WithLimit(int64(limit)), engine.WithWorkers(workers))
				if int(got) != min(want, limit) || err != nil {
					t.Fatalf("seed %d, limit %d, %d workers: %d solutions and error %v, want %d", seed, limit, workers, got, err, want)
				}
			}
		}
	}
}

// Random clauses of three literals bring the long backjumps that small puzzles lack.
func TestShortJumpsKeepTheCount(t *testing.T) {
	for seed := range uint64(30) {
		random, m := rand.New(rand.NewPCG(seed, 1)), engine.NewModel()
		vars := m.IntVars(40, 0, 1)
		lit := func() engine.Lit { return vars[random.IntN(len(vars))].Eq(random.IntN(2)) }
		for range 160 {
			m.Add(constraint.Clause(lit(), lit(), lit()))
		}
		want, _ := engine.Count(t.Context(), m, engine.WithLearning(engine.LearningOff))
		m.LookAhead()
		if got, err := engine.Count(t.Context(), m, engine.Hurried(1), engine.WithLearning(engine.LearningOn)); got != want || err != nil {
			t.Fatalf("seed %d: %d solutions and error %v, want %d", seed, got, err, want)
		}
	}
}
