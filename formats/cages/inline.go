package cages

import (
	"maps"
	"slices"
	"strings"

	"github.com/cpsolve/cpsolve/formats/internal/scan"
)

// A grid may have each clue after the label in one cell of its cage, as in "a.3+,a,b.6*".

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
