package hands

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/formats/internal/scan"
)

// table is what a header line says of the lines below it.
type table struct {
	header    scan.Line
	splitter  *scan.Splitter
	delimiter byte // 0 for spaces
	names     []string
	roles     []role
	// onlyNumbers is set if every column is one of the hand's numbers.
	onlyNumbers bool
	// unproven lists the ignored columns that could hold a target or a number, until a row shows what they hold.
	unproven []int
	// answer and pupil are the columns that marking reads, or -1.
	answer, pupil int
}

// split gives a row's columns. A # starts a comment, unless the row would then lack columns.
func (t *table) split(line *scan.Line) []span {
	text := line.Uncommented()
	columns := t.splitText(line, text)
	if len(columns) < len(t.roles) && len(text) < len(line.Text) {
		if all := t.splitText(line, line.Text); len(all) == len(t.roles) {
			return all
		}
	}
	if len(columns) != len(t.roles) && t.answer >= 0 {
		return t.fitAnswer(line, text, columns)
	}
	return columns
}

// splitText gives the columns of text, which starts a line, without spare empty
// ones at its end. A list in brackets is one column, though it is not quoted.
func (t *table) splitText(line *scan.Line, text string) (columns []span) {
	const mostColumns = 1000
	delimiter := t.delimiter
	switch delimiter {
	case '\t':
		text = line.Tabbed()[:len(text)]
	case 0:
		text, delimiter = strings.ReplaceAll(text, " ", "\t"), '\t'
	}
	depth := 0
	for _, field := range t.splitter.Split(text, delimiter) {
		switch {
		case depth > 0:
			columns[len(columns)-1].end = field.End
		case len(columns) < mostColumns && (t.delimiter != 0 || field.End > field.Start):
			columns = append(columns, span{field.Start, field.End})
		}
		if written := text[field.Start:field.End]; !strings.HasPrefix(written, `"`) {
			depth = max(0, depth+strings.Count(written, "[")+strings.Count(written, "(")-strings.Count(written, "]")-strings.Count(written, ")"))
		}
	}
	for len(columns) > len(t.roles) && isEmpty(line, columns[len(columns)-1]) {
		columns = columns[:len(columns)-1]
	}
	return columns
}

func isEmpty(line *scan.Line, column span) bool {
	text := strings.Trim(line.Text[column.start:column.end], ` "`)
	return text == "" || scan.IsMissing(text)
}

// checkIgnored gives a note for the ignored columns whose first value, in this row, is a number.
func (t *table) checkIgnored(line *scan.Line, columns []span) []formats.Note {
	var numeric []int
	t.unproven = slices.DeleteFunc(t.unproven, func(i int) bool {
		if _, cause, _ := parseNumber(strings.Trim(line.Text[columns[i].start:columns[i].end], ` "`)); cause == "" {
			numeric = append(numeric, i)
		}
		return !isEmpty(line, columns[i])
	})
	if len(numeric) == 0 {
		return nil
	}
	return []formats.Note{t.note("columns with unknown names were ignored", numeric)}
}

func (t *table) fits(line *scan.Line) bool { return len(t.split(line)) == len(t.roles) }

// readRow reads a line by its table's columns. It reports false if the header
// turns out to have been a title, and the line is just a hand.
func (p *parser) readRow(hand *Hand, t *table) bool {
	columns := t.split(p.line)
	if len(columns) != len(t.roles) {
		if !slices.Contains(t.roles, targetColumn) && (len(columns) == 1 || t.roles[0] == handColumn) {
			return false
		}
		cause := fmt.Sprintf("this line has %s, but the header has %d", scan.Count(len(columns), "column"), len(t.roles))
		p.faults.At(p.line, p.line.Indent, cause, "if the first line is only a title, put # before it")
		return true
	}
	hole := -1 // a short hand leaves only its last columns empty
	for i, column := range columns {
		switch role := t.roles[i]; {
		case role == numberColumn && isEmpty(p.line, column):
			hole = column.start
		case role == otherColumn, isEmpty(p.line, column):
		case role == numberColumn && hole >= 0:
			p.faults.At(p.line, hole, "a number is missing from this column", "")
			return true
		case role == targetColumn && hand.HasTarget:
			p.faults.At(p.line, column.start, "two columns hold a target", "")
		case role == targetColumn:
			p.target(hand, column)
		default:
			had := len(hand.Numbers)
			hand.Numbers = p.numbers(hand.Numbers, column)
			if role == numberColumn && len(hand.Numbers) > had+1 && (had > 0 || slices.Contains(t.roles[i+1:], numberColumn)) {
				p.faults.At(p.line, column.start, "this column has several numbers, so the others may not be part of the hand",
					`name the columns "numbers" and "target" in the header`)
			}
		}
	}
	// "Hands, easy" above "3,8" is a title, and both numbers count.
	if len(hand.Numbers) == 1 && t.roles[0] == handColumn && !hand.HasTarget && !p.faults.Any() {
		hand.Numbers = nil
		return false
	}
	if !p.faults.Any() {
		hand.Notes = t.checkIgnored(p.line, columns)
	}
	return true
}
