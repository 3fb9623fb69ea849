package puzzles

import (
	"context"

	"github.com/cpsolve/cpsolve/formats/cages"
)

// An Example is a puzzle that the web page offers.
type Example struct {
	Title string
	// Text is one puzzle for Read, or if the plug-in has only Parse, the arguments with spaces between them.
	Text string
}

// A Sketcher says how a square puzzle is drawn by hand on the web page, in the plug-in's Sizes.
type Sketcher struct {
	// Operators are those that a cage of several cells may have. With none, the puzzle has no cages.
	// If there is just one, it is not drawn.
	Operators []cages.Op
	// Givens says that numbers from 1 to the size can be typed into cells, and Boxed that Sudoku's boxes are drawn.
	Givens, Boxed bool
	// Text writes a finished sketch for Read. Its cages, if it has any, cover the grid. Givens is row by row, with 0 for a blank.
	Text func(sketch cages.Puzzle, givens []int) (string, error)
}

// A Hand is a puzzle that is played by typing an answer, which is made of tiles and signs.
type Hand struct {
	Tiles, Signs []string
	// Target is what the answer must make.
	Target string
	// Mark says whether an answer is right, and gives a sentence for the player.
	Mark func(answer string) (right bool, verdict string)
	// Hints, if set, returns three hints, each of which gives more away, or none if there is no solution.
	Hints func(ctx context.Context) ([]string, error)
}
