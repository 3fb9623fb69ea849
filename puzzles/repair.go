package puzzles

import (
	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/puzzles/diagram"
)

// A Repair is a small change that may undo a slip in typing a puzzle. See [Puzzle.Repairs].
type Repair struct {
	// Text suggests it, as in "r1c3 may belong to cage b", with no full stop.
	Text string
	// Cells are marked in the picture, and Clue, if set, is the name of the clue that should have them.
	Cells []diagram.Cell
	Clue  string
	// Model builds the rules of the changed puzzle.
	Model func() *engine.Model
}
