package sudoku

import (
	"slices"
	"strings"

	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/formats/internal/scan"
)

const headerNote = "this line was taken as the names of the columns, not as a row"

// trimMargins drops the names of the rows of the block ahead, if it has them,
// and a first line that names its columns. It gives any note on that line.
func (r *reader) trimMargins() []formats.Note {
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
		return append(r.trimHeader(), r.trimEmptyRows()...)
	}
	r.drop(header)
	for row := range size {
		l := r.peek(row)
		l.cells = l.cells[1:]
	}
	return nil
}

// trimHeader drops a first line such as "0,1,2,3", which could be a row as well, if the rows below show that it is none.
func (r *reader) trimHeader() []formats.Note {
	first := *r.peek(0)
	size := len(first.cells)
	if !r.namesColumns(0) || size < 4 || first.cells[0].end == first.cells[1].offset {
		return nil
	}
	fromZero := first.cells[0].text == "0" && !slices.Contains(r.values, 0)
	var empties, zeros, clash bool
	for row := 1; row < size; row++ {
		if !r.isRow(row) || len(r.peek(row).cells) != size {
			return nil
		}
		for i, c := range r.peek(row).cells {
			empties, zeros = empties || c.text == "" || isBlank(c.text[0]), zeros || c.text == "0"
			clash = clash || c.text == first.cells[i].text && c.text != "0"
		}
	}
	isSpare := func(i int) bool { return r.adjoins(i) && len(r.peek(i).cells) == size && !r.peek(i).isRuler(0) }
	switch {
	case fromZero && empties && !zeros && (r.peek(1).hasEmpty() || isSpare(size)):
	case (fromZero && clash || r.hasArrived(size)) && isSpare(size) && (clash || !r.peek(size).isEmptyRow() && !isSpare(size+1)):
	default:
		return nil
	}
	r.drop(1)
	return r.once(first.Start(), headerNote, !fromZero)
}

// trimEmptyRows drops empty rows above a sheet's grid, if the grid's last row is not empty and so shows how many are spare.
func (r *reader) trimEmptyRows() []formats.Note {
	size, start := len(r.peek(0).cells), r.peek(0).Start()
	if !r.peek(0).isEmptyRow() || !slices.Contains(r.sizes, size) {
		return nil
	}
	rows := 1
	for rows < 2*size && (rows != size || r.hasArrived(rows)) && r.adjoins(rows) && len(r.peek(rows).cells) == size {
		rows++
	}
	if rows <= size || rows == 2*size || r.peek(rows-1).isEmptyRow() || slices.ContainsFunc(r.ahead[:rows-size], func(l line) bool { return !l.isEmptyRow() }) {
		return nil
	}
	r.drop(rows - size)
	return r.once(start, "this empty row was taken as space above the grid, not as a row of blanks", true)
}

// namesColumns reports whether the first line, less the cells in its corner,
// counts up as the header of a grid would.
func (r *reader) namesColumns(corner int) bool {
	l := r.peek(0)
	return slices.Contains(r.sizes, len(l.cells)-corner) && l.isRuler(corner)
}

func (l *line) isRuler(corner int) bool {
	if len(l.cells) <= corner || corner > 0 && l.cells[0].text == "1" {
		return false
	}
	return scan.IsRuler(len(l.cells)-corner, func(i int) string { return l.cells[corner+i].text })
}

// readColumnNames reads a header that can be no row: "A,B,C,D", "c1,c2,c3,c4",
// or a name or number for each cell of a puzzle that is one row of a table.
func (r *reader) readColumnNames(l *line) bool {
	text := l.Tabbed()
	delimiter := scan.Delimiter(text)
	if delimiter == 0 || delimiter == '|' {
		return false
	}
	row := r.source.Split(text, delimiter)
	corner := 0
	if !r.fits(len(row)) {
		corner = 1
	}
	count := len(row) - corner
	if count < 4 || !r.fits(count) {
		return false
	}
	names := row[corner:]
	stem := strings.TrimRight(names[0].Text, "0123456789")
	numbered := scan.IsRuler(count, func(i int) string { return strings.TrimPrefix(names[i].Text, stem) })
	byCell := !slices.ContainsFunc(names, func(f scan.Field) bool { return !cellName().MatchString(f.Text) })
	lettered := count < 10 && r.values == nil && scan.IsRuler(count, func(i int) string { return names[i].Text }) && stem != ""
	if isHeader := lettered || numbered && (stem != "" || count > maxSize) || byCell && count > maxSize; !isHeader {
		return false
	}
	if r.indexed = 0; corner > 0 && count > maxSize {
		r.indexed = len(row)
	}
	l.kind, l.notes = skippedLine, r.once(l.Start(), headerNote, false)
	return true
}
