// Package grade says how hard a grid puzzle is for a person, from the strongest
// reasoning that solving it needs. docs/setting.md describes the levels.
//
// It works on any model with a [grid.Grid], so a plug-in's generator can use it.
package grade

import (
	"context"
	"errors"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/puzzles"
	"github.com/cpsolve/cpsolve/puzzles/grid"
	"github.com/cpsolve/cpsolve/puzzles/steps"
)

// ErrNotUnique is the error for a puzzle with several solutions, which has no grade.
var ErrNotUnique = errors.New("the puzzle has several solutions")

// Of proves that a puzzle has exactly one solution, by a search with the given
// options, and returns its grade. Otherwise the error is [engine.ErrNoSolution],
// [ErrNotUnique], or why the work stopped.
func Of(ctx context.Context, m *engine.Model, g *grid.Grid, options ...engine.Option) (puzzles.Difficulty, error) {
	p := g.Reasoning(m)
	solutions, err := p.Solutions(ctx, options...)
	switch {
	case err != nil:
		return 0, err
	case len(solutions) == 0:
		return 0, engine.ErrNoSolution
	case len(solutions) > 1:
		return 0, ErrNotUnique
	}
	r, err := steps.New(p, solutions[0])
	if err != nil {
		return 0, err
	}
	return r.Grade(ctx)
}
