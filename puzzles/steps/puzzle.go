// Package steps reasons about a puzzle as a person would, to give solving paths, hints and grades.
package steps

import "github.com/cpsolve/cpsolve/engine"

// A Puzzle is what reasoning needs to know.
type Puzzle struct {
	// Model has the variables. Its constraints are not read: the clues have those that count.
	Model *engine.Model
	// Entries are what the player fills in. Other variables are helpers, of which no step speaks.
	Entries []Entry
	Clues   []Clue
}

// An Entry is one thing that the player decides, such as a cell or the side between two.
type Entry struct {
	Var engine.Var
	// Name is a word such as "r1c2" or "r1c2-r1c3", and Row and Column say where that is, from 0.
	Name        string
	Row, Column int
	// Say puts a value into the puzzle's words, as in "r1c2 is shaded". If it is nil, that is "r1c2 = 1".
	Say func(value int) string
}

// A Clue is something that a step can give as its reason.
type Clue struct {
	// Name is a phrase such as "the 3 at r1c2" or "row 4".
	Name        string
	Constraints []engine.Constraint
	// Rule says that it belongs to the game, and not to this puzzle.
	Rule bool
}
