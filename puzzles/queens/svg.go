package queens

import (
	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/puzzles"
	"github.com/cpsolve/cpsolve/puzzles/diagram"
)

// SVG draws the board. Its length grows with the number of rows, not of squares.
func (b Board) SVG() string {
	d := chessboard(len(b))
	for row, column := range b {
		d.Put(diagram.Cell{Row: row, Column: column}, diagram.Queen)
	}
	return d.SVG()
}

func chessboard(size int) *diagram.Diagram {
	d := diagram.New(size, size)
	d.Chequered = true
	return d
}

// A view is the variable of each row's column. Its picture is the empty board.
type view []engine.Var

func (v view) Show(s engine.Solution) puzzles.Answer { return Board(s.Values(v)) }
func (v view) SVG() string                           { return chessboard(len(v)).SVG() }
