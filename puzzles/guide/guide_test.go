package guide_test

import (
	"context"
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
	"github.com/cpsolve/cpsolve/puzzles"
	"github.com/cpsolve/cpsolve/puzzles/board"
	"github.com/cpsolve/cpsolve/puzzles/grade"
	"github.com/cpsolve/cpsolve/puzzles/guide"
	"github.com/cpsolve/cpsolve/puzzles/pencil"
)

const (
	lights = ". . .\n. 4 .\n. . .\n"
	fence  = "3 1 .\n3 . 0\n"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func read(kind board.Kind, text string) puzzles.Puzzle {
	for p, err := range kind.Plugin().Read(strings.NewReader(text), "puzzle") {
		return must(p, err)
	}
	panic("no puzzle")
}

// ages is a puzzle with no board, and a helper variable that has no name.
func ages(total int) *guide.Guide {
	return must(guide.New(puzzles.Puzzle{Rules: func() (*engine.Model, puzzles.View) {
		m := engine.NewModel()
		ann, bob, gap := m.IntVar(1, 5), m.IntVar(1, 5), m.IntVar(1, 4)
		m.Name("Ann", ann)
		m.Name("Bob", bob)
		m.AddNamed("Ann is older", constraint.Linear([]int{1, -1, -1}, []engine.Var{ann, bob, gap}, constraint.Eq, 0))
		m.AddNamed("total", constraint.SumOf(ann, bob).Eq(total))
		return m, puzzles.ViewFunc(func(s engine.Solution) puzzles.Answer { return puzzles.NewAnswer("", s.Value(ann)) })
	}}))
}

func TestAPuzzleWithNoBoard(t *testing.T) {
	ctx := t.Context()
	if c := must(ages(6).Candidates(ctx)); !reflect.DeepEqual(c.Values, [][]int{{4, 5}, {1, 2}}) || c.Diagram != nil {
		t.Errorf("the candidates are %+v", c)
	}
	if _, err := ages(6).Grade(ctx); !errors.Is(err, grade.ErrNotUnique) {
		t.Errorf("with two solutions, the grade's error is %v", err)
	}
	if _, err := ages(10).Hint(ctx, nil); !errors.Is(err, engine.ErrNoSolution) {
		t.Errorf("with no solution, the hint's error is %v", err)
	}
	if e := must(ages(10).Explain(ctx)); !slices.Equal(e.Clues, []string{"Ann is older", "total"}) || e.Diagram != nil {
		t.Errorf("the explanation is %+v", e)
	}
	g := ages(9)
	if _, err := g.Explain(ctx); !errors.Is(err, guide.ErrSolvable) {
		t.Errorf("with a solution, the explanation's error is %v", err)
	}
	filled := must(g.ReadFilled(strings.NewReader("Ann = 5"), "mine"))
	if hint := must(g.Hint(ctx, filled)); hint.Step == nil || hint.Step.Words() != "Bob = 4" {
		t.Errorf("the hint is %+v", hint)
	}
	if hint := must(g.Hint(ctx, &guide.Filled{Values: []int{5, 3}})); hint.Right || len(hint.Mistakes) != 1 || hint.Mistakes[0].Cell != "Bob" {
		t.Errorf("the hint for a mistake is %+v", hint)
	}
	for _, filled := range [][]int{{5, 3}, {5, 9}, {5}} {
		if _, err := g.Steps(ctx, &guide.Filled{Values: filled}); err == nil {
			t.Errorf("a path starts from %v", filled)
		}
	}
}

func TestTypingEachHintBackFinishesThePuzzle(t *testing.T) {
	for _, p := range []puzzles.Puzzle{read(pencil.Akari, lights), read(pencil.Slitherlink, fence), read(pencil.Hashi, "2 . 2\n. . .\n2 . 2\n")} {
		g, typed := must(guide.New(p)), ""
		for range len(g.Entries()) + 1 {
			hint := must(g.Hint(t.Context(), must(g.ReadFilled(strings.NewReader(typed), "mine"))))
			_, entries, _ := strings.Cut(hint.Legend, ":")
			if typed += entries + "\n"; !hint.Right {
				t.Fatalf("after %s, the hint is %s", typed, hint.Text)
			}
		}
		got := must(g.ReadFilled(strings.NewReader(typed), "mine")).Values
		if want := must(g.Solutions(t.Context()))[0].(*board.Solved).Values(); !slices.Equal(got, want) {
			t.Errorf("the hints give %v, not %v", got, want)
		}
	}
}

func TestCandidatesAndDifferencesAgreeWithAllSolutions(t *testing.T) {
	for _, p := range []puzzles.Puzzle{read(pencil.Slitherlink, "0 . .\n. . .\n. . 3\n"), read(pencil.Akari, "1 . .\n. . .\n. x .\n")} {
		g := must(guide.New(p))
		want := make([][]int, len(g.Entries()))
		must(puzzles.Solve(t.Context(), p, puzzles.Request{Each: func(a puzzles.Answer) bool {
			for i, value := range a.(*board.Solved).Values() {
				want[i] = slices.Compact(slices.Sorted(slices.Values(append(want[i], value))))
			}
			return true
		}}))
		if got := must(g.Candidates(t.Context())).Values; !reflect.DeepEqual(got, want) {
			t.Errorf("the candidates are %v, not %v", got, want)
		}
		two := must(g.Solutions(t.Context()))
		d, first, second := guide.Compare(two[0], two[1]), two[0].(*board.Solved).Values(), two[1].(*board.Solved).Values()
		for i := range first {
			if slices.Contains(d.Entries, i) != (first[i] != second[i]) {
				t.Errorf("%v and %v are said to differ at %v", first, second, d.Entries)
			}
		}
		if got := strings.Count(d.Diagrams[1].Text(), "["); got != len(d.Entries) {
			t.Errorf("%d of %d differences are in brackets", got, len(d.Entries))
		}
	}
}

func TestAStoppedExplanationSaysSo(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	e, err := must(guide.New(read(pencil.Slitherlink, "0 3 .\n. . 2\n"))).Explain(ctx)
	if !errors.Is(err, context.Canceled) || e.Complete || !strings.Contains(e.Text, "may not be minimal") {
		t.Errorf("the explanation is %+v, with the error %v", e, err)
	}
}

func TestEachFormOfWhatIsFilledIn(t *testing.T) {
	const o = board.Unknown
	g, want := must(guide.New(read(pencil.Akari, lights))), []int{0, 1, o, o, o, o, o, 0}
	for _, text := range []string{
		"r1c1=0 r1c2=1 r3c3=0",
		"\ufeff# so far\r\nR3C3 = 0,\tr1c2 =1;\r\n\r\nr1c1= 0 r1c1=0\r\n",
		"0 1 .\n. 4 .\n. . 0",
		"3 3\n01-\n-0-\n--0\n",
		"0,1,_\n_,_,_\n_,_,0\n",
	} {
		if got, err := g.ReadFilled(strings.NewReader(text), "mine"); err != nil || !slices.Equal(got.Values, want) {
			t.Errorf("%q gives %v, %v", text, got.Values, err)
		}
	}
}

func TestFaultsInWhatIsFilledIn(t *testing.T) {
	g := must(guide.New(read(pencil.Akari, lights)))
	for text, want := range map[string]string{
		"r1c1=0 r9c1=1":                       `mine:1:8: "r9c1" is nothing`,
		"r1c1=0\nr1c2= 2":                     `mine:2:7: r1c2 cannot be "2"`,
		"r1c1=0 r1c2":                         `mine:1:8: "r1c2" has no value`,
		"r1c1=":                               `mine:1:1: "r1c1" has no value`,
		"r1c1=0 r1c1=1":                       "mine:1:8: r1c1 is 0 already",
		"...\n..\n...":                        "mine:2:1: the puzzle's rows have 3 cells, but this one has 2",
		"...\n...":                            "mine:2:1: the rows end here",
		"...\n...\n...\n1..":                  "mine:4:1: this is row 4",
		"...\n.1.\n...":                       "mine:2:2: the player fills in nothing at r2c2",
		"# . .\n. . .\n. . .":                 `mine:1:1: r1c1 cannot be "#"`,
		g.Diagram(nil).Text():                 "mine:1:1: the puzzle's rows have 3 cells",
		strings.Repeat("r1c1=0\n", 1<<20/7+1): "longer than the limit",
	} {
		if _, err := g.ReadFilled(strings.NewReader(text), "mine"); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q gives %v, not %s", text, err, want)
		}
	}
}
