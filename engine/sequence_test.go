package engine_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/cpsolve/cpsolve/engine"
)

// A compositionWalker takes parts of 1, 2 or 3 that add up to a total, and do not
// end in 1. A part is its choice plus 1.
type compositionWalker struct {
	total int
	sums  [32]int
	// It leaves out sums 1 short of the total, which are dead ends.
	foresight bool
}

func (c *compositionWalker) Next(position, from int) (choice int, complete bool) {
	for choice = from; choice < 3; choice++ {
		sum := c.sums[position] + choice + 1
		deadEnd := sum == c.total-1
		if sum <= c.total && c.sums[position] != c.total-1 && (!deadEnd || !c.foresight) {
			c.sums[position+1] = sum
			return choice, sum == c.total
		}
	}
	return -1, false
}

// compositions lists in order what a compositionWalker completes.
func compositions(total int) [][]int {
	if total == 0 {
		return [][]int{{}}
	}
	var all [][]int
	for choice := 0; choice < min(3, total) && total > 1; choice++ {
		for _, rest := range compositions(total - choice - 1) {
			all = append(all, append([]int{choice}, rest...))
		}
	}
	return all
}

func sequencesOf(t *testing.T, m *engine.Model, options ...engine.Option) (all [][]int) {
	t.Helper()
	for solution, err := range engine.Solve(t.Context(), m, options...) {
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, solution.Choices())
	}
	return all
}

func TestOpenSequenceHoweverItIsSplit(t *testing.T) {
	for _, total := range []int{1, 2, 5, 15} {
		m := engine.NewModel()
		m.OpenSequence(func() engine.Walker { return &compositionWalker{total: total} })
		want := compositions(total)
		for workers := 1; workers <= 4; workers++ {
			options := []engine.Option{engine.Hurried(1), engine.WithWorkers(workers)}
			if got := sequencesOf(t, m, options...); !slices.EqualFunc(got, want, slices.Equal) {
				t.Errorf("total %d, %d workers: got %d sequences, want %d in order", total, workers, len(got), len(want))
			}
			var parts [][]int
			for shard := 1; shard <= 3; shard++ {
				parts = append(parts, sequencesOf(t, m, append(options, engine.WithShard(shard, 3))...)...)
			}
			if slices.SortFunc(parts, slices.Compare); !slices.EqualFunc(parts, want, slices.Equal) {
				t.Errorf("total %d, %d workers: shards give %d sequences, want %d", total, workers, len(parts), len(want))
			}
		}
	}
}

// A learningWalker gains foresight after a while, by when the search is split into pieces.
type learningWalker struct {
	compositionWalker
	starts int
}

func (l *learningWalker) Next(position, from int) (choice int, complete bool) {
	if position == 0 && from > 0 {
		l.starts++
	}
	l.foresight = l.starts > 30
	return l.compositionWalker.Next(position, from)
}

func TestWalkerMayRefuseAStepThatItTookBefore(t *testing.T) {
	const total = 11
	m := engine.NewModel()
	m.OpenSequence(func() engine.Walker { return &learningWalker{compositionWalker: compositionWalker{total: total}} })
	got, want := sequencesOf(t, m, engine.WithShard(1, 1)), compositions(total)
	if !slices.EqualFunc(got, want, slices.Equal) {
		t.Errorf("got %d sequences, want %d", len(got), len(want))
	}
}

func TestSequenceWithAndWithoutOtherConstraints(t *testing.T) {
	m := engine.NewModel()
	parts := m.Sequence(2, 3, func() engine.Walker { return &compositionWalker{total: 4} })
	want := [][]int{{0, 0}, {0, 1}, {0, 2}, {1, 0}, {1, 1}}
	if got := sequencesOf(t, m); !slices.EqualFunc(got, want, slices.Equal) {
		t.Errorf("alone: got %v, want %v", got, want)
	}
	want = [][]int{{0, 1}, {1, 1}}
	if got := sequencesOf(t, m, engine.WithAssumptions(parts[1].Eq(1))); !slices.EqualFunc(got, want, slices.Equal) {
		t.Errorf("with an assumption: got %v, want %v", got, want)
	}
	m.Add(parts[1].Eq(1))
	if got := sequencesOf(t, m, engine.WithAudit()); !slices.EqualFunc(got, want, slices.Equal) {
		t.Errorf("with a constraint: got %v, want %v", got, want)
	}
}

func TestOpenSequenceStandsAlone(t *testing.T) {
	m := engine.NewModel()
	m.OpenSequence(func() engine.Walker { return &compositionWalker{total: 4} })
	m.BoolVar()
	if _, err := engine.Count(t.Context(), m); err == nil || !strings.Contains(err.Error(), "open sequence") {
		t.Errorf("got error %v", err)
	}
}
