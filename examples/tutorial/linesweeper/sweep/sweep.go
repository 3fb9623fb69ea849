// Package sweep is Linesweeper: one loop, of which each number counts the cells around it.
package sweep

import (
	"strconv"

	"github.com/cpsolve/cpsolve/engine/constraint"
	"github.com/cpsolve/cpsolve/formats/boards"
	"github.com/cpsolve/cpsolve/puzzles"
	"github.com/cpsolve/cpsolve/puzzles/board"
)

// Kind describes the puzzle.
var Kind = board.Kind{
	Name:     "sweep",
	Summary:  "Draw one loop past the numbers",
	Rules:    "Draw one loop through empty cells. A number says how many of the eight cells around it are on the loop.",
	Syntax:   boards.Syntax{Cell: "[0-8]", Expected: "0 to 8"},
	Describe: describe,
	Drafter: board.Drafter{
		Size: 7, Draw: (*board.Draft).DrawLoop, Redraw: (*board.Draft).BendLoop, Write: offerNumbers,
		Grades: []puzzles.Difficulty{puzzles.Medium, puzzles.Hard, puzzles.Extreme}, // one number at a time settles only a tiny loop
	},
}

func describe(b *board.Board) {
	loop := b.Loop(b.Blanks())
	for cell, n := range b.Numbers() {
		var visits constraint.Expr
		for _, near := range b.Touching(cell) {
			visits = visits.AddLit(1, loop.Visits(near))
		}
		b.Clue(cell, visits.Eq(n))
	}
}

func offerNumbers(d *board.Draft) {
	for _, cell := range d.Cells() {
		visits := 0
		for _, near := range d.Touching(cell) {
			visits += d.LineCount(near) / 2
		}
		if d.LineCount(cell) == 0 {
			d.Offer(cell, strconv.Itoa(visits), "")
		}
	}
}
