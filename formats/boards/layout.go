// Package boards reads and writes puzzles on a rectangle of cells, as text and
// as links of puzz.link. A [Syntax] says what one kind of puzzle may hold.
package boards

import "github.com/cpsolve/cpsolve/formats"

// MaxSize is the most rows, and the most columns, that a board may have.
const MaxSize = 200

// maxNumber is the largest number that a cell or a clue may hold.
const maxNumber = MaxSize * MaxSize

// A Layout is a puzzle as it was set: what stands in its cells and margins.
type Layout struct {
	Rows, Columns int
	// Tokens has what stands in each cell, row by row.
	Tokens []Token
	// Labels has the region of each cell, row by row, or is nil. Regions count from 0, in order of their first cells.
	Labels []int
	// Top and Bottom have the clues of each column, and Left and Right those of each row, or are nil.
	// Several clues of one line are in reading order. A line with none has the one
	// token "0", or no token if the syntax is Single.
	Top, Bottom, Left, Right [][]Token
	// Settings has a value for each of the syntax's settings, by name.
	Settings map[string]int

	// Start is where the puzzle begins in its file.
	Start formats.Position
	Title string
	// Notes say how it was read.
	Notes []formats.Note
}

// A Token is what stands in one cell, or one clue in the margin.
type Token struct {
	// Text is empty for a blank. Letters are in lower case, and numbers have no leading zeros.
	Text string
	// Position is its place in the file, and Source is the text of that line.
	Position formats.Position
	Source   string
}

// A Syntax says what the text of one kind of puzzle may hold.
type Syntax struct {
	// Cell is a regular expression for a whole cell that is not blank, such as "x|[0-4]".
	// It is matched against a [Token]'s Text. If it is empty, the text has no grid of cells.
	Cell string
	// Expected says the same to a person, as in "x for a wall, or 0 to 4".
	Expected string
	// Full says that no cell may be blank.
	Full bool
	// Regions says that a grid of region labels follows the cells.
	Regions bool
	// Margin is a regular expression for a clue in the margin. If it is empty, there are none.
	Margin string
	// Single says that a line has at most one clue on a side, rather than a list of runs.
	Single bool
	// AllSides says that clues may stand on any of the four sides. Otherwise they are at the top and on the left.
	AllSides bool
	// Settings are numbers that may follow the size, in this order.
	Settings []Setting
	// Link is the form of the kind's links, if it has one: see [LinkOf].
	Link Link
}

// A Setting is a number that holds for a whole puzzle, such as the stars of Star Battle.
type Setting struct {
	// Name is also that of its flag, and Usage is the flag's help.
	Name, Usage string
	// A value lies from Min to Max, and is Min where the puzzle gives none.
	Min, Max int
}
