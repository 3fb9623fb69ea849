package diagram

import (
	"math"
	"slices"
)

// A Pen is the looks of a stroke.
type Pen struct {
	// Core, if set, is drawn along the middle of Style.
	Style, Core Style
	// The stroke stops so far short of the middles of its first and last cells, as for a circle there.
	ShortOfStart, ShortOfEnd float64
	// Arrow gives its end a head.
	Arrow bool
}

type stroke struct {
	Pen
	cells []Cell
}

// Stroke draws through the middles of cells, under their texts. Strokes that go the same way run
// side by side, unless they are branches: of one pen, from one cell. A terminal leaves it out.
func (d *Diagram) Stroke(pen Pen, cells ...Cell) {
	if cells = slices.Compact(slices.Clone(cells)); len(cells) > 1 {
		d.decorate(&stroke{pen, cells}, cells...)
	}
}

// A lane is the room that a stroke and its branches take between two cells.
type lane struct {
	Pen
	from Cell
}

func (s *stroke) lane() lane { return lane{s.Pen, s.cells[0]} }

func (l lane) width() float64 { return l.Style.Width + 3 }

// leg returns the ends of the stroke's ith part in reading order.
func (s *stroke) leg(i int) [2]Cell {
	if s.cells[i+1].before(s.cells[i]) {
		return [2]Cell{s.cells[i+1], s.cells[i]}
	}
	return [2]Cell{s.cells[i], s.cells[i+1]}
}

func (p *painter) shareLanes() {
	p.lanes = map[[2]Cell][]lane{}
	for s := range every[*stroke](p.Diagram) {
		if s.Style.Width > CellSide/2 {
			continue // others fit inside it
		}
		for i := range len(s.cells) - 1 {
			if leg := s.leg(i); !slices.Contains(p.lanes[leg], s.lane()) {
				p.lanes[leg] = append(p.lanes[leg], s.lane())
			}
		}
	}
}

// shift returns how far the stroke's ith part is moved aside.
func (s *stroke) shift(p *painter, i int) Point {
	if i < 0 || i >= len(s.cells)-1 {
		return Point{}
	}
	leg, total, offset := s.leg(i), 0.0, 0.0
	if !slices.Contains(p.lanes[leg], s.lane()) {
		return Point{}
	}
	for _, l := range p.lanes[leg] {
		if l == s.lane() {
			offset = total + l.width()/2
		}
		total += l.width()
	}
	return Point{}.along(leg[0].centre().towards(leg[1].centre()).turned(), (offset-total/2)*min(1, 80/total))
}

func (s *stroke) paint(p *painter) {
	points := make([]Point, len(s.cells))
	for i, c := range s.cells {
		// Where both parts are moved the same way, their shifts must not add up.
		a, b := s.shift(p, i-1), s.shift(p, i)
		u, v := Point{}.towards(a), Point{}.towards(b)
		points[i] = p.board().grown(-s.Style.Width / 2).nearest(c.centre().along(a.plus(b.X, b.Y), 1/(1+max(0, u.X*v.X+u.Y*v.Y))))
	}
	last := len(points) - 1
	first, final := points[0].towards(points[1]), points[last-1].towards(points[last])
	points[0], points[last] = points[0].along(first, s.ShortOfStart), points[last].along(final, -s.ShortOfEnd)
	parts := []Polyline{open(points...)}
	if s.Arrow {
		parts = append(parts, arrowhead(points[last], final, 22))
	}
	// The thinner covers the wider, so that both show where they cross.
	level := strokeDepth
	if s.Style.Width > 20 {
		level = wideDepth
	} else if s.Style.Width < 12 {
		level = thinDepth
	}
	s.draw(p, level, parts...)
}

func (pen Pen) draw(p *painter, level depth, parts ...Polyline) {
	for _, style := range [...]Style{pen.Style, pen.Core} {
		if style.Fill = 0; style.Stroke != 0 {
			p.path(level, style, parts...)
		}
	}
}

func arrowhead(tip, way Point, length float64) Polyline {
	foot, spread := tip.along(way, -length*math.Sqrt(3)/2), length*0.6
	return open(foot.along(way.turned(), spread), tip, foot.along(way.turned(), -spread))
}
