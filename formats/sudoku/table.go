package sudoku

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/cpsolve/cpsolve/formats/internal/scan"
)

// tableCells reads a row of a spreadsheet or a table, in which an empty field
// is a blank. It gives nil for any other line, and reports whether the line can be no title.
func (r *reader) tableCells(l *line, text string) (cells []cell, certain bool) {
	text = l.Tabbed()[:len(text)]
	for _, delimiter := range []byte(";\t,|") {
		inner, offset := text, 0
		if trimmed := strings.TrimSpace(text); delimiter == '|' && len(trimmed) > 2 && trimmed[0] == '|' && trimmed[len(trimmed)-1] == '|' {
			inner, offset = trimmed[1:len(trimmed)-1], strings.IndexByte(text, '|')+1
		}
		if marks := strings.Count(inner, string(delimiter)); marks == 0 || marks > mostCells {
			continue
		}
		// A spreadsheet that has the whole row in one cell quotes it.
		if quoted := strings.Split(inner, `"`); len(quoted) == 3 && strings.Count(quoted[1], string(delimiter)) > 1 {
			inner = strings.Join(quoted, " ")
		}
		record := r.source.Split(inner, delimiter)
		count := len(record)
		fits := r.fits(count) || count == r.indexed
		if count < 2 || !fits && (count < 4 || delimiter == '|') {
			continue
		}
		var row line
		var respelt, values, odd, words int
		for i, field := range record {
			c := cellAt(field.Text, offset+field.Start+max(0, strings.Index(inner[field.Start:field.End], field.Text)))
			if c.respell() {
				respelt++
			}
			switch {
			case c.text == "", i == 0 && count == r.indexed:
			case len(c.text) <= r.longest && !strings.ContainsFunc(c.text, isFiller) && (count >= 10 || len(c.text) == 1 || r.values != nil || scan.IsNumber(c.text)):
				values++
			case strings.ContainsAny(c.text, " []{}()|+;\"") || strings.HasSuffix(c.text, ",") || len(c.text) > 1 && utf8.RuneCountInString(c.text) == 1, i == 0 && unicode.IsLetter(rune(c.text[0])):
				odd = count
			case strings.ContainsFunc(c.text, unicode.IsLetter):
				words++
			default:
				odd++
			}
			row.cells = append(row.cells, c)
		}
		// A row with a slip is kept in its columns, so that the fault points at the slip.
		slips := odd + words
		if slips == 0 && (fits || row.needsEmpty() || respelt > 0) || fits && delimiter != '|' && 2*slips < count && values >= max(words, 1) {
			return row.cells, respelt+slips > 0
		}
	}
	return nil, false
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
