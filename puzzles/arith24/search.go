package arith24

import (
	"context"
	"iter"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/arrange"
)

// A search is either game's fold, and the way to write what it finds.
type search struct {
	fold     arrange.Folding[move, state]
	notation *notation
}

// A state is a pool, and how many joins are still to come, or else one of the stages below.
type state struct {
	pool  pool
	joins int
}

const (
	undecided      = -1 - iota // Countdown has yet to choose how many numbers to use
	answer                     // the pool's one term is a solution
	negativeAnswer             // its negative is
)

func answered(s state) bool { return s.joins <= answer }

func (s search) expression(solution engine.Solution) string {
	return s.notation.format(s.fold.Decode(solution).State)
}

func solve(ctx context.Context, prepare func() (search, error), options []engine.Option) iter.Seq2[string, error] {
	return func(yield func(string, error) bool) {
		s, err := prepare()
		if err != nil {
			yield("", err)
			return
		}
		for solution, err := range engine.Solve(ctx, s.fold.Model(), options...) {
			if err != nil {
				yield("", err)
				return
			}
			if !yield(s.expression(solution), nil) {
				return
			}
		}
	}
}

func first(ctx context.Context, prepare func() (search, error), options []engine.Option) (string, error) {
	s, err := prepare()
	if err != nil {
		return "", err
	}
	solution, err := engine.First(ctx, s.fold.Model(), options...)
	if err != nil {
		return "", err
	}
	return s.expression(solution), nil
}

func count(ctx context.Context, prepare func() (search, error), options []engine.Option) (int64, error) {
	s, err := prepare()
	if err != nil {
		return 0, err
	}
	return s.fold.Count(ctx, options...)
}

// A solver is [engine.Solve], or a [puzzles.Search]'s, which adds the user's options.
type solver func(context.Context, *engine.Model, ...engine.Option) iter.Seq2[engine.Solution, error]
