package sudoku

import (
	"slices"

	"github.com/cpsolve/cpsolve/formats/internal/scan"
)

// trimMargins drops the names of the rows of the block ahead, if it has them,
// and then a first line that names its columns.
func (r *reader) trimMargins() {
	header := 0
	if r.namesColumns(0) || r.namesColumns(1) {
		header = 1
	}
	size := len(r.peek(header).cells) - 1
	rowName := func(row int) string {
		if l := r.peek(header + row); l.kind == cellsLine && len(l.cells) == size+1 {
			return l.cells[0].text
		}
		return ""
	}
	if !slices.Contains(r.sizes, size) || !scan.IsRuler(size, rowName) {
		return
	}
	r.drop(header)
	for row := range size {
		l := r.peek(row)
		l.cells = l.cells[1:]
	}
}

// namesColumns reports whether the first line, less the cells in its corner,
// counts up as the header of a grid would.
func (r *reader) namesColumns(corner int) bool {
	cells := r.peek(0).cells
	if size := len(cells) - corner; !slices.Contains(r.sizes, size) || corner > 0 && cells[0].text == "1" {
		return false
	}
	return scan.IsRuler(len(cells)-corner, func(i int) string { return cells[corner+i].text })
}
