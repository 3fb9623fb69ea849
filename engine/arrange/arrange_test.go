package arrange_test

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"iter"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/arrange"
)

var (
	background = context.Background()
	kinds      = []arrange.Kind{arrange.PermutationWithRepetition, arrange.Permutation, arrange.CombinationWithRepetition, arrange.Combination}
)

func TestMain(m *testing.M) {
	// Defaults only: the command line is parsed later.
	for name, value := range map[string]string{"rapid.seed": "8", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	os.Exit(m.Run())
}

func upTo(n int) []int {
	items := make([]int, n)
	for i := range items {
		items[i] = i
	}
	return items
}

func collect[R any](t rapid.TB, results iter.Seq2[R, error]) []R {
	t.Helper()
	var all []R
	for result, err := range results {
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, result)
	}
	return all
}

func same(a, b [][]int) bool { return slices.EqualFunc(a, b, slices.Equal) }

// follows is the plain meaning of a kind.
func follows(kind arrange.Kind, chosen []int, next int) bool {
	repeats := kind == arrange.PermutationWithRepetition || kind == arrange.CombinationWithRepetition
	ordered := kind == arrange.PermutationWithRepetition || kind == arrange.Permutation
	return (repeats || !slices.Contains(chosen, next)) && (ordered || slices.IsSorted(append(slices.Clone(chosen), next)))
}

func TestKindsOfABC(t *testing.T) {
	for kind, want := range []string{
		"permutation-with-repetition AA AB AC BA BB BC CA CB CC", "permutation AB AC BA BC CA CB",
		"combination-with-repetition AA AB AC BB BC CC", "combination AB AC BC",
	} {
		got := arrange.Kind(kind).String()
		for word := range arrange.Of([]byte("ABC"), 2, arrange.Kind(kind)).All() {
			got += " " + string(word)
		}
		if got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestArrangementsAgreeWithBruteForce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n, length := rapid.IntRange(0, 5).Draw(t, "items"), rapid.IntRange(0, 5).Draw(t, "length")
		kind, salt := rapid.SampledFrom(kinds).Draw(t, "kind"), rapid.IntRange(0, 99).Draw(t, "salt")
		first := func(chosen []int, next int) bool { return (len(chosen)*3+next+salt)%7 != 0 }
		second := func(chosen []int, next int) bool { return len(chosen) == 0 || (chosen[0]*5+next*salt)%11 != 1 }
		want := [][]int{{}}
		for range length {
			var longer [][]int
			for _, chosen := range want {
				for next := range n {
					if follows(kind, chosen, next) && first(chosen, next) && second(chosen, next) {
						longer = append(longer, append(slices.Clone(chosen), next))
					}
				}
			}
			want = longer
		}
		a := arrange.Of(upTo(n), length, kind).Where(first).Where(second)
		if got := slices.Collect(a.All()); !same(got, want) {
			t.Fatalf("got %v, want %v", got, want)
		}
		var parts, propagated [][]int
		for shard := 1; shard <= 3; shard++ {
			parts = append(parts, collect(t, a.Solve(t.Context(), engine.WithShard(shard, 3)))...)
		}
		slices.SortFunc(parts, slices.Compare)
		m := a.Model()
		m.Const(7) // another variable takes the model off the fast path
		for _, solution := range collect(t, engine.Solve(t.Context(), m, engine.WithAudit())) {
			propagated = append(propagated, a.Decode(solution))
		}
		if !same(parts, want) || !same(propagated, want) {
			t.Fatalf("shards give %v and propagation %v, want %v", parts, propagated, want)
		}
	})
}

func TestCounts(t *testing.T) {
	for _, test := range []struct {
		items, length int
		want          [4]int64
	}{
		{0, 0, [4]int64{1, 1, 1, 1}},
		{3, 0, [4]int64{1, 1, 1, 1}},
		{0, 1, [4]int64{}},
		{2, 3, [4]int64{8, 0, 4, 0}},
		{1, 5000, [4]int64{1, 0, 1, 0}},
		{70, 3, [4]int64{343000, 328440, 59640, 54740}},
	} {
		for i, kind := range kinds {
			got, err := arrange.Of(upTo(test.items), test.length, kind).Count(t.Context(), engine.WithWorkers(2))
			if got != test.want[i] || err != nil {
				t.Errorf("%v of %d by %d: got %d, %v; want %d", kind, test.items, test.length, got, err, test.want[i])
			}
		}
	}
}

func TestDeadEndsAreNotSearched(t *testing.T) {
	if _, err := arrange.Of(upTo(50), 51, arrange.Permutation).First(t.Context()); !errors.Is(err, engine.ErrNoSolution) {
		t.Errorf("51 of 50 items: got %v", err)
	}
	if got, err := arrange.Of(upTo(100), 99, arrange.Combination).Count(t.Context()); got != 100 || err != nil {
		t.Errorf("99 of 100 items: got %d, %v", got, err)
	}
}

func TestWhereLeavesTheOriginal(t *testing.T) {
	not := func(item int) func([]int, int) bool { return func(_ []int, next int) bool { return next != item } }
	base := arrange.Of(upTo(5), 1, arrange.Permutation).Where(not(0)).Where(not(0)).Where(not(1))
	left, right := base.Where(not(2)), base.Where(not(3))
	got := fmt.Sprint(slices.Collect(base.All()), slices.Collect(left.All()), slices.Collect(right.All()))
	if want := "[[2] [3] [4]] [[3] [4]] [[2] [4]]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestLimitAndCancellation(t *testing.T) {
	endless := arrange.Of(upTo(30), 30, arrange.Permutation)
	if got := collect(t, endless.Solve(t.Context(), engine.WithLimit(3))); len(got) != 3 {
		t.Errorf("a limit of 3 gave %d", len(got))
	}
	for workers := 1; workers <= 2; workers++ {
		ctx, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
		if _, err := endless.Count(ctx, engine.WithWorkers(workers)); !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("%d workers ended with %v", workers, err)
		}
		cancel()
	}
}

// panicOf returns what ranging over results panics with.
func panicOf[R any](results iter.Seq[R]) (message string) {
	defer func() { message = fmt.Sprint(recover()) }()
	results(func(R) bool { return true })
	return
}

func TestFaultsDoNotLookLikeNoResults(t *testing.T) {
	late := func(chosen []int, _ int) bool {
		if len(chosen) > 0 && chosen[0] == 8 {
			panic("a late fault")
		}
		return true
	}
	for want, a := range map[string]arrange.Arrangements[int]{
		"panicked: a late fault": arrange.Of(upTo(9), 6, arrange.PermutationWithRepetition).Where(late),
		"nil pointer":            arrange.Of(upTo(2), 1, arrange.Permutation).Where(nil),
		"not -1":                 arrange.Of(upTo(2), -1, arrange.Permutation),
		"not 2000000000":         arrange.Of(upTo(2), 2e9, arrange.Permutation),
		"Kind(4) is no kind":     arrange.Of(upTo(2), 1, 4),
	} {
		if _, err := a.Count(t.Context(), engine.WithWorkers(2)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("Count's error is %v, want %q", err, want)
		}
		if got := panicOf(a.All()); !strings.Contains(got, want) {
			t.Errorf("All's panic is %s, want %q", got, want)
		}
	}
}
