package board

import (
	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/formats/boards"
	"github.com/cpsolve/cpsolve/puzzles/diagram"
	"github.com/cpsolve/cpsolve/puzzles/steps"
)

// A Prebuilt is a puzzle with a number in every cell, whose model was built without a board.
type Prebuilt struct {
	Model         *engine.Model
	Rows, Columns int
	// Cells has the variables, row by row.
	Cells []engine.Var
	// Clues describe the model's named constraints.
	Clues []Clue
	// Diagram and Reasoning do the work of the board's methods of those names.
	Diagram   func(values []int) *diagram.Diagram
	Reasoning func() steps.Puzzle
}

// Board returns the puzzle as a finished board, and leaves the model as it is.
func (p Prebuilt) Board() *Board {
	b := New(&boards.Layout{Rows: p.Rows, Columns: p.Columns, Tokens: make([]boards.Token, len(p.Cells))})
	b.Model, b.prebuilt, b.finished = p.Model, &p, true
	digits := &Digits{board: b, vars: p.Cells}
	b.layers = []layer{digits}
	for i, c := range b.cells {
		b.entries = append(b.entries, Entry{Var: p.Cells[i], Cell: c, To: c, layer: digits})
	}
	for _, clue := range p.Clues {
		b.AddClue(clue)
	}
	return b
}
