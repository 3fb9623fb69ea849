// Package variants reads and writes variant Sudoku: a square of digits with any
// mix of rules. It knows of a rule only its [Syntax]; package puzzles/variant
// says what each means, and its Syntaxes(Rules()) gives the syntaxes of the
// built-in rules. docs/variants.md has an example of each form.
package variants

import "github.com/cpsolve/cpsolve/formats"

// The least and the greatest number of rows.
const (
	MinSize = 4
	MaxSize = 16
)

// A Puzzle is a square in whose rows and columns each of 1 to Size stands once.
type Puzzle struct {
	Size int
	// BoxRows and BoxColumns are the shape of the boxes, or 0 if there are none.
	BoxRows, BoxColumns int
	// Regions, in place of boxes, has a jigsaw's region for each cell, row by row.
	// They count from 0, and -1 is a cell in none.
	Regions []int
	// Clues has the givens too, and the rules that hold for the whole grid.
	Clues []Clue

	Title string
	// Start is where the puzzle begins in its file.
	Start formats.Position
	// Notes say how it was read.
	Notes []formats.Note
}

// A Cell is a place, counted from 0 at the top left. Row -1 is just above the grid.
type Cell struct{ Row, Column int }

// A Clue is one use of a rule. The rule's [Shape] says what its cells are.
type Clue struct {
	// Rule is the Name of its syntax.
	Rule        string
	Cells, Head []Cell
	Numbers     []int
	// Position is where it stands in its file, and Source is the text of that line.
	Position formats.Position
	Source   string
}

// A Syntax says how the clues of one rule are written.
type Syntax struct {
	// Name is the rule's key in a file, such as "thermometer".
	Name  string
	Shape Shape
	// A clue has from Fewest to Most numbers.
	Fewest, Most int
	// Digits says that the numbers are digits of the grid, from 1 to its size.
	Digits bool
	// FPuzzles is the field of an f-puzzles link that holds such clues, if any.
	FPuzzles string
}

// A Shape is what the cells of a clue are. Head is empty unless it is mentioned.
type Shape uint8

// The shapes.
const (
	// Whole has no cells: the rule holds for the whole grid.
	Whole Shape = iota
	// Single is one cell.
	Single
	// Pair is two cells that share a side.
	Pair
	// Corner is the cells around one corner, row by row.
	Corner
	// Group is any different cells.
	Group
	// Line is two or more cells in order.
	Line
	// Arrow has a circle or a pill as its Head, and the shaft's cells in order from there.
	Arrow
	// Copy has as many cells in its Head as in its Cells.
	Copy
	// Outside has the place in the margin as its Head, and the row or column from there inwards.
	Outside
	// Diagonal has the place in the margin as its Head, and the diagonal from there inwards.
	Diagonal
)
