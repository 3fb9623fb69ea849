package pencil_test

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"github.com/cpsolve/cpsolve/puzzles/board"
	"github.com/cpsolve/cpsolve/puzzles/pencil"
)

type point struct{ row, column int }

// allLoops walks every loop on a rectangle of points once, from its first point eastwards.
func allLoops(rows, columns int) (loops [][]point) {
	var walk func(path []point)
	walk = func(path []point) {
		first, at := path[0], path[len(path)-1]
		for _, next := range []point{{at.row, at.column + 1}, {at.row + 1, at.column}, {at.row, at.column - 1}, {at.row - 1, at.column}} {
			inside := next.row < rows && next.column >= 0 && next.column < columns
			if next == first && len(path) > 2 {
				loops = append(loops, slices.Clone(path))
			} else if inside && next.row*columns+next.column > first.row*columns+first.column && !slices.Contains(path, next) {
				walk(append(path, next))
			}
		}
	}
	for row := range rows {
		for column := range columns - 1 {
			walk([]point{{row, column}, {row, column + 1}})
		}
	}
	return loops
}

// checkLoopKind gives some of the clues that fit one loop, and at times one that fits another.
// Fitting returns the clue that fits each cell, or ".".
func checkLoopKind(t *testing.T, kind board.Kind, columns int, loops [][]point, fitting func(loop []point) []string) {
	t.Helper()
	var full [][]string
	for _, loop := range loops {
		full = append(full, fitting(loop))
	}
	random := rand.New(rand.NewPCG(1, 1))
	for trial := range 40 {
		cells := slices.Clone(full[random.IntN(len(full))])
		for i := range cells {
			if random.IntN(10) >= trial%10 {
				cells[i] = "."
			}
		}
		if i := random.IntN(len(cells)); trial%3 == 1 {
			cells[i] = full[random.IntN(len(full))][i]
		}
		want := 0
		for _, clues := range full {
			if slices.EqualFunc(cells, clues, func(given, fits string) bool { return given == "." || given == fits }) {
				want++
			}
		}
		expectCount(t, kind, gridText(cells, columns), want)
	}
}

func TestSlitherlinkAgreesWithBruteForce(t *testing.T) {
	for _, size := range []point{{1, 1}, {1, 4}, {3, 4}, {4, 2}} {
		checkLoopKind(t, pencil.Slitherlink, size.column, allLoops(size.row+1, size.column+1), func(loop []point) (clues []string) {
			for cell := range size.row * size.column {
				isCorner := func(p point) bool {
					return uint(p.row-cell/size.column) <= 1 && uint(p.column-cell%size.column) <= 1
				}
				sides := 0
				for i, p := range loop {
					if isCorner(p) && isCorner(loop[(i+1)%len(loop)]) {
						sides++
					}
				}
				clues = append(clues, strconv.Itoa(sides))
			}
			return clues
		})
	}
}

func TestMasyuAgreesWithBruteForce(t *testing.T) {
	for _, size := range []point{{2, 2}, {2, 5}, {4, 5}, {5, 3}} {
		checkLoopKind(t, pencil.Masyu, size.column, allLoops(size.row, size.column), func(loop []point) []string {
			straight := func(i int) bool {
				before, after := loop[(i+len(loop)-1)%len(loop)], loop[(i+1)%len(loop)]
				return before.row == after.row || before.column == after.column
			}
			clues := slices.Repeat([]string{"."}, size.row*size.column)
			for i, p := range loop {
				if beside := straight(i-1+len(loop)) && straight(i+1); straight(i) && !beside {
					clues[p.row*size.column+p.column] = "w"
				} else if !straight(i) && beside {
					clues[p.row*size.column+p.column] = "b"
				}
			}
			return clues
		})
	}
}

// On a large board the search also colours the inside. The frame with one corner cut or not makes two loops.
func TestLargeLoopsAreCountedOnce(t *testing.T) {
	const n = 52
	numbers := slices.Repeat([]string{"0"}, n*n)
	for i := range n {
		numbers[i], numbers[n*n-1-i], numbers[i*n], numbers[i*n+n-1] = "1", "1", "1", "1"
	}
	numbers[0], numbers[n-1], numbers[n*n-n], numbers[n*n-1] = "2", "2", "2", "2"
	numbers[1], numbers[n] = ".", "."
	expectCount(t, pencil.Slitherlink, gridText(numbers, n), 2)
}
