package arrange

import (
	"context"
	"fmt"
	"iter"

	"github.com/cpsolve/cpsolve/engine"
)

// A problem is a model whose solutions stand for results of type R.
type problem[R any] interface {
	Model() *engine.Model
	Decode(engine.Solution) R
}

func solve[R any](ctx context.Context, p problem[R], options []engine.Option) iter.Seq2[R, error] {
	return func(yield func(R, error) bool) {
		engine.Solve(ctx, p.Model(), options...)(func(solution engine.Solution, err error) bool {
			if err != nil {
				var none R
				return yield(none, err)
			}
			return yield(p.Decode(solution), nil)
		})
	}
}

func all[R any](p problem[R]) iter.Seq[R] {
	return func(yield func(R) bool) {
		engine.Solve(context.Background(), p.Model())(func(solution engine.Solution, err error) bool {
			if err != nil {
				// To end quietly would say that there are no more results.
				panic(fmt.Errorf("arrange: %w", err))
			}
			return yield(p.Decode(solution))
		})
	}
}

func first[R any](ctx context.Context, p problem[R], options []engine.Option) (result R, err error) {
	solution, err := engine.First(ctx, p.Model(), options...)
	if err != nil {
		return result, err
	}
	return p.Decode(solution), nil
}

func itemsAt[T any](items []T, indexes []int) []T {
	chosen := make([]T, len(indexes))
	for i, index := range indexes {
		chosen[i] = items[index]
	}
	return chosen
}
