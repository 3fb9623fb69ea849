package kenken

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/formats/cages"
	"github.com/cpsolve/cpsolve/puzzles"
)

// eachLatinSquare visits every Latin square that starts with the given cells.
func eachLatinSquare(size int, start []int, visit func([]int)) {
	if len(start) == size*size {
		visit(start)
		return
	}
	for value := 1; value <= size; value++ {
		free := true
		for cell, other := range start {
			free = free && (other != value || cell/size != len(start)/size && cell%size != len(start)%size)
		}
		if free {
			eachLatinSquare(size, append(start, value), visit)
		}
	}
}

// brokenCages lists, for each square, the cages that it does not meet.
func brokenCages(p cages.Puzzle, squares [][]int) [][]string {
	broken := make([][]string, len(squares))
	for _, c := range p.Cages {
		for i, square := range squares {
			var values []int
			for _, cell := range c.Cells {
				values = append(values, square[cell.Row*p.Size+cell.Column])
			}
			if len(values) == 1 && values[0] != int(c.Target) || len(values) > 1 && !makes(c.Op, values, int(c.Target)) {
				broken[i] = append(broken[i], c.Label)
			}
		}
	}
	return broken
}

func TestConflictsOfMistypedPuzzlesAreTrueAndMinimal(t *testing.T) {
	random, conflicts := rand.New(rand.NewPCG(5, 6)), 0
	var squares [][]int
	eachLatinSquare(4, nil, func(square []int) { squares = append(squares, slices.Clone(square)) })
	for seed := range uint64(60) {
		p := generated(t, puzzles.Order{Size: 4, Difficulty: puzzles.Easy}, seed)
		typo := &p.Cages[random.IntN(len(p.Cages))]
		typo.Target = max(1, typo.Target+[]int64{-1, 1, 2}[random.IntN(3)])
		broken := brokenCages(p, squares)
		canHold := func(keep func(label string) bool) bool {
			return slices.ContainsFunc(broken, func(labels []string) bool { return !slices.ContainsFunc(labels, keep) })
		}
		m, _ := rules(&p)
		c, err := engine.FindConflict(t.Context(), m)
		if err != nil || (c == nil) != canHold(func(string) bool { return true }) {
			t.Fatalf("seed %d: conflict %v, error %v", seed, c, err)
		}
		if c == nil {
			continue
		}
		if conflicts++; !slices.Contains(c.Suspects, typo.Label) || canHold(func(l string) bool { return slices.Contains(c.Clues, l) }) {
			t.Fatalf("seed %d: %v is no conflict, or misses %s", seed, c, typo.Label)
		}
		for _, cage := range p.Cages {
			if slices.Contains(c.Clues, cage.Label) && !canHold(func(l string) bool { return l != cage.Label && slices.Contains(c.Clues, l) }) {
				t.Fatalf("seed %d: %v does not need %s", seed, c, cage.Label)
			}
			if slices.Contains(c.Suspects, cage.Label) != canHold(func(l string) bool { return l != cage.Label }) {
				t.Fatalf("seed %d: %v is wrong about the suspect %s", seed, c, cage.Label)
			}
		}
	}
	if conflicts < 30 {
		t.Fatalf("only %d puzzles had no solution", conflicts)
	}
}
