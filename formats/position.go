// Package formats holds what every reader of puzzle files needs: a line
// reader that copes with the encodings that people save in, positions in a
// file, and faults and notes that point at them.
//
// The readers themselves are in the packages below this one. Each is a lazy
// iterator that yields a puzzle or an error, and goes on after a bad puzzle.
package formats

import (
	"strconv"
	"unicode/utf8"
)

// Position is a place in a file. Line and Column count from 1, and Column
// counts characters. Zero means unknown.
type Position struct {
	File   string
	Line   int
	Column int
}

// String gives FILE:LINE:COLUMN, leaving out the parts that are unknown. The
// result is safe for a terminal.
func (p Position) String() string {
	text := Safe(p.File)
	for _, n := range [...]int{p.Line, p.Column} {
		if n <= 0 {
			break
		}
		if text != "" {
			text += ":"
		}
		text += strconv.Itoa(n)
	}
	return text
}

// Line is one line of a file, as UTF-8 and without its line ending. Text may
// hold control characters: pass it through [Safe] before printing it.
type Line struct {
	File   string
	Number int
	Text   string
}

// At gives the position of the byte at offset in the line's text.
func (l Line) At(offset int) Position {
	position := Position{File: l.File, Line: l.Number, Column: 1}
	if offset > 0 {
		position.Column += utf8.RuneCountInString(l.Text[:min(offset, len(l.Text))])
	}
	return position
}

// Fault makes a fault that points at the byte at offset in the line's text.
// The hint may be empty.
func (l Line) Fault(offset int, cause, hint string) *Fault {
	return &Fault{Position: l.At(offset), Source: l.Text, Cause: cause, Hint: hint}
}

// Note tells the user how a puzzle was read, where that may surprise them.
type Note struct {
	Position Position
	Text     string
	// Warning marks what is probably a mistake, although the puzzle can be solved.
	Warning bool
	// Unsure marks a line that was not used, or a guess that changes the
	// puzzle's meaning. The flag --strict refuses a puzzle with such a note.
	Unsure bool
}

// String gives "FILE:LINE:COLUMN: note: text", or the same with "warning".
// The result is safe for a terminal.
func (n Note) String() string {
	if n.Warning {
		return located(n.Position, "warning: "+n.Text)
	}
	return located(n.Position, "note: "+n.Text)
}

func located(p Position, message string) string {
	if place := p.String(); place != "" {
		return place + ": " + Safe(message)
	}
	return Safe(message)
}
