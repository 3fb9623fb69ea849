package grid

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/cpsolve/cpsolve/puzzles/internal/svg"
)

// cellSide is the side of a cell, in a picture's units.
const cellSide = 100

// SVG draws the empty puzzle, which makes a grid a [puzzles.Picture].
func (g *Grid) SVG() string { return g.DrawSVG(nil, nil) }

// SVG draws the grid with its values.
func (f *Filled) SVG() string { return f.Grid.DrawSVG(f.Values, nil) }

// DrawSVG is like [Grid.Draw], but returns an svg element, with the marked cells shaded.
func (g *Grid) DrawSVG(values, marked []int) string {
	g.checkDrawing(values, marked)
	p := picture{grid: g, cageOf: make([]int, len(g.Cells)), givens: make([]string, len(g.Cells))}
	for i, r := range g.Regions() {
		for _, cell := range r.Cells {
			switch r.Kind {
			case Cage:
				p.cageOf[cell] = i + 1
			case Given:
				p.givens[cell] = r.Caption
			}
		}
	}
	p.WriteString(svg.Open(g.Size*cellSide, 5))
	p.shade(marked)
	p.drawBorders()
	p.drawSigns()
	p.drawCaptions()
	p.drawValues(values)
	return p.String() + "</svg>"
}

type picture struct {
	strings.Builder
	grid   *Grid
	cageOf []int    // by cell, from 1
	givens []string // by cell
}

func (p *picture) corner(cell int) (x, y int) {
	return cell % p.grid.Size * cellSide, cell / p.grid.Size * cellSide
}

func (p *picture) boxOf(cell int) (band, stack int) {
	height, width := BoxShape(p.grid.Size)
	return cell / p.grid.Size / height, cell % p.grid.Size / width
}

// shade fills the marked cells. Where heavy lines are taken by cages, it also tints every other box.
func (p *picture) shade(marked []int) {
	for cell := range p.grid.Cells {
		colour := "#ffd591"
		if band, stack := p.boxOf(cell); !slices.Contains(marked, cell) {
			if colour = "#e4e4e4"; !p.grid.Boxed || !p.grid.caged || (band+stack)%2 == 0 {
				continue
			}
		}
		x, y := p.corner(cell)
		fmt.Fprintf(p, `<rect x="%d" y="%d" width="%[3]d" height="%[3]d" fill="%s"/>`+"\n", x, y, cellSide, colour)
	}
}

func (p *picture) drawBorders() {
	size := p.grid.Size
	var light, heavy []byte
	for i := 1; i < size; i++ {
		light = fmt.Appendf(light, "M%[1]d 0v%[2]dM0 %[1]dh%[2]d", i*cellSide, size*cellSide)
	}
	for cell := range p.grid.Cells {
		x, y := p.corner(cell)
		if x > 0 && p.parted(cell, cell-1) {
			heavy = fmt.Appendf(heavy, "M%d %dv%d", x, y, cellSide)
		}
		if y > 0 && p.parted(cell, cell-size) {
			heavy = fmt.Appendf(heavy, "M%d %dh%d", x, y, cellSide)
		}
	}
	fmt.Fprintf(p, `<path d="%s" fill="none" stroke="#999" stroke-width="1.5"/>`+"\n", light)
	fmt.Fprintf(p, `<path d="%sM0 0h%[2]dv%[2]dH0z" fill="none" stroke="#000" stroke-width="6" stroke-linecap="square"/>`+"\n", heavy, size*cellSide)
}

// parted reports whether a heavy line runs between two neighbours.
func (p *picture) parted(cell, other int) bool {
	if p.grid.caged {
		return p.cageOf[cell] != p.cageOf[other]
	}
	band, stack := p.boxOf(cell)
	otherBand, otherStack := p.boxOf(other)
	return p.grid.Boxed && (band != otherBand || stack != otherStack)
}

// drawSigns puts each sign on a white disc that breaks the line between its cells.
func (p *picture) drawSigns() {
	const radius = 16
	for _, s := range p.grid.signs() {
		x, y := p.corner(s.cell)
		dx, dy, angle := cellSide, cellSide/2, 0
		if s.below {
			dx, dy, angle = dy, dx, 90
		}
		x, y = x+dx, y+dy
		fmt.Fprintf(p, `<circle cx="%d" cy="%d" r="%d" fill="#fff"/>`+"\n", x, y, radius)
		switch s.caption {
		case ">":
			angle += 180
			fallthrough
		case "<":
			fmt.Fprintf(p, `<path d="M7 -10L-8 0L7 10" transform="translate(%d %d) rotate(%d)" fill="none" stroke="#000" stroke-width="4"/>`+"\n", x, y, angle)
		default:
			font := svg.Fit(s.caption, 28, 2*radius)
			fmt.Fprintf(p, `<text x="%d" y="%.0f" font-size="%.1f" text-anchor="middle" font-weight="bold">%s</text>`+"\n",
				x, float64(y)+0.36*font, font, svg.Escape(s.caption))
		}
	}
}

// drawCaptions writes each cage's clue in the corner of its first cell.
func (p *picture) drawCaptions() {
	for _, r := range p.grid.Regions() {
		if r.Caption == "" || len(r.Cells) == 0 || r.Kind != Cage {
			continue
		}
		x, y := p.corner(slices.Min(r.Cells))
		caption := typeset(r.Caption)
		fmt.Fprintf(p, `<text x="%d" y="%d" font-size="%.1f" font-weight="bold">%s</text>`+"\n",
			x+8, y+27, svg.Fit(caption, 23, cellSide-20), svg.Escape(caption))
	}
}

// typeset gives the operator after a number its printed form.
func typeset(caption string) string {
	for plain, printed := range map[string]string{"*": "×", "/": "÷", "-": "−"} {
		if number, ok := strings.CutSuffix(caption, plain); ok {
			if _, err := strconv.ParseInt(number, 10, 64); err == nil {
				return number + printed
			}
		}
	}
	return caption
}

// drawValues sets the givens in black, and what a solver adds in blue.
func (p *picture) drawValues(values []int) {
	middle := cellSide / 2.0
	if p.grid.caged {
		middle += 9 // clear of the caption
	}
	for cell, text := range p.givens {
		style := `font-weight="bold"`
		if values != nil && values[cell] != Blank && text != strconv.Itoa(values[cell]) {
			text, style = strconv.Itoa(values[cell]), `fill="#1a4a9c"`
		}
		if text != "" {
			x, y := p.corner(cell)
			font := svg.Fit(text, 54, cellSide-24)
			fmt.Fprintf(p, `<text x="%d" y="%.0f" font-size="%.1f" text-anchor="middle" %s>%s</text>`+"\n",
				x+cellSide/2, float64(y)+middle+0.36*font, font, style, svg.Escape(text))
		}
	}
}
