package pencil

import (
	"maps"
	"slices"
	"strconv"

	"github.com/cpsolve/cpsolve/puzzles/board"
)

// Shikaku's sketch has for each cell the place of its rectangle's number among the cells, from 1.
var shikakuDrafter = board.Drafter{
	Draw:   func(d *board.Draft) { retile(d, d.Cells()) },
	Redraw: redrawShikaku,
	Write: func(d *board.Draft) {
		for i, c := range d.Cells() {
			if d.Sketch[c] == i+1 {
				d.Give(c, strconv.Itoa(len(tileAt(d, c))))
			}
		}
	},
}

func redrawShikaku(d *board.Draft, near board.Cell) {
	if d.Random.IntN(3) > 0 {
		old, before := maps.Clone(d.Sketch), countTiles(d)
		// Unchecked, this would grind the board into small pieces.
		if retile(d, d.Near(near, 1)[:3]); countTiles(d) <= max(before, len(d.Cells())/5) {
			return
		}
		d.Sketch = old
	}
	placeNumber(d, tileAt(d, near))
}

func countTiles(d *board.Draft) (n int) {
	for i, c := range d.Cells() {
		if d.Sketch[c] == i+1 {
			n++
		}
	}
	return n
}

func tileAt(d *board.Draft, c board.Cell) []board.Cell {
	return d.Area(c, func(other board.Cell) bool { return d.Sketch[other] == d.Sketch[c] })
}

func placeNumber(d *board.Draft, tile []board.Cell) {
	at := tile[d.Random.IntN(len(tile))]
	for _, c := range tile {
		d.Sketch[c] = 1 + at.Row*d.Columns + at.Column
	}
}

// retile replaces the rectangles on some cells, and then those around any cell that is left alone.
func retile(d *board.Draft, cells []board.Cell) {
	for round := 0; round < 20 && len(cells) > 0; round++ {
		for _, c := range cells {
			if d.Sketch[c] != 0 {
				for _, covered := range tileAt(d, c) {
					d.Sketch[covered] = 0
				}
			}
		}
		cells = nil
		for _, c := range d.Cells() {
			if d.Sketch[c] == 0 {
				tile := randomTile(d, c)
				if placeNumber(d, tile); len(tile) == 1 {
					cells = append(cells, c, d.Shuffled(d.Neighbours(c))[0])
				}
			}
		}
	}
}

// randomTile returns a free rectangle with the given top left. It prefers stout
// ones, whose numbers leave a choice of shapes.
func randomTile(d *board.Draft, corner board.Cell) []board.Cell {
	largest := min((d.Rows+d.Columns)*4/5, 20)
	tile, total := []board.Cell{corner}, 0
	for height := 1; height <= largest; height++ {
		for width := 1; height*width <= largest; width++ {
			far := board.Cell{Row: corner.Row + height - 1, Column: corner.Column + width - 1}
			cells := d.Rectangle(corner, far)
			if !d.Has(far) || slices.ContainsFunc(cells, func(c board.Cell) bool { return d.Sketch[c] != 0 }) {
				break
			}
			weight := 1
			if min(height, width) > 1 {
				weight = 6
			}
			if total += weight; len(tile) == 1 || d.Random.IntN(total) < weight {
				tile = cells
			}
		}
	}
	return tile
}
