package diagram

import (
	"iter"
	"slices"
	"strings"
)

// A decoration is a mark whose looks are the caller's choice. It is part of the puzzle, never of the answer.
type decoration interface{ paint(*painter) }

// decorate leaves out a decoration that has no cells, or any that is off the board.
func (d *Diagram) decorate(with decoration, cells ...Cell) {
	if len(cells) > 0 && !slices.ContainsFunc(cells, func(c Cell) bool { return !d.has(c) }) {
		d.decorations = append(d.decorations, with)
	}
}

// every yields the decorations of one sort.
func every[T decoration](d *Diagram) iter.Seq[T] {
	return func(yield func(T) bool) {
		for _, each := range d.decorations {
			if found, ok := each.(T); ok && !yield(found) {
				return
			}
		}
	}
}

// A drawing is a decoration that no other has to know of.
type drawing func(*painter)

func (draw drawing) paint(p *painter) { draw(p) }

// Tint colours the background of cells, and should be pale. A terminal leaves it out.
func (d *Diagram) Tint(colour Colour, cells ...Cell) {
	for _, c := range cells {
		d.decorate(drawing(func(p *painter) { p.path(tintDepth, Style{Fill: colour}, p.area(c).outline()) }), c)
	}
}

// Figure draws straight lines through points that are counted from a cell's top left
// corner, in units of which a cell has [CellSide]. They stay on the board. A terminal leaves it out.
func (d *Diagram) Figure(style Style, c Cell, parts ...Polyline) {
	board, placed := d.board(), make([]Polyline, len(parts))
	for i, part := range parts {
		placed[i].Closed = part.Closed
		for _, point := range part.Points {
			placed[i].Points = append(placed[i].Points, board.nearest(c.corner().plus(point.X, point.Y)))
		}
	}
	d.decorate(drawing(func(p *painter) { p.path(thinDepth, style, placed...) }), c)
}

type chevrons struct {
	at       Cell
	outwards bool
}

// Chevrons points from a cell at its neighbours, or from them at it, but for those that
// have the same mark. A terminal leaves it out.
func (d *Diagram) Chevrons(c Cell, outwards bool) { d.decorate(chevrons{c, outwards}, c) }

func (v chevrons) paint(p *painter) {
	tip, base := 35.0, 44.0
	if v.outwards {
		tip, base = base, tip
	}
	alike, centre := slices.Collect(every[chevrons](p.Diagram)), v.at.centre()
	for way := range Direction(4) {
		if next := v.at.Step(way); p.has(next) && !slices.Contains(alike, chevrons{next, v.outwards}) {
			out := centre.towards(next.centre())
			foot := centre.along(out, base)
			p.path(thinDepth, Style{Stroke: black, Width: 3, Cap: RoundCap}, open(foot.along(out.turned(), 12), centre.along(out, tip), foot.along(out.turned(), -12)))
		}
	}
}

type label struct {
	at   Cell
	text string
}

// Label writes small in a cell's bottom right corner, beside any other labels. A terminal leaves it out.
func (d *Diagram) Label(c Cell, text string) { d.decorate(&label{c, text}, c) }

// paint lets a cell's first label write them all.
func (l *label) paint(p *painter) {
	var texts []string
	for other := range every[*label](p.Diagram) {
		if other.at == l.at {
			if texts == nil && other != l {
				return
			}
			texts = append(texts, other.text)
		}
	}
	text := strings.Join(texts, " ")
	width := min(textWidth(text, 20), 76)
	p.write(&mark{}, Font{Size: 20, Colour: black, Centred: true}, l.at.corner().plus(87-width/2, 79), width, text)
}

// A Badge is the looks of a disc or a square.
type Badge struct {
	Style
	// Radius is half its width, and at most half a cell's.
	Radius float64
	// Lines are written in it. In the middle of a cell, they give way to the cell's own text.
	Lines []string
	// Sign is what a terminal shows for a badge on a side. It leaves out the others.
	Sign string
}

type badge struct {
	Badge
	square bool
	centre Point
	cells  []Cell
}

// Disc draws a disc amid cells: in one, on the side between two, or on the corner
// between four. Those on one side or corner stand next to each other.
func (d *Diagram) Disc(b Badge, cells ...Cell) { d.addBadge(b, false, cells) }

// Square is like [Diagram.Disc].
func (d *Diagram) Square(b Badge, cells ...Cell) { d.addBadge(b, true, cells) }

func (d *Diagram) addBadge(b Badge, square bool, cells []Cell) {
	if len(cells) == 0 {
		return
	}
	least, most := cells[0], cells[0]
	for _, c := range cells {
		least, most = Cell{min(least.Row, c.Row), min(least.Column, c.Column)}, Cell{max(most.Row, c.Row), max(most.Column, c.Column)}
	}
	b.Radius, b.Lines = min(max(b.Radius, 1), CellSide/2), slices.Clone(b.Lines)
	d.decorate(&badge{b, square, (&mark{at: least, to: most}).centre(), []Cell{least, most}}, cells...)
}

func (b *badge) side() *mark { return &mark{at: b.cells[0], to: b.cells[1]} }

func (b *badge) paint(p *painter) {
	at, level := b.centre, discDepth
	switch {
	case b.cells[0] != b.cells[1]:
		at, level = p.beside(b.side(), b), ringDepth
	case b.Radius >= 38:
		level = wideDepth
	}
	switch {
	case b.Style == Style{}:
	case b.square:
		p.path(level, b.Style, Rectangle{X: at.X, Y: at.Y}.grown(b.Radius).outline())
	default:
		p.circle(level, b.Style, at, b.Radius)
	}
	if len(b.Lines) == 0 || b.cells[0] == b.cells[1] && (p.written(b.cells[0]) || p.filled[b.cells[0]]) {
		return
	}
	font, lines := Font{Colour: black, Bold: b.Sign != "", Centred: true}, float64(len(b.Lines))
	font.Size = min(28, 1.7*b.Radius/lines)
	for _, line := range b.Lines {
		font.Size = min(font.Size, 1.7*b.Radius/textWidth(line, 1))
	}
	if r, g, blue := b.Fill.RGB(); b.Fill != 0 && r+g+blue < 300 {
		font.Colour = white
	}
	for i, line := range b.Lines {
		p.write(&mark{}, font, at.plus(0, font.Size*(float64(i)-(lines-1)/2)), 2*b.Radius, line)
	}
}

// beside returns the place of a badge among all that are halfway between a mark's cells, or for nil that of the sign there.
func (p *painter) beside(m *mark, b *badge) Point {
	centre, total, offset := m.centre(), 0.0, float64(signRadius)
	if m.at != m.to && p.lastText[[2]Cell{m.at, m.to}] != nil {
		total = 2 * signRadius
	}
	for other := range every[*badge](p.Diagram) {
		if other == b {
			offset = total + b.Radius
		}
		if other.centre == centre {
			total += 2 * other.Radius
		}
	}
	shift := (offset - total/2) * min(1, 0.8*CellSide/total)
	if m.at.Row == m.to.Row {
		return centre.plus(0, shift)
	}
	return centre.plus(shift, 0)
}
