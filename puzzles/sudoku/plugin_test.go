package sudoku

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/cpsolve/cpsolve/formats/cages"
	format "github.com/cpsolve/cpsolve/formats/sudoku"
	"github.com/cpsolve/cpsolve/puzzles/grid"
	"github.com/cpsolve/cpsolve/puzzles/puzzletest"
)

func TestPlugins(t *testing.T) {
	if err := puzzletest.Check(Plugin,
		puzzletest.Sample{Input: "12..3..2.14.4..1", Solutions: 1},
		puzzletest.Sample{Input: "1234\n....\n....\n....\n", Solutions: 12},
		puzzletest.Sample{Input: "11" + strings.Repeat(".", 79), Solutions: 0},
		puzzletest.Sample{Input: "123", Bad: true},
	); err != nil {
		t.Error(err)
	}
	if err := puzzletest.Check(KillerPlugin,
		puzzletest.Sample{Input: "aaaa\nbbbb\ncccc\ndddd\na=10 b=10 c=10 d=10\n", Solutions: 288},
		// Cage b could make 4 only as 1 2 1.
		puzzletest.Sample{Input: "abbc\nddbc\neeee\nffff\na=4 b=4 c=7 d=5 e=10 f=10\n", Solutions: 0},
		puzzletest.Sample{Input: "aaaa\nbbbb\ncccc\ndddd\na=24* b=10 c=10 d=10\n", Bad: true},
	); err != nil {
		t.Error(err)
	}
}

func TestEveryClashIsNamed(t *testing.T) {
	for _, size := range []int{6, 9} {
		cells := make([]int, size*size)
		for i := range cells {
			cells[i] = i
		}
		lines := slices.Concat(grid.Rows(cells, size), grid.Columns(cells, size), grid.Boxes(cells, size))
		for b := range cells {
			for a := range b {
				givens := []format.Given{{Row: a / size, Column: a % size, Value: size}, {Row: b / size, Column: b % size, Value: size}}
				want, got := "", ""
				if slices.ContainsFunc(lines, func(line []int) bool { return slices.Contains(line, a) && slices.Contains(line, b) }) {
					want = fmt.Sprint([]string{grid.CellName(a/size, a%size), grid.CellName(b/size, b%size)})
				}
				for _, remark := range findClash(size, givens) {
					got += fmt.Sprint(remark.Data)
				}
				if got != want {
					t.Fatalf("size %d, cells %d and %d: got %q, want %q", size, a, b, got, want)
				}
			}
		}
	}
}

func TestAModelTakesFurtherVariables(t *testing.T) {
	m, g, err := Model(format.Puzzle{Size: 4})
	if err != nil {
		t.Fatal(err)
	}
	if cell, extra := m.VarName(g.At(3, 3)), m.VarName(m.BoolVar()); cell != "r4c4" || extra != "x16" {
		t.Errorf("the names are %q and %q", cell, extra)
	}
}

func TestModelsRefuseWhatIsNoSudoku(t *testing.T) {
	for _, p := range []format.Puzzle{{Size: 5}, {Size: 26}, {Size: 4, Givens: []format.Given{{Value: 5}}}} {
		if _, _, err := Model(p); err == nil {
			t.Errorf("%+v was accepted", p)
		}
	}
	for p, err := range cages.Read(strings.NewReader("aaaa\nbbbb\ncccc\ndddd\na=24* b=10+ c=10+ d=10+\n"), "", cages.Options{}) {
		if _, _, refusal := KillerModel(p); err != nil || refusal == nil {
			t.Errorf("a product was accepted, or not read: %v", err)
		}
	}
}
