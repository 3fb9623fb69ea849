package cages_test

import (
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/formats/cages"
)

// clueLines each say something of a puzzle, in a form that is read or one that is not. Each takes a digit.
var clueLines = []string{
	"a=%d+", "z=%d*", "b %d x", "e: %d", "%d+ a1 b1", "con %d (0,0)", "odd %d (1,1)", "pow %d c3", "=%d r2c2", "%d 5", "%d+ 1,2", "%d+",
	"r1c1=%d", "r1c1 is %d", "Given: %d at r2c3", "thermo r1c1 r1c2 r1c%d", "The corner cage makes %d+", "extra=%d", "pow %d 1,2",
	"r1.%d+,r1,r2.6*", "- {op: +, target: %d, cells: [r1c1]}", "values: %d..9",
}

// accounts reports whether the text is refused, or reads otherwise than it did, or has an unsure note on this line.
func accounts(text, before string, number int) bool {
	puzzles, errs := readAll(text, cages.Options{})
	if len(errs) > 0 {
		// An error beside the old result is no use unless it is at the line, or at a row that the line seems to continue.
		return !slices.ContainsFunc(puzzles, func(p cages.Puzzle) bool { return meaning(p) == before }) || slices.ContainsFunc(errs, func(err error) bool {
			faults, _ := errors.AsType[formats.Faults](err)
			return slices.ContainsFunc(faults, func(f *formats.Fault) bool { return f.Position.Line >= number-1 && f.Position.Line <= number+1 })
		})
	}
	return len(puzzles) != 1 || meaning(puzzles[0]) != before || puzzles[0].Values != nil ||
		slices.ContainsFunc(puzzles[0].Notes, func(n formats.Note) bool { return n.Unsure && n.Position.Line == number })
}

func TestEveryLineIsAccountedFor(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	before := meaning(mustReadOne(t, clean))
	for _, name := range slices.Sorted(maps.Keys(spellings)) {
		if strings.Contains(spellings[name], "\r") {
			continue
		}
		lines := strings.Split(strings.TrimSuffix(spellings[name], "\n"), "\n")
		for at := range len(lines) + 1 {
			for _, pattern := range clueLines {
				text := strings.Join(slices.Insert(slices.Clone(lines), at, fmt.Sprintf(pattern, 4+random.IntN(4))), "\n")
				if !accounts(text, before, at+1) {
					t.Errorf("%s: line %d is lost in %q", name, at+1, text)
				}
			}
		}
	}
}

func TestCommentsChangeNothing(t *testing.T) {
	comments := []string{"# 1.", "# 17", "#3", "# 1 2 3", "# 2 3 1", "# 1 2", "#12", "# 1 2 3 4", "# a a b", "# a=4+", "# 3x3", "// 1 2", "# 2: 3", "#", "###"}
	random := rand.New(rand.NewPCG(3, 4))
	want := meaning(mustReadOne(t, clean))
	for range 3000 {
		var text string
		name := []string{"one line of clues", "weak clues first", "numbers, many a line", "given in the grid", "numbers from 1", "two grids", "clues inside", "Keen"}[random.IntN(8)]
		for range 2 {
			for range random.IntN(3) {
				text += strings.Repeat(comments[random.IntN(len(comments))]+"\n", 1+random.IntN(4))
			}
			text += spellings[name] + "\n"
		}
		if got := outcome(text, cages.Options{}); got != want+"\n"+want {
			t.Fatalf("%s\ngot %s", text, got)
		}
	}
}

func TestCagesMayComeInAnyOrder(t *testing.T) {
	lists := rapid.Custom(func(t *rapid.T) [2]string {
		p := drawPuzzle(t, true)
		if len(p.Cages) == p.Size*p.Size {
			t.Skip("nothing but numbers")
		}
		base := rapid.IntRange(0, 1).Draw(t, "base")
		notation := rapid.SampledFrom([]string{"(%[1]d,%[2]d)", "%[3]c%[1]d", "%[4]d", "%[4]d", "%[1]d,%[2]d"}).Draw(t, "notation")
		between := rapid.SampledFrom([]string{" ", ","}).Draw(t, "between")
		if notation == "%[1]d,%[2]d" {
			between = " "
		}
		text := rapid.SampledFrom([]string{"", fmt.Sprintln(p.Size), fmt.Sprintln(p.Size, len(p.Cages))}).Draw(t, "header")
		for i := range p.Cages {
			if cage := &p.Cages[i]; cage.Op == cages.Given {
				cage.Target = 1 + cage.Target%int64(p.Size)
			}
		}
		order := rapid.Permutation(p.Cages).Draw(t, "order")
		if rapid.Bool().Draw(t, "givens first") {
			slices.SortStableFunc(order, func(a, b cages.Cage) int { return len(a.Cells) - len(b.Cells) })
		}
		for _, cage := range order {
			var cells []string
			for _, c := range cage.Cells {
				cells = append(cells, fmt.Sprintf(notation, c.Row+base, c.Column+base, 'a'+c.Column, c.Row*p.Size+c.Column+base))
			}
			text += cage.Clue() + " " + strings.Join(cells, between) + "\n"
		}
		return [2]string{text, meaning(p)}
	})
	for seed := range 500 {
		list := lists.Example(seed)
		expect(t, list[0], cages.Options{}, list[1])
	}
}

func TestOnlyDoubtsAreUnsure(t *testing.T) {
	for text, want := range map[string]bool{
		"Sunday puzzle\n" + clean:             false,
		"Grid:\n" + rows + "Clues:\n" + clues: false,
		spellings["data frame"]:               false,
		spellings["semicolons"]:               false,
		list:                                  false,
		"aa\nbb\na=3 b=2":                     false,
		"aa\nbb\na=3+ b=2?":                   false,
		"aa\nbb\na=3+ b=2":                    true,
		"1..\n...\n...\n\n" + clean:           true,
		"Sunday\nby Someone\n" + clean:        true,
		clean + "No repeats on the diagonal":  true,
	} {
		if notes := mustReadOne(t, text).Notes; slices.ContainsFunc(notes, func(n formats.Note) bool { return n.Unsure }) != want {
			t.Errorf("%s\ngot the notes %v", text, notes)
		}
	}
}
