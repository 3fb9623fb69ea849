package puzzles_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/puzzles"
)

func TestLinesAndBlocksLoseNoLine(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		texts := rapid.SliceOf(rapid.SampledFrom([]string{"", " ", "---", "# a note", "clue", " clue", "----"})).Draw(t, "lines")
		var seen []int
		see := func(lines []formats.Line) (puzzles.Puzzle, error) {
			for _, line := range lines {
				seen = append(seen, line.Number)
			}
			return joinLines(lines)
		}
		for _, read := range []puzzles.Reader{
			puzzles.Lines(func(line formats.Line) (puzzles.Puzzle, error) { return see([]formats.Line{line}) }),
			puzzles.Blocks(see),
		} {
			seen = nil
			describe(read, strings.Join(texts, "\n"))
			for i, text := range texts {
				if (strings.Contains(text, "clue") || text == "----") && !slices.Contains(seen, i+1) {
					t.Fatalf("line %d was dropped", i+1)
				}
			}
		}
	})
}

func TestBlocksNameACommentThatCouldBeARow(t *testing.T) {
	for input, want := range map[string]string{
		"#..#\n....\n#.1.\n":   "[1 3]",
		"1 . 10\n# . 2\n":      "[2]",
		"# ok\n....\n#\n....":  "[]",
		"####\n\n....\n....\n": "[]",
	} {
		var lines []int
		for p, err := range puzzles.Blocks(joinLines)(strings.NewReader(input), "f") {
			if err != nil {
				t.Fatal(err)
			}
			for _, note := range p.Notes {
				if note.Unsure {
					lines = append(lines, note.Position.Line)
				}
			}
		}
		if got := fmt.Sprint(lines); got != want {
			t.Errorf("%q: notes on lines %s, want %s", input, got, want)
		}
	}
}
