// Package latin has the techniques of Sudoku, KenKen and their kin. Give [Techniques] to a
// [steps.Puzzle] or a board whose entries are all digits. docs/setting.md lists them.
package latin

import (
	"github.com/cpsolve/cpsolve/puzzles/internal/latin"
	"github.com/cpsolve/cpsolve/puzzles/steps"
)

// Techniques reads the lines and clues of an attempt's puzzle, and returns the techniques for them. The
// entries may have 64 values among them. Each constraint.KnownDistinct on entries is a line, which should be
// named as "row 1" is. The rest of each clue counts as one, helper variables and all.
func Techniques(s *steps.State) ([]steps.Technique, error) { return latin.Techniques(s) }
