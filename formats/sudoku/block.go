package sudoku

import (
	"fmt"
	"slices"

	"github.com/cpsolve/cpsolve/formats/internal/scan"
)

// isRow reports whether line i can be a row of a block that started above it.
func (r *reader) isRow(i int) bool {
	l := r.peek(i)
	whole := r.wholeSize(len(l.cells)) > 1 && !slices.Contains(r.sizes, len(l.cells))
	return l.kind == cellsLine && l.run == "" && len(l.cells) <= maxSize+5 && !whole
}

// readBlock reads a puzzle with a line for each row, and gives the number of lines used.
func (r *reader) readBlock(p *Puzzle) int {
	p.Size = r.blockSize()
	rows := r.blockRows(p.Size)
	first := r.peek(0)
	switch {
	case rows == 1 && len(first.cells) != p.Size || rows == 1 && !slices.Contains(r.sizes, p.Size):
		r.faults.At(&first.Line, first.Indent, fmt.Sprintf("this line has %s, which is neither a row nor a puzzle", scan.Count(len(first.cells), "cell")), r.sizeHint())
		return rows
	case !slices.Contains(r.sizes, p.Size):
		r.faults.At(&first.Line, first.Indent, fmt.Sprintf("these rows have %s each", scan.Count(p.Size, "cell")), r.sizeHint())
		return rows
	}
	r.eraseMarks(r.ahead[:rows], p.Size)
	for row := range rows {
		l := r.peek(row)
		if row >= p.Size {
			break
		}
		if len(l.cells) == p.Size {
			r.readCells(p, l, row*p.Size)
			continue
		}
		cause := fmt.Sprintf("this row has %s, but should have %d", scan.Count(len(l.cells), "cell"), p.Size)
		hint := `write each blank as "."`
		if l.hasEmpty() && len(l.cells) < p.Size {
			hint = `keep the empty fields at the end of each row, or write each blank as "."`
		} else if row == 0 && scan.IsNumber(l.Body) {
			hint += "; if this line is a title, put # before it"
		}
		r.faults.At(&l.Line, l.cells[min(p.Size, len(l.cells)-1)].offset, cause, hint)
	}
	if rows == p.Size && r.boxed && !r.faults.Any() {
		r.checkBoxes(r.ahead[:rows])
	}
	if rows != p.Size {
		hint := "a row may be missing"
		switch {
		case rows > p.Size:
			hint = "look for a repeated row; if the first line is not a row, put # before it; put a blank line between puzzles"
		case rows == 1:
			hint += "; if this line is a title, put # before it"
		}
		last := r.peek(rows - 1)
		r.faults.At(&last.Line, last.Indent, fmt.Sprintf("the grid has %s, but should have %d", scan.Count(rows, "row"), p.Size), hint)
	}
	return rows
}

func (r *reader) sizeHint() string {
	if r.size == 0 {
		return sizesHint
	}
	return fmt.Sprintf("a %d×%d grid is expected", r.size, r.size)
}

// blockSize gives the width of the block's rows, allowing for one of the first three to be wrong.
func (r *reader) blockSize() int {
	first := len(r.peek(0).cells)
	if first == r.size || !r.isRow(1) || len(r.peek(1).cells) == first {
		return first
	}
	if r.peek(0).hasEmpty() || r.peek(1).hasEmpty() {
		if size := r.widestRow(); size > 0 {
			return size
		}
	}
	if second := len(r.peek(1).cells); second == r.size || r.isRow(2) && len(r.peek(2).cells) == second && !r.peek(1).gap {
		return second
	}
	return first
}

// gather counts up to size rows from a line on. It also gives those of them
// that follow a gap, and the first that follows "---", counted from that line.
func (r *reader) gather(from, size int) (rows int, gaps []int, separated int) {
	for rows = 1; rows < size && r.isRow(from+rows); rows++ {
		l := r.peek(from + rows)
		if l.gap && len(l.cells) != size && len(l.cells) != len(r.peek(from+rows-1).cells) && slices.Contains(r.sizes, len(l.cells)) {
			break
		}
		if l.gap {
			gaps = append(gaps, rows)
		}
		if l.separated && separated == 0 {
			separated = rows
		}
	}
	return rows, gaps, separated
}

// isBlock reports whether all the rows of a grid stand from a line on.
func (r *reader) isBlock(from, size int) bool {
	rows, gaps, _ := r.gather(from, size)
	return rows == size && areRegular(gaps, size)
}

// blockRows counts the lines of a block. Blank lines may part its rows or its
// bands, but a block that lacks a row must not borrow one from the next.
func (r *reader) blockRows(size int) int {
	rows, gaps, separated := r.gather(0, size)
	switch regular := rows == size && areRegular(gaps, size); {
	case regular && (r.namesColumns(0) || r.peek(0).isEmptyRow()) && (r.peek(0).isEmptyRow() || r.hasArrived(rows)) && r.adjoins(rows) && !r.adjoins(rows+1):
		return rows + 1
	case regular:
		return rows + r.spareRows(size)
	case separated > 0:
		return separated
	case len(gaps) > 0 && rows == size && r.adjoins(rows):
		if last := gaps[len(gaps)-1]; r.isBlock(last, size) || r.spareRows(size) == 0 {
			return last
		}
		return rows + r.spareRows(size)
	}
	return rows
}

// spareRows counts the rows that adjoin a full block and are too few to be the
// next puzzle. Any of the block's rows could then be the one that does not belong.
func (r *reader) spareRows(size int) (spare int) {
	r.settled = size
	defer func() { r.settled = 0 }()
	isLikeLast := func(i int) bool {
		return r.adjoins(i) && (r.peek(i).width == size || r.peek(i).width == r.peek(size-1).width)
	}
	if !r.hasArrived(size) || !isLikeLast(size) || r.isBlock(size, size) {
		return 0
	}
	for row := size; row < 2*size && isLikeLast(row); row++ {
		if !r.peek(row).isEmptyRow() {
			spare = row - size + 1
		}
	}
	return spare
}

// isEmptyRow reports whether a line is only delimiters. A spreadsheet writes
// both a blank line and a row of blanks that way.
func (l *line) isEmptyRow() bool {
	return len(l.cells) > 0 && !slices.ContainsFunc(l.cells, func(c cell) bool { return c.text != "" })
}

// spellsBlanks reports whether a row has blanks such as "0" or ".", so that an empty field would not be one.
func (l *line) spellsBlanks() bool {
	return slices.ContainsFunc(l.cells, func(c cell) bool { return c.text == "0" || len(c.text) == 1 && isBlank(c.text[0]) })
}

// isSpacer reports whether the line just read is an empty row among rows that spell their blanks.
func (r *reader) isSpacer(l *line) bool {
	return l.isEmptyRow() && slices.ContainsFunc(r.ahead[r.settled:], func(above line) bool { return above.spellsBlanks() && !above.isRuler(0) })
}

// leadingSpacers counts the empty rows ahead that only set puzzles apart.
func (r *reader) leadingSpacers(afterPuzzle bool) int {
	size, rows := len(r.peek(0).cells), 0
	for rows < size && r.peek(rows).isEmptyRow() {
		rows++
	}
	if rows == 0 || rows == size || r.isRow(rows) && !r.peek(rows).spellsBlanks() && (r.fits(size) || r.peek(rows).width == size) || !afterPuzzle && r.peek(rows).kind == endLine {
		return 0
	}
	return rows
}

// adjoins reports whether line i is a row with no blank line above it.
func (r *reader) adjoins(i int) bool { return r.isRow(i) && !r.peek(i).gap }

// areRegular reports whether gaps cut the rows into equal bands.
func areRegular(gaps []int, size int) bool {
	for i, gap := range gaps {
		if gap*(len(gaps)+1) != size*(i+1) {
			return false
		}
	}
	return true
}

// readSixteen reads from a line of 16 cells, which is a 4×4 puzzle or a row of
// a 16×16 one. It gives the number of lines used.
func (r *reader) readSixteen(p *Puzzle) int {
	if high, _ := r.evidence(r.peek(0)); r.smallPuzzles && !high {
		r.readWhole(p, r.peek(0))
		return 1
	}
	lines, large, small := 0, 0, 0
	for ; lines < 16 && (lines == 0 || r.isRow(lines) && abs(len(r.peek(lines).cells)-16) <= 2 && !r.peek(lines).separated); lines++ {
		high, repeats := r.evidence(r.peek(lines))
		if high {
			large++
		}
		if repeats {
			small++
		}
	}
	// A lone line with one value too high is a mistyped 4×4 puzzle.
	if large > small && lines > 1 || large > 0 && 2*large >= lines && small < lines && lines > 2 {
		r.smallPuzzles = false
		return r.readBlock(p)
	}
	if lines == 16 && !r.smallPuzzles && (!r.isRow(16) || len(r.peek(16).cells) != 16 || r.peek(16).gap && !r.peek(15).gap) {
		first := r.peek(0)
		r.faults.At(&first.Line, first.Indent, "the size is ambiguous: 16 lines of 16 cells are one 16×16 puzzle or sixteen 4×4 ones", "say which with --size 16 or --size 4")
		return lines
	}
	r.smallPuzzles = true
	r.readWhole(p, r.peek(0))
	return 1
}

// evidence reports whether a line has a value too high for a 4×4 puzzle, and whether it repeats one as no row may.
func (r *reader) evidence(l *line) (high, repeats bool) {
	var seen [5]bool
	for _, c := range l.cells {
		switch value, blank, ok := r.value(c.text); {
		case blank || !ok || value < 0:
		case value > 4:
			high = true
		default:
			repeats, seen[value] = repeats || seen[value], true
		}
	}
	return high, repeats
}
