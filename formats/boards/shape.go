package boards

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cpsolve/cpsolve/formats/internal/scan"
)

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
	if at := slices.IndexFunc(rows, isDashes); at >= 0 && hasDot {
		p.faults.At(&rows[at].Line, rows[at].Indent, "these dashes could be a rule, or a row of blanks", "write --- between two puzzles, and blanks as dots")
		return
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
	if first.spacing == delimited && isHeading(cells[0]) {
		p.unsure(first, 0, "this line was read as a row, but looks like the headings of a table; %s", sizeHint)
	}
	if at := slices.IndexFunc(rows, func(l *line) bool { return l.class == emptyRow }); at >= 0 {
		p.unsure(rows[at], 0, "this empty row was read as part of the board; %s", sizeHint)
	} else if isEmptyColumn(cells, 0) || isEmptyColumn(cells, width-1) {
		p.unsure(first, 0, "an empty column at the edge was read as part of the board; %s", sizeHint)
	}
}

func isDashes(l *line) bool { return len(l.Body) > 1 && strings.Trim(l.Body, "-") == "" }

// isHeading reports whether a row counts the columns: after an empty corner, or else from 0 or A.
func isHeading(row []word) bool {
	if len(row) < 3 || row[0].text == "1" {
		return false
	}
	if row[0].text == "" {
		row = row[1:]
	}
	return scan.IsRuler(len(row), func(i int) string { return row[i].text })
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
