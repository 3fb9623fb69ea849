package cages

import (
	"encoding/csv"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/cpsolve/cpsolve/formats/internal/scan"
)

// delimiterOf gives the character between a table's fields, or 0 if the text has none.
func delimiterOf(text string) rune {
	for _, c := range "\t;," {
		if strings.ContainsRune(text, c) {
			return c
		}
	}
	return 0
}

// splitRecord cuts one record of a table into fields, without the spaces around them.
func splitRecord(text string, delimiter rune) ([]gridCell, error) {
	table := csv.NewReader(strings.NewReader(text))
	table.Comma, table.TrimLeadingSpace = delimiter, delimiter != '\t'
	record, err := table.Read()
	if err != nil {
		return nil, err
	}
	fields := make([]gridCell, len(record))
	for i, field := range record {
		_, column := table.FieldPos(i)
		label := strings.TrimSpace(field)
		fields[i] = gridCell{label, column - 1 + max(0, strings.Index(text[min(column-1, len(text)):], label))}
	}
	return fields, nil
}

// tidyRecord blanks out what a data frame adds to a line: the ".0" of whole
// numbers, NaN for an empty field, and the index. The rest keeps its columns.
func (w *window) tidyRecord(l *scan.Line) {
	if w.index == "" && !hasFrameMarks(l.Body) {
		return
	}
	delimiter := delimiterOf(l.Tabbed())
	if delimiter == 0 {
		delimiter = ' '
	}
	fields, _ := splitRecord(l.Tabbed(), delimiter)
	text := []byte(l.Text)
	blank := func(offset, length int) { copy(text[min(offset, len(text)):], strings.Repeat(" ", length)) }
	if len(fields) > 1 && w.index != "" && fields[0].label == w.index {
		blank(fields[0].offset, len(w.index))
		w.index = strconv.Itoa(smallNumber(w.index) + 1)
	} else {
		w.index = ""
	}
	for _, field := range fields {
		if whole, zeros, _ := strings.Cut(field.label, "."); (zeros == "0" || zeros == "00") && scan.IsNumber(whole) {
			blank(field.offset+len(whole), len(zeros)+1)
		} else if field.label == "NaN" && delimiter != ' ' {
			blank(field.offset, len(field.label))
		}
	}
	source := l.Source
	l.Text = string(text)
	*l = scan.Plain(l.Line)
	l.Source = source
}

// hasFrameMarks looks for ".0" and "Na" in one pass, since it sees every line of a batch.
func hasFrameMarks(text string) bool {
	for i := 1; i < len(text); i++ {
		if before := text[i-1]; before == '.' && text[i] == '0' || before == 'N' && text[i] == 'a' {
			return true
		}
	}
	return false
}

// frameColumns counts the fields of a line that could head a data frame with an
// index: an empty field, and then names or the numbers from 0. It gives 0 for any other line.
func frameColumns(l *scan.Line) int {
	if first := l.Source[0]; first != ',' && first != ';' && first != '\t' && first != '"' {
		return 0
	}
	fields := plainFields(l)
	if len(fields) < 2 || fields[0].label != "" {
		return 0
	}
	for i, field := range fields[1:] {
		if field.label != strconv.Itoa(i) && (len(field.label) < 2 || hasDigit(field.label)) {
			return 0
		}
	}
	return len(fields)
}

func plainFields(l *scan.Line) []gridCell {
	fields, _ := splitRecord(l.Tabbed(), delimiterOf(l.Tabbed()))
	return fields
}

// startsIndex reports whether a line is the first row of a data frame with so many columns.
func startsIndex(l *scan.Line, columns int) bool {
	fields := plainFields(l)
	return len(fields) == columns && fields[0].label == "0"
}

// record is a row whose fields may be empty. A quoted line break makes it longer than its line.
type record struct {
	line   *line
	fields []gridCell
	next   int // the line after it
}

// recordAt cuts the row that starts on line i: at its delimiter, or else as a row of labels is cut.
func (r *reader) recordAt(i int) record {
	l := r.peek(i)
	row := record{line: l, next: i + 1}
	if l.stops() || l.kind == commentLine || len(l.Body) > maxRowCells {
		return row
	}
	text := l.Text
	if strings.Contains(l.Source, "\t") && !strings.Contains(l.Body, ",") {
		text = tabbedText(l)
	}
	for _, mark := range [...]string{" #", " //"} {
		text, _, _ = strings.Cut(text, mark)
	}
	delimiter := delimiterOf(text)
	if delimiter == 0 && strings.HasPrefix(l.Body, "|") && strings.Contains(strings.ReplaceAll(text, " ", ""), "||") {
		delimiter, text = '|', strings.Replace(text, "|", " ", 1)
	}
	if delimiter == 0 && l.Body[0] == '"' && strings.Count(text, `"`)%2 == 1 {
		delimiter = delimiterOf(r.peek(i + 1).Source)
	}
	if delimiter == 0 {
		row.fields = slices.Clone(r.cellsOf(l, looseRow))
		if l.kind == ruleLine && !strings.Contains(l.Body, " ") {
			row.fields = nil // a rule, not a blank for each character
		}
		return row
	}
	fields, err := splitRecord(text, delimiter)
	for errors.Is(err, csv.ErrQuote) && strings.Count(text, `"`)%2 == 1 && row.next-i <= 2*MaxSize && !r.peek(row.next).stops() {
		text += " " + tabbedText(r.peek(row.next))
		fields, err = splitRecord(text, delimiter)
		row.next++
		r.looks += len(text) / 8
	}
	for _, field := range fields {
		label := strings.Trim(field.label, `[]{}' `) // a program's source has lists of lists
		row.fields = append(row.fields, gridCell{label, min(field.offset, len(l.Text))})
	}
	r.looks += len(text) / 8
	return row
}

// tabbedText gives a line's tidied text with its tabs.
func tabbedText(l *line) string {
	text := []byte(l.Text)
	for i, c := range []byte(l.Tabbed()) {
		if c == '\t' && i < len(text) {
			text[i] = c
		}
	}
	return string(text)
}

// filled gives the fields that are not empty.
func (row record) filled() []gridCell {
	return slices.DeleteFunc(slices.Clone(row.fields), func(field gridCell) bool { return field.label == "" })
}
