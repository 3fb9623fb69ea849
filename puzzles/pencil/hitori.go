package pencil

import (
	"github.com/cpsolve/cpsolve/engine/constraint"
	"github.com/cpsolve/cpsolve/formats/boards"
	"github.com/cpsolve/cpsolve/puzzles/board"
)

// Hitori shades repeated numbers.
var Hitori = board.Kind{
	Name:    "hitori",
	Title:   "Hitori",
	Summary: "Shade numbers until none repeats",
	Rules: "Shade cells so that no number stays twice in a row or a column. " +
		"Shaded cells never share a side, and the other cells stay connected.",
	Syntax: boards.Syntax{
		Cell: `\d{1,3}`, Expected: "a number", Full: true,
		Link: boards.LinkOf("hitori", boards.FullNumbers),
	},
	Describe: hitori,
	Drafter:  hitoriDrafter,
	Examples: hitoriExamples,
}

func hitori(b *board.Board) {
	shaded := b.Shading(b.Cells())
	white := shaded.Not()
	shaded.Apart("the rule that shaded cells do not touch")
	white.Connected("the rule that white cells stay connected")
	for name, line := range b.Lines() {
		same := map[string][]board.Cell{}
		for _, cell := range line {
			same[b.Text(cell)] = append(same[b.Text(cell)], cell)
		}
		for _, cell := range line {
			if cells := same[b.Text(cell)]; len(cells) > 1 && cells[0] == cell {
				clue := board.Clue{Name: b.Text(cell) + "s in " + name, Phrase: "the " + b.Text(cell) + "s in " + name, Cells: cells}
				b.AddClue(clue, constraint.AtMostOne(white.Of(cells...)...))
			}
		}
	}
}
