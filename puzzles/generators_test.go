package puzzles_test

import (
	"flag"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/formats/cages"
	"github.com/cpsolve/cpsolve/puzzles"
	"github.com/cpsolve/cpsolve/puzzles/grade"
	"github.com/cpsolve/cpsolve/puzzles/grid"
	"github.com/cpsolve/cpsolve/puzzles/internal/latin"
	"github.com/cpsolve/cpsolve/puzzles/internal/ordering"
	"github.com/cpsolve/cpsolve/puzzles/kenken"
	"github.com/cpsolve/cpsolve/puzzles/pencil"
	"github.com/cpsolve/cpsolve/puzzles/steps"
	"github.com/cpsolve/cpsolve/puzzles/sudoku"
)

// motions has what generates each symmetry, on a square whose last row is n.
var motions = map[string]func(r, c, n int) (int, int){
	"rotational":   func(r, c, n int) (int, int) { return n - r, n - c },
	"quarter-turn": func(r, c, n int) (int, int) { return c, n - r },
	"mirror":       func(r, c, n int) (int, int) { return r, n - c },
	"flip":         func(r, c, n int) (int, int) { return n - r, c },
	"diagonal":     func(r, c, _ int) (int, int) { return c, r },
}

// A sample is a generated puzzle, as read back from its text.
type sample struct {
	puzzles.Generated
	model    *engine.Model
	grid     *grid.Grid
	solution []int
}

// tryOrder makes n puzzles for a line such as "sudoku 9 easy --givens 30", where "-" leaves the grade open.
func tryOrder(t *testing.T, line string, n int) (samples []sample, err error) {
	t.Helper()
	words := strings.Fields(line)
	kinds := append(pencil.Plugins(), sudoku.Plugin, sudoku.KillerPlugin, kenken.Plugin)
	plugin := kinds[slices.IndexFunc(kinds, func(p puzzles.Plugin) bool { return p.Name == words[0] })]
	if plugin.Flags != nil {
		plugin.Flags(flag.NewFlagSet("", flag.ContinueOnError), &plugin)
	}
	flags := flag.NewFlagSet("", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	series := ordering.Series{Kind: plugin.Name, Generate: plugin.GenerateFlags(flags), Seed: 1}
	series.Order.Size, _ = strconv.Atoi(words[1])
	series.Order.Difficulty = puzzles.Difficulty(1 + slices.Index([]string{"easy", "medium", "hard", "extreme"}, words[2]))
	if err := flags.Parse(words[3:]); err != nil {
		return nil, err
	}
	for made, err := range series.First(t.Context(), n) {
		if err != nil {
			return nil, err
		}
		for p, err := range plugin.Read(strings.NewReader(made.Text), "") {
			if err != nil || slices.ContainsFunc(p.Notes, func(n formats.Note) bool { return n.Unsure }) {
				t.Fatalf("%s: error %v, notes %v in\n%s", line, err, p.Notes, made.Text)
			}
			m, view := p.Rules()
			g, _ := view.(*grid.Grid)
			samples = append(samples, sample{Generated: made, model: m, grid: g})
		}
	}
	return samples, nil
}

// mustOrder also checks that each puzzle has one solution, and that a grid has its grade.
func mustOrder(t *testing.T, line string, n int) []sample {
	t.Helper()
	samples, err := tryOrder(t, line, n)
	if err != nil || len(samples) != n {
		t.Fatalf("%s: %d puzzles, error %v", line, len(samples), err)
	}
	for i, s := range samples {
		if count, err := engine.Count(t.Context(), s.model, engine.WithLimit(2)); count != 1 || err != nil {
			t.Fatalf("%s: %d solutions, error %v", line, count, err)
		}
		if s.grid == nil {
			continue
		}
		level, err := grade.Of(t.Context(), s.model, s.grid)
		if asked := strings.Fields(line)[2]; err != nil || level != s.Difficulty || asked != "-" && asked != level.String() {
			t.Fatalf("%s: the grade is %v, error %v", line, level, err)
		}
		solutions, _ := s.grid.Reasoning(s.model).Solutions(t.Context())
		samples[i].solution = solutions[0]
	}
	return samples
}

func TestOrdersShareNoSolutions(t *testing.T) {
	seen := map[string]string{}
	for _, line := range []string{
		"sudoku 9 easy", "sudoku 9 medium", "sudoku 9 hard", "sudoku 9 extreme", "sudoku 9 easy --givens 40", "sudoku 9 easy --symmetry none",
		"killer 9 easy", "killer 9 medium", "killer 9 easy --cage-size 1-3", "kenken 6 easy", "kenken 6 medium", "kenken 6 easy --hidden",
	} {
		for _, s := range mustOrder(t, line, 3) {
			key := fmt.Sprint(s.solution)
			if seen[key] != "" {
				t.Errorf("%q and %q share a solution", seen[key], line)
			}
			seen[key] = line
		}
	}
}

func givensIn(s sample) int { return len(s.Text) - strings.Count(s.Text, ".") }

func TestGivensFallWithTheGrade(t *testing.T) {
	before := 81 * 10
	for level := puzzles.Easy; level <= puzzles.Extreme; level++ {
		total := 0
		for _, s := range mustOrder(t, "sudoku 9 "+level.String(), 10) {
			total += givensIn(s)
		}
		if total >= before || level == puzzles.Easy && total < 350 {
			t.Errorf("ten %v puzzles have %d givens, after %d", level, total, before)
		}
		before = total
	}
}

func TestGivensAreAsManyAsAsked(t *testing.T) {
	for line, want := range map[string][2]int{
		"9 easy --givens 31": {31, 31}, "9 hard --givens 38-40": {38, 40}, "9 - --givens 22 --symmetry none": {22, 22}, "4 - --givens 15..99 --symmetry none": {15, 15},
	} {
		for _, s := range mustOrder(t, "sudoku "+line, 2) {
			if n := givensIn(s); n < want[0] || n > want[1] {
				t.Errorf("%s: %d givens", line, n)
			}
		}
	}
}

func cagesOf(t *testing.T, s sample, line string) (p cages.Puzzle) {
	t.Helper()
	for read, err := range cages.Read(strings.NewReader(s.Text), "", cages.Options{Sums: strings.HasPrefix(line, "killer")}) {
		if p = read; err != nil {
			t.Fatal(err)
		}
	}
	return p
}

func TestSymmetriesHold(t *testing.T) {
	for name, move := range motions {
		givens := mustOrder(t, "sudoku 9 easy --symmetry "+name, 1)[0].Text
		clues := strings.Fields(mustOrder(t, "slitherlink 6 easy --symmetry "+name, 1)[0].Text)
		for size, cells := range map[int][]string{9: strings.Split(givens, ""), 6: clues[len(clues)-36:]} {
			for cell, text := range cells {
				if r, c := move(cell/size, cell%size, size-1); (text == ".") != (cells[r*size+c] == ".") {
					t.Fatalf("%v is not %s", cells, name)
				}
			}
		}
		for _, line := range []string{"killer 9 medium", "kenken 6 medium"} {
			s := mustOrder(t, line+" --symmetry "+name, 1)[0]
			p := cagesOf(t, s, line)
			for _, cage := range p.Cages {
				isImage := func(other cages.Cage) bool {
					return len(other.Cells) == len(cage.Cells) && !slices.ContainsFunc(cage.Cells, func(cell cages.Cell) bool {
						cell.Row, cell.Column = move(cell.Row, cell.Column, p.Size-1)
						return !slices.Contains(other.Cells, cell)
					})
				}
				if !slices.ContainsFunc(p.Cages, isImage) {
					t.Fatalf("the cages are not %s:\n%s", name, s.Text)
				}
			}
		}
	}
}

func TestCagesAreAsAsked(t *testing.T) {
	for line, want := range map[string][2]int{
		"killer 4 easy": {1, 4}, "killer 6 hard": {1, 5}, "killer 6 extreme": {1, 5}, "killer 9 easy --one-cell-cages no": {2, 4},
		"killer 9 medium --cage-size 3-4": {3, 4}, "kenken 6 medium --cage-size 3": {3, 3}, "kenken 6 hard --hidden": {1, 5},
		"kenken 5 medium --one-cell-cages yes": {1, 4}, "kenken 5 extreme --hidden --cage-size 2-3": {2, 3},
	} {
		s := mustOrder(t, line, 1)[0]
		singles := 0
		for _, cage := range cagesOf(t, s, line).Cages {
			if n := len(cage.Cells); n < want[0] || n > want[1] || n > 1 && strings.Contains(line, "hidden") != (cage.Op == cages.Any) {
				t.Errorf("%s: the cage %s has %d cells", line, cage.Clue(), n)
			} else if n == 1 {
				singles++
			}
		}
		if singles == 0 && strings.HasSuffix(line, "yes") {
			t.Errorf("%s: no cage has one cell", line)
		}
	}
}

func TestTheTechniqueIsNeeded(t *testing.T) {
	for line, name := range map[string]string{
		"sudoku 9 - --technique hiddensingle": "Hidden Single", "sudoku 9 - --technique NAKED_PAIR": "Naked Pair", "sudoku 9 hard --technique xy-wing": "XY-Wing",
		"sudoku 9 - --technique skyscraper": "Skyscraper", "killer 6 - --technique rule-of-45": "Rule of 45", "kenken 6 - --technique xwing": "X-Wing",
	} {
		s := mustOrder(t, line, 1)[0]
		p, names := s.grid.Reasoning(s.model), latin.Names()
		draft, err := latin.NewDraft(t.Context(), p)
		if err != nil {
			t.Fatal(err)
		}
		draft.Without(names[slices.Index(names, name):]...)
		if solved, _ := draft.Solve(puzzles.Extreme); solved {
			t.Errorf("%s: simpler techniques solve\n%s", line, s.Text)
		}
		r, err := steps.New(p, s.solution)
		if err != nil {
			t.Fatal(err)
		}
		used := false
		for step, err := range r.Steps(t.Context(), nil, nil) {
			if err != nil {
				t.Fatal(err)
			}
			used = used || slices.ContainsFunc(step.Deductions, func(d steps.Deduction) bool { return d.Technique == name })
		}
		if !used {
			t.Errorf("%s: the path does without it in\n%s", line, s.Text)
		}
	}
}

func TestImpossibleWishesAreRefused(t *testing.T) {
	for line, want := range map[string]string{
		"sudoku 9 - --givens 16":                          "fewer than 17",
		"sudoku 9 - --givens 81":                          "at most 80",
		"sudoku 9 - --givens 30-20":                       "rising range",
		"sudoku 9 - --givens 30 --symmetry 90":            "cannot have quarter-turn",
		"sudoku 9 - --symmetry spiral":                    "none, rotational",
		"sudoku 9 - --technique rule-of-45":               "Hidden Single, Pointing",
		"sudoku 9 easy --technique x-wing":                "is hard, not easy",
		"sudoku 4 hard":                                   "there is no hard 4×4",
		"killer 9 - --cage-size 2":                        "81 cells cannot",
		"killer 4 - --cage-size 2-5":                      "2 to 4 cells",
		"kenken 6 - --cage-size 2-3 --one-cell-cages yes": "--cage-size 1-3",
		"hashi 7 - --symmetry mirror":                     "cannot be chosen",
	} {
		if _, err := tryOrder(t, line, 1); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %v, not %q", line, err, want)
		}
	}
}
