// Package latin has the techniques of Sudoku, KenKen and their kin, and the drafts on which
// their generators reason. docs/setting.md lists the techniques.
//
// It sees a puzzle as lines, in which no value repeats, and clues, which are lists of fillings.
// Both come from the meaning of the constraints and not from their propagators, so that tuning the
// engine cannot shift a grade. It uses nothing that a plug-in could not.
package latin

import (
	"slices"

	"github.com/cpsolve/cpsolve/puzzles/steps"
)

// A set has values, by their places in board.values, or places in a line or another list.
type set = steps.Set

// A board is a puzzle without its clues. Its cells are the puzzle's entries.
type board struct {
	entries       []steps.Entry
	values        []int // all that any cell may hold, in rising order
	domains       []set // by cell
	lines         []line
	linesOf       [][]int // by cell
	rows, columns []int   // their lines; nil unless all are full
	areas         []area  // nil until a total is looked for
	terse         bool    // sentences leave the lines within a clue unsaid, and list few fillings
	overlaps      bool    // some two lines may share several cells
}

// A line is a row, a column, a box or any other cells in which no value repeats.
type line struct {
	name  string
	cells []int
	has   []bool // by cell
	full  bool   // it holds every value
}

func (b *board) addLine(name string, cells []int) {
	l := line{name, cells, make([]bool, len(b.domains)), len(cells) == len(b.values)}
	for _, cell := range cells {
		l.has[cell], b.linesOf[cell] = true, append(b.linesOf[cell], len(b.lines))
	}
	b.lines = append(b.lines, l)
}

// findRowsAndColumns needs the cells to make a square, row by row.
func (b *board) findRowsAndColumns() {
	size := len(b.values)
	square := len(b.entries) == size*size
	for cell, e := range b.entries {
		square = square && e.Row == cell/size && e.Column == cell%size
	}
	if square {
		b.rows, b.columns = b.findFull(size, 1), b.findFull(1, size)
	}
	b.overlaps = len(b.lines) > len(b.rows)+len(b.columns)
}

// findFull returns the lines that start `apart` cells after one another, and go on by stride.
func (b *board) findFull(apart, stride int) (found []int) {
	cells := make([]int, len(b.values))
	for i := range cells {
		for j := range cells {
			cells[j] = i*apart + j*stride
		}
		l := slices.IndexFunc(b.lines, func(l line) bool { return slices.Equal(l.cells, cells) })
		if l < 0 {
			return nil
		}
		found = append(found, l)
	}
	return found
}

// isStraight reports whether a line is a row or a column.
func (b *board) isStraight(l int) bool {
	return slices.Contains(b.rows, l) || slices.Contains(b.columns, l)
}

// sharedLine returns the first line that has both cells, or -1.
func (b *board) sharedLine(cell, other int) int {
	for _, l := range b.linesOf[cell] {
		if b.lines[l].has[other] {
			return l
		}
	}
	return -1
}

// linesWithin returns the lines that keep some two of cells apart.
func (b *board) linesWithin(cells []int) (lines []int) {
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

func pick(list []int, places set) (picked []int) {
	for i := range places.Places() {
		picked = append(picked, list[i])
	}
	return picked
}
