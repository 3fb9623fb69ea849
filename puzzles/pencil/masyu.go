package pencil

import (
	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
	"github.com/cpsolve/cpsolve/formats/boards"
	"github.com/cpsolve/cpsolve/puzzles/board"
	"github.com/cpsolve/cpsolve/puzzles/diagram"
)

// Masyu is a loop through pearls.
var Masyu = board.Kind{
	Name:    "masyu",
	Title:   "Masyu",
	Summary: "Draw one loop through the pearls",
	Rules: "Draw one loop through the middles of cells, which passes every pearl and never meets itself. " +
		"It goes straight through a white pearl, and turns in at least one of the two cells next to it. " +
		"It turns on a black pearl, and goes straight through both cells next to it.",
	Syntax: boards.Syntax{
		Cell: "[wb]", Expected: "w for a white pearl, or b for a black one",
		Link: boards.LinkOf("masyu mashu pearl", boards.Circles),
	},
	Describe: masyu,
	Drafter:  masyuDrafter,
	Examples: masyuExamples,
	DrawCell: func(d *diagram.Diagram, cell board.Cell, text string) {
		if text == "w" {
			d.Put(cell, diagram.WhitePearl)
		} else {
			d.Put(cell, diagram.BlackPearl)
		}
	},
}

func masyu(b *board.Board) {
	loop := b.Loop(b.Cells())
	for cell, text := range b.Texts() {
		colour, demands := "black", blackPearl
		if text == "w" {
			colour, demands = "white", whitePearl
		}
		b.ClueAs(cell, cell.String(), "the "+colour+" pearl at "+cell.String(), demands(loop, cell)...)
	}
}

func whitePearl(loop *board.Edges, cell board.Cell) (demands []engine.Constraint) {
	for _, way := range board.Directions {
		back, side := way.Opposite(), (way+1)%4
		line := loop.At(cell, way)
		demands = append(demands,
			constraint.Clause(line, loop.At(cell, side)),
			constraint.Clause(line.Not(), loop.At(cell, side).Not()))
		if way < back {
			demands = append(demands, constraint.Clause(line.Not(), loop.At(cell.Step(way), way).Not(), loop.At(cell.Step(back), back).Not()))
		}
	}
	return demands
}

func blackPearl(loop *board.Edges, cell board.Cell) (demands []engine.Constraint) {
	for _, way := range board.Directions {
		line, back := loop.At(cell, way), loop.At(cell, way.Opposite())
		demands = append(demands, constraint.Clause(line.Not(), loop.At(cell.Step(way), way)))
		if way < way.Opposite() {
			demands = append(demands, constraint.Clause(line, back), constraint.Clause(line.Not(), back.Not()))
		}
	}
	return demands
}
