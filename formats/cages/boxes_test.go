package cages_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/cpsolve/cpsolve/formats/cages"
)

// killer writes a grid whose cages are its rows, with boxes of the given shape.
func killer(height, width int, between, bar, rule string) string {
	size := height * width
	var grid, sums strings.Builder
	for row := range size {
		if row > 0 && row%height == 0 {
			grid.WriteString(rule)
		}
		box := strings.Repeat(between+string(rune('a'+row)), width)[len(between):]
		grid.WriteString(strings.Repeat(bar+box, height)[len(bar):] + "\n")
		fmt.Fprintf(&sums, "%c=%d+\n", 'a'+row, size*(size+1)/2)
	}
	return grid.String() + sums.String()
}

var boxMarks = [][3]string{{"", "|", "--+--\n"}, {"", " | ", ""}, {"", " ", "\n"}, {"", "│", "──┼──\n"}, {" ", " | ", ""}, {" ", "  ", ""}, {"", "", "------\n"}}

func TestBoxesAreRead(t *testing.T) {
	for _, shape := range [][2]int{{2, 2}, {2, 3}, {2, 4}, {3, 3}, {4, 4}, {5, 5}} {
		want := meaning(mustReadOne(t, killer(shape[0], shape[1], "", "", "")))
		for _, marks := range boxMarks {
			text := "Our Fun\n" + killer(shape[0], shape[1], marks[0], marks[1], marks[2])
			puzzles, errs := readAll(text+"\n"+text, cages.Options{Sums: true})
			if len(puzzles) != 2 || errs != nil || meaning(puzzles[0]) != want || meaning(puzzles[1]) != want {
				t.Errorf("%s\ngot %d puzzles and %v", text, len(puzzles), errs)
			}
		}
	}
}

func TestKillerRefusesTallBoxes(t *testing.T) {
	for _, marks := range boxMarks {
		text := killer(3, 2, marks[0], marks[1], marks[2])
		if _, errs := readAll(text, cages.Options{Sums: true}); !strings.Contains(fmt.Sprint(errs), "f:1:1: the grid is drawn with boxes 3 tall and 2 wide") {
			t.Errorf("%s\ngot %v", text, errs)
		}
		mustReadOne(t, text) // KenKen has no boxes
	}
}

func TestRowLikeACaption(t *testing.T) {
	if p := mustReadOne(t, "0111\nid44\niiii\niiii\n0=1 1=9+ i=24+ d=2 4=4+\n"); p.Size != 4 {
		t.Errorf("got size %d, want 4", p.Size)
	}
}

func TestLongLabelsBetweenBars(t *testing.T) {
	if p := mustReadOne(t, "aa|bb\naa|bb\naa=3+ bb=3+\n"); p.Size != 2 {
		t.Errorf("got size %d, want 2", p.Size)
	}
}
