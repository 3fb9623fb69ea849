package sudoku_test

import (
	"os"
	"strings"
	"testing"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
	"github.com/cpsolve/cpsolve/formats/variants"
	"github.com/cpsolve/cpsolve/puzzles"
	"github.com/cpsolve/cpsolve/puzzles/sudoku"
	"github.com/cpsolve/cpsolve/puzzles/variant"
)

func TestVariantsReachTheSolver(t *testing.T) {
	example, err := os.ReadFile("../../examples/variant.yaml")
	if err != nil {
		t.Fatal(err)
	}
	trio := variant.Rule{
		Syntax: variants.Syntax{Name: "three", Shape: variants.Group},
		Means: func(g *variant.Grid, c variant.Clue) []engine.Constraint {
			return []engine.Constraint{constraint.Sum(g.Of(c.Cells...), 3)}
		},
	}
	// There are 288 grids of size 4, and each pair of digits opens a twelfth of them.
	for _, c := range []struct {
		plugin puzzles.Plugin
		text   string
		want   int
	}{
		{sudoku.Plugin, string(example), 1},
		{sudoku.KillerPlugin, string(example), 1},
		{sudoku.PluginWith(trio), "variant-sudoku: 1\nsize: 4\nthree: r1c1 r1c2\n", 48},
		{sudoku.KillerPlugin, "aa..\n....\n....\n....\na=3\nr1c1=1\n", 24},
	} {
		got := 0
		for p, err := range c.plugin.Read(strings.NewReader(c.text), "f") {
			if err != nil {
				t.Fatal(err)
			}
			m, _ := p.Rules()
			for _, err := range engine.Solve(t.Context(), m) {
				if got++; err != nil {
					t.Fatal(err)
				}
			}
		}
		if got != c.want {
			t.Errorf("%s: got %d solutions, want %d", c.text, got, c.want)
		}
	}
}
