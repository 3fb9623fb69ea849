// Package deduce reasons about a grid puzzle as a person would, to give solving
// paths, hints and grades.
//
// It sees a puzzle as lines, in which no value repeats, and clues, which are
// lists of fillings. Both come from the meaning of the model's constraints and
// not from their propagators, so that tuning the engine cannot shift a grade.
// It never searches: where reasoning ends, the engine's solution takes over.
//
// Values are known by their places in [Board.Values], and a set of them is a mask.
package deduce

import (
	"context"
	"iter"
	"math/bits"
	"slices"
	"strconv"

	"github.com/cpsolve/cpsolve/puzzles/grid"
)

// A Board is a puzzle without its clues. It never changes, so threads may share it.
type Board struct {
	Size int
	// Values are all that any cell may hold, in rising order.
	Values []int

	domains       []uint64 // by cell
	lines         []line
	linesOf       [][]int // by cell
	rows, columns []int   // their lines; nil unless all are full
	areas         []area
	overlaps      bool // some two lines may share several cells
}

// A line is a row, a column, a box or any other cells in which no value repeats.
type line struct {
	name  string
	cells []int
	has   []bool // by cell
	full  bool   // it holds every value
}

// A Clue is a rule over a few cells.
type Clue struct {
	Name  string
	Cells []int
	// Table is nil if the clue has too many fillings.
	Table *Table

	// list returns the fillings within the candidates, or nil if they are still too many.
	list               func(ctx context.Context, candidates []uint64) (*Table, error)
	sum, product       int
	hasSum, hasProduct bool
}

// NewBoard returns the board of a Latin square of 1 to size, perhaps with Sudoku's boxes.
func NewBoard(size int, boxed bool) *Board {
	b := &Board{Size: size, domains: slices.Repeat([]uint64{1<<size - 1}, size*size)}
	for v := range size {
		b.Values = append(b.Values, v+1)
	}
	for i, l := range usualLines(size) {
		if boxed || i < 2*size {
			b.addLine(l.name, l.cells)
		}
	}
	b.finish()
	return b
}

// usualLines returns the rows, then the columns, then the boxes.
func usualLines(size int) (lines []line) {
	cells := make([]int, size*size)
	for i := range cells {
		cells[i] = i
	}
	for kind, groups := range [][][]int{grid.Rows(cells, size), grid.Columns(cells, size), grid.Boxes(cells, size)} {
		for i, group := range groups {
			lines = append(lines, line{name: [...]string{"row ", "column ", "box "}[kind] + strconv.Itoa(i+1), cells: group})
		}
	}
	return lines
}

func (b *Board) addLine(name string, cells []int) {
	l := line{name, cells, make([]bool, len(b.domains)), len(cells) == len(b.Values)}
	for _, cell := range cells {
		l.has[cell] = true
	}
	b.lines = append(b.lines, l)
}

// finish indexes the lines.
func (b *Board) finish() {
	b.linesOf = make([][]int, len(b.domains))
	for i, l := range b.lines {
		for _, cell := range l.cells {
			b.linesOf[cell] = append(b.linesOf[cell], i)
		}
	}
	usual := usualLines(b.Size)
	b.rows, b.columns = b.findFull(usual[:b.Size]), b.findFull(usual[b.Size:2*b.Size])
	b.overlaps = len(b.lines) > len(b.rows)+len(b.columns)
	b.findAreas()
}

func (b *Board) findFull(wanted []line) (found []int) {
	for _, w := range wanted {
		i := slices.IndexFunc(b.lines, func(l line) bool { return l.full && slices.Equal(l.cells, w.cells) })
		if i < 0 {
			return nil
		}
		found = append(found, i)
	}
	return found
}

// Sees reports whether two different cells share a line.
func (b *Board) Sees(cell, other int) bool { return b.sharedLine(cell, other) >= 0 }

// sharedLine returns the first line that has both cells, or -1.
func (b *Board) sharedLine(cell, other int) int {
	for _, l := range b.linesOf[cell] {
		if b.lines[l].has[other] {
			return l
		}
	}
	return -1
}

// linesWithin returns the lines that keep some two of cells apart.
func (b *Board) linesWithin(cells []int) (lines []int) {
	for i, cell := range cells {
		for _, other := range cells[:i] {
			if l := b.sharedLine(cell, other); l >= 0 && !slices.Contains(lines, l) {
				lines = append(lines, l)
			}
		}
	}
	slices.Sort(lines)
	return lines
}

func (b *Board) cellName(cell int) string { return grid.CellName(cell/b.Size, cell%b.Size) }

func lowest(mask uint64) int { return bits.TrailingZeros64(mask) }
func count(mask uint64) int  { return bits.OnesCount64(mask) }

// each yields the places of the bits of mask.
func each(mask uint64) iter.Seq[int] {
	return func(yield func(int) bool) {
		for rest := mask; rest != 0 && yield(lowest(rest)); {
			rest &= rest - 1
		}
	}
}
