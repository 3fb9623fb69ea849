package grid_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/puzzles/grid"
)

func TestLines(t *testing.T) {
	cells := []byte("abcdefghijklmnopqrstuvwxyzABCDEFGHIJ")
	for want, lines := range map[string][][]byte{
		"abcdef ghijkl mnopqr stuvwx yzABCD EFGHIJ": grid.Rows(cells, 6),
		"agmsyE bhntzF ciouAG djpvBH ekqwCI flrxDJ": grid.Columns(cells, 6),
		"abcghi defjkl mnostu pqrvwx yzAEFG BCDHIJ": grid.Boxes(cells, 6),
	} {
		var got []string
		for _, line := range lines {
			got = append(got, string(line))
		}
		if !reflect.DeepEqual(got, strings.Fields(want)) {
			t.Errorf("got %v, want %s", got, want)
		}
	}
	for size, want := range map[int][2]int{4: {2, 2}, 7: {1, 7}, 9: {3, 3}, 12: {3, 4}, 25: {5, 5}} {
		if height, width := grid.BoxShape(size); [2]int{height, width} != want {
			t.Errorf("size %d has boxes of %d by %d", size, height, width)
		}
	}
}

func expectDrawing(t *testing.T, got, want string) {
	t.Helper()
	if want = strings.TrimPrefix(want, "\n"); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestDrawGivensAndWideValues(t *testing.T) {
	g := grid.Latin(engine.NewModel(), 2)
	g.AddLater(grid.Given, slices.Values([]grid.Region{{Kind: grid.Given, Caption: "2", Cells: []int{1}}}))
	expectDrawing(t, g.Draw(nil, nil), `
+-----+
| . 2 |
| . . |
+-----+`)
	expectDrawing(t, g.Draw([]int{-10, grid.Blank, 0, grid.Blank}, []int{2}), `
+----------+
| -10    2 |
|[  0]   . |
+----------+`)
}

func TestDrawCagesAcrossBoxes(t *testing.T) {
	g := grid.Latin(engine.NewModel(), 4)
	g.Boxed = true
	g.Add(
		grid.Region{Kind: grid.Cage, Caption: "6×", Cells: []int{6, 2, 1}},
		grid.Region{Kind: grid.Cage, Caption: "\x1b", Cells: []int{7, 11}},
		grid.Region{Caption: "not drawn", Cells: []int{0, 4}},
	)
	expectDrawing(t, g.Draw(nil, []int{2}), `
+=====+=====+=====+=====+
#     |6×   :     |     #
#     |     : [ ] |     #
#     +-----+     +-----+
#           #     |\x1b #
#           #     |     #
+...........+=====+.....+
#           :     |     #
#           :     |     #
#           :     +-----+
#           :           #
#           :           #
+===========+===========+`)
}
