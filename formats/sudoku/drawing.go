package sudoku

import (
	"strings"

	"github.com/cpsolve/cpsolve/formats/internal/scan"
)

// A drawing is a grid with its cages, as KenKen and Killer print it. Each row
// takes three lines: the clues, the values and a border.
type drawing struct {
	width int // of each line
	left  int // lines still to come, up to the last values
}

// startsDrawing reports whether a line is the first clues of a drawing, and if so begins it.
func (r *reader) startsDrawing(l *line) bool {
	const narrowestCell = 4
	body := l.Body
	if r.boxed || l.rule == "" || len(body) <= narrowestCell*r.size || (len(body)-1)%r.size != 0 {
		return false
	}
	if strings.IndexByte("|#", body[0]) < 0 || body[len(body)-1] != body[0] || scan.Digits(strings.TrimPrefix(body[1:], "-")) == 0 {
		return false
	}
	for i := 1; i < len(body); i++ {
		if body[0] == '#' || scan.IsDigit(body[i-1]) && strings.IndexByte("+-*/", body[i]) >= 0 {
			r.drawing = drawing{width: len(body), left: 3*r.size - 2}
			return true
		}
	}
	return false
}

// readDrawn takes the next line of a drawing, and reports whether it has the values of a row.
func (r *reader) readDrawn(l *line) bool {
	if r.drawing.left--; r.drawing.left%3 != 0 {
		return false
	}
	step := (len(l.Body) - 1) / r.size
	for at := 1; at < len(l.Body); at += step {
		field := l.Body[at : at+step-1]
		value := strings.Trim(field, " []")
		l.cells = append(l.cells, cellAt(value, l.Indent+at+strings.Index(field, value)))
	}
	l.width = len(l.cells)
	return true
}
