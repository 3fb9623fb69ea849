package arrange_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/arrange"
)

// A walk is a state that many arrangements share.
type walk struct{ sum, steps int }

// walks folds the items' weights to a sum, in at most maxSteps.
type walks struct {
	weights        []int
	kind           arrange.Kind
	goal, maxSteps int
}

func (w walks) step(state walk, weight, _ int) (walk, bool) {
	return walk{state.sum + weight, state.steps + 1}, state.steps < w.maxSteps
}

func (w walks) fold() arrange.Folding[int, walk] {
	return arrange.Fold(w.weights, w.kind, walk{}, w.step, func(state walk) bool { return state.sum == w.goal })
}

func (w walks) remembering(capacity int) arrange.Folding[int, walk] {
	return arrange.Remember(w.fold(), func(state walk) walk { return state }, capacity)
}

func (w walks) recurse(state walk, chosen []int) (results [][]int) {
	if state.sum == w.goal {
		items := []int{}
		for _, index := range chosen {
			items = append(items, w.weights[index])
		}
		return [][]int{items}
	}
	for index, weight := range w.weights {
		if next, ok := w.step(state, weight, index); ok && follows(w.kind, chosen, index) {
			results = append(results, w.recurse(next, append(chosen, index))...)
		}
	}
	return results
}

func (w walks) solve(t rapid.TB, f arrange.Folding[int, walk], options ...engine.Option) (results [][]int) {
	for _, result := range collect(t, f.Solve(background, options...)) {
		if result.State != (walk{w.goal, len(result.Items)}) {
			t.Fatalf("%v is not the state after %v", result.State, result.Items)
		}
		results = append(results, result.Items)
	}
	return results
}

func (w walks) solveInShards(t rapid.TB, f arrange.Folding[int, walk], shards int) (results [][]int) {
	for shard := 1; shard <= shards; shard++ {
		results = append(results, w.solve(t, f, engine.WithShard(shard, shards))...)
	}
	return sorted(results)
}

func sorted(results [][]int) [][]int {
	return slices.SortedFunc(slices.Values(results), slices.Compare)
}

func TestFoldsAgreeWithRecursion(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w := walks{
			rapid.SliceOfN(rapid.IntRange(-3, 6), 0, 6).Draw(t, "weights"), rapid.SampledFrom(kinds).Draw(t, "kind"),
			rapid.IntRange(0, 12).Draw(t, "goal"), 5 - rapid.IntRange(0, 5).Draw(t, "fewer steps"),
		}
		want := w.recurse(walk{}, nil)
		for _, capacity := range []int{0, 2, 9, 1000} {
			f := w.remembering(capacity)
			if got := w.solve(t, f); !same(got, want) {
				t.Fatalf("capacity %d: got %v, want %v", capacity, got, want)
			}
			if got := w.solveInShards(t, f, 2); !same(got, sorted(want)) {
				t.Fatalf("capacity %d: shards give %v, want %v", capacity, got, want)
			}
		}
	})
}

// These are large enough for workers to steal from each other, and for shards to cut above the leaves.
func TestMemoryIsExactWhenWorkIsSplit(t *testing.T) {
	for _, w := range []walks{
		{[]int{1, 9, 2, 7, 4, 12}, arrange.PermutationWithRepetition, 64, 7},
		{[]int{1, 9, 2, 7, 4, 12, 3, 20, 6, 5}, arrange.Permutation, 52, 6},
		{upTo(13), arrange.CombinationWithRepetition, 80, 8},
		{upTo(19), arrange.Combination, 110, 8},
	} {
		want := w.solve(t, w.fold())
		for _, capacity := range []int{200, 100_000} {
			f := w.remembering(capacity)
			if got := w.solve(t, f, engine.WithWorkers(4)); !same(got, want) || len(want) == 0 {
				t.Errorf("%v, capacity %d: workers find %d, want %d", w, capacity, len(got), len(want))
			}
			if got := w.solveInShards(t, f, 3); !same(got, sorted(want)) {
				t.Errorf("%v, capacity %d: shards find %d, want %d", w, capacity, len(got), len(want))
			}
		}
	}
}

// A key that says nothing leaves only the items spent to tell states apart.
func TestMemoryTellsApartItemsBeyondAWord(t *testing.T) {
	step := func(chosen []int, item, _ int) ([]int, bool) {
		return append(slices.Clip(chosen), item), item >= 62 && len(chosen) < 2
	}
	for _, n := range []int{65, 72, 73} {
		// Only an even first item from 64 on leads to a result.
		f := arrange.Fold(upTo(n), arrange.Permutation, nil, step, func(chosen []int) bool {
			return len(chosen) == 2 && chosen[0] >= 64 && chosen[0]%2 == 0 && chosen[1] == 62
		})
		got, err := arrange.Remember(f, func(chosen []int) int { return len(chosen) }, 1000).Count(t.Context())
		if want := int64(n-63) / 2; got != want || err != nil {
			t.Errorf("%d items: got %d, %v; want %d", n, got, err, want)
		}
	}
}

func TestStepGetsTheItemsIndex(t *testing.T) {
	step := func(state string, item rune, index int) (string, bool) {
		return state + string(item) + string(rune('0'+index)), item != 'a'
	}
	got, err := arrange.Fold([]rune("abc"), arrange.Combination, "", step, func(s string) bool { return len(s) == 4 }).First(t.Context())
	if got.State != "b1c2" || err != nil {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestFaultyFolds(t *testing.T) {
	stay := func(state, _, _ int) (int, bool) { return state, true }
	never := func(int) bool { return false }
	for want, f := range map[string]arrange.Folding[int, int]{
		"without being complete": arrange.Fold(upTo(2), arrange.PermutationWithRepetition, 0, stay, never),
		"panicked: bad test":     arrange.Fold(upTo(2), arrange.Permutation, 0, stay, func(int) bool { panic("bad test") }),
		"Kind(9) is no kind":     arrange.Fold(upTo(2), 9, 0, stay, never),
	} {
		if got := panicOf(f.All()); !strings.Contains(got, want) {
			t.Errorf("All's panic is %s, want %q", got, want)
		}
	}
}
