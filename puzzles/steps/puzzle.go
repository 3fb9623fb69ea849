// Package steps reasons about a puzzle as a person would, to give solving paths, hints and grades.
//
// A [Puzzle] lists what the player fills in, and the clues. With its one solution, [New]
// makes a [Reasoner], which gives steps, a grade and a player's mistakes. A generator
// needs only [Puzzle.Start] and [State.Solve]. A kind of puzzle may add a [Technique].
//
// Entries are known by their places in [Puzzle.Entries]. Reasoning never searches:
// where it ends, a step called trial takes one value from the solution.
package steps

import "github.com/cpsolve/cpsolve/engine"

// A Puzzle is what reasoning needs to know.
type Puzzle struct {
	// Model has the variables. Its constraints are not read: the clues have those that count.
	Model *engine.Model
	// Entries are what the player fills in. Other variables are helpers, of which no step speaks.
	Entries []Entry
	Clues   []Clue
	// SayAll, if set, says in one go that each of some entries has one of some values, as in "r1c2 to r1c7
	// are shaded". Both lists are in rising order. Where it returns "", [Entry.Say] does the work.
	SayAll func(entries, values []int) string
	// Givens are the values that the puzzle itself shows, which need no step.
	// An entry whose variable has just one value need not be listed.
	Givens []Given
	// Techniques, if set, makes the puzzle's own techniques. It is called once for each
	// attempt, so they may keep state. They come before the generic ones of the same difficulty.
	Techniques func(s *State) ([]Technique, error)
	// OwnTechniquesOnly leaves out the generic techniques, which work from the clues' propagators.
	OwnTechniquesOnly bool
}

// A Given is an entry and its value.
type Given struct{ Entry, Value int }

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
