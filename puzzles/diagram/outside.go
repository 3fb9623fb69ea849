package diagram

import (
	"cmp"
	"slices"
	"strings"

	"github.com/cpsolve/cpsolve/formats"
)

type outside struct {
	at, way    Cell // way is a step towards the board
	sort, text string
}

// Outside writes a clue in the margin, next to the first cell that it looks at, with an arrow if it looks
// along a diagonal. If the place is taken, it moves further out. Sort names its rule, for a
// legend; those of rows and columns are told apart if there are several.
func (d *Diagram) Outside(at, first Cell, sort, text string) {
	if d.has(at) || !d.has(first) || !d.within(at, 1) {
		return
	}
	o := &outside{at, Cell{cmp.Compare(first.Row, at.Row), cmp.Compare(first.Column, at.Column)}, sort, text}
	taken := map[Cell]bool{}
	for other := range every[*outside](d) {
		if other.way == o.way && other.sort == sort && other.text == text && other.at == at {
			return
		}
		taken[other.at] = true
	}
	for taken[o.at] {
		o.at = Cell{o.at.Row - o.way.Row, o.at.Column - o.way.Column}
	}
	d.decorations = append(d.decorations, o)
}

func (o *outside) diagonal() bool { return o.way.Row != 0 && o.way.Column != 0 }

// outsideSorts returns the sorts of clues on rows and columns, or else on diagonals.
func (d *Diagram) outsideSorts(diagonal bool) (sorts []string) {
	for o := range every[*outside](d) {
		if o.diagonal() == diagonal && !slices.Contains(sorts, o.sort) {
			sorts = append(sorts, o.sort)
		}
	}
	slices.Sort(sorts)
	return sorts
}

// The first sorts of clues differ by their frames, and any more by a letter.
var frames = [...]string{"", ", in a square", ", in a circle"}

func (d *Diagram) outsideLegend() (keys []key) {
	for i, sort := range d.outsideSorts(false) {
		if i < len(frames) {
			keys = append(keys, key{text: "Outside" + frames[i] + ": " + sort})
		} else {
			keys = append(keys, key{text: "Outside, with " + letters(i) + ": " + sort})
		}
	}
	for _, sort := range d.outsideSorts(true) {
		keys = append(keys, key{text: "Outside, with an arrow: " + sort})
	}
	return keys
}

func (o *outside) paint(p *painter) {
	area, thin := p.area(o.at), Style{Stroke: black, Width: 2.5}
	at, text := Point{area.X + area.Width/2, area.Y + area.Height/2}, o.text
	font, width := Font{Size: 44, Colour: black, Bold: true, Centred: true}, 50.0
	switch sort := slices.Index(p.outsideSorts(false), o.sort); {
	case o.diagonal():
		// The arrow lies on the diagonal, and ends at the corner where that leaves the margin's cell.
		way := Point{}.towards(Point{float64(o.way.Column), float64(o.way.Row)})
		corner := func(step int, start, length float64) float64 {
			return start + float64(step+1)/2*length + float64(step)*(CellSide-length)*marginGap/(CellSide-marginPitch)
		}
		tip := Point{corner(o.way.Column, area.X, area.Width), corner(o.way.Row, area.Y, area.Height)}.along(way, -9)
		p.path(signDepth, Style{Stroke: black, Width: 3, Cap: RoundCap}, open(tip.along(way, -28), tip), arrowhead(tip, way, 12))
		at, font.Size, width = tip.along(way, -58), 34, 56
	case sort == 0:
		width = marginPitch - 6
	case sort == 1:
		p.path(signDepth, thin, Rectangle{X: at.X, Y: at.Y}.grown(30).outline())
	case sort == 2:
		p.circle(signDepth, thin, at, 33)
	default:
		text += letters(sort)
	}
	p.write(&mark{}, font, at, width, text)
}

// decorate writes the decorations that a terminal can show, and returns the lines that go under the drawing.
func (t *page) decorate() (legend string) {
	for b := range every[*badge](t.Diagram) {
		if m := b.side(); b.Sign != "" && onSide(t.Diagram, m) {
			t.sign(m, t.signs[[2]Cell{m.at, m.to}]+b.Sign)
		}
	}
	sorts := t.outsideSorts(false)
	for o := range every[*outside](t.Diagram) {
		switch {
		case o.way.Row == o.way.Column:
			t.write(o.at, o.text+`\`)
		case o.diagonal():
			t.write(o.at, o.text+"/")
		case len(sorts) > 1:
			t.write(o.at, o.text+letters(slices.Index(sorts, o.sort)))
		default:
			t.write(o.at, o.text)
		}
	}
	if len(sorts) < 2 {
		return ""
	}
	for i, sort := range sorts {
		sorts[i] = letters(i) + ": " + formats.Safe(sort)
	}
	return "\n" + strings.Join(sorts, ", ")
}
