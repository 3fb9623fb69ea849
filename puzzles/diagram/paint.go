package diagram

import (
	"math"
	"slices"
	"strconv"

	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/puzzles/internal/svg"
)

// A depth says what covers what.
type depth uint8

const (
	tintDepth depth = iota
	highlightDepth
	fillDepth
	wideDepth
	discDepth
	strokeDepth
	thinDepth
	ruleDepth
	outlineDepth
	wallDepth
	symbolDepth
	lineDepth
	ringDepth
	signDepth
	textDepth
	depths
)

const (
	heavyWidth = 6
	padding    = 8 // around a picture, for the strokes on its border
	// A margin's cells are narrower than the board's, so that a line's clues read as a list.
	marginPitch = 72
	marginGap   = 8
)

// A painter turns marks into a canvas's parts, and holds them back to sort them by depth.
type painter struct {
	*Diagram
	margin    margins
	layers    [depths][]func(Canvas)
	dark      map[Cell]bool
	lastText  map[[2]Cell]*mark
	captioned bool
	listed    bool          // texts stand in the margin
	filled    map[Cell]bool // has candidates, or a number of Fill
	smallest  float64       // of the clues' fonts

	lanes         map[[2]Cell][]lane
	insets        map[Cell]uint // a bit for each that an outline has taken
	captionWidths map[Cell]float64
	lettered      int // outlines of several pieces
}

// Paint draws the diagram on a canvas, which must be white within [Diagram.Bounds].
func (d *Diagram) Paint(c Canvas) {
	for _, layer := range d.painted().layers {
		for _, draw := range layer {
			draw(c)
		}
	}
}

// Bounds returns the whole picture, with its margins and its legend.
func (d *Diagram) Bounds() Rectangle {
	if d.empty() {
		return Rectangle{}.grown(padding)
	}
	g := d.margins()
	left, top := marginWidth(g.left), marginWidth(g.top)
	r, around := d.board(), float64(padding)
	if d.Ruling == Dotted { // for crosses and highlights on the outer sides
		around += sideHighlightRadius
	}
	_, legend := d.layOutLegend()
	return Rectangle{-left, -top, left + r.Width + marginWidth(g.right), top + r.Height + marginWidth(g.bottom) + legend}.grown(around)
}

// SmallestClue returns the size of the smallest font among the puzzle's own marks, or 0 if they have no text.
func (d *Diagram) SmallestClue() float64 { return d.painted().smallest }

func marginWidth(cells int) float64 { return float64(cells*marginPitch + min(cells, 1)*marginGap) }

func (d *Diagram) board() Rectangle {
	return Rectangle{0, 0, float64(d.Columns) * CellSide, float64(d.Rows) * CellSide}
}

func (d *Diagram) painted() *painter {
	p := &painter{
		Diagram: d, margin: d.margins(), dark: map[Cell]bool{}, lastText: map[[2]Cell]*mark{},
		filled: map[Cell]bool{}, insets: map[Cell]uint{}, captionWidths: map[Cell]float64{},
	}
	if d.empty() {
		return p
	}
	d.eachMark(p.survey)
	p.rule()
	if d.Caged {
		p.outlineCages()
	} else {
		d.eachBorder(func(a, b Cell) { wallShape.vector(p, &mark{at: a, to: b}) })
	}
	for o := range every[*outline](d) {
		p.captioned = p.captioned || o.caption != ""
	}
	d.eachMark(func(m *mark) { m.shape.vector(p, m) })
	d.eachNumber(func(c Cell, n int) {
		if !p.written(c) {
			p.writeInCell(&mark{at: c, text: strconv.Itoa(n), answer: true})
			p.filled[c] = true
		}
	})
	p.shareLanes()
	for _, each := range d.decorations {
		each.paint(p)
	}
	p.paintLegend()
	return p
}

// survey notes what changes the looks of other marks.
func (p *painter) survey(m *mark) {
	switch m.shape {
	case symbols[Block], symbols[Shade], splitShape:
		p.dark[m.at] = true
	case captionShape:
		p.captioned = true
	case textShape, signShape:
		p.listed = p.listed || !p.has(m.at)
		// A given keeps its ink when the answer repeats it.
		if last := p.lastText[[2]Cell{m.at, m.to}]; m.text != "" && (last == nil || last.text != m.text || !m.answer) {
			p.lastText[[2]Cell{m.at, m.to}] = m
		}
	}
}

func (p *painter) written(c Cell) bool { return p.lastText[[2]Cell{c, c}] != nil }

func (p *painter) isLastText(m *mark) bool { return p.lastText[[2]Cell{m.at, m.to}] == m }

func (p *painter) path(at depth, s Style, parts ...Polyline) {
	if len(parts) > 0 {
		p.layers[at] = append(p.layers[at], func(c Canvas) { c.Path(s, parts...) })
	}
}

func (p *painter) circle(at depth, s Style, centre Point, radius float64) {
	p.layers[at] = append(p.layers[at], func(c Canvas) { c.Circle(s, centre, radius) })
}

// write makes the font smaller if the text would be wider than width. The point is at half the digits' height.
func (p *painter) write(m *mark, f Font, at Point, width float64, text string) {
	if text == "" {
		return
	}
	f.Size = svg.Fit(text, f.Size, width)
	p.writeAsIs(m, f, at, text)
}

// textWidth is the room in which [painter.write] leaves a font its size.
func textWidth(text string, size float64) float64 { return size / svg.Fit(text, math.Inf(1), 1) }

func (p *painter) writeAsIs(m *mark, f Font, at Point, text string) {
	if !m.answer && (p.smallest == 0 || f.Size < p.smallest) {
		p.smallest = f.Size
	}
	p.layers[textDepth] = append(p.layers[textDepth], func(c Canvas) { c.Text(f, at.plus(0, 0.36*f.Size), formats.Safe(text)) })
}

func (m *mark) ink() Colour {
	if m.answer {
		return blue
	}
	return black
}

// inkInCell stands out from what fills the mark's cell.
func (p *painter) inkInCell(m *mark) Colour {
	if p.dark[m.at] {
		return white
	}
	return m.ink()
}

// area returns a cell of the board or the margin.
func (p *painter) area(c Cell) (r Rectangle) {
	span := func(i, n int) (start, length float64) {
		switch {
		case i < 0:
			return -marginWidth(-i), marginPitch
		case i >= n:
			return float64(n*CellSide + marginGap + (i-n)*marginPitch), marginPitch
		}
		return float64(i) * CellSide, CellSide
	}
	r.X, r.Width = span(c.Column, p.Columns)
	r.Y, r.Height = span(c.Row, p.Rows)
	return r
}

func (c Cell) corner() Point { return Point{float64(c.Column) * CellSide, float64(c.Row) * CellSide} }

func (c Cell) centre() Point { return c.corner().plus(CellSide/2, CellSide/2) }

// centre is halfway between the mark's cells.
func (m *mark) centre() Point {
	a, b := m.at.centre(), m.to.centre()
	return Point{(a.X + b.X) / 2, (a.Y + b.Y) / 2}
}

// figure returns the points x, y, x, y and so on, counted from an origin.
func figure(origin Point, xy ...float64) (points []Point) {
	for pair := range slices.Chunk(xy, 2) {
		points = append(points, origin.plus(pair[0], pair[1]))
	}
	return points
}
