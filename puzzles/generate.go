package puzzles

import (
	"context"
	"fmt"
	"math/rand/v2"
)

// A Difficulty is a grade: the strongest reasoning that a puzzle needs.
// docs/setting.md describes each.
type Difficulty uint8

// The difficulties, in rising order.
const (
	Easy    Difficulty = iota + 1 // one clue or one line at a time
	Medium                        // subsets, totals, and a clue or line with a line
	Hard                          // fish and short chains
	Extreme                       // trial
)

// String returns the name in lower case, such as "easy".
func (d Difficulty) String() string {
	if d < Easy || d > Extreme {
		return fmt.Sprintf("Difficulty(%d)", uint8(d))
	}
	return [...]string{"easy", "medium", "hard", "extreme"}[d-Easy]
}

// An Order says what kind of puzzle to generate. A zero field leaves the choice to the generator.
type Order struct {
	// Size is the number of rows, or of cards in a hand.
	Size       int
	Difficulty Difficulty
	// Operators are the signs that clues may use, such as "+-".
	Operators string
	// Columns is 0 for a square.
	Columns int
}

// CheckSquare returns an error if the order is for a rectangle, for a generator that makes none.
func (o Order) CheckSquare() error {
	if o.Columns != 0 && o.Columns != o.Size {
		return fmt.Errorf("the grid must be square, not %d×%d", o.Size, o.Columns)
	}
	return nil
}

// A Generator makes one puzzle that meets the order, or says why it cannot. A
// grid has exactly one solution, and a hand of numbers at least one. Its result must depend on order and random
// alone. It is called from several goroutines at once.
type Generator func(ctx context.Context, order Order, random *rand.Rand) (Generated, error)

// Generated is a new puzzle.
type Generated struct {
	Puzzle Puzzle
	// Text is the puzzle as its plug-in reads it, with no final newline. In a
	// batch, texts of several lines get "---" between them.
	Text string
	// Difficulty is its grade.
	Difficulty Difficulty
}
