package sudoku

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/formats/internal/scan"
)

type lineKind uint8

const (
	cellsLine   lineKind = iota // a row, or a whole puzzle
	wholeLine                   // a whole puzzle, whatever the number of its cells
	titleLine                   // any other text
	skippedLine                 // known by its syntax to be no part of a grid
	stateLine                   // the heading above a player's grid
	faultLine                   // refused as it was read
	endLine
)

// line is a line that is not blank, a comment or a rule.
type line struct {
	scan.Line
	kind lineKind
	decoration
	// A whole puzzle with a character for each cell is run, which starts at
	// runAt. Any other line is cut into cells.
	run   string
	runAt int
	cells []cell
	width int // the number of cells before any margin was dropped
	err   error
	notes []formats.Note

	foreign string // why the text is not read, if it is in a form that may hold a puzzle
	header  int    // in a table's first row, the number of the header's line
	markup  bool   // the text is JSON or XML
	marked  bool   // the cells may be pencil marks
	noted   bool   // a note has named the line
}

// decoration is what stands between a line and the one before it.
type decoration struct {
	gap       bool   // a blank line or "---"
	separated bool   // "---"
	rule      string // the stroke of a rule, if there is one
}

// cell is a value or a blank as written. An empty text is an empty field of a table.
type cell struct {
	text        string
	offset, end int
}

func cellAt(text string, offset int) cell { return cell{text, offset, offset + len(text)} }

// mostCells is where counting a line's cells stops.
const mostCells = 4 * maxSize * maxSize

func isBlank(c byte) bool {
	return c == '.' || c == '_' || c == '-' || c == '*' || c == '?' || c|0x20 == 'x'
}

// isSymbol tests one range for the digits and ".", since which of them comes next cannot be predicted.
func isSymbol(c byte) bool { return c-'-' <= '9'-'-' && c != '/' || scan.IsLetter(c) || isBlank(c) }

func isFiller(r rune) bool {
	return r < utf8.RuneSelf && strings.IndexByte(` ,;|+!:/"'()[]{}`, byte(r)) >= 0 || scan.IsBoxDrawing(r) || r == '¦'
}

// isRule reports whether a line is decoration, such as "---+---" or a lone bracket.
func isRule(body string) bool {
	if strings.ContainsFunc(body, func(r rune) bool { return !isFiller(r) && !strings.ContainsRune("-=~.*`", r) }) {
		return false
	}
	return strings.ContainsAny(body, "-=~`─━═") || !strings.ContainsAny(body, ".*,;|")
}

// findRun finds a field that is a whole puzzle. A short one must come first on
// its line; a long one may follow a name or a number.
func (r *reader) findRun(l *line) bool {
	text, first := l.Text, true
	for at := l.Indent; at < len(text) && text[at] != '#'; at++ {
		start := at
		for at < len(text) && isSymbol(text[at]) {
			at++
		}
		if start == at {
			continue
		}
		run, rest := text[start:at], text[at:]
		if size := r.wholeSize(len(run)); size > 1 && (size >= 9 || first && size >= 4 && !isWords(run) && isAfterword(rest, size, r.size)) {
			if l.run, l.runAt = run, start; len(run) < len(l.Body) {
				r.checkAround(l)
			}
			return true
		}
		first = false
	}
	return false
}

// isAfterword reports whether what follows a short run leaves it a whole
// puzzle. Sixteen cells and nothing else may be a row, unless the size is known.
func isAfterword(rest string, size, known int) bool {
	rest, _, _ = strings.Cut(rest, "#")
	return size != 4 || known == 4 || strings.TrimFunc(rest, isFiller) != ""
}

// isWords reports whether most of a run is letters that are no blanks.
func isWords(run string) bool {
	letters := 0
	for i := range len(run) {
		if scan.IsLetter(run[i]) && !isBlank(run[i]) {
			letters++
		}
	}
	return 2*letters > len(run)
}

// wholeSize gives the size of the puzzle that has this many cells, or 0.
func (r *reader) wholeSize(cells int) int {
	for _, size := range r.sizes {
		if size*size == cells {
			return size
		}
	}
	return 0
}

// fits reports whether a row or a puzzle may have this many cells.
func (r *reader) fits(cells int) bool {
	return slices.Contains(r.sizes, cells) || r.wholeSize(cells) > 0
}

// cut cuts a line into cells, and tells a title from a row.
func (r *reader) cut(l *line) {
	text := l.Uncommented()
	cells, certain := r.cellsOf(l, text)
	if rest := l.Text[len(text):]; strings.HasPrefix(rest, "#") && !r.fits(len(cells)) {
		// A # among cells stands for one, and must not hide the others.
		if all, _ := r.cellsOf(l, l.Text); text != "" && isSymbol(text[len(text)-1]) && !isWords(text) || r.fits(len(all)) && isHashedCells(rest) {
			text, cells = l.Text, all
		}
	}
	if len(cells) == r.indexed && r.indexed > 0 {
		cells = cells[1:]
	}
	l.cells, l.width = cells, len(cells)
	switch {
	case len(cells) == 0:
	case !certain && (r.readHeader(l) || r.isTitle(l, strings.TrimFunc(text, isFiller))):
		l.kind = titleLine
	default:
		r.checkAside(l, min(cells[len(cells)-1].end, len(text)), len(text))
	}
}

// cellsOf also reports whether the cells are spelt in a way that no title is.
func (r *reader) cellsOf(l *line, text string) (cells []cell, certain bool) {
	words := fields(text)
	if l.marked = r.areMarks(words) && !strings.Contains(text, ",,"); l.marked {
		return words, true
	}
	if cells, certain = r.tableCells(l, text); cells != nil {
		return cells, certain
	}
	// The sign of an exponent is no separator.
	if numbers := respelt(fields(strings.ReplaceAll(text, "0e+", "0e0"))); numbers != nil && (r.fits(len(numbers)) || r.fits(len(numbers)-1) && len(numbers) > 4) && r.areShort(numbers) {
		return numbers, true
	}
	if r.areNumbers(words) {
		return words, false
	}
	return characters(withoutAfterword(words)), false
}

// respelt gives fields as plain numbers and blanks, or nil unless all but an index are written as a data frame's.
func respelt(fields []cell) []cell {
	plain, changed := slices.Clone(fields), false
	for i := range plain {
		if plain[i].respell() {
			changed = true
		} else if !scan.IsNumber(plain[i].text) {
			return nil
		}
	}
	if !changed || len(fields) < 4 {
		return nil
	}
	return plain
}

// respell turns "5.0" into "5" and "NaN" into an empty field, and reports whether it did.
func (c *cell) respell() bool {
	digits, ok := scan.WholeFloat(c.text)
	if ok = ok || scan.IsMissing(c.text); ok {
		c.text = digits
	}
	return ok
}

func (r *reader) areShort(fields []cell) bool {
	return !slices.ContainsFunc(fields, func(c cell) bool { return len(c.text) > r.longest })
}

// isHashedCells reports whether what would be a comment is only digits and further #.
func isHashedCells(text string) bool {
	return strings.Count(text, "#") > 1 && strings.TrimFunc(text, func(c rune) bool { return c == '#' || c >= '0' && c <= '9' || isFiller(c) }) == ""
}

// isHashedPuzzle reports whether a line that starts like a comment is a whole puzzle with # for its blanks.
func (r *reader) isHashedPuzzle(l *line) bool {
	return r.wholeSize(len(l.Body)) > 4 && isHashedCells(l.Body) && !strings.Contains(l.Body, " ") && strings.ContainsAny(l.Body, "123456789")
}

func fields(text string) (cells []cell) {
	start := -1
	for at, c := range text + " " {
		switch filler := isFiller(c); {
		case !filler && start < 0:
			start = at
		case filler && start >= 0 && len(cells) < mostCells:
			cells, start = append(cells, cellAt(text[start:at], start)), -1
		}
	}
	return cells
}

// withoutAfterword drops what follows a long field, so that it cannot make up for a cell that the field lacks.
func withoutAfterword(fields []cell) []cell {
	const longestBox = 5
	if len(fields) > 1 && len(fields[0].text) > 2*longestBox && slices.ContainsFunc(fields, func(c cell) bool { return len(c.text) != len(fields[0].text) }) {
		return fields[:1]
	}
	return fields
}

func characters(fields []cell) (cells []cell) {
	for _, field := range fields {
		for at := 0; at < len(field.text) && len(cells) < mostCells; {
			_, size := utf8.DecodeRuneInString(field.text[at:])
			cells = append(cells, cellAt(field.text[at:at+size], field.offset+at))
			at += size
		}
	}
	return cells
}

// areNumbers reports whether each field is one cell, as in "10 . 3", rather than a box's worth, as in "12. .56".
func (r *reader) areNumbers(fields []cell) bool {
	single := slices.ContainsFunc(fields, func(c cell) bool { return len(c.text) == 1 })
	short := r.areShort(fields)
	if r.size > 0 && (len(fields) == r.size || len(fields) == r.size*r.size) {
		return short
	}
	return short && (single && len(fields) > 2 || len(fields) >= 9)
}

// value reads a cell. It reports false if the text is neither a blank, a number nor a letter.
func (r *reader) value(text string) (value int, blank, ok bool) {
	switch {
	case text == "", isBlank(text[0]) && (len(text) == 1 || len(text) == 2 && text[1] == text[0]), text == "·", text == "•", text == "□":
		return 0, true, true
	case len(text) == 1 && scan.IsDigit(text[0]):
		value = int(text[0] - '0')
	case len(text) == 1 && scan.IsLetter(text[0]):
		value = int(text[0]|0x20-'a') + 10
	default:
		var err error
		if value, err = strconv.Atoi(text); err != nil {
			return 0, false, false
		}
	}
	return value, value == 0 && !slices.Contains(r.values, 0), true
}
