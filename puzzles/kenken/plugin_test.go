package kenken_test

import (
	"testing"

	"github.com/cpsolve/cpsolve/formats/cages"
	"github.com/cpsolve/cpsolve/puzzles/kenken"
	"github.com/cpsolve/cpsolve/puzzles/puzzletest"
)

func TestPlugin(t *testing.T) {
	err := puzzletest.Check(kenken.Plugin,
		puzzletest.Sample{Input: "aab\ncdb\ncdd\na=3+ b=3* c=6* d=6+\n", Solutions: 1},
		puzzletest.Sample{Input: "aaa\nbbb\nccc\na=6 b=6* c=6+\n", Solutions: 12},
		puzzletest.Sample{Input: "ab\nbb\na=0 b=2+\n", Flags: []string{"--values", "0..1"}, Solutions: 1},
		puzzletest.Sample{Input: "aa\naa\na=7+\n", Solutions: 0},
		puzzletest.Sample{Input: "ab\nbb\na=1=\n", Bad: true},
	)
	if err != nil {
		t.Fatal(err)
	}
}

func TestSolveRefusesAnInvalidPuzzle(t *testing.T) {
	refused := false
	for _, err := range kenken.Solve(t.Context(), cages.Puzzle{Size: 2}) {
		refused = err != nil
	}
	if !refused {
		t.Error("a puzzle with no cages was accepted")
	}
}
