// Package sat solves a model with a SAT solver in place of the engine's own
// search. It compiles the model with package cnf, so puzzles need no code for it:
//
//	engine.Solve(ctx, m, engine.WithBackend(sat.Backend(sat.Embedded())))
//
// [Embedded] needs nothing installed, but cannot be stopped in the middle of a
// call. For hard deadlines and hard problems, use [External].
package sat

import (
	"cmp"
	"context"
	"errors"
	"iter"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/cnf"
	"github.com/cpsolve/cpsolve/internal/hook"
)

// A Solver is a SAT solver. Several goroutines may start sessions at once.
type Solver interface {
	// Start begins work on one formula, whose Booleans are 1 to booleans. The
	// session should stop as soon as it can once ctx ends.
	Start(ctx context.Context, booleans int) (Session, error)
}

// A Session solves one formula again and again as it gains clauses.
type Session interface {
	// Solve adds clauses, each ended by 0, to those of earlier calls. None is
	// empty or names a Boolean twice, and Solve must not change the slice.
	// If all can be satisfied, assignment[i] is Boolean i+1. After any other
	// result only Close is called.
	Solve(clauses []cnf.Lit) (assignment []bool, satisfiable bool, err error)
	// Close frees all that the session holds.
	Close()
}

// Backend returns the backend that searches with solver, for
// [engine.WithBackend]. It checks each of the solver's solutions against the
// formula. Any number of searches may share it.
func Backend(solver Solver) engine.Backend { return backend{solver} }

type backend struct{ solver Solver }

func (b backend) Solutions(ctx context.Context, m *engine.Model) iter.Seq2[[]int, error] {
	return func(yield func([]int, error) bool) {
		if _, err := b.enumerate(ctx, m, func(values []int) bool { return yield(values, nil) }); err != nil {
			yield(nil, unlessStopped(ctx, err))
		}
	}
}

// unlessStopped prefers the context's error: a solver that we killed has not failed.
func unlessStopped(ctx context.Context, err error) error { return cmp.Or(ctx.Err(), err) }

var compileLazy = hook.CompileLazy.(func(context.Context, *engine.Model) (*cnf.Formula, hook.LazyChecker[cnf.Lit], error))

func (b backend) enumerate(ctx context.Context, m *engine.Model, yield func([]int) bool) (*enumeration, error) {
	if b.solver == nil {
		return nil, errors.New("the SAT backend's solver is nil")
	}
	formula, checker, err := compileLazy(ctx, m)
	if err != nil {
		return nil, err
	}
	e := &enumeration{ctx: ctx, solver: b.solver, formula: formula, checker: checker, yield: yield, seen: map[string]bool{}}
	_, err = e.search(region{})
	return e, err
}
