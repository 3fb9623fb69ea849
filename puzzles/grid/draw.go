package grid

import (
	"fmt"
	"slices"
	"strconv"
	"unicode/utf8"

	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/puzzles/diagram"
)

// Blank stands for the value of a cell that has none.
const Blank = diagram.Blank

// Draw draws the grid as text, with no final newline. Values has a value or
// [Blank] for each cell, or is nil for the empty puzzle. The cells whose numbers
// are in marked get square brackets. The result is safe for a terminal.
// It panics if values or marked do not fit the grid.
func (g *Grid) Draw(values, marked []int) string {
	// Text shows a given like any other value, so a full grid need not look them up.
	d := g.describe(values, marked, values == nil || slices.Contains(values, Blank))
	d.BracketRoom = marked != nil
	return d.Text()
}

// DrawSVG is like [Grid.Draw], but returns an svg element, with the marked cells shaded.
func (g *Grid) DrawSVG(values, marked []int) string { return g.describe(values, marked, true).SVG() }

// SVG draws the empty puzzle, which makes a grid a [puzzles.Picture].
func (g *Grid) SVG() string { return g.DrawSVG(nil, nil) }

// SVG draws the grid with its values.
func (f *Filled) SVG() string { return f.Grid.DrawSVG(f.Values, nil) }

// Diagram returns the grid's picture, ready for more of the solver's marks. Values is as for [Grid.Draw].
func (g *Grid) Diagram(values []int) *diagram.Diagram {
	return g.describe(slices.Clone(values), nil, true)
}

func (g *Grid) place(cell int) diagram.Cell {
	return diagram.Cell{Row: cell / g.Size, Column: cell % g.Size}
}

func (g *Grid) describe(values, marked []int, withGivens bool) *diagram.Diagram {
	if values != nil && len(values) != len(g.Cells) {
		panic(fmt.Sprintf("grid: %d values cannot be drawn in %d cells", len(values), len(g.Cells)))
	}
	g.checkCells(marked)
	d := diagram.New(g.Size, g.Size)
	d.TextWidth = len(strconv.Itoa(g.Size))
	if g.Boxed {
		d.BoxRows, d.BoxColumns = BoxShape(g.Size)
		d.Caged = g.caged
	}
	if g.caged {
		g.drawCages(d)
	}
	if g.signed {
		g.drawSigns(d)
	}
	if withGivens {
		g.drawGivens(d, values)
	}
	d.Answering = true
	d.Fill(values)
	for _, cell := range marked {
		d.Highlight(g.place(cell), g.place(cell))
	}
	return d
}

func (g *Grid) drawCages(d *diagram.Diagram) {
	cageOf, cages := make([]int, len(g.Cells)), 0
	d.Caption(diagram.Cell{}, "") // leaves room for captions even if no cage has a cell
	g.eachRegion(func(r Region) {
		if r.Kind != Cage || len(r.Cells) == 0 {
			return
		}
		cages++
		for _, cell := range r.Cells {
			cageOf[cell] = cages
		}
		d.Caption(g.place(slices.Min(r.Cells)), r.Caption)
	})
	d.Divide(cageOf)
}

func (g *Grid) drawSigns(d *diagram.Diagram) {
	g.eachRegion(func(r Region) {
		if r.Kind == Between {
			d.Sign(g.place(r.Cells[0]), g.place(r.Cells[1]), r.Caption)
		}
	})
}

// drawGivens leaves out those that a value contradicts.
func (g *Grid) drawGivens(d *diagram.Diagram, values []int) {
	givens := make([]string, len(g.Cells))
	g.eachRegion(func(r Region) {
		if r.Kind == Given {
			givens[r.Cells[0]] = r.Caption
			d.TextWidth = max(d.TextWidth, utf8.RuneCountInString(formats.Safe(r.Caption)))
		}
	})
	for cell, text := range givens {
		if text != "" && (values == nil || values[cell] == Blank || text == strconv.Itoa(values[cell])) {
			d.Write(g.place(cell), text)
		}
	}
}
