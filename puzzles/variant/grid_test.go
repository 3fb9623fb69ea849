package variant_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/cpsolve/cpsolve/formats/variants"
	"github.com/cpsolve/cpsolve/puzzles"
	"github.com/cpsolve/cpsolve/puzzles/board"
	"github.com/cpsolve/cpsolve/puzzles/guide"
	"github.com/cpsolve/cpsolve/puzzles/sudoku"
	"github.com/cpsolve/cpsolve/puzzles/variant"
)

func readOne(text string) (puzzles.Puzzle, error) {
	for p, err := range sudoku.Plugin.Read(strings.NewReader(text), "in") {
		return p, err
	}
	panic("no puzzle")
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestGivensAloneAreAPlainSudoku(t *testing.T) {
	var large strings.Builder
	for i := range 16 * 16 {
		if row, column := i/16, i%16; row == column {
			large.WriteByte('.')
		} else {
			large.WriteByte("123456789ABCDEFG"[(row%4*4+row/4+column)%16])
		}
	}
	for size, line := range map[int]string{
		9:  "1...76..4.63.....1.5.1.9.....2.9..4.34.....69.8..4.2.....9.3.8.2.....19.8..71...5",
		16: large.String(),
	} {
		p := variants.Puzzle{Size: size, BoxRows: size/8 + 2, BoxColumns: size/8 + 2}
		for i, symbol := range line {
			if digit := strings.IndexRune(".123456789ABCDEFG", symbol); digit > 0 {
				p.Clues = append(p.Clues, variants.Clue{Rule: "given", Cells: []variants.Cell{{Row: i / size, Column: i % size}}, Numbers: []int{digit}})
			}
		}
		tell := func(p puzzles.Puzzle) string {
			g := must(guide.New(p))
			answer, filled := must(g.Solutions(t.Context()))[0], must(g.ReadFilled(strings.NewReader(line), "from"))
			hint := must(g.Hint(t.Context(), filled))
			return fmt.Sprintln(answer.Text(), answer.Data(), must(g.Grade(t.Context())), must(g.Candidates(t.Context())).Text, hint.Text, hint.Diagram.Text(), hint.Legend)
		}
		if got, want := tell(variant.Puzzle(p, variant.Rules())), tell(must(readOne(line))); got != want {
			t.Errorf("got\n%s\nwant\n%s", got, want)
		}
	}
}

func TestCluesHaveTheirOwnNames(t *testing.T) {
	_, view := must(readOne(`variant-sudoku: 1
size: 6
rules: [anti-knight]
given: r1c2 = 3
cage: r3c4 r3c5 = 11
thermometer: [r1c1-r1c3, r1c1-r3c1, r1c1-r3c1, r6c1-r6c2]
white-dot: r5c5 r5c6
sandwich: left 2 = 5
`)).Rules()
	var got []string
	for _, c := range view.(*board.Board).Clues() {
		got = append(got, c.Name+": "+c.Phrase)
	}
	want := []string{
		"anti-knight: the anti-knight rule",
		"r1c2: the given 3 at r1c2",
		"cage r3c4: the 11 cage at r3c4",
		"thermometer r1c1-r1c3: the thermometer from r1c1 to r1c3",
		"thermometer r1c1-r3c1: the thermometer from r1c1 to r3c1",
		"thermometer r1c1-r3c1 #2: the thermometer from r1c1 to r3c1",
		"thermometer r6c1: the thermometer from r6c1",
		"white-dot r5c5-r5c6: the white dot between r5c5 and r5c6",
		"sandwich left of row 2: the 5 sandwich left of row 2",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestWhatHasNoMeaningIsRefused(t *testing.T) {
	for want, p := range map[string]variants.Puzzle{
		"fog":             {Size: 4, Clues: []variants.Clue{{Rule: "fog"}}},
		"disjoint-groups": {Size: 4, Clues: []variants.Clue{{Rule: "disjoint-groups"}}},
		"16 cells":        {Size: 4, Regions: make([]int, 16)},
	} {
		if err := variant.Check(&p, variant.Rules()); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("the error is %v, which does not name %s", err, want)
		}
	}
	if _, err := readOne("variant-sudoku: 1\nsize: 5\nboxes: none\nrules: [disjoint-groups]\n"); err == nil || !strings.Contains(err.Error(), "in:4:") {
		t.Errorf("reading gives the error %v, want one on line 4", err)
	}
}
