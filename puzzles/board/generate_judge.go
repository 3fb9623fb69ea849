package board

import (
	"context"

	"github.com/cpsolve/cpsolve/formats/boards"
	"github.com/cpsolve/cpsolve/puzzles"
	"github.com/cpsolve/cpsolve/puzzles/steps"
)

// Costs that lie above any count of candidates.
const (
	ambiguous  = 1 << 20
	unsolvable = 1 << 30
)

// A verdict says how far a layout is from the puzzle that is wanted.
type verdict struct {
	// cost is 0 if it has one solution and is not too hard, and then it has a grade.
	// Otherwise it counts the candidates that reasoning leaves open.
	cost  int
	grade puzzles.Difficulty
	// effort weighs the deductions that are not easy.
	effort int
	// trouble has the cells at which to redraw.
	trouble []Cell
	// open has the candidates that reasoning leaves, by cell.
	open []int
}

// rank orders the verdicts of a search, the best first. A puzzle that is too easy gains from more effort.
func (v verdict) rank() int {
	if v.cost == 0 {
		return -v.effort
	}
	return v.cost
}

// judge may stop early at a verdict that costs more than limit.
func (s *setter) judge(ctx context.Context, layout *boards.Layout, limit int) (v verdict, err error) {
	s.tries--
	b := s.kind.Board(layout)
	puzzle := b.Reasoning()
	// Until there is one solution, easy reasoning is the measure. Stronger reasoning is slowest where it cannot finish.
	if s.level == puzzles.Easy || limit >= ambiguous {
		if v, err = b.reason(ctx, puzzle, puzzles.Easy); s.level > puzzles.Easy {
			v.cost += ambiguous
		}
		if err != nil || v.cost > limit {
			return v, err
		}
	}
	solutions, err := puzzle.Solutions(ctx)
	switch {
	case err != nil || len(solutions) == 0 || len(solutions) > 1 && v.cost == 0:
		return verdict{cost: unsolvable}, err
	case len(solutions) > 1:
		v.trouble = nil
		for i, e := range b.entries {
			if solutions[0][i] != solutions[1][i] {
				v.trouble = append(v.trouble, b.ends(e)...)
			}
		}
		return v, nil
	case s.level > puzzles.Easy:
		v, err = b.reason(ctx, puzzle, min(s.level, puzzles.Hard))
	}
	if v.cost > 0 && s.level == puzzles.Extreme {
		v.cost, v.grade = 0, puzzles.Extreme
	}
	if v.cost == 0 {
		s.met[v.grade], v.trouble = true, b.cells
	}
	return v, err
}

// reason judges a board by reasoning up to a grade, with no search.
func (b *Board) reason(ctx context.Context, puzzle steps.Puzzle, limit puzzles.Difficulty) (verdict, error) {
	state, err := puzzle.Start(ctx, nil)
	if err != nil {
		return verdict{cost: unsolvable}, err
	}
	v := verdict{grade: puzzles.Easy, open: make([]int, len(b.cells))}
	for level := puzzles.Easy; level <= limit && state.Open() > 0; {
		if !state.Advance(level) {
			level++
			continue
		}
		v.grade, v.effort = max(v.grade, level), v.effort+int(level-puzzles.Easy)*int(level-puzzles.Easy)
		level = puzzles.Easy
	}
	for i, e := range b.entries {
		if !state.Filled(i) {
			candidates := max(state.Candidates(i).Len(), 1)
			v.open[b.index(e.Cell)] += candidates
			v.cost, v.trouble = v.cost+candidates, append(v.trouble, b.ends(e)...)
		}
	}
	return v, state.Err()
}

func (b *Board) ends(e Entry) []Cell {
	if b.Has(e.To) {
		return []Cell{e.Cell, e.To}
	}
	return []Cell{e.Cell}
}
