package pencil

import (
	"slices"

	"github.com/cpsolve/cpsolve/engine/constraint"
	"github.com/cpsolve/cpsolve/formats/boards"
	"github.com/cpsolve/cpsolve/puzzles/board"
	"github.com/cpsolve/cpsolve/puzzles/diagram"
)

// Nurikabe shades a sea around islands.
var Nurikabe = board.Kind{
	Name:    "nurikabe",
	Title:   "Nurikabe",
	Summary: "Shade a sea around the islands",
	Rules: "Shade cells to make one connected sea, with no 2×2 square of it. Each island that is left holds one number, " +
		"which says how many cells it has, or one ?, which allows any size.",
	Syntax: boards.Syntax{
		Cell: `\?|[1-9]\d{0,4}`, Expected: "a number from 1, or ?",
		Link: boards.LinkOf("nurikabe", boards.Numbers),
	},
	Describe: nurikabe,
	Drafter:  nurikabeDrafter,
	Examples: nurikabeExamples,
}

func nurikabe(b *board.Board) {
	sea := b.Marks(b.Blanks(), diagram.Shade, "is sea", "is land")
	sea.Connected("the rule that the sea stays connected")
	land := sea.Not()
	for square := range b.Squares() {
		b.Rule("the rule against a pool at "+square[0].String(), constraint.Clause(land.Of(square...)...))
	}
	land.Islands("the rule that each island has one number", slices.DeleteFunc(slices.Clone(b.Cells()), b.IsBlank))
}
