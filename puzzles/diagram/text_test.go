package diagram_test

import (
	"strings"
	"testing"

	"github.com/cpsolve/cpsolve/puzzles/diagram"
)

func expectText(t *testing.T, d *diagram.Diagram, want string) {
	t.Helper()
	if got := d.Text(); got != strings.TrimPrefix(want, "\n") {
		t.Errorf("got\n%s\nwant%s", got, want)
	}
}

func TestMarginsAndHeavyLines(t *testing.T) {
	d := diagram.New(2, 3)
	d.BoxColumns = 2
	for c, text := range map[diagram.Cell]string{at(-2, 0): "1", at(-1, 0): "2", at(-1, 2): "3", at(0, -2): "10", at(0, -1): "4", at(1, 3): "5", at(2, 1): "6"} {
		d.Write(c, text)
	}
	d.Put(at(0, 0), diagram.Shade)
	d.Put(at(1, 2), diagram.Dot)
	expectText(t, d, `
         1
         2     3
       +-----+---+
 10  4 | # . | . |
       | . . | - |  5
       +-----+---+
           6`)
	d.Highlight(at(0, -2), at(0, -2))
	d.Highlight(at(0, 0), at(0, 0))
	expectText(t, d, `
          1
          2      3
        +------+---+
[10]  4 |[#] . | . |
        | .  . | - |  5
        +------+---+
             6`)
}

func TestTextStaysReadableUnderSymbols(t *testing.T) {
	d := diagram.New(1, 4)
	d.Fill([]int{1, 2, diagram.Blank, 4})
	d.Put(at(0, 0), diagram.Shade)
	d.Put(at(0, 1), diagram.Dot)
	d.Put(at(0, 2), diagram.Block)
	expectText(t, d, `
+----------------+
| #1 ( 2) ##   4 |
+----------------+`)
}

func TestFence(t *testing.T) {
	d := diagram.New(1, 3)
	d.Ruling = diagram.Dotted
	d.Write(at(0, 1), "2")
	d.Wall(at(0, 0), at(-1, 0))
	d.Wall(at(0, 0), at(0, -1))
	d.Cross(at(0, 2), at(1, 2))
	d.Cross(at(0, 2), at(0, 3))
	d.Highlight(at(0, 0), at(0, -1))
	d.Highlight(at(0, 2), at(1, 2))
	expectText(t, d, `
 +---+   +   +
[|]    2     x
 +   +   +[x]+`)
}

func TestBridges(t *testing.T) {
	d := diagram.New(3, 3)
	d.Ruling = diagram.Unruled
	for c, text := range map[diagram.Cell]string{at(0, 0): "4", at(0, 2): "3", at(2, 0): "2", at(2, 2): "1"} {
		d.Put(c, diagram.Ring)
		d.Write(c, text)
	}
	d.Line(at(0, 0), at(0, 2), 2)
	d.Line(at(2, 0), at(0, 0), 2)
	d.Line(at(0, 2), at(2, 2), 1)
	d.Cross(at(2, 0), at(2, 2))
	expectText(t, d, `
 (4)=====(3)
  H       |
  H   .   |
  H       |
 (2)  x  (1)`)
}

func TestLoop(t *testing.T) {
	d := diagram.New(2, 3)
	d.Ruling = diagram.Dashed
	d.Put(at(0, 1), diagram.WhitePearl)
	d.Put(at(0, 2), diagram.BlackPearl)
	d.Line(at(0, 0), at(0, 1), 1)
	d.Line(at(0, 0), at(1, 0), 1)
	expectText(t, d, `
+-----------+
| +---O   @ |
| |         |
| |   .   . |
+-----------+`)
}

func TestSplitsAndCandidates(t *testing.T) {
	d := diagram.New(2, 2)
	d.Put(at(0, 0), diagram.Block)
	d.Split(at(0, 1), "16", "")
	d.Split(at(1, 0), "3", "4")
	d.Candidates(at(1, 1), []int{9, 7})
	expectText(t, d, `
+-------+-------+
|#######| 16\   |
+-------+-------+
|  3\4  |  {79} |
+-------+-------+`)
}
