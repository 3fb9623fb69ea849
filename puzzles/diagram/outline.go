package diagram

import (
	"slices"
	"strings"
)

// CageStyle is the dashed line of a Killer's cage.
func CageStyle() Style { return Style{Stroke: black, Width: 2, Dash: 7, Gap: 5} }

const cageInset = 9

type outline struct {
	style   Style
	caption string
	groups  [][]Cell
}

// Outline draws just inside the border of each group of cells, with a caption in its corner.
// If that makes several pieces, they get one letter. Where outlines overlap, the later lies
// further in. A terminal leaves it out.
func (d *Diagram) Outline(style Style, caption string, groups ...[]Cell) {
	o := &outline{style: style, caption: caption}
	for _, group := range groups {
		o.groups = append(o.groups, slices.Clone(group))
	}
	d.decorate(o, slices.Concat(groups...)...)
}

func (o *outline) paint(p *painter) {
	var all [][]Cell
	var taken uint
	for _, group := range o.groups {
		all = append(all, pieces(group)...)
		for _, c := range group {
			taken |= p.insets[c]
		}
	}
	level := 0
	for level < 3 && taken>>level&1 != 0 {
		level++
	}
	caption := o.caption
	if len(all) > 1 {
		caption += letters(p.lettered)
		p.lettered++
	}
	for _, piece := range all {
		for _, c := range piece {
			p.insets[c] |= 1 << level
		}
		p.path(outlineDepth, o.style, border(piece, float64(cageInset+6*level))...)
		p.captionOutline(&mark{at: piece[0]}, caption)
	}
}

// letters counts a, b, …, z, aa, bb and so on.
func letters(n int) string { return strings.Repeat(string(rune('a'+n%26)), n/26+1) }

// captionOutline writes over an outline's corner, after any badge or caption that is there.
func (p *painter) captionOutline(m *mark, text string) {
	if text == "" {
		return
	}
	const size = 23
	used := p.captionWidths[m.at]
	for b := range every[*badge](p.Diagram) {
		if b.centre == m.at.corner() {
			used = max(used, b.Radius-4)
		}
	}
	at, width := m.at.corner().plus(6+used, 17), min(textWidth(text, size), max(88-used, 20))
	p.captionWidths[m.at] = used + width + 7
	p.path(signDepth, Style{Fill: white}, Rectangle{at.X - 1, at.Y - 12, width + 2, 24}.outline())
	p.write(m, Font{Size: size, Colour: m.ink(), Bold: true, Centred: true}, at.plus(width/2, 0), width, text)
}

// pieces splits cells into connected groups, each with its top left cell first.
func pieces(cells []Cell) (all [][]Cell) {
	left := setOf(cells)
	for _, start := range slices.SortedFunc(slices.Values(cells), Cell.compare) {
		if !left[start] {
			continue
		}
		piece := []Cell{start}
		delete(left, start)
		for i := 0; i < len(piece); i++ {
			for way := range Direction(4) {
				if next := piece[i].Step(way); left[next] {
					piece = append(piece, next)
					delete(left, next)
				}
			}
		}
		all = append(all, piece)
	}
	return all
}

func setOf(cells []Cell) map[Cell]bool {
	set := make(map[Cell]bool, len(cells))
	for _, c := range cells {
		set[c] = true
	}
	return set
}

// border returns the straight runs of a line that keeps a distance inside the border of cells.
func border(cells []Cell, inset float64) (runs []Polyline) {
	in := setOf(cells)
	for _, c := range cells {
		for out := range Direction(4) {
			ahead := (out + 1) % 4
			runsOn := func(from Cell, way Direction) bool { return in[from.Step(way)] && !in[from.Step(way).Step(out)] }
			end := func(at Cell, way Direction) Point {
				centre, reach := at.centre(), CellSide/2-inset
				if in[at.Step(way)] { // an inner corner
					reach = CellSide/2 + inset
				}
				return centre.along(centre.towards(at.Step(out).centre()), CellSide/2-inset).along(centre.towards(at.Step(way).centre()), reach)
			}
			if in[c.Step(out)] || runsOn(c, ahead.Opposite()) {
				continue
			}
			last := c
			for runsOn(last, ahead) {
				last = last.Step(ahead)
			}
			runs = append(runs, open(end(c, ahead.Opposite()), end(last, ahead)))
		}
	}
	return runs
}

// outlineCages draws the regions of a diagram that is [Diagram.Caged].
func (p *painter) outlineCages() {
	var order []int
	cages := map[int][]Cell{}
	for i, region := range p.regions[:min(len(p.regions), p.Rows*p.Columns)] {
		if region != 0 && cages[region] == nil {
			order = append(order, region)
		}
		cages[region] = append(cages[region], Cell{i / p.Columns, i % p.Columns})
	}
	for _, region := range order {
		p.path(outlineDepth, CageStyle(), border(cages[region], cageInset)...)
	}
}
