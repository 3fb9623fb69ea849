package cages

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/cpsolve/cpsolve/formats/internal/scan"
)

// caged is a cell of a grid that holds its own clues.
type caged struct {
	gridCell
	line *line
	// clue has no digits if the cell has none.
	clue clue
	// sign is what follows the target, if that is no operator.
	sign string
	// dotted is set for "a.3+", which no other form has.
	dotted bool
}

// readClue reads "3+", "+3" or "3", and reports whether the text has a target.
func (c *caged) readClue(ts *tokens, text string, l *line, offset int) bool {
	ts.split(text)
	c.clue = clue{line: l, start: offset, targetAt: offset}
	i := 0
	if c.clue.op = ts.op(0); c.clue.op != 0 {
		c.clue.before, i = true, 1
	}
	if ts.at(i).kind != numberToken {
		return false
	}
	c.clue.digits, i = ts.word(i), ts.zeroDecimals(i+1)
	if c.clue.op == 0 && ts.op(i) != 0 {
		c.clue.op, i = ts.op(i), i+1
	}
	c.sign = text[ts.at(i).start:]
	return true
}

// cagedCell reads a label, and perhaps its clue: "a", "a.3+", "a:3+", "a=3+", "a 3+", "a(3+)" or "a3+".
func (r *reader) cagedCell(l *line, field gridCell) (caged, bool) {
	c := caged{gridCell: field, line: l}
	r.tokens.split(field.label)
	if first := r.tokens.at(0); first.kind == markToken {
		return c, false
	}
	label, _ := r.tokens.label(0)
	text, rest := field.label, field.label[len(label):]
	letters := wordEnd(text, 0)
	switch {
	case rest == "":
		return c, true
	case letters == 0 && strings.HasPrefix(rest, ".0"): // a number with decimals
		return c, false
	case len(rest) > 1 && (strings.IndexByte(".:=([", rest[0]) >= 0 || rest[0] == ' ' && letters > 0):
		c.dotted = rest[0] == '.' && letters > 0
		rest = strings.Trim(rest[1:], " ()[]")
	case letters > 0:
		label, rest = text[:letters], text[letters:]
	default:
		return c, false
	}
	c.label = label
	return c, c.readClue(&r.tokens, rest, l, field.offset) && !strings.ContainsAny(c.sign, "0123456789 ")
}

// cagedRow reads the row that starts on line i as labels with clues, and gives the line after it.
func (r *reader) cagedRow(i int) ([]caged, int) {
	l := r.peek(i)
	if l.kind != contentLine || !strings.ContainsAny(l.Body, ` ,;|"`) {
		return nil, i
	}
	row := r.recordAt(i)
	fields := row.filled()
	if !strings.ContainsAny(l.Source, ",;\t\"") {
		fields = spacedFields(l)
	}
	if len(fields) < 2 || len(fields) > 2*MaxSize {
		return nil, i
	}
	cells := make([]caged, len(fields))
	for j, field := range fields {
		var ok bool
		if cells[j], ok = r.cagedCell(l, field); !ok {
			return nil, i
		}
	}
	return cells, row.next
}

// spacedFields cuts a line at spaces and bars only, since brackets may hold a clue.
func spacedFields(l *line) (fields []gridCell) {
	at := 0
	for field := range strings.FieldsFuncSeq(l.Uncommented(), func(c rune) bool { return c == ' ' || c == '|' || scan.IsBoxDrawing(c) }) {
		at += strings.Index(l.Text[at:], field)
		fields = append(fields, gridCell{field, at})
		at += len(field)
	}
	return fields
}

func (c caged) hasClue() bool { return c.clue.digits != "" }

// inlineAt gives the rows of a grid with its clues inside, if one starts at line i, and the line after them.
func (r *reader) inlineAt(i int) (rows [][]caged, next int) {
	if body := r.peek(i).Body; !hasDigit(body) && !strings.Contains(body, `"`) {
		return nil, i
	}
	first, next := r.cagedRow(i)
	if !slices.ContainsFunc(first, caged.hasClue) {
		return nil, i
	}
	rows = append(rows, first)
	for len(rows) < len(first) {
		row, after := r.cagedRow(r.nextContent(next))
		if row == nil {
			break
		}
		rows, next = append(rows, row), after
	}
	// Lines of clues are cut in the same way, but never name a label twice, and rows follow them.
	certain, continued, repeats, square := false, false, false, len(rows) == len(first)
	clued := map[string]bool{}
	for n, row := range rows {
		square = square && len(row) == len(first)
		for _, c := range row {
			had, seen := clued[c.label]
			certain = certain || c.dotted && c.clue.op != 0 || n == 0 && had && !c.hasClue() && hasLetter(c.label)
			continued = continued || n > 0 && (seen || c.hasClue())
			repeats, clued[c.label] = repeats || seen || c.dotted, had || c.hasClue()
		}
	}
	if certain && continued {
		return rows, next
	}
	if !square || !repeats || !continued || r.listedOf(r.peek(i)) != nil && slices.Contains(slices.Collect(maps.Values(clued)), false) {
		return nil, i
	}
	if after, _ := r.cagedRow(r.nextContent(next)); len(after) == len(first) && !slices.ContainsFunc(after, caged.hasClue) {
		return nil, i
	}
	return rows, next
}

// readCaged makes a puzzle of the rows on the lines from first up to next, and gives the number of lines used.
func (r *reader) readCaged(rows [][]caged, first, next int) int {
	if first > 0 && r.namesColumns(r.lines[first-1]) {
		first--
	}
	declared := r.readPreamble(r.lines[:first], "a title")
	used := r.readTail(next)
	r.puzzle.Size = len(rows[0])
	for _, row := range rows {
		if len(row) != r.puzzle.Size {
			r.fault(row[0].line, fmt.Sprintf("this row has %s, but the first has %d", scan.Count(len(row), "cell"), r.puzzle.Size), "every row of the grid must have the same length")
		}
	}
	if len(rows) != r.puzzle.Size {
		r.fault(rows[0][0].line, fmt.Sprintf("the grid is not square: it has %s of %d cells", scan.Count(len(rows), "row"), r.puzzle.Size), "a row may be missing")
	}
	if cages := r.gatherCaged(rows); !r.faults.Any() {
		r.placeCages(cages, true)
		r.checkDeclared(declared, len(cages))
	}
	r.emit()
	return used
}

// readTail accounts for the lines from i on, unless they lead to another puzzle. It gives the number of lines used.
func (r *reader) readTail(i int) int {
	for j := i; ; j++ {
		l := r.peek(j)
		if l.stops() {
			r.passOver(i, j)
			return j + 1
		}
		if _, isGrid := r.gridAt(j); isGrid || r.isCagedAt(j) || r.dataAt(j) || r.keenAt(j) || r.listAt(j) {
			return i
		}
	}
}

// gatherCaged joins the cells that share a label. One of them has the clue, and others may repeat it.
func (r *reader) gatherCaged(rows [][]caged) (cages []*listed) {
	byLabel := map[string]*listed{}
	for y, row := range rows {
		for x, c := range row {
			cage := byLabel[c.label]
			if cage == nil {
				cage = &listed{clue: clue{label: c.label, line: c.line, start: c.offset}}
				byLabel[c.label], cages = cage, append(cages, cage)
			}
			cage.cells = append(cage.cells, writtenCell{notation: namedCell, row: y, column: x, line: c.line, start: c.offset, text: c.label})
			if c.sign != "" {
				r.faults.At(&c.clue.line.Line, c.clue.start, "unknown operator "+scan.Quote(c.sign)+" in the clue for "+scan.Quote(c.label), operatorHint)
			}
			switch {
			case !c.hasClue():
			case cage.digits == "":
				cage.clue, cage.label = c.clue, c.label
			case cage.digits != c.clue.digits || cage.op != c.clue.op:
				cause := fmt.Sprintf("repeated clue: cage %s already has another, on line %d", scan.Quote(c.label), cage.line.Number)
				r.faults.At(&c.clue.line.Line, c.clue.start, cause, "keep one clue for each cage")
			}
		}
	}
	for _, cage := range cages {
		if cage.digits == "" {
			r.faults.At(&cage.line.Line, cage.start, "missing clue: cage "+scan.Quote(cage.label)+" has no clue", "put its clue in one of its cells")
		}
	}
	return cages
}

// isCagedAt reports whether a grid with its clues inside, or in a second grid, starts at line i.
func (r *reader) isCagedAt(i int) bool {
	rows, _ := r.cagedAt(i)
	return rows != nil
}

// cagedAt gives the rows of either form whose clues stand in cells, and the line after them.
func (r *reader) cagedAt(i int) ([][]caged, int) {
	if rows, next := r.inlineAt(i); rows != nil {
		return rows, next
	}
	return r.layersAt(i)
}
