// Package grade says how hard a grid puzzle is for a person, from the strongest
// reasoning that solving it needs. docs/setting.md describes the levels.
//
// It works on any model with a [grid.Grid], so a plug-in's generator can use it.
package grade

import (
	"cmp"
	"context"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/puzzles"
	"github.com/cpsolve/cpsolve/puzzles/grid"
	"github.com/cpsolve/cpsolve/puzzles/internal/verdict"
	"github.com/cpsolve/cpsolve/puzzles/steps"
)

// ErrNotUnique is the error for a puzzle with several solutions, which has no grade.
var ErrNotUnique = verdict.ErrNotUnique

// Of proves that a puzzle has exactly one solution, by a search with the given
// options, and returns its grade. Otherwise the error is [engine.ErrNoSolution],
// [ErrNotUnique], or why the work stopped.
func Of(ctx context.Context, m *engine.Model, g *grid.Grid, options ...engine.Option) (puzzles.Difficulty, error) {
	p := g.Reasoning(m)
	solutions, err := p.Solutions(ctx, options...)
	if err = cmp.Or(err, verdict.ExactlyOne(len(solutions))); err != nil {
		return 0, err
	}
	r, err := steps.New(p, solutions[0])
	if err != nil {
		return 0, err
	}
	return r.Grade(ctx)
}
