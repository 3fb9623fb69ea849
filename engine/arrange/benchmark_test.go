package arrange_test

import (
	"slices"
	"testing"

	"github.com/cpsolve/cpsolve/engine/arrange"
)

// Both sides of each benchmark call the same functions, and hand over a fresh slice for each result.

// permute is the recursion that one would write by hand.
func permute(items []int, allows func([]int, int) bool, yield func([]int)) {
	chosen, used := make([]int, 0, len(items)), make([]bool, len(items))
	var extend func()
	extend = func() {
		if len(chosen) == len(items) {
			yield(slices.Clone(chosen))
			return
		}
		for i, item := range items {
			if !used[i] && (allows == nil || allows(chosen, item)) {
				used[i], chosen = true, append(chosen, item)
				extend()
				used[i], chosen = false, chosen[:len(chosen)-1]
			}
		}
	}
	extend()
}

func compare(b *testing.B, want int, byArrange, byRecursion func(yield func([]int))) {
	for i, run := range []func(func([]int)){byArrange, byRecursion} {
		b.Run([]string{"arrange", "recursion"}[i], func(b *testing.B) {
			for b.Loop() {
				count := 0
				run(func([]int) { count++ })
				if count != want {
					b.Fatalf("got %d results, want %d", count, want)
				}
			}
		})
	}
}

func comparePermutations(b *testing.B, n, want int, allows func([]int, int) bool) {
	a := arrange.Of(upTo(n), n, arrange.Permutation)
	if allows != nil {
		a = a.Where(allows)
	}
	compare(b, want, func(yield func([]int)) {
		for result := range a.All() {
			yield(result)
		}
	}, func(yield func([]int)) { permute(upTo(n), allows, yield) })
}

func BenchmarkQueens(b *testing.B) {
	comparePermutations(b, 10, 724, func(chosen []int, next int) bool { return !attacks(chosen, next) })
}

func BenchmarkPermutations(b *testing.B) { comparePermutations(b, 9, 362880, nil) }

func makeChange(coins []int, add func(sum, coin, index int) (int, bool), done func(int) bool, yield func([]int)) {
	var chosen []int
	var extend func(sum, from int)
	extend = func(sum, from int) {
		if done(sum) {
			yield(slices.Clone(chosen))
			return
		}
		for i := from; i < len(coins); i++ {
			if next, ok := add(sum, coins[i], i); ok {
				chosen = append(chosen, coins[i])
				extend(next, i)
				chosen = chosen[:len(chosen)-1]
			}
		}
	}
	extend(0, 0)
}

func BenchmarkChange(b *testing.B) {
	coins := []int{1, 5, 10, 25}
	add := func(sum, coin, _ int) (int, bool) { return sum + coin, sum+coin <= 100 }
	done := func(sum int) bool { return sum == 100 }
	compare(b, 242, func(yield func([]int)) {
		for result := range arrange.Fold(coins, arrange.CombinationWithRepetition, 0, add, done).All() {
			yield(result.Items)
		}
	}, func(yield func([]int)) { makeChange(coins, add, done, yield) })
}
