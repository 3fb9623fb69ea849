package sudoku_test

import (
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/cpsolve/cpsolve/formats/sudoku"
	"github.com/cpsolve/cpsolve/internal/square"
	"github.com/cpsolve/cpsolve/puzzles/grid"
)

func expect(t *testing.T, text string, want ...string) {
	t.Helper()
	if got := read(text, 0); !slices.Equal(got, want) {
		t.Errorf("%s\ngot  %q\nwant %q", text, got, want)
	}
}

func TestBoxShapeIsTheSolvers(t *testing.T) {
	for size := 1; size <= 25; size++ {
		height, width := square.BoxShape(size)
		if h, w := grid.BoxShape(size); h != height || w != width {
			t.Errorf("size %d: read as %d×%d, solved as %d×%d", size, height, width, h, w)
		}
	}
}

func TestDrawnBoxes(t *testing.T) {
	const tall = "f:1:1: the grid is drawn with boxes 3 tall and 2 wide, but a 6×6 grid is solved with boxes 2 tall and 3 wide"
	band := func(row string) string { return strings.Repeat(row+"\n", 3) }
	for _, row := range []string{"1.|..|..", "1. .. ..", "1 . | . . | . .", "1 .  . .  . .", "║1│.║.│.║.│.║"} {
		expect(t, band(row)+band(row), tall)
	}
	for _, rule := range []string{"------\n", "\n", "---\n"} {
		expect(t, band("1.....")+rule+band("1....."), tall)
	}
	ruled := strings.Repeat("1.....\n------\n", 2) + "1.....\n"
	expect(t, ruled+"======\n"+ruled, tall)

	six := strings.Repeat("1.....", 6)
	expect(t, ruled+"------\n"+ruled, six)
	expect(t, band("|1|.|.|.|.|.|")+band("|1|.|.|.|.|.|"), six)
	expect(t, "|1| | | | | |\n|-|-|-|-|-|-|\n"+strings.Repeat("|1| | | | | |\n", 5), six)

	expect(t, "1.|..\n...|.\n..|..\n..|..\n", "f:2:5: the bar before this cell cuts through a box: a 4×4 grid has boxes 2 tall and 2 wide")
	expect(t, "1...\n....\n....\n----\n....\n", "f:5:1: the rule above this row cuts through a box: a 4×4 grid has boxes 2 tall and 2 wide")
	if got := shown(sudoku.ReadPartial(strings.NewReader(band("1.|..|..")+band("1.|..|..")), "f", 6, nil)); !slices.Equal(got, []string{six}) {
		t.Errorf("a player's grid need have no boxes, but got %q", got)
	}
}

func TestSpareRows(t *testing.T) {
	block := layouts[0].write(nine, 9)
	bands := layout{blank: ".", band: "\n"}.write(nine, 9)
	const ten = ":1: the grid has 10 rows, but should have 9"
	expect(t, block[:10]+block, "f:10"+ten)
	expect(t, "1.12.2026\n"+block, "f:10"+ten)
	expect(t, block[:10]+block+"\n"+block, "f:10"+ten, nine)
	expect(t, block[:10]+bands, "f:12"+ten)
	expect(t, block+block[10:], "f:17:1: the grid has 17 rows, but should have 9")
	expect(t, block+block+block, nine, nine, nine)
	expect(t, bands+bands, nine, nine)
	expect(t, strings.ReplaceAll(block, ".", "-")+"---------\n", nine)
	expect(t, "1..4\n....\n..2.\n.3.1\n,,,\n1,,,\n,,,\n,,,2\n", "1..4......2..3.1", "....1..........2")

	for _, end := range []string{"\n", "# next\n", "+---+---+\n"} {
		text := strings.ReplaceAll(block+end, "\n", "\r\n")
		for _, err := range sudoku.Read(io.MultiReader(strings.NewReader(text), waiting{t}), "f", sudoku.Options{}) {
			if err != nil {
				t.Error(err)
			}
			break
		}
	}
}

func TestEmptyColumns(t *testing.T) {
	for _, delimiter := range []string{",", ";", "\t"} {
		for _, blank := range []string{"", "0"} {
			expect(t, layout{blank: blank, between: delimiter, left: delimiter}.write(nine, 9), nine)
			expect(t, layout{blank: blank, between: delimiter, right: delimiter + delimiter}.write(nine, 9), nine)
			expect(t, layout{blank: blank, between: delimiter, left: delimiter, right: delimiter}.write(nine, 9), nine)
		}
	}
	expect(t, "1,2,3,4,\n0,0,0,0,\n2,1,4,3,\n0,0,0,1\n", "1234....2143...1")
	expect(t, "1,,,4,\n,,,,\n,,2,,\n,3,,1,\n,,,,\n", "1..4......2..3.1")
	expect(t, "1,,,4,\n1,,,4,\n,,,,\n,,2,,\n,3,,1,\n", "f:5:1: the grid has 5 rows, but should have 4")
	expect(t, ",1,,,\n,,,2,\n,,3,,\n,4,,,\n", "f:1:1: these rows have 5 fields, and empty columns on both sides, so the grid's own 4 cannot be told")
	expect(t, "1\t\t\t4\n"+strings.Repeat("\t\t\t\t\t6\n", 5), "f:1:5: this row has 4 cells, but should have 6")
}

func TestTitles(t *testing.T) {
	block := layouts[0].write(nine, 9)
	framed := "+---+\n" + layouts[5].write(nine, 9) + "+---+\n"
	for _, heading := range []string{"s.txt:1", "1:1", "stdin:12: Grid 01", "2026/12/25.txt:100", "2026-12-25_a.txt:1", "x.1234.ab:10"} {
		expect(t, heading+"\n"+framed+"The solution is unique.\n", nine)
	}
	expect(t, "2026\n"+block, nine)
	expect(t, "49151\n"+nine, nine)
	expect(t, nine+"\n53\n", nine, "f:2:1: this number is neither a puzzle nor the title of one")
	expect(t, "ABCD.......Q...R\n"+strings.Repeat("5...............\n", 15),
		"f:1:12: \"Q\" is not a value of a 16×16 grid\nf:1:16: \"R\" is not a value of a 16×16 grid")
}

func TestHashAmongCells(t *testing.T) {
	hashed := strings.ReplaceAll(nine, ".", "#")
	for _, text := range []string{hashed, "5" + hashed[1:], "5 " + strings.Join(strings.Split(hashed[1:], ""), " ")} {
		if got := read(nine+"\n"+text, 0); len(got) != 2 || !strings.Contains(got[1], `"#" is not a value of a 9×9 grid`) {
			t.Errorf("%s\ngot %q", text, got)
		}
	}
	expect(t, "Puzzle#3\n#"+nine+"\n## 12 ##\n1..4#top\n....\n..2.\n.3.1 # 2\n", "1..4......2..3.1")
}
