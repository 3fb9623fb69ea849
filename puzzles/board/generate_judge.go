package board

import (
	"context"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/formats/boards"
	"github.com/cpsolve/cpsolve/puzzles"
)

// Costs that lie above any count of entries.
const (
	ambiguous  = 1 << 20
	unsolvable = 1 << 30
)

// A verdict says how far a layout is from the puzzle that is wanted.
type verdict struct {
	// cost is 0 if it has one solution and is not too hard, and then it has a grade.
	// Otherwise it counts the entries that reasoning leaves open.
	cost  int
	grade puzzles.Difficulty
	// trouble has the cells at which to redraw.
	trouble []Cell
}

// judge may stop early at a verdict that costs more than limit.
func (s *setter) judge(ctx context.Context, layout *boards.Layout, limit int) (verdict, error) {
	s.tries--
	b := s.kind.Board(layout)
	var solutions []engine.Solution
	for solution, err := range engine.Solve(ctx, b.Model, engine.WithLimit(2)) {
		if err != nil {
			return verdict{cost: unsolvable}, err
		}
		solutions = append(solutions, solution)
	}
	if len(solutions) == 0 || len(solutions) > 1 && limit < ambiguous {
		return verdict{cost: unsolvable}, nil
	}
	if len(solutions) > 1 {
		// Stronger reasoning is at its slowest where it cannot finish.
		open, _, err := b.reason(ctx, puzzles.Easy)
		v := verdict{cost: ambiguous + len(open)}
		for _, e := range b.entries {
			if solutions[0].Value(e.Var) != solutions[1].Value(e.Var) {
				v.trouble = append(v.trouble, b.ends(e)...)
			}
		}
		return v, err
	}
	open, grade, err := b.reason(ctx, min(s.level, puzzles.Hard))
	if len(open) > 0 && s.level == puzzles.Extreme {
		open, grade = nil, puzzles.Extreme
	}
	if len(open) == 0 {
		s.met[grade] = true
		return verdict{grade: grade, trouble: b.cells}, err
	}
	v := verdict{cost: len(open)}
	for _, e := range open {
		v.trouble = append(v.trouble, b.ends(e)...)
	}
	return v, err
}

func (b *Board) ends(e Entry) []Cell {
	if b.Has(e.To) {
		return []Cell{e.Cell, e.To}
	}
	return []Cell{e.Cell}
}

// reason returns the entries that reasoning up to a grade leaves open, and the strongest that it used.
func (b *Board) reason(ctx context.Context, limit puzzles.Difficulty) (open []Entry, used puzzles.Difficulty, err error) {
	state, err := b.Reasoning().Start(ctx, nil)
	if err != nil {
		return nil, puzzles.Easy, err
	}
	_, used = state.Solve(limit)
	for i, e := range b.entries {
		if !state.Filled(i) {
			open = append(open, e)
		}
	}
	return open, max(used, puzzles.Easy), state.Err()
}
