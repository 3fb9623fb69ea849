package engine

import (
	"context"
	"errors"
	"iter"
	"slices"

	"github.com/cpsolve/cpsolve/engine/internal/core"
)

// ErrNoSolution is what [First] and [Best] return when it is proved that there is none.
var ErrNoSolution = errors.New("no solution")

// A Solution gives a value to each variable of a model. It belongs to the
// caller, and stays valid after the search.
type Solution struct {
	values  []int
	domains []core.Domain
	names   map[Var]string // for [WithHint]
}

// Value returns x's value. It panics if x is not a variable of the model solved.
func (s Solution) Value(x Var) int {
	if !x.isIn(s.domains) {
		panic("engine: Solution.Value: " + errForeignVar.Error())
	}
	return s.values[x.index]
}

// IsTrue reports whether l holds.
func (s Solution) IsTrue(l Lit) bool { return l.Allows(s.Value(l.x)) }

// Values returns the value of each of vars.
func (s Solution) Values(vars []Var) []int {
	values := make([]int, len(vars))
	for i, x := range vars {
		values[i] = s.Value(x)
	}
	return values
}

// Choices returns the sequence found for [Model.OpenSequence]. For any other
// model it returns every variable's value, by index. The slice is not a copy.
func (s Solution) Choices() []int { return s.values }

// Solve searches m, and yields each solution once, as it is found. If m has an
// objective, it yields each solution that is better than the last.
//
// If the loop ends by itself with no error and no limit or gap was reached, there are
// no more solutions, and with an objective the last one is proved best. A search
// that is cut short ends with an error, which is ctx's if ctx ended it.
func Solve(ctx context.Context, m *Model, options ...Option) iter.Seq2[Solution, error] {
	return solve(ctx, m, m.search, options)
}

func solve(ctx context.Context, m *Model, search searcher, options []Option) iter.Seq2[Solution, error] {
	return func(yield func(Solution, error) bool) {
		left := false
		_, err := search(ctx, options, func(values []int) bool {
			left = !yield(Solution{values, m.domains.List, m.names}, nil)
			return !left
		})
		if err != nil && !left {
			yield(Solution{}, err)
		}
	}
}

// First returns the first solution found, or [ErrNoSolution].
func First(ctx context.Context, m *Model, options ...Option) (Solution, error) {
	return last(ctx, m, m.search, append(slices.Clip(options), WithLimit(1)))
}

// Best returns the solution with the best value of m's objective, or
// [ErrNoSolution]. It is proved best unless there is an error, a limit or a gap. With
// an error it is the best so far, and found says whether there was any.
func Best(ctx context.Context, m *Model, options ...Option) (solution Solution, found bool, err error) {
	return best(ctx, m, m.search, options)
}

func best(ctx context.Context, m *Model, search searcher, options []Option) (solution Solution, found bool, err error) {
	if m != nil && !m.HasObjective() {
		return Solution{}, false, errors.New("the model has no objective: call Minimize or Maximize")
	}
	solution, err = last(ctx, m, search, options)
	return solution, solution.domains != nil, err
}

func last(ctx context.Context, m *Model, search searcher, options []Option) (solution Solution, err error) {
	count, err := search(ctx, options, func(values []int) bool {
		solution = Solution{values, m.domains.List, m.names}
		return true
	})
	if count == 0 && err == nil {
		err = ErrNoSolution
	}
	return solution, err
}

// Count returns the number of solutions, without building them. With an error
// it is the number found so far. A model with an objective is refused.
func Count(ctx context.Context, m *Model, options ...Option) (int64, error) {
	return count(ctx, m, m.search, options)
}

func count(ctx context.Context, m *Model, search searcher, options []Option) (int64, error) {
	if m != nil && m.HasObjective() {
		return 0, errors.New("cannot count the solutions of a model with an objective")
	}
	return search(ctx, options, nil)
}
