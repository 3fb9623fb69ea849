package cages

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/cpsolve/cpsolve/formats/internal/scan"
)

// notation is a way to write a cell.
type notation uint8

const (
	indexCell    notation = iota // 13, counting row by row
	pairCell                     // (2,0): row, column
	letteredCell                 // a3: column, row
	namedCell                    // r3c1
)

// writtenCell is a cell before it is known whether its numbers count from 0 or 1.
type writtenCell struct {
	notation    notation
	row, column int // an indexCell has only the row; a letteredCell's column counts from 0
	line        *line
	start       int
	text        string
	// paired is set if a comma and nothing else joins an indexCell to the one before it.
	paired bool
}

// listed is a cage written with its cells.
type listed struct {
	clue
	cells []writtenCell
	// Where cells are bare numbers, cells has the target too until the list is whole.
	// side then tells, if this line can, whether the target is the first or the last.
	loose bool
	side  int
	// signAt is the number of cells before the operator, or else the binder.
	signAt int
}

// marked reports whether the line has more than bare numbers to show that it is a cage.
func (c *listed) marked() bool { return c.op != 0 || c.binder != 0 || !c.loose }

// smallNumber reads a coordinate. Those beyond any grid stay beyond it.
func smallNumber(digits string) int {
	const beyond = 1_000_000
	n, err := strconv.Atoi(digits)
	if err != nil {
		return beyond
	}
	return min(n, beyond)
}

// cell reads a cell in any notation but a bare number. It gives i back if there is none.
func (ts *tokens) cell(i int) (writtenCell, int) {
	c := writtenCell{start: ts.at(i).start}
	next := i
	switch t, word := ts.at(i), ts.word(i); {
	case t.mark == '(' || t.mark == '[' || t.mark == '{':
		second := i + 2
		if ts.at(second).mark == ',' || ts.at(second).mark == ';' {
			second++
		}
		if ts.at(i+1).kind == numberToken && ts.at(second).kind == numberToken && strings.ContainsRune(")]}", ts.at(second+1).mark) {
			c.notation, c.row, c.column, next = pairCell, smallNumber(ts.word(i+1)), smallNumber(ts.word(second)), second+2
		}
	case t.kind != wordToken || len(word) != 1 || !ts.joined(i+1, numberToken):
	case word[0]|0x20 == 'r' && ts.joined(i+2, wordToken) && strings.EqualFold(ts.word(i+2), "c") && ts.joined(i+3, numberToken):
		c.notation, c.row, c.column, next = namedCell, smallNumber(ts.word(i+1)), smallNumber(ts.word(i+3)), i+4
	default:
		c.notation, c.row, c.column, next = letteredCell, smallNumber(ts.word(i+1)), int(word[0]|0x20-'a'), i+2
	}
	c.text = ts.text[c.start:ts.at(max(i, next-1)).end]
	return c, next
}

// listedOf gives the line read as one cage with its cells, or nil.
func (r *reader) listedOf(l *line) *listed {
	if !l.listKnown && l.kind == contentLine {
		l.listKnown = true
		if hasDigit(l.Body) && !scan.IsCaption(l.Body) && r.split(l) {
			l.listed, _ = parseListed(l, &r.tokens)
		}
	}
	return l.listed
}

// problem is a fault that may never be reported, since the line may be something else.
type problem struct {
	offset      int
	cause, hint string
}

// misfit says why a line is not a cage.
type misfit struct {
	offset      int
	cause, hint string
	// nearly is the line as a cage, if its one fault is a word where the operator should be.
	nearly *listed
}

const listedHint = `write a cage as its clue and its cells, as in "11+ a1 a2" or "11+ r1c1 r2c1"`

// parseListed reads a label if there is one, then an operator, a target and cells in any order.
func parseListed(l *line, ts *tokens) (*listed, misfit) {
	c := &listed{clue: clue{line: l, start: l.Indent}}
	var numbers []writtenCell
	var unknown misfit
	sign := -1
	for i := c.readLabel(ts); ts.at(i).kind != endToken && !ts.comment(i); {
		t := ts.at(i)
		cell, next := ts.cell(i)
		binder, afterBinder := ts.binder(i)
		switch {
		case next > i:
			cell.line = l
			c.cells, i = append(c.cells, cell), next
			continue
		case t.kind == numberToken:
			paired := i >= 2 && ts.at(i-1).mark == ',' && !t.spaced && ts.at(i-2).kind == numberToken
			numbers = append(numbers, writtenCell{row: smallNumber(ts.word(i)), line: l, start: t.start, text: ts.word(i), paired: paired})
			i = ts.zeroDecimals(i + 1)
			continue
		case binder != 0:
			if c.binder != 0 && binder == ':' && c.op == 0 {
				c.op = Divide
			}
			if c.binder = binder; c.op == 0 {
				sign, c.signAt = i, len(numbers)
			}
			i = afterBinder
			continue
		case ts.op(i) != 0 && c.op != 0:
			return nil, cmp.Or(unknown, misfit{offset: t.start, cause: "this cage has two operators", hint: listedHint})
		case ts.op(i) != 0:
			c.op, c.sure, sign, c.signAt = ts.op(i), !ts.isLetterOp(i), i, len(numbers)
		case isFiller(t.mark) || isFieldName(ts.word(i)):
		case (t.mark == '.' || t.mark == '_') && c.op == 0 && ts.standsAlone(i):
			c.op, sign, c.signAt = Given, i, len(numbers)
		case unknown.cause != "":
			return nil, unknown
		default:
			unknown = misfit{offset: t.start, cause: scan.Quote(ts.word(i)) + " is neither an operator nor a cell", hint: listedHint}
		}
		i++
	}
	if why := c.findTarget(ts, numbers, sign); why != "" {
		return nil, cmp.Or(unknown, misfit{offset: l.Indent, cause: why, hint: listedHint})
	}
	if unknown.cause == "" {
		return c, misfit{}
	}
	if c.op == 0 {
		unknown.nearly, unknown.hint = c, operatorHint
	}
	return nil, unknown
}

// standsAlone reports whether token i is a field of its own, as a sign that holds a given's place for an operator is.
func (ts *tokens) standsAlone(i int) bool {
	return (ts.at(i).spaced || isFiller(ts.at(i-1).mark)) && (ts.at(i+1).spaced || isFiller(ts.at(i+1).mark))
}

func isFieldName(word string) bool {
	switch strings.ToLower(word) {
	case "cage", "cell", "cells", "target", "value", "op", "operator", "in", "at":
		return true
	}
	return false
}

// readLabel reads a start such as "a:", "cage 3:" or "3.", and gives the token after it.
func (c *listed) readLabel(ts *tokens) int {
	i := ts.skip(0)
	named := strings.EqualFold(ts.word(i), "cage")
	if named {
		i++
	}
	binder, next := ts.binder(i + 1)
	switch t := ts.at(i); {
	case t.kind == numberToken && named && binder != 0:
	case t.kind == numberToken && i == 0 && (ts.at(1).mark == '.' || ts.at(1).mark == ')') && ts.at(2).spaced:
		next = 2
	case t.kind != wordToken || len(ts.word(i)) > 2 || ts.joined(i+1, numberToken) || isFieldName(ts.word(i)):
		return 0
	case ts.op(i) != 0 && binder == 0:
		return 0
	}
	c.label = ts.word(i)
	return next
}

// findTarget tells the target from the cells. Sign is the token of the
// operator, or else the binder, or -1. It gives the cause of failure, or "".
func (c *listed) findTarget(ts *tokens, numbers []writtenCell, sign int) string {
	if len(numbers) == 0 && c.op == 0 {
		numbers = c.timesFromCell()
	}
	switch {
	case len(numbers) == 0:
		return "this cage has no target number"
	case len(c.cells) == 0 && len(numbers) == 1:
		return "this cage has no cells"
	case len(c.cells) == 0:
		c.cells, c.loose, c.side = numbers, true, targetSide(ts, sign, c.signAt, len(numbers))
		return ""
	case len(numbers) == 2 && c.label == "" && numbers[0].start == c.start && c.binder != 0 && c.op != 0:
		c.label, numbers = numbers[0].text, numbers[1:]
	case len(numbers) > 1:
		return "this cage has more than one target number"
	}
	c.digits, c.targetAt = numbers[0].text, numbers[0].start
	if c.side = targetFirst; c.targetAt > c.cells[0].start {
		c.side = targetLast
	}
	c.before = c.before || sign >= 0 && ts.at(sign).start < c.targetAt
	c.sure = c.sure || c.cells[0].notation != letteredCell
	return ""
}

// timesFromCell takes the "x12" at either end of the cells for the clue.
func (c *listed) timesFromCell() []writtenCell {
	for _, i := range [...]int{0, len(c.cells) - 1} {
		if len(c.cells) > 1 && c.cells[i].notation == letteredCell && c.cells[i].column == 'x'-'a' {
			target := c.cells[i]
			target.start, target.text = target.start+1, target.text[1:]
			c.cells, c.op, c.before = append(c.cells[:i], c.cells[i+1:]...), Multiply, true
			return []writtenCell{target}
		}
	}
	return nil
}

const (
	targetFirst = -1
	targetLast  = 1
)

// targetSide tells which end of a line of bare numbers is the target, by the
// sign that stands beside it. It gives 0 if the line does not show.
func targetSide(ts *tokens, sign, before, numbers int) int {
	if sign < 0 {
		return 0
	}
	first, last := before <= 1, before >= numbers-1
	if first && last { // as in "3+ 5": the target is the number that the sign touches
		first, last = !ts.at(sign).spaced && ts.at(sign-1).kind == numberToken, ts.joined(sign+1, numberToken)
	}
	switch {
	case first == last:
		return 0
	case first:
		return targetFirst
	}
	return targetLast
}
