package pencil

import (
	"slices"
	"strconv"

	"github.com/cpsolve/cpsolve/puzzles"
	"github.com/cpsolve/cpsolve/puzzles/board"
)

// Hitori's sketch has each cell's number, which is negative if the cell is shaded.
var hitoriDrafter = board.Drafter{
	Size: 8,
	// No clue forces anything by itself until some cell is known.
	Grades: []puzzles.Difficulty{puzzles.Medium, puzzles.Hard, puzzles.Extreme},
	Draw:   drawHitori,
	Redraw: redrawHitori,
	Write: func(d *board.Draft) {
		for _, c := range d.Cells() {
			d.Give(c, strconv.Itoa(max(d.Sketch[c], -d.Sketch[c])))
		}
	},
}

// drawHitori shades all that it can of a Latin square, since room for more shading would be a second solution.
func drawHitori(d *board.Draft) {
	n := max(d.Rows, d.Columns)
	rows, columns, numbers := d.Random.Perm(n), d.Random.Perm(n), d.Random.Perm(n)
	for _, c := range d.Cells() {
		d.Sketch[c] = 1 + numbers[(rows[c.Row]+columns[c.Column])%n]
	}
	shaded := func(c board.Cell) bool { return d.Sketch[c] < 0 }
	for _, c := range d.Shuffled(d.Cells()) {
		if !slices.ContainsFunc(d.Neighbours(c), shaded) && d.IsConnected(func(other board.Cell) bool { return other != c && !shaded(other) }) {
			d.Sketch[c] = -1
		}
	}
	for _, c := range slices.Concat(d.Shuffled(d.Cells()), slices.DeleteFunc(d.Shuffled(d.Cells()), func(c board.Cell) bool { return !shaded(c) })) {
		renumber(d, c)
	}
}

func redrawHitori(d *board.Draft, near board.Cell) {
	for _, c := range d.Near(near, 1) {
		if d.Sketch[c] < 0 {
			renumber(d, c)
			return
		}
	}
}

// renumber gives a shaded cell a number that its lines have in white, and a white cell one that they do not.
func renumber(d *board.Draft, c board.Cell) {
	var taken []int
	for _, other := range slices.Concat(d.Row(c.Row), d.Column(c.Column)) {
		if other != c && d.Sketch[other] > 0 {
			taken = append(taken, d.Sketch[other])
		}
	}
	if d.Sketch[c] < 0 {
		d.Sketch[c] = -taken[d.Random.IntN(len(taken))]
		return
	}
	free := slices.DeleteFunc(d.Random.Perm(max(d.Rows, d.Columns)), func(n int) bool { return slices.Contains(taken, n+1) })
	d.Sketch[c] = free[0] + 1
}
