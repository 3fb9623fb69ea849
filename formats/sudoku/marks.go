package sudoku

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cpsolve/cpsolve/internal/lazy"
	"github.com/cpsolve/cpsolve/internal/square"
)

const (
	placedNote     = "digits that a player placed are not taken as givens; --from reads them"
	onlyFromValues = "a puzzle is solved from its values alone"
)

// hodokuLine matches a technique and its candidates, the grid, and the candidates that were struck out.
var hodokuLine = lazy.Regexp(`^(:[\w-]*:\w*:)?((?:\+?[\d.]){60,})(?::([\d ]*)(?::[^:]*){0,4})?$`)

// readHoDoKu reads a line of HoDoKu's library. Its last fields describe a solving step, not the puzzle.
func (r *reader) readHoDoKu(l *line) bool {
	text := strings.TrimSpace(l.Uncommented())
	m := hodokuLine().FindStringSubmatchIndex(text)
	if m == nil {
		return false
	}
	// Without the first fields a + may only part boxes, so no digit is left out.
	grid, whole := text[m[4]:m[5]], m[2] >= 0
	if !whole && !strings.Contains(grid, "+") {
		return false
	}
	l.kind = wholeLine
	for i := range len(grid) {
		c := cellAt(grid[i:i+1], l.Indent+m[4]+i)
		if whole && r.boxed && i > 0 && grid[i-1] == '+' {
			c.text, l.notes = ".", append(l.notes, r.once(l.At(c.offset), placedNote, false)...)
		}
		if c.text != "+" {
			l.cells = append(l.cells, c)
		}
	}
	if m[6] >= 0 && strings.TrimSpace(text[m[6]:m[7]]) != "" {
		r.doubt(l, l.Indent+m[6], "the candidates that were struck out are", onlyFromValues)
	}
	if !whole || strings.Trim(text[m[5]:], ": 0123456789") != "" {
		r.checkAside(l, l.Indent+m[5], l.Indent+len(text))
	}
	if r.wholeSize(len(l.cells)) != 9 {
		l.refuse(l.Indent+m[4], fmt.Sprintf("this line of HoDoKu's has %d cells, for a 9×9 grid of 81", len(l.cells)), r.sizeHint())
	}
	return true
}

// areMarks reports whether fields are a row of a pencil-mark grid, or all of
// one: each is a digit, a list of candidates, or a "u" and the digit that a player placed.
func (r *reader) areMarks(fields []cell) bool {
	size := len(fields)
	if size == 81 {
		size = 9
	}
	if size < 4 || size > 9 || r.values != nil || !slices.Contains(r.sizes, size) {
		return false
	}
	return slices.ContainsFunc(fields, cell.isMarked) && !slices.ContainsFunc(fields, func(c cell) bool { return c.candidates(size) == 0 })
}

func (c cell) isMarked() bool { return len(c.text) > 1 }

// candidates gives a bit for each digit of a cell in a pencil-mark grid, or 0 if it is no such cell.
func (c cell) candidates(size int) (set uint) {
	digits := c.text
	if len(digits) == 2 && digits[0]|0x20 == 'u' {
		digits = digits[1:]
	}
	// All the digits, out of order, are a row of a solution.
	if len(digits) == size && digits != symbols[1:size+1] {
		return 0
	}
	for _, digit := range []byte(digits) {
		if digit < '1' || int(digit-'0') > size || set&(1<<(digit-'0')) != 0 {
			return 0
		}
		set |= 1 << (digit - '0')
	}
	return set
}

// eraseMarks leaves only the values in the lines of a pencil-mark grid, and does nothing to any other.
func (r *reader) eraseMarks(lines []line, size int) {
	if size > 9 || !slices.ContainsFunc(lines, func(l line) bool { return l.marked }) {
		return
	}
	var cells []cell
	for i := range lines {
		cells = append(cells, lines[i].cells...)
	}
	if slices.ContainsFunc(cells, func(c cell) bool { return c.candidates(size) == 0 }) {
		return
	}
	telling := len(cells) != size*size || marksTell(cells, size)
	for i := range lines {
		l := &lines[i]
		for j := range l.cells {
			switch c := &l.cells[j]; {
			case !c.isMarked():
			case c.text[0]|0x20 == 'u' && !r.boxed:
				c.text = c.text[1:]
			case c.text[0]|0x20 == 'u':
				c.text, l.notes = ".", append(l.notes, r.once(l.At(c.offset), placedNote, false)...)
			case telling:
				r.doubt(l, c.offset, "the grid's candidates rule out more than its values do, but are", onlyFromValues)
				c.text, telling = ".", false
				r.said[marksNote]++
			default:
				c.text, l.notes = ".", append(l.notes, r.once(l.At(c.offset), marksNote, false)...)
			}
		}
	}
}

const marksNote = "a cell with several candidates is read as a blank"

// marksTell reports whether some cell lacks a candidate that no value in its row, column or box rules out.
func marksTell(cells []cell, size int) bool {
	height, width := square.BoxShape(size)
	isList := func(c cell) bool { return c.isMarked() && c.text[0]|0x20 != 'u' }
	for i, c := range cells {
		seen := c.candidates(size)
		for j, other := range cells {
			sameBox := i/size/height == j/size/height && i%size/width == j%size/width
			if !isList(other) && (i/size == j/size || i%size == j%size || sameBox) {
				seen |= other.candidates(size)
			}
		}
		if isList(c) && seen != 1<<(size+1)-2 {
			return true
		}
	}
	return false
}
