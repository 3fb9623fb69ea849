package grid

import (
	"fmt"
	"math"
	"strconv"
	"unicode/utf8"

	"github.com/cpsolve/cpsolve/formats"
)

// Blank stands for the value of a cell that has none.
const Blank = math.MinInt

// Draw draws the grid as text, with no final newline. Values has a value or
// [Blank] for each cell, or is nil for the empty puzzle. The cells whose numbers
// are in marked get square brackets. The result is safe for a terminal.
// It panics if values or marked do not fit the grid.
func (g *Grid) Draw(values, marked []int) string {
	g.checkDrawing(values, marked)
	d := drawing{grid: g, values: values, boxHeight: g.Size, boxWidth: g.Size}
	if g.Boxed {
		d.boxHeight, d.boxWidth = BoxShape(g.Size)
	}
	if marked != nil {
		d.marked = make([]bool, len(g.Cells))
		for _, cell := range marked {
			d.marked[cell] = true
		}
	}
	d.measure()
	switch {
	case g.signed:
		return d.withSigns()
	case g.caged:
		text, _ := d.withCages(0)
		return text
	}
	return d.withBoxes()
}

func (g *Grid) checkDrawing(values, marked []int) {
	if values != nil && len(values) != len(g.Cells) {
		panic(fmt.Sprintf("grid: %d values cannot be drawn in %d cells", len(values), len(g.Cells)))
	}
	g.checkCells(marked)
}

type drawing struct {
	grid                *Grid
	values              []int
	marked              []bool   // nil if none is
	givens              []string // by cell; nil if every cell has a value
	boxHeight, boxWidth int
	valueWidth          int
}

// measure finds the width of the widest value, and the givens if any can show.
func (d *drawing) measure() {
	least, greatest, blanks := 0, d.grid.Size, d.values == nil
	for _, v := range d.values {
		if v == Blank {
			blanks = true
			continue
		}
		least, greatest = min(least, v), max(greatest, v)
	}
	d.valueWidth = max(len(strconv.Itoa(least)), len(strconv.Itoa(greatest)))
	if !blanks {
		return
	}
	d.givens = make([]string, len(d.grid.Cells))
	for _, r := range d.grid.Regions() {
		if r.Kind == Given {
			d.givens[r.Cells[0]] = formats.Safe(r.Caption)
			d.valueWidth = max(d.valueWidth, utf8.RuneCountInString(d.givens[r.Cells[0]]))
		}
	}
}

// appendValue appends a cell's value, or its given, or else blank, aligned to the right.
func (d *drawing) appendValue(text []byte, cell int, blank string) []byte {
	shown := blank
	if d.values != nil && d.values[cell] != Blank {
		if d.valueWidth == 1 {
			return append(text, byte('0'+d.values[cell]))
		}
		shown = strconv.Itoa(d.values[cell])
	} else if d.givens[cell] != "" {
		shown = d.givens[cell]
	}
	return append(repeat(text, ' ', d.valueWidth-utf8.RuneCountInString(shown)), shown...)
}

// appendBracketed appends a cell's value between spaces, or brackets if it is marked.
func (d *drawing) appendBracketed(text []byte, cell int, blank string) []byte {
	if d.marked != nil && d.marked[cell] {
		return append(d.appendValue(append(text, '['), cell, blank), ']')
	}
	return append(d.appendValue(append(text, ' '), cell, blank), ' ')
}

func repeat(text []byte, c byte, n int) []byte {
	for range n {
		text = append(text, c)
	}
	return text
}

// withBoxes draws a line for each row, and rules around the boxes.
func (d *drawing) withBoxes() string {
	size := d.grid.Size
	inside := d.boxWidth*(d.valueWidth+1) + 1
	if d.marked != nil {
		inside = d.boxWidth * (d.valueWidth + 2)
	}
	text := append(make([]byte, 0, 512), '+')
	for range size / d.boxWidth {
		text = append(repeat(text, '-', inside), '+')
	}
	rule := text
	for r := range size {
		text = append(text, '\n', '|')
		for left := r * size; left < (r+1)*size; left += d.boxWidth {
			text = d.appendBoxRow(text, left)
		}
		if (r+1)%d.boxHeight == 0 {
			text = append(append(text, '\n'), rule...)
		}
	}
	return string(text)
}

func (d *drawing) appendBoxRow(text []byte, first int) []byte {
	if d.marked != nil {
		for cell := first; cell < first+d.boxWidth; cell++ {
			text = d.appendBracketed(text, cell, ".")
		}
		return append(text, '|')
	}
	for cell := first; cell < first+d.boxWidth; cell++ {
		text = d.appendValue(append(text, ' '), cell, ".")
	}
	return append(text, ' ', '|')
}
