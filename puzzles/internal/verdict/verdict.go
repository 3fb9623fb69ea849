// Package verdict says what a search's result proves, alike for the command, the web page, books and grades.
package verdict

import (
	"errors"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/puzzles"
)

// UniqueLimit is the limit of a search that settles whether a solution is unique.
const UniqueLimit = 2

// The sentences that give a result.
const (
	NoSolution  = "No solution."
	Unique      = "The solution is unique."
	NotUnique   = "The solution is not unique: here are two."
	NeedsUnique = "Only a puzzle with exactly one solution has a solving path and a grade."
)

// ErrNotUnique is the error that package grade exports.
var ErrNotUnique = errors.New("the puzzle has several solutions")

// A Finding is what is proved about a puzzle's solutions. The zero Finding is that nothing is.
type Finding uint8

// The findings.
const (
	None       Finding = iota + 1
	AtLeastOne         // the search did not look for a second
	One
	Several
)

// Of returns the finding of a search for at most limit solutions, or for all if that is 0, which
// ended with no error and was not cut short. The marking of a player's answer finds nothing.
func Of(result puzzles.Result, limit int64) Finding {
	switch {
	case result.Verdict != puzzles.NoVerdict:
		return 0
	case result.Solutions == 0:
		return None
	case result.Solutions > 1:
		return Several
	case limit == 1:
		return AtLeastOne
	}
	return One
}

// Sentence says what was found, and is empty for what needs no words.
func (f Finding) Sentence() string {
	return [...]string{None: NoSolution, One: Unique, Several: NotUnique}[f]
}

// ExactlyOne returns [engine.ErrNoSolution], nil or [ErrNotUnique] for a count of solutions.
func ExactlyOne(solutions int) error {
	switch solutions {
	case 0:
		return engine.ErrNoSolution
	case 1:
		return nil
	}
	return ErrNotUnique
}
