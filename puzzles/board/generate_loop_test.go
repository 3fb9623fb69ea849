package board

import (
	"math/rand/v2"
	"testing"

	"github.com/cpsolve/cpsolve/puzzles"
)

func TestBendingKeepsALoopLong(t *testing.T) {
	visited := func(d *Draft) (n int) {
		for _, c := range d.cells {
			n += d.LineCount(c) / 2
		}
		return n
	}
	for seed := range uint64(10) {
		d, err := Kind{}.emptyDraft(puzzles.Order{Size: 6}, nil, rand.New(rand.NewPCG(seed, 0)))
		if err != nil {
			t.Fatal(err)
		}
		d.DrawLoop()
		for range 500 {
			next := d.blank()
			if next.BendLoop(d.cells[d.Random.IntN(len(d.cells))]); visited(next) <= visited(d) {
				d = next
			}
		}
		if n := visited(d); n < len(d.cells)/2 {
			t.Errorf("seed %d: the loop has shrunk to %d cells", seed, n)
		}
	}
}
