package engine_test

import (
	"math/rand/v2"
	"testing"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
)

func TestBranchingOnPlacesKeepsEverySolution(t *testing.T) {
	const size = 6
	random, differed := rand.New(rand.NewPCG(1, 2)), 0
	for trial := range 100 {
		m := engine.NewModel()
		cells := m.IntVars(size*size, 1, size)
		for i := range size {
			var column []engine.Var
			for j := range size {
				column = append(column, cells[j*size+i])
			}
			m.Add(constraint.AllDifferent(column...), constraint.AllDifferent(cells[i*size:][:size]...))
		}
		for range 26 {
			pair := random.Perm(len(cells))
			m.Add(constraint.Compare(cells[pair[0]], constraint.Lt, cells[pair[1]]))
		}
		var usual, placing engine.Report
		want, err := engine.Count(t.Context(), m, engine.WithLimit(500), engine.WithReport(&usual))
		if err != nil {
			t.Fatal(err)
		}
		got, err := engine.Count(t.Context(), m, engine.WithLimit(500), engine.WithReport(&placing), engine.WithEarlyPlacing())
		if err != nil || got != want {
			t.Fatalf("trial %d: got %d solutions and %v, want %d", trial, got, err, want)
		}
		if placing.Nodes != usual.Nodes {
			differed++
		}
	}
	if differed == 0 {
		t.Error("no search branched on places")
	}
}
