package boards

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cpsolve/cpsolve/formats"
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
		if l.class == hashRow {
			return isHashComment(l, len(plain.cells())) || l.spacing != plain.spacing && !strings.Contains(l.Body, ".")
		}
		return l.class == emptyRow && marked && l.Number < plain.Number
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
	if p.peek(0).class == unreadable {
		p.abandon(p.take().fault)
		return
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
