package sudoku

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/cpsolve/cpsolve/formats/internal/scan"
	"github.com/cpsolve/cpsolve/internal/lazy"
)

// A table has a puzzle in each row, under a header that names its columns.
// A line of words is only a possible header until a row bears it out.
type table struct {
	header    scan.Line
	delimiter byte
	names     []string
	puzzle    int // the puzzles' column, or -1 before the first row
}

// readHeader reports whether a line is names between delimiters, and if so remembers them.
func (r *reader) readHeader(l *line) bool {
	text := l.Tabbed()
	delimiter := scan.Delimiter(text)
	if delimiter == 0 {
		return false
	}
	var names []string
	// No value or blank is a letter beyond P, bar X.
	unlikeCells := 0
	for _, field := range r.source.Split(text, delimiter) {
		// "Puzzle 3, hard" is a title.
		if words := strings.Fields(field.Text); len(names) == 0 && len(words) == 2 && scan.IsNumber(words[1]) && !strings.HasSuffix(words[0], ":") {
			return false
		}
		if field.Text != "" && !scan.IsLetter(field.Text[0]) && field.Text[0] < 0x80 && field.Text[0] != '_' {
			return false
		}
		names = append(names, field.Text)
		for _, c := range strings.ToLower(field.Text) {
			if c > 'p' && c != 'x' && unicode.IsLetter(c) && !scan.IsMissing(field.Text) {
				unlikeCells++
			}
		}
	}
	if unlikeCells < 2 {
		return false
	}
	r.table, r.source.InTable = &table{l.Line, delimiter, names, -1}, false
	return true
}

// readRecord reads a row of the table, if there is one and the line fits it.
func (r *reader) readRecord(l *line) bool {
	t := r.table
	if t == nil || l.Body == t.header.Body {
		return false
	}
	row := r.source.Split(l.Tabbed(), t.delimiter)
	for len(row) > len(t.names) && row[len(row)-1].Text == "" {
		row = row[:len(row)-1]
	}
	if len(row) != len(t.names) || t.puzzle < 0 && !r.startTable(l, row) {
		if t.puzzle < 0 && !isRule(l.Body) {
			r.table = nil
		}
		return false
	}
	if !slices.ContainsFunc(row, func(f scan.Field) bool { return f.Text != "" && !scan.IsMissing(f.Text) }) {
		l.kind = skippedLine
		return true
	}
	// Below a blank line the table may have ended, and a line with no grid in its column only happen to fit.
	if field := row[t.puzzle]; l.gap && l.header == 0 && len(field.Text) < 4*4 && !roundedNumber().MatchString(field.Text) {
		r.table = nil
		return false
	}
	for i, field := range row {
		if i != t.puzzle && len(field.Text) < 1000 && !scan.IsNumber(field.Text) && hasClue(field.Text) {
			r.doubt(l, field.Start, scan.Quote(field.Text)+" was", onlyClassic)
		}
	}
	r.readField(l, row[t.puzzle], t.names[t.puzzle])
	return true
}

var roundedNumber = lazy.Regexp(`^\d[.,]\d+[eE]\+\d\d$`)

// readField takes the puzzle from its field.
func (r *reader) readField(l *line, field scan.Field, name string) {
	l.kind = wholeLine
	if digits := strings.TrimSuffix(field.Text, ".0"); len(digits) > 36 && scan.IsNumber(digits) && r.isRun(digits) {
		field.Text = digits
	}
	if at := strings.Index(l.Text[field.Start:field.End], field.Text); at >= 0 && r.isRun(field.Text) {
		l.run, l.runAt = field.Text, field.Start+at
		return
	}
	switch l.cells = r.cellsIn(l, field); {
	case len(l.cells) == 0 || scan.IsMissing(field.Text):
		l.refuse(field.Start, "this row has nothing in the column "+scan.Quote(name), "")
	case roundedNumber().MatchString(field.Text):
		l.refuse(field.Start, "a spreadsheet has taken this puzzle for a number, and rounded it", `make the column text, or write each blank as "."`)
	}
}

func (r *reader) isRun(text string) bool {
	for i := range len(text) {
		if !isSymbol(text[i]) {
			return false
		}
	}
	return r.wholeSize(len(text)) > 1
}

func (r *reader) cellsIn(l *line, field scan.Field) []cell {
	cells := fields(l.Text[field.Start:field.End])
	for i := range cells {
		cells[i].offset += field.Start
		cells[i].end += field.Start
	}
	if r.areNumbers(cells) {
		return cells
	}
	return characters(cells)
}

// startTable picks the puzzles' column by the first row, and notes what is done with the others.
func (r *reader) startTable(l *line, row []scan.Field) bool {
	t := r.table
	var grids []int
	named := -1
	for i, field := range row {
		cells := len(r.cellsIn(l, field))
		if r.wholeSize(cells) > 1 && (cells > 36 && !strings.Contains(field.Text, ": ") || !isWords(field.Text) && !strings.Contains(t.names[i], "id")) {
			grids = append(grids, i)
		}
		if namesPuzzle(t.names[i]) && (named < 0 && (cells > maxSize+5 && !isWords(field.Text) || roundedNumber().MatchString(field.Text)) ||
			slices.Contains(grids, i) && !slices.Contains(grids, named)) {
			named = i
		}
	}
	unsolved := slices.IndexFunc(grids, func(i int) bool { return !namesSolution(t.names[i]) })
	switch {
	case named >= 0:
		t.puzzle = named
	case unsolved >= 0:
		t.puzzle = grids[unsolved]
		for _, i := range grids {
			if completes(row[t.puzzle].Text, row[i].Text) {
				t.puzzle = i
			}
		}
	default:
		// The first row's puzzle may be the faulty one.
		if t.puzzle = slices.IndexFunc(t.names, namesPuzzle); t.puzzle < 0 || len(grids) == 0 {
			t.puzzle = -1
			return false
		}
	}
	var unknown []string
	for i, name := range t.names {
		words := strings.FieldsFunc(strings.ToLower(name), isNotAlphanumeric)
		secondGrid := slices.Contains(grids, i) && !namesSolution(name)
		if i != t.puzzle && !completes(row[i].Text, row[t.puzzle].Text) && (secondGrid || name != "" && !slices.ContainsFunc(words, isAboutPuzzle) || hasClue(name)) {
			unknown = append(unknown, scan.Quote(name))
		}
	}
	text := fmt.Sprintf("this line is a header, and the puzzles are read from the column %s", scan.Quote(t.names[t.puzzle]))
	if len(unknown) > 0 {
		text += "; not used: " + strings.Join(unknown[:min(len(unknown), 8)], ", ")
	}
	l.header, l.notes = t.header.Number, r.once(t.header.Start(), text, len(unknown) > 0)
	r.source.InTable = true
	return true
}

func namesPuzzle(name string) bool {
	return !namesSolution(name) && slices.ContainsFunc(strings.FieldsFunc(strings.ToLower(name), isNotAlphanumeric), func(word string) bool {
		return slices.Contains([]string{"puzzle", "quiz", "quizze", "question", "problem", "sudoku", "grid", "board", "mission"}, strings.TrimSuffix(word, "s"))
	})
}
