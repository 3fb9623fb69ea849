package pencil_test

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/puzzles/board"
	"github.com/cpsolve/cpsolve/puzzles/internal/sattest"
	"github.com/cpsolve/cpsolve/puzzles/pencil"
)

func readBoard(t *testing.T, kind board.Kind, text string) *board.Board {
	t.Helper()
	for layout, err := range kind.Syntax.Read(strings.NewReader(text), "test", nil) {
		if err != nil {
			t.Fatalf("%v in\n%s", err, text)
		}
		return kind.Board(layout)
	}
	t.Fatalf("no board in\n%s", text)
	return nil
}

func countSolutions(t *testing.T, m *engine.Model, options ...engine.Option) (n int) {
	t.Helper()
	for _, err := range engine.Solve(t.Context(), m, options...) {
		if n++; err != nil {
			t.Fatal(err)
		}
	}
	return n
}

func TestAreaKindsAgainstBruteForce(t *testing.T) {
	sized := func(cells int, words string) func(*rand.Rand) tiny {
		return func(r *rand.Rand) tiny { rows := 1 + r.IntN(4); return drawTiny(r, rows, cells/max(rows, 2), words) }
	}
	for _, c := range []struct {
		kind  board.Kind
		draw  func(*rand.Rand) tiny
		count func(tiny) int
		cases int
	}{
		{pencil.Akari, sized(12, ". . . . . . . . . . x x 0 1 2"), tiny.akari, 150},
		{pencil.Hitori, sized(12, "1 2 3 4 5"), tiny.hitori, 100},
		{pencil.Nurikabe, sized(12, ". . . . . . . . . . . . . . . . . . . . . . . . ? 1 2 3 4 5"), tiny.nurikabe, 250},
		{pencil.Hashi, sized(12, ". . . . . . . 1 2 2 3 4"), tiny.hashi, 1500},
		{pencil.Shikaku, drawShikaku, func(g tiny) int { return g.shikaku(0) }, 1000},
		{pencil.StarBattle, drawRegions, func(g tiny) int { return g.starBattle() }, 100},
	} {
		t.Run(c.kind.Name, func(t *testing.T) {
			r, solvable := rand.New(rand.NewPCG(1, 2)), 0
			for i := range c.cases {
				g := c.draw(r)
				if !slices.ContainsFunc(g.cells, func(text string) bool { return text != "." }) {
					continue
				}
				m := readBoard(t, c.kind, g.String()).Model
				got, want := countSolutions(t, m, engine.WithLearning(engine.Learning(i%3))), c.count(g)
				if got != want {
					t.Fatalf("%d solutions, want %d, for\n%v", got, want, g)
				}
				sattest.Count(t, c.kind.Name, m, want)
				solvable += min(want, 1)
			}
			if solvable < 20 {
				t.Errorf("only %d cases have a solution", solvable)
			}
		})
	}
}

// drawShikaku makes numbers that nearly always add up to the board.
func drawShikaku(r *rand.Rand) tiny {
	g := drawTiny(r, 1+r.IntN(5), 2+r.IntN(4), ".")
	left := len(g.cells) + r.IntN(12)/11
	for _, i := range r.Perm(len(g.cells)) {
		if n := min(left, []int{1, 2, 3, 4, 4, 6, 6, 8, 9, 12}[r.IntN(10)]); n > 0 {
			g.cells[i], left = strconv.Itoa(n), left-n
		}
	}
	return g
}

// drawRegions grows a region from each of some cells.
func drawRegions(r *rand.Rand) tiny {
	n := 4 + r.IntN(3)
	g := drawTiny(r, n, n, ".")
	for label, i := range r.Perm(n * n)[:n] {
		g.cells[i] = strconv.Itoa(label + 1)
	}
	for slices.Contains(g.cells, ".") {
		if i, j := r.IntN(n*n), r.IntN(n*n); g.cells[i] == "." && g.adjacent(i, j) {
			g.cells[i] = g.cells[j]
		}
	}
	return g
}

func TestAkariWithLongCorridors(t *testing.T) {
	// Each of two rows has one light, and they are in different columns.
	if got := countSolutions(t, readBoard(t, pencil.Akari, drawTiny(rand.New(rand.NewPCG(1, 2)), 2, 20, ".").String()).Model); got != 20*19 {
		t.Errorf("got %d solutions, want %d", got, 20*19)
	}
}

func TestNurikabeStaysSmallWhenEveryIslandReachesFar(t *testing.T) {
	const rows, columns = 13, 199
	text := strings.Repeat(strings.Repeat(". ", columns)+"\n", rows-1) + strings.Repeat("? . ", columns/2) + "?\n"
	b := readBoard(t, pencil.Nurikabe, text)
	if vars := len(b.Model.Vars()); vars > 2*rows*columns {
		t.Errorf("the model has %d variables", vars)
	}
	if found := countSolutions(t, b.Model, engine.WithLimit(1)); found != 1 {
		t.Errorf("got %d solutions, want 1", found)
	}
}
