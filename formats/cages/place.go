package cages

import (
	"fmt"
	"slices"

	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/formats/internal/scan"
)

// placeCages makes the puzzle's cages from those listed with their cells. If
// the puzzle has no size yet, the cells give it. Unless the list is whole,
// cells that no cage covers are no fault of their own.
func (r *reader) placeCages(list []*listed, whole bool) {
	p := &r.puzzle
	unifyNumbers(list)
	cells := 0
	for _, c := range list {
		cells += len(c.cells)
	}
	if !r.checkNotation(list) {
		return
	}
	first := list[0].cells[0]
	base, span := extent(list)
	// Only cells that cover the grid can tell its size, or whether they count from 0.
	certain := p.Size > 0 && base == 1 && first.notation == namedCell
	if p.Size == 0 {
		// The cells' reach tells the size, unless one mistyped cell has stretched it.
		if p.Size = span; cells <= (span-1)*(span-1) && (whole || span > MaxSize) {
			p.Size = side(cells)
		}
	}
	if cause := checkSize(p.Size); cause != "" {
		r.faults.Add(&formats.Fault{Position: p.Start, Cause: cause})
		return
	}
	clues := make([]*clue, len(list))
	for i, c := range list {
		clues[i] = &c.clue
	}
	style := styleOf(clues)
	for _, c := range list {
		cage := Cage{Label: formats.Safe(c.label), Cells: r.placeCells(c.cells, base)}
		whole = whole && len(cage.Cells) == len(c.cells)
		r.setClue(&cage, &c.clue, len(c.cells), style)
		p.Cages = append(p.Cages, cage)
	}
	r.faults.Add(p.labelFaults()...)
	overlaps, gaps := p.coverFaults()
	if r.options.Partial && certain {
		overlaps, gaps = r.coverPartly(), nil
	}
	if r.faults.Add(overlaps...); whole {
		r.faults.Add(gaps)
	}
	if !r.faults.Any() {
		sortCages(p.Cages)
		r.noteAxes(first, base)
	}
}

func (r *reader) placeCells(written []writtenCell, base int) []Cell {
	size := r.puzzle.Size
	cells := make([]Cell, 0, len(written))
	for _, w := range written {
		cell := w.place(base, size)
		if cell.Row >= size || cell.Column >= size {
			cause := fmt.Sprintf("the cell %s is outside the %d×%d grid", scan.Quote(w.text), size, size)
			r.faults.At(&w.line.Line, w.start, cause, fmt.Sprintf("this puzzle's cells count from %d", base))
			continue
		}
		cells = append(cells, cell)
	}
	return cells
}

func (c writtenCell) place(base, size int) Cell {
	switch c.notation {
	case indexCell:
		return Cell{(c.row - base) / size, (c.row - base) % size}
	case letteredCell:
		return Cell{c.row - base, c.column}
	}
	return Cell{c.row - base, c.column - base}
}

// extent gives the number that cells count from, and the size of the smallest
// grid that holds them. Cells that cover a grid count from 0 if any has a 0.
func extent(list []*listed) (base, size int) {
	base = 1
	for _, c := range list {
		if slices.ContainsFunc(c.cells, func(w writtenCell) bool {
			return w.row == 0 || w.column == 0 && (w.notation == pairCell || w.notation == namedCell)
		}) {
			base = 0
		}
	}
	for _, c := range list {
		for _, w := range c.cells {
			if w.notation != indexCell {
				cell := w.place(base, 0)
				size = max(size, cell.Row+1, cell.Column+1)
			}
			for w.notation == indexCell && size*size <= w.row-base {
				size++
			}
		}
	}
	return base, size
}

// unifyNumbers settles what bare numbers are: each a cell's index, or in twos
// ("0,1 0,2") or by their two digits ("12 13") a row and a column. No two of
// these readings can both cover a grid.
func unifyNumbers(list []*listed) {
	bare, pairs, twoDigits := false, true, true
	for _, c := range list {
		bare = bare || slices.ContainsFunc(c.cells, func(w writtenCell) bool { return w.notation == indexCell })
		pairs = pairs && isPairList(c.cells)
		twoDigits = twoDigits && !slices.ContainsFunc(c.cells, func(w writtenCell) bool { return w.notation != indexCell || len(w.text) != 2 })
	}
	if !bare {
		return
	}
	pairs = pairs && hasRepeats(list)
	twoDigits = twoDigits && !fillsRange(list)
	for _, c := range list {
		var cells []writtenCell
		for i, w := range c.cells {
			switch {
			case pairs && i%2 == 0:
				w.notation, w.column, w.text = pairCell, c.cells[i+1].row, w.text+","+c.cells[i+1].text
			case pairs:
				continue
			case twoDigits:
				w.notation, w.row, w.column = pairCell, w.row/10, w.row%10
			case w.notation == pairCell: // "(9,13)" among "(1,2,5)"
				w.notation = indexCell
				cells = append(cells, w)
				w.row = w.column
			}
			cells = append(cells, w)
		}
		c.cells = cells
	}
}

// isPairList reports whether bare numbers are written in twos, as in "0,1 0,2".
func isPairList(cells []writtenCell) bool {
	for i, w := range cells {
		if w.notation != indexCell || i > 0 && w.paired != (i%2 == 1) {
			return false
		}
	}
	return len(cells)%2 == 0
}

// hasRepeats reports whether most of the numbers repeat, as rows and columns do and indexes do not.
func hasRepeats(list []*listed) bool {
	seen, numbers := map[int]bool{}, 0
	for _, c := range list {
		for _, w := range c.cells {
			seen[w.row] = true
			numbers++
		}
	}
	return 2*len(seen) <= numbers
}

// fillsRange reports whether the numbers start at 0 or 1 and leave next to no gaps, as indexes do.
func fillsRange(list []*listed) bool {
	numbers, high := 0, 0
	for _, c := range list {
		for _, w := range c.cells {
			numbers, high = numbers+1, max(high, w.row)
		}
	}
	return high <= numbers+3
}

func (r *reader) checkNotation(list []*listed) bool {
	first := list[0].cells[0]
	for _, c := range list {
		for _, w := range c.cells {
			if w.notation != first.notation {
				cause := fmt.Sprintf("the cell %s is not written in the same way as %s on line %d", scan.Quote(w.text), scan.Quote(first.text), first.line.Number)
				r.faults.At(&w.line.Line, w.start, cause, "write all of a puzzle's cells in one way")
				return false
			}
		}
	}
	return true
}

// noteAxes says which axis was taken first, where the notation does not say it itself.
func (r *reader) noteAxes(first writtenCell, base int) {
	row, column := "row", "column"
	if r.options.Transpose {
		row, column = column, row
	}
	var text string
	switch first.notation {
	case namedCell:
		return
	case indexCell:
		text = fmt.Sprintf("cell numbers were read %s by %s, counting from %d", row, row, base)
	case pairCell:
		text = fmt.Sprintf("cells were read as (%s, %s), counting from %d", row, column, base)
	case letteredCell:
		text = fmt.Sprintf("in cells such as %s, the letter was read as the %s and the number as the %s", first.text, column, row)
	}
	if !r.options.Transpose {
		text += "; --transpose swaps rows and columns"
	}
	r.note(first.line.At(first.start), text)
}
