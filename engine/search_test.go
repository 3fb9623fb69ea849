package engine_test

import (
	"flag"
	"slices"
	"testing"

	"github.com/cpsolve/cpsolve/engine"
)

var seeds = flag.Uint64("seeds", 120, "random models for each property of the search")

func solutions(t *testing.T, m *engine.Model, options []engine.Option) (all [][]int, report engine.Report) {
	t.Helper()
	for solution, err := range engine.Solve(t.Context(), m, append(slices.Clip(options), engine.WithReport(&report))...) {
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, solution.Choices())
	}
	return all, report
}

func TestEveryWayFindsAllSolutionsOnce(t *testing.T) {
	var total engine.Report
	for seed := range *seeds {
		p := newPuzzle(seed)
		if seed%2 == 0 {
			p.Branch(p.some(4), engine.VarOrder(p.random.IntN(8)), engine.ValueOrder(p.random.IntN(7)))
		}
		want := bruteForce(p.Model)
		for _, way := range ways(seed) {
			got, report := solutions(t, p.Model, way.options)
			count, err := engine.Count(t.Context(), p.Model, way.options...)
			if !same(sorted(got), want) || !report.Complete || err != nil || count != int64(len(want)) {
				t.Fatalf("%s: %d solutions and a count of %d (%v), want %d", way.name, len(got), count, err, len(want))
			}
			total.Learned, total.Restarts = total.Learned+report.Learned, total.Restarts+report.Restarts
		}
	}
	if total.Learned < 1000 || total.Restarts < 100 {
		t.Errorf("the models are too easy to test learning: %+v", total)
	}
}

func TestLimitGivesThatManyTrueSolutions(t *testing.T) {
	for seed := range *seeds {
		p := newPuzzle(seed)
		want, limit := bruteForce(p.Model), []int{1, 2, 5, 20}[seed%4]
		for _, way := range ways(seed) {
			got, report := solutions(t, p.Model, way.with(engine.WithLimit(int64(limit))))
			got = slices.CompactFunc(sorted(got), slices.Equal)
			wrong := slices.ContainsFunc(got, func(s []int) bool {
				_, found := slices.BinarySearchFunc(want, s, slices.Compare)
				return !found
			})
			if wrong || len(got) != min(limit, len(want)) || report.Complete && len(got) < len(want) || !report.Complete && len(got) < limit {
				t.Fatalf("%s: %d of %d solutions with limit %d; complete: %v", way.name, len(got), len(want), limit, report.Complete)
			}
		}
	}
}

func TestFixedSearchKeepsLexicographicOrder(t *testing.T) {
	for seed := range *seeds {
		p := newPuzzle(seed)
		p.Branch(p.vars, engine.InputOrder, engine.Ascending)
		p.FixSearch()
		want := bruteForce(p.Model)
		for _, way := range ways(seed) {
			if got, _ := solutions(t, p.Model, way.options); !same(got, want) {
				t.Fatalf("%s: got %v, want %v", way.name, got, want)
			}
		}
	}
}

func TestProjectionYieldsEachProjectedSolutionOnce(t *testing.T) {
	for seed := range *seeds {
		p := newPuzzle(seed)
		shown := p.some(p.random.IntN(5))
		p.Project(shown...)
		p.Branch(p.some(3), engine.InputOrder, engine.Ascending)
		project := func(all [][]int) (projected [][]int) {
			for _, values := range all {
				projected = append(projected, pick(values, shown))
			}
			return sorted(projected)
		}
		want := slices.CompactFunc(project(bruteForce(p.Model)), slices.Equal)
		for _, way := range ways(seed) {
			got, _ := solutions(t, p.Model, way.options)
			first, _ := solutions(t, p.Model, way.with(engine.WithShard(1, 2)))
			second, _ := solutions(t, p.Model, way.with(engine.WithShard(2, 2)))
			if !same(project(got), want) || !same(project(append(first, second...)), want) {
				t.Fatalf("%s: %d solutions, and %d+%d in shards, want %d", way.name, len(got), len(first), len(second), len(want))
			}
		}
	}
}

func TestShardsAreDisjointAndAddUp(t *testing.T) {
	for seed := range *seeds {
		p, shards := newPuzzle(seed), 1+int(seed%5)
		var got [][]int
		problems, ways := map[string]bool{}, ways(seed)
		for shard := 1; shard <= shards; shard++ {
			// Each machine may search its part in another way.
			part, report := solutions(t, p.Model, ways[p.random.IntN(len(ways))].with(engine.WithShard(shard, shards)))
			got, problems[report.Problem] = append(got, part...), true
		}
		if want := bruteForce(p.Model); !same(sorted(got), want) || len(problems) != 1 {
			t.Fatalf("seed %d: %d solutions, want %d; problems %v", seed, len(got), len(want), problems)
		}
	}
}

func TestOptimisationImprovesUpToTheOptimum(t *testing.T) {
	for seed := range *seeds {
		p := newPuzzle(seed)
		x, sign := p.some(1)[0], 1-2*int(seed%2)
		if p.Minimize(x); sign < 0 {
			p.Maximize(x)
		}
		var want []int
		for _, values := range bruteForce(p.Model) {
			want = append(want, sign*values[x.Index()])
		}
		for _, way := range ways(seed) {
			found, report := solutions(t, p.Model, way.options)
			var got []int
			for i, values := range found {
				if got = append(got, sign*values[x.Index()]); i > 0 && got[i] >= got[i-1] {
					t.Fatalf("%s: %v does not improve", way.name, got)
				}
			}
			if !report.Complete || (got == nil) != (want == nil) || got != nil && got[len(got)-1] != slices.Min(want) {
				t.Fatalf("%s: got %v, want the least of %v", way.name, got, want)
			}
		}
	}
}

func TestFailedAssumptionsCannotAllHold(t *testing.T) {
	smaller := 0
	for seed := range *seeds {
		p := newPuzzle(seed)
		assumed := []engine.Lit{p.literal(), p.literal(), p.literal(), p.literal(), p.literal()}
		under := func(lits []engine.Lit) [][]int {
			m := p.Clone()
			for _, l := range lits {
				m.Add(l)
			}
			return bruteForce(m)
		}
		want := under(assumed)
		for _, way := range ways(seed) {
			got, report := solutions(t, p.Model, way.with(engine.WithAssumptions(assumed...)))
			if !same(sorted(got), want) {
				t.Fatalf("%s: %d solutions, want %d", way.name, len(got), len(want))
			}
			failed := report.FailedAssumptions
			if want == nil && under(failed) != nil || slices.ContainsFunc(failed, func(l engine.Lit) bool { return !slices.Contains(assumed, l) }) {
				t.Fatalf("%s: of %v, %v are said to fail", way.name, assumed, failed)
			}
			if len(failed) > 0 && len(failed) < len(assumed) {
				smaller++
			}
		}
	}
	if smaller == 0 {
		t.Error("no failed subset was smaller than the whole")
	}
}
