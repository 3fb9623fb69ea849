package constraint

import (
	"math/rand/v2"
	"testing"
)

func randomLayout(random *rand.Rand, cells int) *layout {
	groups := make([][]int, 1+random.IntN(64))
	for cell := range cells {
		for _, g := range random.Perm(len(groups))[:min(1+random.IntN(3), len(groups))] {
			groups[g] = append(groups[g], cell)
		}
	}
	return newLayout(groups)
}

func TestPlaceSinglesMatchesItsPortableTwin(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	outcomes := map[bool]int{}
	for range 2000 {
		cells, width := 1+random.IntN(boardCells), 1+random.IntN(boardValues)
		l, draws := randomLayout(random, cells), 1+random.IntN(30)
		var got snapshot
		for cell := range cells {
			for range 1 + random.IntN(draws) {
				can := &got.can[random.IntN(width)]
				*can = can.or(boardOf(cell))
			}
		}
		want := got
		ok := placeSinglesPortably(&want, l, width)
		if placeSingles(&got, l, width) != ok || got != want {
			t.Fatalf("%d cells, %d values: got %v, want %v and %v", cells, width, got, want, ok)
		}
		if !want.placed.empty() {
			outcomes[ok]++
		}
	}
	if min(outcomes[true], outcomes[false]) < 100 {
		t.Errorf("too few cases place a cell: %v", outcomes)
	}
}
