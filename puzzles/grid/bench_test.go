package grid_test

import (
	"os"
	"testing"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/formats/cages"
	"github.com/cpsolve/cpsolve/puzzles/grid"
)

// An easy puzzle takes little longer to solve than to draw.
func BenchmarkDraw(b *testing.B) {
	file, err := os.Open("../../testdata/kenken/keen-9x9.txt")
	if err != nil {
		b.Fatal(err)
	}
	defer file.Close()
	var list []cages.Puzzle
	for p, err := range cages.Read(file, "", cages.Options{}) {
		if err != nil {
			b.Fatal(err)
		}
		list = append(list, p)
	}
	cells, values := engine.NewModel().IntVars(81, 1, 9), make([]int, 81)
	b.Run("boxes", func(b *testing.B) {
		for b.Loop() {
			g := grid.New(9, cells)
			g.Boxed = true
			g.Draw(values, nil)
		}
	})
	b.Run("cages", func(b *testing.B) {
		for i := 0; b.Loop(); i++ {
			g := grid.New(9, cells)
			g.AddLater(grid.Cage, grid.Cages(&list[i%len(list)]))
			g.Draw(values, nil)
		}
	})
}
