// Package variant is Sudoku with any mix of rules. A [Rule] says how its clues
// are read, what they mean, and how they are drawn. docs/variants.md lists them.
package variant

import (
	"slices"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/formats/variants"
	"github.com/cpsolve/cpsolve/puzzles/board"
	"github.com/cpsolve/cpsolve/puzzles/diagram"
)

// A Rule is one sort of clue.
type Rule struct {
	variants.Syntax
	// Says tells a player what it means, in one sentence.
	Says string
	// Means returns what a clue demands. It may run on several goroutines at once.
	Means func(g *Grid, c Clue) []engine.Constraint
	// Part, if set, has steps take each of a clue's constraints by itself, and names one by the cells of its scope.
	Part func(cells []board.Cell) string
	// NeedsRegions refuses a clue in a grid with no boxes or regions, or on a cell that is in none.
	NeedsRegions bool
	// Refuse, if set, says why a clue has no meaning in a grid of this size, or returns "".
	Refuse func(size int, c Clue) (cause string)
	// Draw, if set, adds a clue to the picture.
	Draw func(d *diagram.Diagram, c Clue)
}

// A Clue is one use of a rule: see [variants.Clue].
type Clue struct {
	Cells, Head []board.Cell
	Numbers     []int
}

// Rules returns the built-in rules.
func Rules() []Rule { return slices.Concat(cellRules, lineRules) }

func written(name string, shape variants.Shape, fewest, most int, fPuzzles string) variants.Syntax {
	return variants.Syntax{Name: name, Shape: shape, Fewest: fewest, Most: most, FPuzzles: fPuzzles}
}

func all(constraints ...engine.Constraint) []engine.Constraint { return constraints }

func ofDigits(s variants.Syntax) variants.Syntax {
	s.Digits = true
	return s
}
