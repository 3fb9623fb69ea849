package sudoku

import (
	"context"
	"slices"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/puzzles/grid"
	"github.com/cpsolve/cpsolve/puzzles/steps"
)

type verdict int

const (
	tooHard verdict = iota // or not unique
	tooEasy
	justRight
)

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
	switch solved, enough := s.goal.Reason(s.state); {
	case solved && !enough:
		return tooEasy
	case solved || s.goal.IsOpenEnded() && s.isUnique(ctx, values):
		return justRight
	}
	return tooHard
}

func (s *setter) isUnique(ctx context.Context, values []int) bool {
	return len(s.solutions(ctx, values)) == 1
}

// solutions returns up to two, or none after an error.
func (s *setter) solutions(ctx context.Context, values []int) (found [][]int) {
	s.tries++
	m, cells := buildModel(s.size, values)
	for solution, err := range engine.Solve(ctx, m, engine.WithLimit(2)) {
		if err != nil {
			s.err = err
			return nil
		}
		found = append(found, solution.Values(cells))
	}
	return found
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
