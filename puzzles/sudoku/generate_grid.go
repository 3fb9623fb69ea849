package sudoku

import (
	"math/rand/v2"

	"github.com/cpsolve/cpsolve/puzzles/grid"
)

// A shuffler makes full grids.
type shuffler struct {
	random *rand.Rand
	size   int
}

// fullGrid returns a random solution. It shuffles a regular one by moves that keep
// the rules, since a search for one can take very long on a large grid.
func (s shuffler) fullGrid() []int {
	n := s.size
	height, width := grid.BoxShape(n)
	values := make([]int, n*n)
	rows, columns, names := s.shuffledLines(height), s.shuffledLines(width), s.random.Perm(n)
	for cell := range values {
		row := rows[cell/n]
		values[cell] = 1 + names[(row%height*width+row/height+columns[cell%n])%n]
	}
	for range 4 * n * n {
		if first := s.random.IntN(n); s.random.IntN(2) == 0 {
			s.swapCycle(values, first*n, (first/height*height+s.random.IntN(height))*n, 1)
		} else {
			s.swapCycle(values, first, first/width*width+s.random.IntN(width), n)
		}
	}
	return values
}

// shuffledLines shuffles bands of lines, and the lines within each.
func (s shuffler) shuffledLines(band int) (lines []int) {
	for _, b := range s.random.Perm(s.size / band) {
		for _, l := range s.random.Perm(band) {
			lines = append(lines, b*band+l)
		}
	}
	return lines
}

// swapCycle swaps values between two lines of one band, which start at cells a
// and b: at one random place, and then wherever that makes a value repeat.
func (s shuffler) swapCycle(values []int, a, b, stride int) {
	for at := s.random.IntN(s.size) * stride; at >= 0; {
		values[a+at], values[b+at] = values[b+at], values[a+at]
		repeat := -1
		for i := 0; i < s.size*stride; i += stride {
			if i != at && values[a+i] == values[a+at] {
				repeat = i
			}
		}
		at = repeat
	}
}
