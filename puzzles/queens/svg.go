package queens

import "github.com/cpsolve/cpsolve/puzzles/diagram"

// SVG draws the board. Its length grows with the number of rows, not of squares.
func (b Board) SVG() string {
	d := diagram.New(len(b), len(b))
	d.Chequered = true
	for row, column := range b {
		d.Put(diagram.Cell{Row: row, Column: column}, diagram.Queen)
	}
	return d.SVG()
}
