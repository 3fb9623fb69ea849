package assemble_test

import (
	"context"
	"errors"
	"io"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/formats/books"
	"github.com/cpsolve/cpsolve/puzzles"
	"github.com/cpsolve/cpsolve/puzzles/arith24"
	"github.com/cpsolve/cpsolve/puzzles/assemble"
	"github.com/cpsolve/cpsolve/puzzles/book"
	"github.com/cpsolve/cpsolve/puzzles/kenken"
	"github.com/cpsolve/cpsolve/puzzles/pencil"
	"github.com/cpsolve/cpsolve/puzzles/sudoku"
	"github.com/cpsolve/cpsolve/puzzles/variant"
)

var builtIn = append(pencil.Plugins(), kenken.Plugin, sudoku.Plugin, sudoku.KillerPlugin,
	variant.FutoshikiPlugin, variant.SkyscrapersPlugin, arith24.Plugin, arith24.CountdownPlugin)

// build makes a book in which every file has the given text.
func build(ctx context.Context, chapters, file string, jobs int, plugins ...puzzles.Plugin) (book.Book, error) {
	description, err := books.Read(strings.NewReader("version: 1\nseed: 1\nchapters: ["+chapters+"]"), "b")
	if err != nil {
		return book.Book{}, err
	}
	return assemble.Book(ctx, description, assemble.Options{
		Plugins: slices.Concat(builtIn, plugins), Jobs: jobs,
		Open: func(name string) (io.ReadCloser, string, error) {
			return io.NopCloser(strings.NewReader(file)), name, nil
		},
	})
}

// digits is a kind with just ten puzzles and no picture.
func digits(calls *atomic.Int64) puzzles.Plugin {
	return puzzles.Plugin{Name: "digit", Generate: func(_ context.Context, _ puzzles.Order, random *rand.Rand) (puzzles.Generated, error) {
		calls.Add(1)
		n := random.IntN(10)
		return puzzles.Generated{Text: strconv.Itoa(n), Puzzle: puzzles.Puzzle{Rules: func() (*engine.Model, puzzles.View) {
			m := engine.NewModel()
			m.IntVars(1, n, n)
			return m, puzzles.ViewFunc(func(engine.Solution) puzzles.Answer { return puzzles.NewAnswer("is "+strconv.Itoa(n), n) })
		}}}, nil
	}}
}

func TestNoPuzzleRepeats(t *testing.T) {
	const five = "{kind: digit, count: 5},"
	var orders [2][]string
	for i, jobs := range []int{1, 4} {
		b, err := build(t.Context(), five+five, "", jobs, digits(new(atomic.Int64)))
		if err != nil {
			t.Fatal(err)
		}
		for _, p := range slices.Concat(b.Chapters[0].Puzzles, b.Chapters[1].Puzzles) {
			if orders[i] = append(orders[i], p.Question); p.Answer != "is "+p.Question {
				t.Errorf("%q has the answer %q", p.Question, p.Answer)
			}
		}
	}
	if !slices.Equal(orders[0], orders[1]) || strings.Join(slices.Sorted(slices.Values(orders[0])), "") != "0123456789" {
		t.Errorf("one thread and four give %v", orders)
	}
	if _, err := build(t.Context(), five+five+five, "", 1, digits(new(atomic.Int64))); err == nil || !strings.Contains(err.Error(), "none may repeat") {
		t.Errorf("fifteen of ten puzzles: %v", err)
	}
}

const (
	classics = ".234341221434321\n1.34341221434321\n12.4341221434321\n"
	thermo   = "variant-sudoku: 1\nsize: 4\ngivens: ['..34', '3412', '2143', '4321']\nthermometer: [r1c1 r1c2]\n"
)

func TestChaptersShareAFile(t *testing.T) {
	b, err := build(t.Context(), "{kind: sudoku, file: f, count: 1}, {kind: sudoku, file: f}", classics+thermo, 1)
	if err != nil {
		t.Fatal(err)
	}
	first, second := b.Chapters[0], b.Chapters[1]
	if len(first.Puzzles) != 1 || len(second.Puzzles) != 3 || first.Puzzles[0].Grade != "easy" || first.Puzzles[0].Solved == nil {
		t.Errorf("%+v", b.Chapters)
	}
	if first.Rules != sudoku.Plugin.Rules || !strings.HasPrefix(second.Rules, first.Rules+"\n\nPuzzle 4. Thermometer: Digits rise") {
		t.Errorf("the rules are %q and %q", first.Rules, second.Rules)
	}
	if _, err = build(t.Context(), "{kind: sudoku, file: f, count: 4}", classics, 1); err == nil || !strings.Contains(err.Error(), "too few") {
		t.Errorf("four of three puzzles: %v", err)
	}
}

func TestFaultsComeBeforeTheLongWork(t *testing.T) {
	for chapter, want := range map[string]string{
		"{kind: sudoku, file: f, colour: red}":             `unknown key "colour"`,
		"{kind: sudoku, file: f}":                          "f:4:1: this puzzle has no solution",
		"{kind: kenken, size: 99, count: 1}":               "b:3:36: the size must be",
		"{kind: kenken, size: 4, count: 60, per_page: 60}": "7 pt",
	} {
		var calls atomic.Int64
		_, err := build(t.Context(), "{kind: digit, count: 9},"+chapter, classics+"11..............", 1, digits(&calls))
		if err == nil || !strings.Contains(err.Error(), want) || calls.Load() > 5 {
			t.Errorf("%s: %v, after %d puzzles", chapter, err, calls.Load())
		}
	}
}

func TestSettingsReachTheRules(t *testing.T) {
	b, err := build(t.Context(), "{kind: kenken, size: 4, difficulty: easy, hidden: true, count: 1}", "", 1)
	if err != nil || !strings.Contains(b.Chapters[0].Rules, "shows no operation") {
		t.Errorf("hidden operators: %+v, %v", b.Chapters, err)
	}
	for p, err := range pencil.StarBattle.Plugin().Read(strings.NewReader("8 8 2\n"+strings.Repeat("a b c d e f g h\n", 8)), "f") {
		if err != nil || !strings.Contains(strings.Join(p.MoreRules(), ""), "2 stars") {
			t.Errorf("two stars: %v", err)
		}
	}
	for _, p := range builtIn {
		if p.Title == "" || p.Rules == "" {
			t.Errorf("%s has no title or no rules", p.Name)
		}
	}
}

func TestAnInterruptIsNoFault(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := build(ctx, "{kind: sudoku, file: f}", classics, 1); !errors.Is(err, context.Canceled) {
		t.Error(err)
	}
}
