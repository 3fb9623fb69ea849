package cages

import (
	"strings"

	"github.com/cpsolve/cpsolve/formats/internal/scan"
)

// leastNumberedRows keeps two clues such as "1 3 +" and "2 2 /" from passing for numbered rows.
const leastNumberedRows = 3

// trimMargins blanks the row numbers of a grid that starts at line i, and makes
// a rule of a first line that names its columns. It reports whether it did.
func (r *reader) trimMargins(i int) bool {
	first := i
	if r.namesColumns(r.peek(i)) {
		first = r.nextContent(i + 1)
	}
	rows := r.numberedRows(first)
	if rows == nil {
		return false
	}
	// With one row more, the numbers are a square grid's first column.
	if g, ok := r.gridAt(i); ok && g.square() {
		return false
	}
	if first > i {
		r.peek(i).kind = ruleLine
	}
	for _, l := range rows {
		_, *l = withoutNumber(l)
	}
	return true
}

func (r *reader) namesColumns(l *line) bool {
	if l.kind != contentLine || r.width(l, looseRow) > MaxSize {
		return false
	}
	cells := r.cellsOf(l, looseRow)
	return len(cells) >= leastNumberedRows && scan.IsRuler(len(cells), func(i int) string { return cells[i].label })
}

// numberedRows gives the lines from i on if they count up from 0 or 1, and are square without their numbers.
func (r *reader) numberedRows(i int) (rows []*line) {
	number, rest := withoutNumber(r.peek(i))
	if number != "0" && number != "1" {
		return nil
	}
	size := r.width(&rest, looseRow)
	numberOf := func(int) string {
		l := r.peek(i)
		number, rest := withoutNumber(l)
		if number == "" || r.width(&rest, looseRow) != size || r.isSureClue(l) || r.isSureClue(&rest) || r.isSureCage(l) {
			return ""
		}
		rows, i = append(rows, l), r.nextContent(i+1)
		return number
	}
	if size < leastNumberedRows || size > MaxSize || !scan.IsRuler(size, numberOf) {
		return nil
	}
	return rows
}

// withoutNumber splits off a number such as "1", "1:" or "1." that stands apart
// at the start of a line. The rest keeps its columns.
func withoutNumber(l *line) (number string, rest line) {
	text := strings.TrimLeftFunc(l.Text, func(c rune) bool { return c == ' ' || isFiller(c) })
	digits := scan.Digits(text)
	after := text[digits:]
	if after != "" && strings.IndexByte(":.)", after[0]) >= 0 {
		after = after[1:]
	}
	cells := strings.TrimLeftFunc(after, func(c rune) bool { return c == ' ' || isFiller(c) })
	if l.kind != contentLine || digits == 0 || cells == "" || cells == after {
		return "", rest
	}
	blanked := l.Line.Line
	blanked.Text = l.Text[:len(l.Text)-len(text)] + strings.Repeat(" ", len(text)-len(after)) + after
	rest = line{Line: scan.Plain(blanked), gap: l.gap}
	rest.Source = l.Source
	return text[:digits], rest
}
