package sudoku

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/cpsolve/cpsolve/engine"
	format "github.com/cpsolve/cpsolve/formats/sudoku"
	"github.com/cpsolve/cpsolve/puzzles"
	"github.com/cpsolve/cpsolve/puzzles/grade"
	"github.com/cpsolve/cpsolve/puzzles/grid"
	"github.com/cpsolve/cpsolve/puzzles/latin"
	"github.com/cpsolve/cpsolve/puzzles/steps"
)

// maxGrids is a count and not a time, so that a seed always gives the same
// outcome. It is so high because an extreme 6×6 is rare.
const maxGrids = 50000

// A setter makes one puzzle. It empties cells of a full grid, in pairs that are
// symmetric about the centre, for as long as the puzzle gets no harder than wanted.
type setter struct {
	random *rand.Rand
	size   int
	level  puzzles.Difficulty
	state  *latin.Draft
}

// settle returns the size and the grade of an order for Sudoku or Killer.
func settle(order puzzles.Order) (size int, level puzzles.Difficulty, err error) {
	size, level = cmp.Or(order.Size, 9), puzzles.Medium
	switch {
	case !slices.Contains([]int{4, 6, 9, 16, 25}, size):
		err = fmt.Errorf("the size must be 4, 6, 9, 16 or 25, not %d", size)
	case order.Operators != "":
		err = errors.New("a Sudoku has no operators")
	case order.Difficulty > puzzles.Extreme:
		err = fmt.Errorf("there is no %v", order.Difficulty)
	case size == 4:
		level = puzzles.Easy
	}
	return size, cmp.Or(order.Difficulty, level), cmp.Or(err, order.Square())
}

func generate(ctx context.Context, order puzzles.Order, random *rand.Rand) (made puzzles.Generated, err error) {
	s := setter{random: random}
	if s.size, s.level, err = settle(order); err != nil {
		return made, err
	}
	tries := maxGrids
	if s.size == 4 {
		tries = 2000 // there are only 288 full grids
	}
	m, g := rules(s.size, nil)
	if s.state, err = latin.NewDraft(ctx, g.Reasoning(m)); err != nil {
		return made, err
	}
	for range tries {
		givens, err := s.attempt(ctx)
		if err != nil {
			return made, err
		}
		if givens != nil {
			return s.publish(givens)
		}
	}
	return made, fmt.Errorf("found no %v %d×%d Sudoku in %d tries: ask for a larger size or another difficulty", s.level, s.size, s.size, tries)
}

// attempt works on one full grid, and returns nil if that gives too easy a puzzle.
func (s *setter) attempt(ctx context.Context) ([]format.Given, error) {
	values := s.fullGrid()
	last, reached := len(values)-1, puzzles.Easy
	for _, cell := range s.random.Perm(last/2 + 1) {
		one, other := values[cell], values[last-cell]
		values[cell], values[last-cell] = 0, 0
		level, err := s.assess(ctx, values)
		if err != nil {
			return nil, err
		}
		if level == 0 {
			values[cell], values[last-cell] = one, other
		} else if reached = level; level == puzzles.Extreme && s.size > 9 {
			break // with fewer givens, proofs soon take very long
		}
	}
	if reached != s.level {
		return nil, nil
	}
	givens := s.givensOf(values)
	m, g := rules(s.size, givens)
	if level, err := grade.Of(ctx, m, g); level != s.level {
		return nil, err
	}
	return givens, nil
}

// assess returns the grade of a grid with blanks, or 0 if it is too hard or not unique.
func (s *setter) assess(ctx context.Context, values []int) (puzzles.Difficulty, error) {
	s.state.Restart(ctx, nil)
	for cell, value := range values {
		if value != 0 {
			s.state.Give(cell, value)
		}
	}
	if solved, hardest := s.state.Solve(min(s.level, puzzles.Hard)); solved {
		return hardest, nil
	}
	if s.level < puzzles.Extreme {
		return 0, ctx.Err()
	}
	m, _ := rules(s.size, s.givensOf(values))
	if solutions, err := (steps.Puzzle{Model: m}).Solutions(ctx); len(solutions) != 1 {
		return 0, err
	}
	return puzzles.Extreme, nil
}

// fullGrid returns a random solution. It shuffles a regular one by moves that keep
// the rules, since a search for one can take very long on a large grid.
func (s *setter) fullGrid() []int {
	n := s.size
	height, width := grid.BoxShape(n)
	values := make([]int, n*n)
	rows, columns, names := s.shuffledLines(height), s.shuffledLines(width), s.random.Perm(n)
	for cell := range values {
		row := rows[cell/n]
		values[cell] = 1 + names[(row%height*width+row/height+columns[cell%n])%n]
	}
	for range 4 * n * n {
		if first := s.random.IntN(n); s.random.IntN(2) == 0 {
			s.swapCycle(values, first*n, (first/height*height+s.random.IntN(height))*n, 1)
		} else {
			s.swapCycle(values, first, first/width*width+s.random.IntN(width), n)
		}
	}
	return values
}

// shuffledLines shuffles bands of lines, and the lines within each.
func (s *setter) shuffledLines(band int) (lines []int) {
	for _, b := range s.random.Perm(s.size / band) {
		for _, l := range s.random.Perm(band) {
			lines = append(lines, b*band+l)
		}
	}
	return lines
}

// swapCycle swaps values between two lines of one band, which start at cells a
// and b: at one random place, and then wherever that makes a value repeat.
func (s *setter) swapCycle(values []int, a, b, stride int) {
	for at := s.random.IntN(s.size) * stride; at >= 0; {
		values[a+at], values[b+at] = values[b+at], values[a+at]
		repeat := -1
		for i := 0; i < s.size*stride; i += stride {
			if i != at && values[a+i] == values[a+at] {
				repeat = i
			}
		}
		at = repeat
	}
}

func (s *setter) givensOf(values []int) (givens []format.Given) {
	for cell, value := range values {
		if value != 0 {
			givens = append(givens, format.Given{Row: cell / s.size, Column: cell % s.size, Value: value})
		}
	}
	return givens
}

func (s *setter) publish(givens []format.Given) (puzzles.Generated, error) {
	var text strings.Builder
	size := s.size
	err := format.Write(&text, format.Puzzle{Size: size, Givens: givens})
	return puzzles.Generated{
		Puzzle: puzzles.Puzzle{Rules: func() (*engine.Model, puzzles.View) { return rules(size, givens) }},
		Text:   strings.TrimSuffix(text.String(), "\n"), Difficulty: s.level,
	}, err
}
