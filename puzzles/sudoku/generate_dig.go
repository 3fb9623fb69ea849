package sudoku

import (
	"cmp"
	"context"
	"slices"

	"github.com/cpsolve/cpsolve/puzzles"
	"github.com/cpsolve/cpsolve/puzzles/grid"
	"github.com/cpsolve/cpsolve/puzzles/internal/goal"
	"github.com/cpsolve/cpsolve/puzzles/internal/wish"
	"github.com/cpsolve/cpsolve/puzzles/latin"
	"github.com/cpsolve/cpsolve/puzzles/steps"
)

// spareGivens is how many more givens than it needs a puzzle of each grade gets, for each 100 cells.
var spareGivens = [...]int{puzzles.Easy: 13, puzzles.Medium: 7, puzzles.Hard: 3, puzzles.Extreme: 0}

// A setter makes one puzzle. It empties cells of a full grid for as long as the puzzle gets no harder than
// wanted, and then puts some back for as long as it gets no easier. Its grids have 0 for a blank.
type setter struct {
	shuffler
	goal   goal.Goal
	givens wish.Range
	orbits [][]int // the sets of cells that are given or blank together

	state    *latin.Draft
	solution []int
	tries    int
	err      error
}

type verdict int

const (
	tooHard verdict = iota // or not unique
	tooEasy
	justRight
)

// attempt works on one full grid, and returns nil if that does not give the puzzle.
func (s *setter) attempt(ctx context.Context) []int {
	s.solution = s.fullGrid()
	values, reached := s.dig(ctx, slices.Clone(s.solution), tooEasy)
	// Putting a few givens back lets others go, which leads to fewer than one pass does.
	for idle := 0; s.givens.Max > 0 && countGivens(values) > s.givens.Max; idle++ {
		if idle == 5*len(s.orbits) || s.tries > maxTries[s.size] || ctx.Err() != nil {
			return nil
		}
		next := slices.Clone(values)
		for range 2 + s.random.IntN(2) {
			s.restore(next, s.orbits[s.random.IntN(len(s.orbits))])
		}
		next, v := s.dig(ctx, next, s.judge(ctx, next))
		if gain := countGivens(values) - countGivens(next); v > reached || v == reached && gain >= 0 {
			if values, reached = next, v; gain > 0 {
				idle = 0
			}
		}
	}
	if reached != justRight {
		return nil
	}
	if values = s.refill(ctx, values); countGivens(values) < s.givens.Min {
		return nil
	}
	return values
}

// dig empties what it can of a grid that has the given verdict.
func (s *setter) dig(ctx context.Context, values []int, reached verdict) ([]int, verdict) {
	for _, i := range s.random.Perm(len(s.orbits)) {
		if values[s.orbits[i][0]] == 0 {
			continue
		}
		for _, cell := range s.orbits[i] {
			values[cell] = 0
		}
		v := s.judge(ctx, values)
		if v == tooHard {
			s.restore(values, s.orbits[i])
			continue
		}
		// With fewer givens, the proofs for a large grid soon take very long.
		if reached = v; v == justRight && s.goal.IsOpenEnded() && s.size > 9 && countGivens(values) <= cmp.Or(s.givens.Max, len(values)) {
			break
		}
	}
	return values, reached
}

// refill puts givens back, up to the number asked for or else the usual one.
func (s *setter) refill(ctx context.Context, values []int) []int {
	target := countGivens(values) + len(values)*spareGivens[s.goal.Least]/100
	if s.givens.Max > 0 {
		target = min(max(target, s.givens.Min+s.random.IntN(s.givens.Max-s.givens.Min+1)), s.givens.Max)
	}
	for _, i := range s.random.Perm(len(s.orbits)) {
		if values[s.orbits[i][0]] != 0 {
			continue
		}
		next := slices.Clone(values)
		s.restore(next, s.orbits[i])
		count := countGivens(next)
		wanted := count <= target || count <= cmp.Or(s.givens.Max, len(values)-1) &&
			(countGivens(values) < s.givens.Min || s.goal.Most == puzzles.Easy && s.goal.Technique == "" && !s.isRoomy(ctx, values))
		if wanted && s.judge(ctx, next) == justRight {
			values = next
		}
	}
	return values
}

func (s *setter) restore(values, orbit []int) {
	for _, cell := range orbit {
		values[cell] = s.solution[cell]
	}
}

func countGivens(values []int) (count int) {
	for _, value := range values {
		count += min(value, 1)
	}
	return count
}

func (s *setter) load(ctx context.Context, values []int) {
	s.state.Restart(ctx, nil)
	for cell, value := range values {
		if value != 0 {
			s.state.Give(cell, value)
		}
	}
}

func (s *setter) judge(ctx context.Context, values []int) verdict {
	s.tries++
	s.load(ctx, values)
	// Strong reasoning is slowest where there are several solutions, so a search comes first, unless the grid is large.
	searchFirst := s.goal.Least >= puzzles.Hard && s.size <= 9
	if searchFirst {
		if solved, _ := s.state.Solve(puzzles.Easy); solved {
			return tooEasy
		}
		if !s.isUnique(ctx, values) {
			return tooHard
		}
	}
	switch solved, enough := s.goal.Reason(s.state); {
	case solved && !enough:
		return tooEasy
	case solved || s.goal.IsOpenEnded() && (searchFirst || s.isUnique(ctx, values)):
		return justRight
	}
	return tooHard
}

func (s *setter) isUnique(ctx context.Context, values []int) bool {
	m, _ := buildModel(s.size, values)
	solutions, err := steps.Puzzle{Model: m}.Solutions(ctx)
	s.err = cmp.Or(s.err, err)
	return err == nil && len(solutions) == 1
}

// isRoomy reports whether a player who fills in all the singles in sight always
// finds several, until the last few cells. So no one move has to be hunted for.
func (s *setter) isRoomy(ctx context.Context, values []int) bool {
	const several = 4
	cells := make([]int, len(values))
	for cell := range cells {
		cells[cell] = cell
	}
	lines := slices.Concat(grid.Rows(cells, s.size), grid.Columns(cells, s.size), grid.Boxes(cells, s.size))
	for s.load(ctx, values); s.state.Open() > s.size; {
		var singles []int
		for _, line := range lines {
			var once, twice steps.Set
			for _, cell := range line {
				once, twice = once|s.state.Candidates(cell), twice|once&s.state.Candidates(cell)
			}
			for _, cell := range line {
				if c := s.state.Candidates(cell); !s.state.Filled(cell) && (c.Len() == 1 || c&^twice != 0) && !slices.Contains(singles, cell) {
					singles = append(singles, cell)
				}
			}
		}
		if len(singles) < several {
			return false
		}
		for _, cell := range singles {
			s.state.Give(cell, s.solution[cell])
		}
	}
	return true
}
