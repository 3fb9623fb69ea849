package sudoku

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cpsolve/cpsolve/formats/internal/scan"
)

// tableCells reads a row of a spreadsheet or a table, in which an empty field is a blank. It gives nil for any other line.
func (r *reader) tableCells(l *line, text string) []cell {
	text = l.Tabbed()[:len(text)]
	for _, delimiter := range [...]string{",", ";", "\t", "|"} {
		inner, offset := text, 0
		if trimmed := strings.TrimSpace(text); delimiter == "|" && len(trimmed) > 2 && trimmed[0] == '|' && trimmed[len(trimmed)-1] == '|' {
			inner, offset = trimmed[1:len(trimmed)-1], strings.IndexByte(text, '|')+1
		}
		count := strings.Count(inner, delimiter) + 1
		fits := r.fits(count)
		if count < 2 || !fits && (count < 4 || count > mostCells || delimiter == "|") {
			continue
		}
		var row line
		for field := range strings.SplitSeq(inner, delimiter) {
			value := strings.Trim(field, " \t\"'")
			if len(value) > r.longest || strings.ContainsFunc(value, isFiller) || count < 10 && len(value) > 1 && r.values == nil && !scan.IsNumber(value) {
				break
			}
			row.cells = append(row.cells, cell{value, offset + strings.Index(field, value)})
			offset += len(field) + 1
		}
		if len(row.cells) == count && (fits || row.needsEmpty()) {
			return row.cells
		}
	}
	return nil
}

// needsEmpty reports whether the empty fields of a line that has too many or too few could be blanks.
func (l *line) needsEmpty() bool {
	if before, after := l.emptyEnds(); len(l.cells) > maxSize+5 {
		return before < len(l.cells) && slices.ContainsFunc(l.cells[before:len(l.cells)-after], cell.isEmpty) && !l.spellsBlanks()
	}
	return l.hasEmpty() && !l.spellsBlanks()
}

func (c cell) isEmpty() bool { return c.text == "" }

func (l *line) hasEmpty() bool { return slices.ContainsFunc(l.cells, cell.isEmpty) }

// emptyEnds counts the empty fields at each end of a row.
func (l *line) emptyEnds() (before, after int) {
	for before < len(l.cells) && l.cells[before].isEmpty() {
		before++
	}
	for after < len(l.cells) && l.cells[len(l.cells)-1-after].isEmpty() {
		after++
	}
	return before, after
}

// trimEmptyColumns drops the empty columns beside the block ahead. If it cannot
// tell them from the grid's own, it records that and gives the number of rows.
func (r *reader) trimEmptyColumns() (refused int) {
	first := len(r.peek(0).cells)
	if !r.isRow(0) || r.fits(first) && (r.peek(0).hasEmpty() || r.size == 0 && first == 16) {
		return 0
	}
	for _, size := range slices.Backward(r.sizes) {
		if size > first || size < first && !r.peek(0).hasEmpty() {
			continue
		}
		width, before, after := r.emptyColumns(size)
		spare := width - size
		if spare <= 0 || before+after < spare {
			continue
		}
		if before > 0 && after > 0 && before+after > spare && before < width {
			l := r.peek(0)
			cause := fmt.Sprintf("these rows have %d fields, and empty columns on both sides, so the grid's own %d cannot be told", width, size)
			r.faults.At(&l.Line, l.Indent, cause, `remove the spare columns, or write each blank as "."`)
			return size
		}
		for row := range size {
			if l := r.peek(row); len(l.cells) == width {
				l.cells = l.cells[min(before, spare):][:size]
			}
		}
		return 0
	}
	return 0
}

// emptyColumns gives the width of the next size rows, or 0 if they differ, and the
// number of empty columns on each side. Rows that have size cells and no empty one do not count.
func (r *reader) emptyColumns(size int) (width, before, after int) {
	before, after = mostCells, mostCells
	for row := range size {
		if !r.isRow(row) {
			return 0, 0, 0
		}
		l := r.peek(row)
		if len(l.cells) == size && !l.hasEmpty() {
			continue
		}
		if width > 0 && len(l.cells) != width || len(l.cells) < size {
			return 0, 0, 0
		}
		left, right := l.emptyEnds()
		width, before, after = len(l.cells), min(before, left), min(after, right)
	}
	return width, before, after
}

// widestRow gives the size that fits the widest row of a table whose rows have lost their last empty fields.
func (r *reader) widestRow() (size int) {
	for row := 0; row < maxSize && (row == 0 || r.adjoins(row)); row++ {
		if width := len(r.peek(row).cells); slices.Contains(r.sizes, width) {
			size = max(size, width)
		}
	}
	return size
}
