package boards

import (
	"fmt"
	"slices"

	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/formats/internal/scan"
)

func (p *parser) wantsLabels() bool { return p.cell == nil || p.grids > 0 }

func (p *parser) allowsBlanks() bool { return !p.wantsLabels() && !p.Full }

// isDashRow reports whether a --- that follows rows is three blanks, because the size calls for such a row.
func (p *parser) isDashRow(l *line, rows []*line) bool {
	return l.Body == "---" && p.allowsBlanks() && p.layout.Columns == 3 && len(rows) < p.layout.Rows &&
		(len(rows) == 0 || rows[0].spacing == unspaced)
}

// rowsAt finds the rows of the grid that starts at an index, and the index that follows them.
// It stops once they pass a limit.
func (p *parser) rowsAt(at int) (rows []*line, end int) {
	want, bytes, marked := p.layout.Rows, 0, false
	for end = at; end-at <= 4*MaxSize && bytes <= formats.MaxPuzzleBytes; end++ {
		l := p.peek(end)
		isGap := l.class == blankLine || l.class == emptyRow && (marked || !p.allowsBlanks())
		switch {
		case want > 0 && len(rows) >= want && p.endsFullGrid(end):
			return rows, end
		case isGap && len(rows) < want && len(rows) > 0 && p.resumes(end):
			continue
		case isGap, !l.isRow() && !p.isDashRow(l, rows):
			return p.withoutFiller(rows), end
		case l.class == hashRow && p.layout.Columns > 0 && isHashComment(l, p.layout.Columns):
			continue
		}
		rows, bytes = append(rows, l), bytes+len(l.Source)
		marked = marked || l.class == textLine && (l.spacing != delimited || l.marksBlanks())
	}
	return rows, end
}

// endsFullGrid reports whether the line at an index, which follows as many rows as were stated, is no further row.
func (p *parser) endsFullGrid(at int) bool {
	l := p.peek(at)
	return p.grids+1 < p.gridsWanted() || l.class == emptyRow || p.isTitle(at) ||
		p.sizeWords(l) != nil && len(l.cells()) != p.layout.Columns
}

// resumes reports whether rows of the stated width go on after the gap at an index.
func (p *parser) resumes(at int) bool {
	next := p.peek(p.skip(at, blankLine, emptyRow))
	return next.class == textLine && len(next.cells()) == p.layout.Columns && p.sizeWords(next) == nil
}

func isHashComment(l *line, width int) bool { return len(l.cells()) != width && !l.marksBlanks() }

// withoutFiller drops the lines that only the other rows show to be comments or gaps.
func (p *parser) withoutFiller(rows []*line) []*line {
	at := slices.IndexFunc(rows, func(l *line) bool { return l.class == textLine })
	if p.layout.Columns > 0 || at < 0 && len(rows) > 1 && rows[0].class == hashRow && p.takes("x") {
		return rows
	}
	if at < 0 {
		return nil
	}
	plain := rows[at]
	marked := plain.spacing != delimited || slices.ContainsFunc(rows, (*line).marksBlanks)
	return slices.DeleteFunc(rows, func(l *line) bool {
		return l.class == hashRow && isHashComment(l, len(plain.cells())) || l.class == emptyRow && marked && l.Number < plain.Number
	})
}

// readGrid reads the cells, or the labels.
func (p *parser) readGrid() {
	before := p.last
	rows, end := p.rowsAt(0)
	for len(rows) > 1 && !p.wantsLabels() && p.peek(end-1) == rows[len(rows)-1] && p.isTitle(end-1) && p.layout.Rows == 0 {
		rows, end = rows[:len(rows)-1], end-1
	}
	for range end {
		p.take()
	}
	if fault := tooLarge(rows); fault != nil {
		p.abandon(fault)
		return
	}
	cells := p.cutRows(rows)
	if p.layout.Rows == 0 || p.layout.Columns == 0 {
		p.checkUnsized(rows, cells, before)
	}
	if p.checkShape(rows, cells) {
		if p.wantsLabels() {
			p.readLabels(rows, cells)
		} else {
			p.readCells(rows, cells)
		}
	}
	if p.grids++; p.isComplete() && p.isTitle(0) && !p.peek(1).isRow() && p.peek(1).class != keywordLine && p.peek(1).class != linkLine {
		p.unused.Add(&p.take().Line, "it follows the last row")
	}
}

func tooLarge(rows []*line) *formats.Fault {
	bytes := 0
	for i, l := range rows {
		switch bytes += len(l.Source); {
		case i == MaxSize:
			return l.Fault(0, fmt.Sprintf("the board has more than the limit of %d rows", MaxSize), "a blank line or --- parts two puzzles")
		case bytes > formats.MaxPuzzleBytes:
			return l.Fault(0, fmt.Sprintf("the puzzle is longer than the limit of %d bytes", formats.MaxPuzzleBytes), "")
		}
	}
	return nil
}

// cutRows gives the cells of each row. A character is a cell only if no row has spaces.
func (p *parser) cutRows(rows []*line) [][]word {
	byWord := p.layout.Columns == 1 || slices.ContainsFunc(rows, func(l *line) bool { return l.spacing != unspaced })
	cells := make([][]word, len(rows))
	for i, l := range rows {
		if cells[i] = l.words; !byWord {
			cells[i] = l.cells()
		}
	}
	// A spreadsheet pads its rows. Where an empty cell may be a blank, only the stated width tells padding.
	keep := p.layout.Columns
	if keep == 0 && p.allowsBlanks() && !slices.ContainsFunc(rows, (*line).marksBlanks) {
		return cells
	}
	widest := len(slices.MaxFunc(cells, func(a, b []word) int { return len(a) - len(b) }))
	for ; widest > max(keep, 1) && isEmptyColumn(cells, widest-1); widest-- {
		for i := range cells {
			cells[i] = cells[i][:min(len(cells[i]), widest-1)]
		}
	}
	for ; widest > max(keep, 1) && isEmptyColumn(cells, 0); widest-- {
		for i := range cells {
			cells[i] = cells[i][min(1, len(cells[i])):]
		}
	}
	return cells
}

func isEmptyColumn(cells [][]word, column int) bool {
	return !slices.ContainsFunc(cells, func(row []word) bool { return column < len(row) && row[column].text != "" })
}

// checkUnsized reports the readings that only a size could tell apart.
func (p *parser) checkUnsized(rows []*line, cells [][]word, before *line) {
	first, width := rows[0], len(cells[0])
	hasDot := slices.ContainsFunc(cells, func(row []word) bool {
		return slices.ContainsFunc(row, func(w word) bool { return w.text == "." })
	})
	if first.spacing == unspaced && width == 3 && p.allowsBlanks() && !hasDot {
		for _, l := range []*line{before, p.peek(0)} {
			if l.Body == "---" {
				p.faults.At(&l.Line, l.Indent, "--- could part two puzzles, or be a row of three blanks", "write blanks as dots, or start with the line ROWS COLUMNS")
				return
			}
		}
	}
	if len(rows) == 1 {
		p.faults.At(&first.Line, first.Indent, "this row stands alone", "a blank line ends a puzzle; a board of one row needs the line ROWS COLUMNS")
		return
	}
	if p.sizeWords(first) != nil {
		if height, width := p.fits(first, rows[1:]); height || width {
			p.unsure(first, first.Indent, "%s was read as the first row, since as a size it does not fit; %s", scan.Quote(first.Body), sizeHint)
		}
	}
	if at := slices.IndexFunc(rows, func(l *line) bool { return l.class == emptyRow }); at >= 0 {
		p.unsure(rows[at], 0, "this empty row was read as part of the board; %s", sizeHint)
	} else if isEmptyColumn(cells, 0) || isEmptyColumn(cells, width-1) {
		p.unsure(first, 0, "an empty column at the edge was read as part of the board; %s", sizeHint)
	}
}

// checkShape reports whether the rows make a rectangle of the stated size, and sets a size that was not stated.
func (p *parser) checkShape(rows []*line, cells [][]word) bool {
	l, stated := p.layout, "the size says"
	if p.grids > 0 {
		stated = "the grid of cells has"
	}
	width, sound := commonWidth(cells), true
	switch {
	case width > MaxSize:
		p.faults.At(&rows[0].Line, 0, fmt.Sprintf("the board has more than the limit of %d columns", MaxSize), "")
		return false
	case l.Rows != 0 && l.Rows != len(rows), l.Columns != 0 && l.Columns != width:
		at, hint := rows[0], ""
		if p.sizeLine != nil && p.grids == 0 {
			at = p.sizeLine
		}
		if l.Rows == width && l.Columns == len(rows) {
			hint = "the rows come first, and then the columns"
		}
		p.faults.At(&at.Line, at.Indent, fmt.Sprintf("%s %s, but this grid has %s", stated, shape(l.Rows, l.Columns), shape(len(rows), width)), hint)
		return false
	}
	for i, row := range cells {
		if len(row) != width {
			offset, hint := len(rows[i].Text), ""
			if len(row) > width {
				offset = row[width].offset
			}
			if rows[i].spacing == unspaced {
				hint = "put spaces between the cells of every row; without any, each character is a cell"
			}
			p.faults.At(&rows[i].Line, offset, fmt.Sprintf("row %d has %s, not %d", i+1, scan.Count(len(row), "cell"), width), hint)
			sound = false
		}
	}
	l.Rows, l.Columns = len(rows), width
	return sound
}

func shape(rows, columns int) string {
	switch {
	case rows == 0:
		return scan.Count(columns, "column")
	case columns == 0:
		return scan.Count(rows, "row")
	}
	return scan.Count(rows, "row") + " and " + scan.Count(columns, "column")
}

func commonWidth(cells [][]word) (width int) {
	counts := map[int]int{}
	for _, row := range cells {
		if counts[len(row)]++; counts[len(row)] > counts[width] {
			width = len(row)
		}
	}
	return width
}
