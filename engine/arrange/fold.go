package arrange

import (
	"context"
	"iter"
	"slices"

	"github.com/cpsolve/cpsolve/engine"
)

// A Folding describes the arrangements, of any length, that lead from a seed to
// a state that is done. It never changes, and can be searched any number of times.
type Folding[T, S any] struct {
	items     []T
	kind      Kind
	seed      S
	step      func(state S, item T, index int) (S, bool)
	done      func(state S) bool
	newMemory func() memory[S] // nil unless failed states are remembered
}

// A Result is an arrangement that a fold found, and the state that it leads to.
type Result[T, S any] struct {
	Items []T
	State S
}

// Fold returns the arrangements that lead from seed to a state that is done.
//
// Step gets a state, an item and the item's index in items. It returns the next
// state, or false to refuse the item. It must not change the state that it gets,
// to which the search comes back. A state that is done goes no further, so a
// seed that is done gives one result, with no items.
//
// A search fails with an error when an arrangement grows beyond 1,048,576 items.
func Fold[T, S any](items []T, kind Kind, seed S, step func(state S, item T, index int) (S, bool), done func(state S) bool) Folding[T, S] {
	return Folding[T, S]{items: slices.Clone(items), kind: kind, seed: seed, step: step, done: done}
}

// All yields each result. It panics where [Folding.Solve] would yield an error,
// for instance if the fold never ends.
func (f Folding[T, S]) All() iter.Seq[Result[T, S]] { return all(f) }

// Solve yields each result. A search that is cut short ends with an error.
func (f Folding[T, S]) Solve(ctx context.Context, options ...engine.Option) iter.Seq2[Result[T, S], error] {
	return solve(ctx, f, options)
}

// First returns the first result, or [engine.ErrNoSolution].
func (f Folding[T, S]) First(ctx context.Context, options ...engine.Option) (Result[T, S], error) {
	return first(ctx, f, options)
}

// Count returns the number of results. With an error it is the number found so far.
func (f Folding[T, S]) Count(ctx context.Context, options ...engine.Option) (int64, error) {
	return engine.Count(ctx, f.Model(), options...)
}

// Model returns a new model whose solutions are the results. It has no variables
// and can take none, so no other backend can solve it. [Folding.Decode] reads
// its solutions.
func (f Folding[T, S]) Model() *engine.Model {
	if f.kind > Combination {
		return invalidModel("%v is no kind of arrangement", f.kind)
	}
	m := engine.NewModel()
	m.OpenSequence(f.newWalker)
	return m
}

// Decode returns the result in a solution of [Folding.Model]. It takes the steps again to find the state.
func (f Folding[T, S]) Decode(solution engine.Solution) Result[T, S] {
	if f.done(f.seed) {
		return Result[T, S]{[]T{}, f.seed}
	}
	indexes, state := solution.Choices(), f.seed
	chosen := itemsAt(f.items, indexes)
	for i, item := range chosen {
		state, _ = f.step(state, item, indexes[i])
	}
	return Result[T, S]{chosen, state}
}

// firstDepth is the length that a folder has room for at first.
const firstDepth = 8

func (f Folding[T, S]) newWalker() engine.Walker {
	if f.done(f.seed) {
		return alreadyDone{}
	}
	w := &folder[T, S]{Folding: f, picker: newPicker(f.kind, len(f.items), firstDepth), states: make([]S, firstDepth+1)}
	w.states[0] = f.seed
	if f.newMemory != nil {
		return &rememberer[T, S]{folder: w, failed: f.newMemory()}
	}
	return w
}

// alreadyDone makes one choice that means nothing, since a sequence cannot be empty.
type alreadyDone struct{}

func (alreadyDone) Next(_, from int) (choice int, complete bool) {
	if from > 0 {
		return -1, false
	}
	return 0, true
}

// A folder is one worker's walk through a fold.
type folder[T, S any] struct {
	Folding[T, S]
	picker
	states []S // by position, the state before it
}

func (f *folder[T, S]) grow() {
	more := len(f.picked)
	f.picked, f.states = append(f.picked, make([]int, more)...), append(f.states, make([]S, more)...)
}

func (f *folder[T, S]) Next(position, from int) (choice int, complete bool) {
	if position == len(f.picked) {
		f.grow()
	}
	items, state := f.items, f.states[position]
	for index := max(from, f.least(position)); index < len(items); index++ {
		if f.spent(position, index) {
			continue
		}
		if next, ok := f.step(state, items[index], index); ok {
			f.states[position+1] = next
			f.pick(position, index)
			return index, f.done(next)
		}
	}
	return -1, false
}
