package pencil

import (
	"fmt"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
	"github.com/cpsolve/cpsolve/formats/boards"
	"github.com/cpsolve/cpsolve/puzzles/board"
	"github.com/cpsolve/cpsolve/puzzles/diagram"
)

// Akari lights up a room.
var Akari = board.Kind{
	Name:    "akari",
	Title:   "Akari",
	Summary: "Place lights until every cell is lit",
	Rules: "Put lights in white cells until all of those are lit. A light shines along its row and its column as far as a wall, " +
		"and never on another light. A number says how many lights share a side with its wall.",
	Syntax: boards.Syntax{
		Cell: "x|[0-4]", Expected: "x for a wall, or 0 to 4",
		Link: boards.LinkOf("akari lightup bijutsukan", boards.SmallNumbers.Unknown("x")),
	},
	Describe: akari,
	Drafter:  akariDrafter,
	Examples: akariExamples,
	DrawCell: func(d *diagram.Diagram, c board.Cell, text string) {
		if d.Put(c, diagram.Block); text != "x" {
			d.Write(c, text)
		}
	},
}

// longCorridor is the length beyond which one variable stands for all of a corridor's lights, to keep the model linear in size.
const longCorridor = 16

func akari(b *board.Board) {
	lights := b.Marks(b.Blanks(), diagram.Light, "has a light", "has no light")
	for cell, n := range b.Numbers() {
		b.Clue(cell, lights.Count(b.Neighbours(cell)...).Eq(n))
	}
	sources := map[board.Cell][]engine.Lit{}
	for _, start := range b.Blanks() {
		for _, d := range [...]board.Direction{board.East, board.South} {
			before := start.Step(d.Opposite())
			if b.IsBlank(before) {
				continue
			}
			corridor := b.Ray(before, d, b.IsBlank)
			lits, phrase := lights.Of(corridor...), fmt.Sprintf("the corridor from %v to %v", start, corridor[len(corridor)-1])
			if len(corridor) > longCorridor {
				lit := b.Model.BoolVar().True()
				b.Rule(phrase, constraint.ExactlyOne(append(lits, lit.Not())...))
				lits = []engine.Lit{lit}
			} else if len(corridor) > 1 {
				b.Rule(phrase, constraint.AtMostOne(lits...))
			}
			for _, cell := range corridor {
				sources[cell] = append(sources[cell], lits...)
			}
		}
	}
	for _, cell := range b.Blanks() {
		b.Rule("the need to light "+cell.String(), constraint.Clause(sources[cell]...))
	}
}
