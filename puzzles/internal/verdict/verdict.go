// Package verdict has the sentences in which both the command and the web page give a result.
package verdict

// The verdicts.
const (
	NoSolution  = "No solution."
	Unique      = "The solution is unique."
	NotUnique   = "The solution is not unique: here are two."
	NeedsUnique = "Only a puzzle with exactly one solution has a solving path and a grade."
)
