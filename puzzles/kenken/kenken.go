// Package kenken solves KenKen: fill a square so that no value repeats in a row
// or a column, and each cage's values make its target by its operator.
//
// Package cages reads puzzles, [Solve] solves one, and [Plugin] is the command.
package kenken

import (
	"context"
	"iter"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/formats/cages"
	"github.com/cpsolve/cpsolve/puzzles/grid"
)

// Solve yields each solution as a list of rows. It ends with an error if the
// puzzle is not valid, or if the search is cut short.
func Solve(ctx context.Context, p cages.Puzzle, options ...engine.Option) iter.Seq2[[][]int, error] {
	m, g, err := Model(p)
	if err != nil {
		return func(yield func([][]int, error) bool) { yield(nil, err) }
	}
	return g.Solve(ctx, m, options...)
}

// Model returns a puzzle's rules and its grid, to count solutions, draw them, or
// add constraints. Each cage is a clue named for its label.
func Model(p cages.Puzzle) (*engine.Model, *grid.Grid, error) {
	if err := p.Validate(); err != nil {
		return nil, nil, err
	}
	m, g := rules(&p)
	return m, g, nil
}

func rules(p *cages.Puzzle) (*engine.Model, *grid.Grid) {
	m, cells := buildModel(p)
	g := grid.New(p.Size, cells)
	g.AddLater(grid.Cage, grid.Cages(p))
	return m, g
}
