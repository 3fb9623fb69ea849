package book

import (
	"cmp"
	"errors"
	"strconv"

	"github.com/cpsolve/cpsolve/puzzles/diagram"
)

// A figure is a puzzle or an answer under its caption.
type figure interface {
	// ease is how large it comes out in a slot, over the least that is legible.
	ease(slot size) float64
	// height is how much of a slot it takes.
	height(slot size) float64
	draw(p *page, corner diagram.Point, slot size)
}

// Sizes in points.
const (
	leastClue = 7
	// An answer's clues are there only to recognise the puzzle by.
	leastClueInAnswer = 5
	leastCell         = 12
	leastCellInAnswer = 11
	mostCell          = 56
	mostCellInAnswer  = 19
	mostAnswer        = 156
	// Boards of dots have no frame, and run together unless the gap between them is wider than a cell.
	mostDottedCell = 27
)

// A caption is the line above a figure.
type caption struct {
	number       int
	title, grade string
	size         float64
}

func (c caption) height() float64 { return 1.35 * c.size }

func (c caption) numberFace() face { return bold(c.size) }

func (c caption) titleFace() face { return regular(0.75 * c.size) }

func (c caption) indent() float64 { return c.numberFace().width(strconv.Itoa(c.number)) + 0.6*c.size }

// overflow returns the title and the grade as lines of their own, unless they fit beside the number.
func (c caption) overflow(beside, width float64) []string {
	f := c.titleFace()
	if c.indent()+f.width(c.title+"  "+c.grade) <= beside {
		return nil
	}
	if c.indent()+f.width(c.grade) <= beside {
		return f.wrap(c.title, width)
	}
	return append(f.wrap(c.title, width), f.wrap(c.grade, width)...)
}

// draw leaves out what overflows.
func (c caption) draw(p *page, left, top, width float64) {
	f, baseline := c.titleFace(), top+0.85*c.size
	p.write(c.numberFace(), left, baseline, strconv.Itoa(c.number))
	if c.overflow(width, width) == nil {
		p.write(f, left+c.indent(), baseline, c.title)
	}
	if c.indent()+f.width(c.grade) <= width {
		p.writeUpTo(muted(f.Size), left+width, baseline, c.grade)
	}
}

// A picture is a figure that has a diagram.
type picture struct {
	caption
	diagram *diagram.Diagram
	bounds  diagram.Rectangle
	// Its scale, in points to a unit, stays between these.
	least, most float64
}

// A proofreader is a canvas that looks only at the text.
type proofreader struct {
	largest float64
	seen    map[string]bool
	err     error
}

func (*proofreader) Path(diagram.Style, ...diagram.Polyline)      {}
func (*proofreader) Circle(diagram.Style, diagram.Point, float64) {}

func (r *proofreader) Text(font diagram.Font, _ diagram.Point, text string) {
	r.largest = max(r.largest, font.Size)
	if !r.seen[text] {
		r.seen[text], r.err = true, cmp.Or(r.err, printable(text, maxText))
	}
}

func newPicture(c caption, d *diagram.Diagram, answer bool) (*picture, error) {
	if d.Rows < 1 || d.Columns < 1 {
		return nil, errors.New("its picture has no cells")
	}
	reader := proofreader{seen: map[string]bool{}}
	d.Paint(&reader)
	clue, least, most := float64(leastClue), float64(leastCell), float64(mostCell)
	if answer {
		clue, least, most = leastClueInAnswer, leastCellInAnswer, min(mostCellInAnswer, mostAnswer/float64(max(d.Rows, d.Columns)))
	} else if d.Ruling == diagram.Dotted {
		most = mostDottedCell
	}
	least /= diagram.CellSide
	if smallest := d.SmallestClue(); smallest > 0 {
		least = max(least, clue/smallest)
	}
	if reader.largest > 0 {
		least = max(least, leastClue/reader.largest)
	}
	return &picture{c, d, d.Bounds(), least, max(least, most/diagram.CellSide)}, reader.err
}

// fit returns the largest scale that a slot holds, and the lines that go under the picture.
func (f *picture) fit(slot size) (scale float64, below []string) {
	room := slot.height - f.caption.height()
	scale = min(slot.width/f.bounds.Width, room/f.bounds.Height)
	// Lines below narrow the picture, and so may push the grade down too.
	for range 3 {
		below = f.overflow(f.captionWidth(min(scale, f.most)), slot.width)
		scale = min(scale, (room-f.belowHeight(below))/f.bounds.Height)
	}
	return scale, below
}

// frameInset is how far the frame of a board lies within its picture's bounds.
const frameInset = 5

func (f *picture) captionWidth(scale float64) float64 { return scale * (f.bounds.Width - 2*frameInset) }

func (f *picture) belowHeight(lines []string) float64 {
	return float64(len(lines))*f.titleFace().leading() + float64(min(len(lines), 1))*3
}

func (f *picture) ease(slot size) float64 {
	scale, _ := f.fit(slot)
	return scale / f.least
}

func (f *picture) height(slot size) float64 {
	scale, below := f.fit(slot)
	return f.caption.height() + min(scale, f.most)*f.bounds.Height + f.belowHeight(below)
}

func (f *picture) draw(p *page, corner diagram.Point, slot size) {
	scale, below := f.fit(slot)
	scale = min(scale, f.most)
	left, top := corner.X+(slot.width-scale*f.bounds.Width)/2, corner.Y+f.caption.height()
	f.caption.draw(p, left+scale*frameInset, corner.Y, f.captionWidth(scale))
	origin := diagram.Point{X: left - scale*f.bounds.X, Y: top - scale*f.bounds.Y}
	p.add(func(c canvas) {
		c = c.within(origin, scale)
		f.diagram.Paint(c)
		if f.diagram.Ruling == diagram.Unruled { // nothing else parts it from its neighbours
			c.Path(diagram.Style{Stroke: silver, Width: 0.6 / scale}, outline(f.bounds))
		}
	})
	p.writeLines(f.titleFace().centred(), corner.X+slot.width/2, top+scale*f.bounds.Height+3, below)
}

func outline(r diagram.Rectangle) diagram.Polyline {
	right, bottom := r.X+r.Width, r.Y+r.Height
	return diagram.Polyline{Closed: true, Points: []diagram.Point{{X: r.X, Y: r.Y}, {X: right, Y: r.Y}, {X: right, Y: bottom}, {X: r.X, Y: bottom}}}
}
