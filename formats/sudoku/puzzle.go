// Package sudoku reads and writes partly filled grids: Sudoku puzzles, and a
// player's progress on any square puzzle.
//
// docs/formats-sudoku.md has an example of each layout.
package sudoku

import (
	"fmt"
	"io"

	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/internal/square"
)

// maxSize is the number of rows of the largest grid.
const maxSize = 25

// Puzzle is a square grid with some cells filled in. Givens may clash: that
// is a puzzle with no solution, not a fault in the file.
type Puzzle struct {
	// Size is the number of rows, and of columns.
	Size int
	// Givens, as read, are in order, row by row.
	Givens []Given
	// Title may be empty. As read, it is safe for a terminal.
	Title string
	// Start is where the puzzle begins in its file.
	Start formats.Position
	// Notes are for the user to see, on standard error.
	Notes []formats.Note
}

// Given is a filled cell. Row and Column count from 0.
type Given struct {
	Row, Column int
	Value       int
	// Position is where the value stands, and Source is the text of that line.
	Position formats.Position
	Source   string
}

// Options say how to read.
type Options struct {
	// Size is 4, 6, 9, 16 or 25, or 0 to tell the size from the file.
	Size int
}

// Validate checks a puzzle that a program has built: the size is from 1 to 25,
// and the givens are in different cells of the grid, with values from 1 to Size.
func (p Puzzle) Validate() error {
	if p.Size < 1 || p.Size > maxSize {
		cause := fmt.Sprintf("the grid's size is %d, outside the limits of 1 to %d", p.Size, maxSize)
		return formats.Faults{{Position: p.Start, Cause: cause}}
	}
	var faults formats.Faults
	var filled [maxSize]uint32
	for _, given := range p.Givens {
		var cause string
		switch {
		case min(given.Row, given.Column) < 0 || max(given.Row, given.Column) >= p.Size:
			cause = fmt.Sprintf("is outside the %d×%d grid", p.Size, p.Size)
		case given.Value < 1 || given.Value > p.Size:
			cause = fmt.Sprintf("has the value %d, outside 1 to %d", given.Value, p.Size)
		case filled[given.Row]&(1<<given.Column) != 0:
			cause = "is given twice"
		default:
			filled[given.Row] |= 1 << given.Column
			continue
		}
		cause = "cell " + square.CellName(given.Row, given.Column) + " " + cause
		faults = append(faults, &formats.Fault{Position: given.Position, Source: given.Source, Cause: cause})
	}
	return faults.Err()
}

const symbols = ".123456789ABCDEFGHIJKLMNOP"

// Write writes a puzzle on one line, row by row, with "." for a blank and
// letters from A for values above 9. It fails if [Puzzle.Validate] does.
func Write(w io.Writer, p Puzzle) error {
	if err := p.Validate(); err != nil {
		return err
	}
	line := make([]byte, p.Size*p.Size, p.Size*p.Size+1)
	for i := range line {
		line[i] = symbols[0]
	}
	for _, given := range p.Givens {
		line[given.Row*p.Size+given.Column] = symbols[given.Value]
	}
	_, err := w.Write(append(line, '\n'))
	return err
}
