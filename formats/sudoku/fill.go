package sudoku

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/formats/internal/scan"
)

// readRun is the quick way through the commonest layout.
func (r *reader) readRun(p *Puzzle, l *line) {
	p.Size = r.wholeSize(len(l.run))
	p.Givens = make([]Given, 0, len(l.run)-strings.Count(l.run, ".")-strings.Count(l.run, "0"))
	position := l.At(l.runAt)
	for i := range len(l.run) {
		c := l.run[i]
		if c == '.' || c == '0' && r.values == nil {
			continue
		}
		at := position
		at.Column += i
		if value := int(c - '0'); value <= min(p.Size, 9) && r.values == nil {
			row := int(uint32(i) / uint32(p.Size))
			p.Givens = append(p.Givens, Given{row, i - row*p.Size, value, at, l.Source})
			continue
		}
		r.fill(p, l, i, cellAt(l.run[i:i+1], l.runAt+i), at)
	}
}

func (r *reader) readWhole(p *Puzzle, l *line) {
	p.Size = r.wholeSize(len(l.cells))
	r.readCells(p, l, 0)
}

// readCells reads a line's cells into the grid, from the cell with this index on.
func (r *reader) readCells(p *Puzzle, l *line, first int) {
	for i, c := range l.cells {
		r.fill(p, l, first+i, c, l.At(c.offset))
	}
}

func (r *reader) fill(p *Puzzle, l *line, index int, c cell, at formats.Position) {
	value, blank, ok := r.value(c.text)
	switch {
	case blank:
	case ok && (r.values == nil && value >= 1 && value <= p.Size || slices.Contains(r.values, value)):
		row := int(uint32(index) / uint32(p.Size)) // far quicker than dividing 64 bits
		p.Givens = append(p.Givens, Given{row, index - row*p.Size, value, at, l.Source})
	default:
		hint := fmt.Sprintf(`the values are 1 to %d, and a blank is ".", "0" or "_"`, p.Size)
		if p.Size > 10 {
			hint = fmt.Sprintf(`the values are 1 to 9 and A to %c, or 1 to %d between spaces, and a blank is ".", "0" or "_"`, symbols[p.Size], p.Size)
		}
		if r.values != nil {
			hint = fmt.Sprintf(`the values are %v, and a blank is "." or "_"`, r.values)
		}
		r.faults.At(&l.Line, c.offset, fmt.Sprintf("%s is not a value of a %d×%d grid", scan.Quote(c.text), p.Size, p.Size), hint)
	}
}

func (r *reader) wrongLength(l *line) {
	count := len(l.cells)
	nearest := slices.MinFunc(r.sizes, func(a, b int) int { return abs(a*a-count) - abs(b*b-count) })
	if bad := slices.IndexFunc(l.cells, func(c cell) bool { _, _, ok := r.value(c.text); return !ok }); bad >= 0 && bad < nearest*nearest {
		r.faults.At(&l.Line, l.cells[bad].offset, scan.Quote(l.cells[bad].text)+" is neither a value nor a blank", layoutHint)
		return
	}
	cause, hint := fmt.Sprintf("this line has %d cells, but a %d×%d puzzle has %d", count, nearest, nearest, nearest*nearest), ""
	if abs(count-nearest*nearest) > nearest && r.size == 0 {
		cause, hint = fmt.Sprintf("this line has %d cells, which is neither a row nor a puzzle", count), r.sizeHint()
	}
	if l.kind == wholeLine && count < nearest*nearest && scan.IsNumber(l.Text[l.cells[0].offset:l.cells[count-1].end]) {
		hint = lostZerosHint
	}
	r.faults.At(&l.Line, l.cells[min(count, nearest*nearest+1)-1].offset, cause, hint)
}

func abs(n int) int { return max(n, -n) }

// checkHex refuses a 16×16 grid that has both zeros and other blanks and no 16: it may well count from 0 to F.
func (r *reader) checkHex(p *Puzzle, lines []line) {
	if p.Size != 16 || r.values != nil || slices.ContainsFunc(p.Givens, func(g Given) bool { return g.Value == 16 }) {
		return
	}
	var zero *formats.Fault
	otherBlanks := false
	for i := range lines {
		l := &lines[i]
		for _, c := range append(characters([]cell{cellAt(l.run, l.runAt)}), l.cells...) {
			if c.text == "0" && zero == nil {
				zero = l.Fault(c.offset, "this 0 could be a blank or a value, since the grid has other blanks too", "write the values as 1 to 9 and A to G, and use one kind of blank")
			}
			otherBlanks = otherBlanks || c.text == "" || len(c.text) == 1 && isBlank(c.text[0])
		}
	}
	if otherBlanks {
		r.faults.Add(zero)
	}
}
