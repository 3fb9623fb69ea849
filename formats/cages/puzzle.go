// Package cages reads and writes puzzles made of a square grid and cages with
// clues: KenKen and Killer Sudoku.
//
// [Read] tells the forms apart by itself: a grid of labels with a clue for each
// label, a grid with its clues inside or in a second grid, one cage a line with
// its cells, game IDs of Simon Tatham's Keen, and YAML or JSON.
// docs/formats.md has an example of each.
package cages

import (
	"strconv"
	"unicode/utf8"

	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/internal/square"
)

// MaxSize is the number of rows of the largest grid.
const MaxSize = 25

// Puzzle is a square grid in which every cell belongs to one cage.
type Puzzle struct {
	// Size is the number of rows, and of columns.
	Size int
	// Values lists the Size distinct numbers that fill each row. Nil means 1 to Size.
	Values []int
	// Title may be empty. As read, it is safe for a terminal.
	Title string
	// Cages, as read, are in the order of their first cells, row by row.
	Cages []Cage
	// Partial says that a cell is in no cage, a [Given] is inside one, or a cage has [NoSum].
	// Only [Options.Partial] reads such a Killer. It is not valid here: package variants takes it.
	Partial bool
	// Start is where the puzzle begins in its file.
	Start formats.Position
	// Notes are for the user to see, on standard error.
	Notes []formats.Note
}

// Cage is a set of cells whose values make a target.
type Cage struct {
	// Label names the cage, and is unique in its puzzle. As read, it is safe for a terminal.
	Label string
	// Op, as read, is [Given] for every cage of one cell.
	Op Op
	// bare is set if the clue had no operator, and so is [Any] only to KenKen: Killer reads a sum.
	bare   bool
	Target int64
	// Cells, as read, are in order, row by row.
	Cells []Cell
	// Position is where the clue stands, and Source is the text of that line.
	Position formats.Position
	Source   string
}

// Name gives the label, or if there is none, the first cell, as in "r1c1".
func (c Cage) Name() string {
	if c.Label == "" && len(c.Cells) > 0 {
		return c.Cells[0].String()
	}
	return c.Label
}

// Clue gives the target and operator as a puzzle shows them: "11+", or the
// target alone for [Given] and [Any].
func (c Cage) Clue() string {
	text := strconv.AppendInt(make([]byte, 0, 24), c.Target, 10)
	if c.Op != Given && c.Op != Any {
		text = utf8.AppendRune(text, rune(c.Op))
	}
	return string(text)
}

// sign gives the operator to write. A clue that was read with none is written with none.
func (c Cage) sign() string {
	if c.bare && c.Op == Any {
		return ""
	}
	return c.Op.String()
}

// Cell is a place in the grid. Row and Column count from 0.
type Cell struct {
	Row, Column int
}

// String gives the cell as people count it: "r1c1" is the top left.
func (c Cell) String() string { return square.CellName(c.Row, c.Column) }

// Op says how a cage's values make its target.
type Op byte

// The operators. The zero Op is none of them.
const (
	// Add is the sum of the values.
	Add Op = '+'
	// Subtract is the largest value less the rest.
	Subtract Op = '-'
	// Multiply is the product of the values.
	Multiply Op = '*'
	// Divide is the largest value divided by the rest.
	Divide Op = '/'
	// Given is the value of the cage's one cell.
	Given Op = '='
	// Any is any one of Add, Subtract, Multiply and Divide.
	Any Op = '?'
	// NoSum is a cage of a partial Killer that has no target.
	NoSum Op = '~'
)

// String gives the operator's ASCII sign.
func (op Op) String() string { return string(rune(op)) }

// Options say how to read. The zero Options read KenKen.
type Options struct {
	// Values sets [Puzzle.Values]. A puzzle of another size, or one that
	// lists other values itself, is refused.
	Values []int
	// Transpose swaps rows and columns.
	Transpose bool
	// Sums reads Killer Sudoku: a clue with no operator is a sum, and
	// operators other than [Add] and [Given] are refused.
	Sums bool
	// Partial, with Sums, also reads Killers that are [Puzzle.Partial].
	Partial bool
}
