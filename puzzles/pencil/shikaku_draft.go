package pencil

import (
	"maps"
	"slices"
	"strconv"

	"github.com/cpsolve/cpsolve/puzzles"
	"github.com/cpsolve/cpsolve/puzzles/board"
)

// Shikaku's sketch has for each cell the place of its rectangle's number among the cells, from 1.
var shikakuDrafter = board.Drafter{
	Draw:   drawShikaku,
	Redraw: redrawShikaku,
	Write: func(d *board.Draft) {
		for _, c := range numbered(d, d.Cells()) {
			d.Give(c, strconv.Itoa(len(tileAt(d, c))))
		}
	},
}

func drawShikaku(d *board.Draft) {
	retile(d, d.Cells())
	for range 2 * (min(d.Difficulty, puzzles.Hard) - puzzles.Easy) {
		for _, c := range d.Shuffled(numbered(d, d.Cells())) {
			loosen(d, tileAt(d, c))
		}
	}
}

// loosen moves a rectangle's number to where it and those around have the most shapes to choose from.
func loosen(d *board.Draft, tile []board.Cell) {
	around, best, most := d.Near(tile[0], 5), tile[0], 0.0
	for _, at := range d.Shuffled(tile) {
		placeNumber(d, tile, at)
		choices, numbers := 1.0, numbered(d, around)
		for _, c := range numbers {
			choices *= float64(countShapes(d, c, numbers))
		}
		if choices > most {
			best, most = at, choices
		}
	}
	placeNumber(d, tile, best)
}

func countShapes(d *board.Draft, c board.Cell, numbers []board.Cell) (n int) {
	area := len(tileAt(d, c))
	for height := 1; height <= area; height++ {
		width := area / height
		for top := max(c.Row-height+1, 0); height*width == area && top <= min(c.Row, d.Rows-height); top++ {
			for left := max(c.Column-width+1, 0); left <= min(c.Column, d.Columns-width); left++ {
				if !slices.ContainsFunc(numbers, func(other board.Cell) bool {
					return other != c && uint(other.Row-top) < uint(height) && uint(other.Column-left) < uint(width)
				}) {
					n++
				}
			}
		}
	}
	return n
}

func redrawShikaku(d *board.Draft, near board.Cell) {
	if d.Random.IntN(3) > 0 {
		old, before := maps.Clone(d.Sketch), len(numbered(d, d.Cells()))
		// Unchecked, this would grind the board into small pieces.
		if retile(d, d.Near(near, 1)[:3]); len(numbered(d, d.Cells())) <= max(before, len(d.Cells())/5) {
			return
		}
		d.Sketch = old
	}
	tile := tileAt(d, near)
	placeNumber(d, tile, d.Shuffled(tile)[0])
}

// numbered returns those of the cells that hold a number.
func numbered(d *board.Draft, cells []board.Cell) []board.Cell {
	return slices.DeleteFunc(slices.Clone(cells), func(c board.Cell) bool { return d.Sketch[c] != 1+c.Row*d.Columns+c.Column })
}

func tileAt(d *board.Draft, c board.Cell) []board.Cell {
	return d.Area(c, func(other board.Cell) bool { return d.Sketch[other] == d.Sketch[c] })
}

func placeNumber(d *board.Draft, tile []board.Cell, at board.Cell) {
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
				if placeNumber(d, tile, d.Shuffled(tile)[0]); len(tile) == 1 {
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
