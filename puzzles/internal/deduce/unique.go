package deduce

import (
	"context"
	"slices"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/puzzles"
	"github.com/cpsolve/cpsolve/puzzles/grid"
)

// Solutions returns none, one or two of a grid's solutions. Fewer than two, with no error, are all that there are.
func Solutions(ctx context.Context, m *engine.Model, g *grid.Grid, options ...engine.Option) (solutions [][]int, err error) {
	for solution, err := range engine.Solve(ctx, m, append(slices.Clip(options), engine.WithLimit(2))...) {
		if err != nil {
			return nil, err
		}
		solutions = append(solutions, solution.Values(g.Cells))
	}
	return solutions, nil
}

// Confirm reports whether the engine proves a puzzle unique, and its grade is the one wanted.
func Confirm(ctx context.Context, m *engine.Model, g *grid.Grid, wanted puzzles.Difficulty) (bool, error) {
	solutions, err := Solutions(ctx, m, g)
	if err != nil || len(solutions) != 1 {
		return false, err
	}
	p, err := Read(ctx, m, g, solutions[0])
	if err != nil {
		return false, err
	}
	grade, err := p.Grade(ctx)
	return grade == wanted, err
}

// Values returns all that a cell may hold, in rising order.
func (p *Puzzle) Values() []int { return p.board.Values }

// IsGiven reports whether the puzzle itself shows a cell's value.
func (p *Puzzle) IsGiven(cell int) bool { return slices.Contains(p.givens, cell) }

// Objection says what plainly speaks against a player's entry, or "" if nothing
// does. Entries has a value or [grid.Blank] for each cell.
func (p *Puzzle) Objection(entries []int, cell int) string {
	b := p.board
	if p.IsGiven(cell) {
		return "the puzzle gives another value there"
	}
	for _, l := range b.linesOf[cell] {
		for _, other := range b.lines[l].cells {
			if other != cell && (entries[other] == entries[cell] || p.IsGiven(other) && p.Solution[other] == entries[cell]) {
				return b.lines[l].name + " has that value in " + b.cellName(other) + " too"
			}
		}
	}
	for _, c := range p.clues {
		if c.Table == nil || !slices.Contains(c.Cells, cell) {
			continue
		}
		live := c.Table.all(nil)
		for i, other := range c.Cells {
			for w := range live {
				if other == cell || entries[other] == p.Solution[other] {
					live[w] &= c.Table.anyOf(i, b.maskOf(entries[other]), w)
				}
			}
		}
		if isEmpty(live) {
			return c.Name + " cannot be made with it"
		}
	}
	return ""
}
