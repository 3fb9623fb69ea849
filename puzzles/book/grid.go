package book

import (
	"math"
	"slices"

	"github.com/cpsolve/cpsolve/puzzles/diagram"
)

// Sizes in points.
const (
	columnGap, rowGap = 26, 16
	// usualOpening is the height of a heading and a few lines of rules.
	usualOpening = 110
)

// A grid divides a page into slots.
type grid struct{ count, columns int }

func (g grid) rows() int { return (g.count + g.columns - 1) / g.columns }

func share(length float64, parts int, gap float64) float64 {
	return (length - gap*float64(parts-1)) / float64(parts)
}

func (g grid) slot(area size) size {
	return size{share(area.width, g.columns, columnGap), share(area.height, g.rows(), rowGap)}
}

// leastEase is that of the figure that does worst in a slot.
func leastEase(figures []figure, slot size) float64 {
	least := math.Inf(1)
	for _, f := range figures {
		least = min(least, f.ease(slot))
	}
	return least
}

// bestGrid returns the grid of so many slots in which the figures come out largest, and their ease in it.
func bestGrid(figures []figure, count int, area size) (best grid, ease float64) {
	ease = math.Inf(-1)
	for columns := 1; columns <= count; columns++ {
		g := grid{count, columns}
		if columns > 1 && g.rows() == (grid{count, columns - 1}).rows() {
			continue // only narrower
		}
		if e := leastEase(figures, g.slot(area)); e > ease {
			best, ease = g, e
		}
	}
	return best, ease
}

// comfortableCount returns how many of the figures a page holds with room for a pencil.
func comfortableCount(figures []figure, area size) int {
	counts := []int{6, 4, 2}
	if !slices.ContainsFunc(figures, func(f figure) bool { _, is := f.(*picture); return is }) {
		counts = []int{12, 10, 8, 6, 4, 2}
	}
	for i, count := range counts {
		if i+1 < len(counts) && counts[i+1] >= len(figures) {
			continue // a page holds them all anyway, and larger
		}
		g, ease := bestGrid(figures, count, area)
		if count > 2 { // the first page is to look like the others
			ease = leastEase(figures, g.slot(size{area.width, area.height - usualOpening}))
		}
		if ease >= 1 && !slices.ContainsFunc(figures, func(f figure) bool { return cramped(f, g.slot(area)) }) {
			return count
		}
	}
	return 1
}

func cramped(f figure, slot size) bool {
	switch f := f.(type) {
	case *picture:
		cell := 24.0
		if max(f.diagram.Rows, f.diagram.Columns) > 9 {
			cell = 20 // large boards are mostly shaded or drawn in
		}
		scale, _ := f.fit(slot)
		return scale*diagram.CellSide < cell
	case *question:
		_, used := f.fit(slot)
		return writingLines(slot.height-used) < 3 || slot.width < 200
	}
	return false
}

func tallest(figures []figure, slot size) (height float64) {
	for _, f := range figures {
		height = max(height, f.height(slot))
	}
	return height
}

// fill draws figures in a grid on the rest of the page. The rows lie as they would on a full page.
func (f *flow) fill(g grid, slot size, figures []figure) {
	height, rows := tallest(figures, slot), float64(g.rows())
	spare := max(0, f.rest().height-rows*height-(rows-1)*rowGap)
	// Spare height goes between the rows, and half as much around them.
	spacing := min(spare/rows, 4*rowGap)
	top := f.y + min(spacing/2, (spare-(rows-1)*spacing)/3)
	for i, each := range figures {
		row, column := i/g.columns, float64(i%g.columns)
		if row == g.rows()-1 {
			column += float64(g.rows()*g.columns-g.count) / 2 // a short row is centred
		}
		each.draw(f.page(), diagram.Point{X: column * (slot.width + columnGap), Y: top + float64(row)*(height+rowGap+spacing)}, slot)
	}
	f.y = f.body().height
}

// fillOpening puts under a heading as many figures as fit without shrinking much, and returns how many.
func (f *flow) fillOpening(g grid, figures []figure) int {
	full := g.slot(f.body())
	for part := g; part.count > 0; part.count = (part.rows() - 1) * g.columns {
		first, slot := figures[:min(part.count, len(figures))], part.slot(f.rest())
		slot.height = min(slot.height, full.height)
		shrinking := 0.75
		if part.rows() == 1 {
			shrinking = 0.6 // rather than leave the heading alone
		}
		if leastEase(first, slot) >= 1 && slot.height >= shrinking*tallest(first, full) {
			f.fill(part, slot, first)
			return len(first)
		}
	}
	return 0
}
