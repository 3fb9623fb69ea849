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
	Summary: "Cut the board into rectangles",
	Rules:   "Cut the board into rectangles along the lines of the grid. Each rectangle holds one number, which says how many cells it has.",
	Syntax: boards.Syntax{
		Cell: `[1-9]\d{0,4}`, Expected: "a number from 1",
		Link: boards.LinkOf("shikaku", boards.Numbers),
	},
	Describe: shikaku,
	Drafter:  shikakuDrafter,
}

func shikaku(b *board.Board) {
	walls, owners := b.Walls(), map[board.Cell][]engine.Lit{}
	// Without one of the clues, the rectangles of the others need not fill the board.
	filled := b.Model.BoolVar().True()
	unless := []engine.Lit{filled}
	for cell, n := range b.Numbers() {
		var rules []engine.Constraint
		var picks []engine.Lit
		for h := 1; h <= min(n, b.Rows); h++ {
			for _, c := range b.Rectangle(board.Cell{Row: cell.Row - h + 1, Column: cell.Column - n/h + 1}, cell) {
				cells := b.Rectangle(c, board.Cell{Row: c.Row + h - 1, Column: c.Column + n/h - 1})
				if len(cells) != n || slices.ContainsFunc(cells, func(c board.Cell) bool { return c != cell && !b.IsBlank(c) }) {
					continue
				}
				pick := b.Model.BoolVar().True()
				picks = append(picks, pick)
				for _, c := range cells {
					owners[c] = append(owners[c], pick)
					for _, d := range board.Directions {
						wall := walls.At(c, d)
						if slices.Contains(cells, c.Step(d)) {
							wall = wall.Not()
						}
						rules = append(rules, constraint.Clause(pick.Not(), wall))
					}
				}
			}
		}
		placed := b.Model.BoolVar().True()
		b.Clue(cell, append(rules, placed, constraint.ExactlyOne(picks...))...)
		unless = append(unless, placed.Not())
	}
	b.Rule("the rule that rectangles fill the board", constraint.Clause(unless...))
	b.Lesson("the rule that rectangles fill the board", filled)
	for _, c := range b.Cells() {
		b.Rule("the rule that one rectangle covers "+c.String(), constraint.AtMostOne(owners[c]...), constraint.Clause(append(owners[c], filled.Not())...))
	}
	b.Data = func(s engine.Solution) any {
		rectangles := [][4]int{}
		for cell := range b.Numbers() {
			end := func(d board.Direction) (c board.Cell) {
				for c = cell; !s.IsTrue(walls.At(c, d)); {
					c = c.Step(d)
				}
				return c
			}
			rectangles = append(rectangles, [4]int{end(board.North).Row, end(board.West).Column, end(board.South).Row, end(board.East).Column})
		}
		return rectangles
	}
}
