package queens

import (
	"strings"
	"testing"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/puzzles/puzzletest"
)

func TestPublishedCounts(t *testing.T) {
	for i, want := range []int64{1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712} {
		if got, err := Count(t.Context(), i+1); got != want || err != nil {
			t.Errorf("%d queens: %d, %v, want %d", i+1, got, err, want)
		}
	}
}

// The first dive for 280 and for 1154 ends in a trap, which learning is slow to get out of.
func TestLargeBoards(t *testing.T) {
	for _, n := range []int{280, 1000, 1154} {
		var report engine.Report
		attacked := map[[2]int]bool{}
		for board, err := range Solve(t.Context(), n, engine.WithLimit(1), engine.WithReport(&report)) {
			for row, column := range board {
				if column >= 0 && column < n && err == nil {
					attacked[[2]int{0, column}], attacked[[2]int{1, column + row}], attacked[[2]int{2, column - row}] = true, true, true
				}
			}
		}
		if len(attacked) != 3*n || report.Learned > 0 {
			t.Errorf("%d queens hold %d columns and diagonals, after %d learned clauses", n, len(attacked), report.Learned)
		}
	}
}

func TestColumnNames(t *testing.T) {
	for column, want := range map[int]string{0: "A", 25: "Z", 26: "AA", 27: "AB", 701: "ZZ", 702: "AAA", 1999: "BXX"} {
		name := []byte("   ")
		putColumnName(name, column)
		if got := strings.TrimSpace(string(name)); got != want {
			t.Errorf("column %d is %s, want %s", column, got, want)
		}
	}
}

func TestPlugin(t *testing.T) {
	err := puzzletest.Check(Plugin,
		puzzletest.Sample{Solutions: 92},
		puzzletest.Sample{Args: []string{"3"}, Solutions: 0},
		puzzletest.Sample{Args: []string{"0"}, Bad: true},
	)
	if err != nil {
		t.Fatal(err)
	}
}
