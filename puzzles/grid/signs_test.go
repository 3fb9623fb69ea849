package grid_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/puzzles/grid"
)

func between(first int, caption string, second int) grid.Region {
	return grid.Region{Kind: grid.Between, Caption: caption, Cells: []int{first, second}}
}

func TestSignsPointAtTheLesserCell(t *testing.T) {
	for _, c := range []struct {
		less, greater int
		text, svg     string
	}{
		{0, 1, "| . < . |\n|       |", "M107 40l-15 10l15 10"},
		{1, 0, "| . > . |\n|       |", "M93 40l15 10l-15 10"},
		{1, 3, "| .   . |\n|     ^ |", "M160 107l-10 -15l-10 15"},
		{3, 1, "| .   . |\n|     v |", "M160 93l-10 15l-10 -15"},
	} {
		for _, r := range []grid.Region{between(c.less, "<", c.greater), between(c.greater, ">", c.less)} {
			g := grid.Latin(engine.NewModel(), 2)
			g.Add(between(c.less, "earlier", c.greater), r)
			expectDrawing(t, g.Draw(nil, nil), "+-------+\n"+c.text+"\n| .   . |\n+-------+")
			if picture := g.SVG(); !strings.Contains(picture, c.svg) || strings.Contains(picture, "earlier") {
				t.Errorf("%v gives\n%s", r, picture)
			}
		}
	}
}

func TestSignsOnBoxes(t *testing.T) {
	g := grid.Latin(engine.NewModel(), 4)
	g.Boxed = true
	g.Add(between(1, "●", 2), between(4, "X", 8), between(15, "<", 14), between(3, "V", 7))
	expectDrawing(t, g.Draw(nil, []int{1}), `
+-------+-------+
| .  [.]● .   . |
|       |     V |
| .   . | .   . |
+-X-----+-------+
| .   . | .   . |
|       |       |
| .   . | . > . |
+-------+-------+`)
}

func TestWideSignsOnCages(t *testing.T) {
	g := grid.Latin(engine.NewModel(), 2)
	g.Add(grid.Region{Kind: grid.Cage, Caption: "3+", Cells: []int{0, 1}}, between(0, "\x1b", 1), between(3, "<", 1), between(0, "<b>", 2))
	expectDrawing(t, g.Draw([]int{1, 2, 2, 1}, []int{0, 1}), `
+---------------+
|3+             |
|  [1] \x1b[2]  |
+--<b>------v---+
|               |
|   2       1   |
+---------------+`)
	if picture := g.SVG(); !strings.Contains(picture, ">&lt;b&gt;<") {
		t.Errorf("the caption is not escaped:\n%s", picture)
	}
}

func TestSignsLeaveValuesAlone(t *testing.T) {
	for _, value := range []int{7, 77, 777} {
		for width := 1; width <= 6; width++ {
			g, caption := grid.Latin(engine.NewModel(), 3), strings.Repeat("x", width)
			g.Add(between(3, caption, 4), between(4, caption, 5), between(1, caption, 4), between(5, caption, 8))
			text := g.Draw(slices.Repeat([]int{value}, 9), []int{3, 4, 5})
			if strings.Count(text, "x") != 4*width || strings.Count(text, "[7") != 3 || strings.Count(text, "7]") != 3 || strings.Count(text, "|") != 10 {
				t.Errorf("something is overwritten:\n%s", text)
			}
		}
	}
}
