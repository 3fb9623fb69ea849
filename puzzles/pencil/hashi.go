package pencil

import (
	"slices"

	"github.com/cpsolve/cpsolve/formats/boards"
	"github.com/cpsolve/cpsolve/puzzles/board"
	"github.com/cpsolve/cpsolve/puzzles/diagram"
)

// Hashi joins islands with bridges.
var Hashi = board.Kind{
	Name:    "hashi",
	Title:   "Hashi",
	Summary: "Join the islands with bridges",
	Rules: "Join all islands into one network with straight bridges, across or down. A number says how many bridges end at its island. " +
		"Two islands share at most two bridges, and a bridge crosses neither an island nor another bridge.",
	Syntax: boards.Syntax{
		Cell: "[1-8]", Expected: "1 to 8",
		Link: boards.LinkOf("hashi hashikake bridges", boards.Numbers),
	},
	Describe: hashi,
	Drafter:  hashiDrafter,
	Examples: hashiExamples,
	DrawCell: func(d *diagram.Diagram, c board.Cell, text string) {
		d.Put(c, diagram.Ring)
		d.Write(c, text)
	},
}

func hashi(b *board.Board) {
	bridges := b.Bridges(slices.DeleteFunc(slices.Clone(b.Cells()), b.IsBlank), 2)
	bridges.Connected("the rule that all islands are joined")
	for cell, n := range b.Numbers() {
		b.Clue(cell, bridges.Count(cell).Eq(n))
	}
}
