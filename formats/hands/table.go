package hands

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cpsolve/cpsolve/formats/internal/scan"
)

// role is what a column of a table holds.
type role uint8

const (
	unknownColumn role = iota
	numberColumn       // one of the hand's numbers
	handColumn         // all of them
	targetColumn
	otherColumn
)

// table is what a header line says of the lines below it.
type table struct {
	delimiter byte
	roles     []role
	// onlyNumbers is set if every column is one of the hand's numbers.
	onlyNumbers bool
}

func roleOf(name string) role {
	name = strings.ReplaceAll(strings.ToLower(strings.Trim(name, ` "'`)), "_", " ")
	stem := strings.TrimRight(name, "0123456789")
	switch name {
	case "puzzle", "puzzles", "hand", "hands", "numbers", "nums", "cards", "tiles", "digits":
		return handColumn
	case "target", "goal", "total", "result", "make", "target number", "target value":
		return targetColumn
	case "card", "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "last":
		return numberColumn
	case "", "id", "no", "no.", "nr", "rank", "index", "row", "name", "solution", "solutions", "solvable", "answer", "difficulty":
		return otherColumn
	}
	if len(name) == 1 || stem != name && !strings.Contains(stem, "-") {
		return numberColumn
	}
	return unknownColumn
}

// tableOf reads a header. It gives nil if the line could as well be a title.
// The note says what was made of a column whose name is not known.
func tableOf(header *scan.Line) (t *table, note string) {
	t = &table{delimiter: ' '}
	if at := strings.IndexAny(header.Source, ",;\t|"); at >= 0 {
		t.delimiter = header.Source[at]
	}
	columns := t.split(header)
	wide := len(columns) > 2 && t.delimiter != ' '
	var unknown []string
	for _, column := range columns {
		name := strings.Trim(header.Text[column.start:column.end], ` "'`)
		role := roleOf(name)
		// In a shorter line, these are the words of a title.
		if wide && slices.Contains([]string{"game", "round", "deal", "level", "problem", "question"}, strings.ToLower(name)) {
			role = otherColumn
		}
		if t.roles = append(t.roles, role); role == unknownColumn {
			unknown = append(unknown, scan.Quote(name))
		}
	}
	named := slices.Contains(t.roles, numberColumn) || slices.Contains(t.roles, handColumn)
	if t.delimiter == ' ' && (slices.Contains(t.roles, unknownColumn) || slices.Contains(t.roles, handColumn)) {
		return nil, "" // a title
	}
	switch {
	case !wide || len(unknown) == 0:
	case !named:
		note = "columns with unknown names were taken as numbers of the hand: " + strings.Join(unknown[:min(len(unknown), MaxNumbers)], ", ")
	case slices.Contains(t.roles, numberColumn) && !slices.Contains(t.roles, handColumn):
		note = "columns with unknown names were ignored: " + strings.Join(unknown[:min(len(unknown), MaxNumbers)], ", ")
	}
	wholeHand := slices.Contains(t.roles, handColumn) && !slices.Contains(t.roles, numberColumn)
	for i, r := range t.roles {
		switch {
		case r == unknownColumn && named, r == handColumn && !wholeHand:
			t.roles[i] = otherColumn
		case r == unknownColumn:
			t.roles[i] = numberColumn
		}
	}
	holdsHand := func(r role) bool { return r == numberColumn || r == handColumn }
	t.onlyNumbers = !slices.ContainsFunc(t.roles, func(r role) bool { return !holdsHand(r) })
	couldBeTitle := !named || wholeHand || len(columns) < 2 || len(columns) == 2 && t.delimiter == ' '
	if !slices.ContainsFunc(t.roles, holdsHand) || t.onlyNumbers && couldBeTitle {
		return nil, note
	}
	return t, note
}

// split gives a line's columns, without empty ones at its end. A delimiter inside quotes or brackets does not count.
func (t *table) split(line *scan.Line) (columns []span) {
	text := line.Uncommented()
	if t.delimiter == '\t' {
		text = line.Tabbed()[:len(text)]
	}
	const mostColumns = 1000
	start, quoted, depth := 0, false, 0
	for at := 0; at <= len(text) && len(columns) < mostColumns; at++ {
		switch {
		case at == len(text) || text[at] == t.delimiter && !quoted && depth == 0:
			if t.delimiter != ' ' || at > start {
				columns = append(columns, span{start, at})
			}
			start = at + 1
		case text[at] == '"':
			quoted = !quoted
		case !quoted && (text[at] == '[' || text[at] == '('):
			depth++
		case !quoted && depth > 0 && (text[at] == ']' || text[at] == ')'):
			depth--
		}
	}
	for len(columns) > len(t.roles) && isEmpty(line, columns[len(columns)-1]) {
		columns = columns[:len(columns)-1]
	}
	return columns
}

func isEmpty(line *scan.Line, column span) bool {
	return strings.Trim(line.Text[column.start:column.end], ` "`) == ""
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
	return true
}
