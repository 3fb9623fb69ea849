// Package arrange lists permutations and combinations of any items, by the
// engine's search. [Of] makes arrangements of one length, which predicates
// prune as each item is chosen. [Fold] makes them of any length, by carrying a
// state along.
//
// Results come in lexicographic order of the items' indexes, with any number of
// workers, and belong to the caller. With [engine.WithWorkers], the functions
// that you supply are called from several goroutines at once. They must always
// give the same answer to the same question.
package arrange

import (
	"context"
	"iter"
	"slices"

	"github.com/cpsolve/cpsolve/engine"
)

// maxLength keeps a mistyped length from taking all memory.
const maxLength = 1 << 20

// Arrangements describes the ways to choose a fixed number of items.
// It never changes, and can be searched any number of times.
type Arrangements[T any] struct {
	items      []T
	length     int
	kind       Kind
	predicates []func(chosen []T, next T) bool
}

// Of returns the arrangements of `length` of the items. Length 0 has one, which
// is empty. A length below 0 or above 1,048,576 is an error of the search.
func Of[T any](items []T, length int, kind Kind) Arrangements[T] {
	return Arrangements[T]{items: slices.Clone(items), length: length, kind: kind}
}

// Where returns those of a in which allows accepts each item, given the ones
// before it. Nothing that begins with a refused item is tried. Predicates stack,
// and are asked in the order added. They must not keep or change chosen.
func (a Arrangements[T]) Where(allows func(chosen []T, next T) bool) Arrangements[T] {
	a.predicates = append(slices.Clip(a.predicates), allows)
	return a
}

// All yields each arrangement. It panics where [Arrangements.Solve] would yield
// an error, for instance after a predicate has panicked.
func (a Arrangements[T]) All() iter.Seq[[]T] { return all(a) }

// Solve yields each arrangement. A search that is cut short ends with an error.
func (a Arrangements[T]) Solve(ctx context.Context, options ...engine.Option) iter.Seq2[[]T, error] {
	return solve(ctx, a, options)
}

// First returns the first arrangement, or [engine.ErrNoSolution].
func (a Arrangements[T]) First(ctx context.Context, options ...engine.Option) ([]T, error) {
	return first(ctx, a, options)
}

// Count returns the number of arrangements. With an error it is the number found so far.
func (a Arrangements[T]) Count(ctx context.Context, options ...engine.Option) (int64, error) {
	return engine.Count(ctx, a.Model(), options...)
}

// Model returns a new model whose solutions are the arrangements. Its variables
// are the indexes of the items chosen, and it can take more variables and
// constraints. [Arrangements.Decode] reads its solutions.
func (a Arrangements[T]) Model() *engine.Model {
	switch {
	case a.kind > Combination:
		return invalidModel("%v is no kind of arrangement", a.kind)
	case a.length < 0 || a.length > maxLength:
		return invalidModel("an arrangement's length must be from 0 to %d, not %d", maxLength, a.length)
	}
	m := engine.NewModel()
	m.Sequence(a.length, len(a.items), a.newWalker)
	m.FixSearch()
	return m
}

// Decode returns the arrangement in a solution of [Arrangements.Model].
func (a Arrangements[T]) Decode(solution engine.Solution) []T {
	return itemsAt(a.items, solution.Choices()[:a.length])
}

// A chooser is one worker's walk through the arrangements.
type chooser[T any] struct {
	picker
	items      []T
	chosen     []T
	predicates []func(chosen []T, next T) bool
}

func (a Arrangements[T]) newWalker() engine.Walker {
	c := &chooser[T]{newPicker(a.kind, len(a.items), a.length), a.items, make([]T, a.length), a.predicates}
	if a.length > len(a.items) && !a.kind.repeats() {
		c.items = nil // or it would take every permutation to find that out
	}
	return c
}

func (c *chooser[T]) Next(position, from int) (choice int, complete bool) {
	items, chosen := c.items, c.chosen[:position:position]
	end := len(items)
	if c.kind == Combination {
		end -= len(c.chosen) - position - 1 // later positions need later items
	}
candidates:
	for index := max(from, c.least(position)); index < end; index++ {
		if c.spent(position, index) {
			continue
		}
		for _, allows := range c.predicates {
			if !allows(chosen, items[index]) {
				continue candidates
			}
		}
		c.chosen[position] = items[index]
		c.pick(position, index)
		return index, false
	}
	return -1, false
}
