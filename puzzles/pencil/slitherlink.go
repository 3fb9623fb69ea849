package pencil

import (
	"github.com/cpsolve/cpsolve/engine/constraint"
	"github.com/cpsolve/cpsolve/formats/boards"
	"github.com/cpsolve/cpsolve/puzzles/board"
)

// Slitherlink is a loop between numbers.
var Slitherlink = board.Kind{
	Name:    "slitherlink",
	Title:   "Slitherlink",
	Summary: "Draw one loop around the numbers",
	Rules: "Join neighbouring dots into one loop that never crosses or touches itself. " +
		"A number says how many of its four sides the loop runs along.",
	Syntax: boards.Syntax{
		Cell: "[0-4]", Expected: "0 to 4",
		Link: boards.LinkOf("slitherlink slither", boards.SmallNumbers.Unknown("")),
	},
	Describe: slitherlink,
	Drafter:  slitherlinkDrafter,
	Examples: slitherlinkExamples,
}

func slitherlink(b *board.Board) {
	fence := b.Fence()
	for cell, n := range b.Numbers() {
		b.Clue(cell, constraint.CountOf(fence.Around(cell)...).Eq(n))
	}
}
