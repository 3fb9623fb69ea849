package engine

import (
	"context"
	"iter"
	"slices"
	"sync"

	"github.com/cpsolve/cpsolve/engine/internal/core"
	"github.com/cpsolve/cpsolve/engine/internal/portfolio"
)

// A Solver searches one model again and again, and keeps its propagators,
// learned clauses and activities from call to call. Each call may have
// assumptions of its own, by [WithAssumptions].
//
// Between calls the model may gain variables and constraints, and change its
// objective, projection and phases; the next call takes that in. If it has an
// [Expander], such as a no-overlap, new variables make the solver start afresh. A Solver is for
// one goroutine, and one call at a time. A call with shards or a backend is a search of its own.
type Solver struct {
	model     *Model
	options   []Option
	workers   portfolio.Workers
	expansion expansion
	facts     []core.Literal // that Candidates has proved
	sampled   *sync.Map      // since the first call with an audit
}

// NewSolver returns a solver for m. Every call has these options, and then its own.
func NewSolver(m *Model, options ...Option) *Solver {
	return &Solver{model: m, options: slices.Clone(options)}
}

func (s *Solver) search(ctx context.Context, options []Option, yield func([]int) bool) (int64, error) {
	r := newRun(ctx, s.model, slices.Concat(s.options, options))
	if r.shards == 0 && r.backend == nil {
		if r.audit && s.sampled == nil {
			s.workers.Release() // they were set up without an audit
			s.sampled = new(sync.Map)
		}
		r.solver, r.sampled = s, s.sampled
	}
	return r.do(yield)
}

// Solve is like the function [Solve].
func (s *Solver) Solve(ctx context.Context, options ...Option) iter.Seq2[Solution, error] {
	return solve(ctx, s.model, s.search, options)
}

// First is like the function [First].
func (s *Solver) First(ctx context.Context, options ...Option) (Solution, error) {
	return last(ctx, s.model, s.search, append(slices.Clip(options), WithLimit(1)))
}

// Best is like the function [Best].
func (s *Solver) Best(ctx context.Context, options ...Option) (solution Solution, found bool, err error) {
	return best(ctx, s.model, s.search, options)
}

// Count is like the function [Count].
func (s *Solver) Count(ctx context.Context, options ...Option) (int64, error) {
	return count(ctx, s.model, s.search, options)
}
