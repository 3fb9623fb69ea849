package pencil

import (
	"slices"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
	"github.com/cpsolve/cpsolve/formats/boards"
	"github.com/cpsolve/cpsolve/puzzles/board"
)

// Shikaku cuts the board into rectangles.
var Shikaku = board.Kind{
	Name:    "shikaku",
	Title:   "Shikaku",
	Summary: "Cut the board into rectangles",
	Rules:   "Cut the board into rectangles along the lines of the grid. Each rectangle holds one number, which says how many cells it has.",
	Syntax: boards.Syntax{
		Cell: `[1-9]\d{0,4}`, Expected: "a number from 1",
		Link: boards.LinkOf("shikaku", boards.Numbers),
	},
	Describe: shikaku,
	Drafter:  shikakuDrafter,
	Examples: shikakuExamples,
}

func shikaku(b *board.Board) {
	walls := b.Walls()
	// Without one of the clues, the rectangles of the others need not fill the board.
	filled := b.Model.BoolVar().True()
	unless, total, owners := []engine.Lit{filled}, 0, map[board.Cell][]engine.Lit{}
	for cell, n := range b.Numbers() {
		inside, rules := walls.Rectangle(cell, placements(b, cell, n))
		for c, lit := range inside {
			owners[c] = append(owners[c], lit)
		}
		b.Clue(cell, rules...)
		unless, total = append(unless, inside[cell].Not()), total+n
	}
	b.Rule("the rule that rectangles fill the board", constraint.Clause(unless...))
	b.Lesson("the rule that rectangles fill the board", filled)
	if total != len(b.Cells()) {
		b.Implied(filled.Not())
	}
	for _, c := range b.Cells() {
		b.Rule("the rectangles that can cover "+c.String(), constraint.AtMostOne(owners[c]...), constraint.Clause(append(owners[c], filled.Not())...))
	}
	b.Data = func(s engine.Solution) any {
		rectangles := [][4]int{}
		for cell := range b.Numbers() {
			end := func(d board.Direction) board.Cell {
				c := cell
				for !s.IsTrue(walls.At(c, d)) {
					c = c.Step(d)
				}
				return c
			}
			rectangles = append(rectangles, [4]int{end(board.North).Row, end(board.West).Column, end(board.South).Row, end(board.East).Column})
		}
		return rectangles
	}
}

// placements returns the top left and the bottom right of each rectangle of n cells that holds one number, the given one.
func placements(b *board.Board, number board.Cell, n int) (corners [][2]board.Cell) {
	// Each row has blanks so far to the left and the right of the number's column.
	spans := map[int][2]int{}
	for _, c := range slices.Concat(b.Ray(number, board.North, b.IsBlank), b.Ray(number, board.South, b.IsBlank), []board.Cell{number}) {
		if max(c.Row-number.Row, number.Row-c.Row) < n {
			spans[c.Row] = [2]int{c.Column - len(b.Ray(c, board.West, b.IsBlank)), c.Column + len(b.Ray(c, board.East, b.IsBlank))}
		}
	}
	for top := max(number.Row-n+1, 0); top <= number.Row; top++ {
		first, last := 0, b.Columns-1
		for bottom := top; ; bottom++ {
			span, open := spans[bottom]
			if !open {
				break
			}
			first, last = max(first, span[0]), min(last, span[1])
			if height := bottom - top + 1; bottom >= number.Row && n%height == 0 {
				width := n / height
				for left := max(first, number.Column-width+1); left <= min(number.Column, last-width+1); left++ {
					corners = append(corners, [2]board.Cell{{Row: top, Column: left}, {Row: bottom, Column: left + width - 1}})
				}
			}
		}
	}
	return corners
}
