package cages

import (
	"slices"
	"strings"

	"github.com/cpsolve/cpsolve/formats/internal/scan"
)

// A puzzle may be two grids of one size: one has the clues, each in a cell of its cage, and the other has the labels.

// layer is one of the two grids.
type layer struct {
	rows  []record // of clues; labels are cut only when both grids are found
	first int
	next  int // the line after it
}

// layersAt gives the two grids that start at line i as one, and the line after them.
func (r *reader) layersAt(i int) ([][]caged, int) {
	l := r.peek(i)
	if l.kind != contentLine {
		return nil, i
	}
	// A spreadsheet may pad the empty fields that end a row, so only the labels tell the size.
	least := r.width(l, looseRow)
	if mayHoldClues(l) {
		row := r.recordAt(i)
		for size := min(len(row.fields), MaxSize); size >= max(len(row.filled()), 2) && r.areClueFields(row); size-- {
			if rows, next := r.cluesThenLabels(i, size); rows != nil {
				return rows, next
			}
		}
	}
	if labels, ok := r.labelLayer(i, least); ok {
		if clues, ok := r.clueLayer(r.skipBetween(i, labels.next, least), least); ok {
			if rows := r.overlay(clues, labels); rows != nil {
				return rows, clues.next
			}
		}
	}
	return nil, i
}

func (r *reader) cluesThenLabels(i, size int) ([][]caged, int) {
	clues, ok := r.clueLayer(i, size)
	if !ok {
		return nil, i
	}
	i = r.skipBetween(i, clues.next, size)
	if labels, ok := r.labelLayer(i, size); ok {
		return r.overlay(clues, labels), labels.next
	}
	// No line of clues has two signs together, so the grid below is meant, and its shape is the fault.
	if size <= 3 || !slices.ContainsFunc(clues.rows, func(row record) bool { return strings.Contains(row.line.Body, "- -") }) {
		return nil, i
	}
	var rows [][]caged
	for l := r.peek(i); len(rows) < size && l.kind == contentLine && 2*r.width(l, looseRow) > size; l = r.peek(i) {
		rows, i = append(rows, slices.Repeat([]caged{{line: l}}, r.width(l, looseRow))), i+1
	}
	if len(rows) < 2 || !slices.ContainsFunc(rows, func(row []caged) bool { return len(row) != len(rows) }) {
		return nil, i
	}
	return rows, i
}

// isWords reports whether a line is a heading such as "Cage map".
func (r *reader) isWords(l *line) bool {
	return !hasDigit(l.Body) && strings.ContainsAny(l.Body, " :") && r.isProse(l)
}

// mayHoldClues spares the usual rows and clues, which start with a label, any closer look.
func mayHoldClues(l *line) bool {
	return l.stops() || !scan.IsLetter(l.Body[0]) || l.Body[0]|0x20 == 'x' || strings.HasPrefix(l.Body, "NaN")
}

func isBlank(field string) bool {
	switch field {
	case "", "-", "--", ".", "..", "_", "__", "*", "x", "X", "?", "0", "00", "NaN":
		return true
	}
	return false
}

func (r *reader) areClueFields(row record) bool {
	return !slices.ContainsFunc(row.fields, func(field gridCell) bool {
		var c caged
		return !isBlank(field.label) && (!c.readClue(&r.tokens, field.label, nil, 0) || c.sign != "")
	})
}

// clueLayer reads so many rows of clues and blanks from line i on.
func (r *reader) clueLayer(i, size int) (layer, bool) {
	var rows []record
	for end := i + 4*MaxSize; len(rows) < size && i < end; {
		l := r.peek(i)
		// A row of nothing but tabs is a blank line.
		if n := len(rows); n > 0 && strings.Contains(rows[n-1].line.Source, "\t") && len(rows[n-1].filled()) < size && l.kind != endLine {
			for skipped := l.Number - r.peek(i-1).Number - 1; skipped > 0 && len(rows) < size; skipped-- {
				rows = append(rows, record{line: rows[n-1].line, fields: make([]gridCell, size)})
			}
			if len(rows) == size {
				break
			}
		}
		if !mayHoldClues(l) {
			return layer{}, false
		}
		row := r.recordAt(i)
		fits := len(row.fields) >= size && len(record{fields: row.fields[size:]}.filled()) == 0 && r.areClueFields(row)
		switch {
		case fits && (l.kind == contentLine || !strings.Contains(l.Body, "--")):
			rows = append(rows, row)
		case l.kind == contentLine || l.stops():
			return layer{}, false
		}
		i = row.next
	}
	return layer{rows: rows, next: i}, len(rows) == size
}

// labelLayer reads so many rows of labels from line i on.
func (r *reader) labelLayer(i, size int) (layer, bool) {
	if size < 2 || size > MaxSize {
		return layer{}, false
	}
	first := i
	for range size {
		i = r.nextContent(i)
		if l := r.peek(i); l.kind != contentLine || r.width(l, looseRow) != size {
			return layer{}, false
		}
		i++
	}
	return layer{first: first, next: i}, true
}

// skipBetween passes over what may stand between the grids: rules, comments, a heading, the size again, or one "---".
// After clues above line first, that ends the puzzle.
func (r *reader) skipBetween(first, i, size int) int {
	parted := false
	for end := i + MaxSize; i < end; i++ {
		l := r.peek(i)
		switch {
		case l.kind == separatorLine && !parted && !slices.ContainsFunc(r.lines[:first], r.isOnlyClues):
			parted = true
		case l.stops():
			return i
		case l.kind != contentLine, isSectionHeading(l.Body), r.width(l, looseRow) != size && r.isWords(l):
		default:
			if declared, ok := sizeOf(l); !ok || declared.size != size || declared.cages != 0 || size == 2 {
				return i
			}
		}
	}
	return i
}

// overlay puts each clue in its cell. It gives nil if the grids are rather labels and lines of clues.
func (r *reader) overlay(clues, labels layer) [][]caged {
	size := len(clues.rows)
	lines := slices.DeleteFunc(slices.Clone(r.lines[labels.first:labels.next]), func(l *line) bool { return l.kind != contentLine })
	rows := make([][]caged, size)
	found := map[string]string{}
	wrong, signs, zeros, lettered, differ := 0, false, false, false, false
	for y, l := range lines {
		from := clues.rows[y]
		for x, label := range r.cellsOf(l, looseRow) {
			c, field := caged{gridCell: label, line: l}, from.fields[x]
			if wordEnd(label.label, 0) == 0 && !scan.IsDigit(label.label[0]) || strings.ContainsAny(label.label, "+-*/=:") {
				return nil
			}
			lettered, differ = lettered || !scan.IsNumber(label.label), differ || label.label != field.label
			switch earlier := found[c.label]; {
			case isBlank(field.label):
				zeros, signs = zeros || scan.IsNumber(field.label), signs || !scan.IsNumber(field.label)
				found[c.label] = earlier
			default:
				c.readClue(&r.tokens, field.label, from.line, field.offset)
				if found[c.label] = field.label; earlier != "" && earlier != field.label {
					wrong++
				}
			}
			rows[y] = append(rows[y], c)
		}
	}
	for _, text := range found {
		if text == "" {
			wrong++
		}
	}
	if wrong == 0 && (signs || size > 2 && differ && len(found) < size*size) {
		return rows
	}
	// A few cages with no clue, or with two, are faults in this form. Many are a sign of another.
	if (signs || zeros && lettered) && size > 3 && 3*wrong <= len(found) {
		return rows
	}
	return nil
}
