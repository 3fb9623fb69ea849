package pencil

import (
	"slices"
	"strconv"

	"github.com/cpsolve/cpsolve/puzzles/board"
)

var akariDrafter = board.Drafter{Draw: drawAkari, Redraw: redrawAkari, Write: writeAkari}

// What Akari's sketch has in a cell that is not empty.
const (
	akariWall = 1 + iota
	akariLight
)

func drawAkari(d *board.Draft) {
	for _, c := range d.Shuffled(d.Cells())[:len(d.Cells())/8] {
		setWalls(d, c, akariWall)
	}
	relight(d, nil)
}

func redrawAkari(d *board.Draft, near board.Cell) {
	if c := d.Near(near, 1)[0]; d.Random.IntN(3) == 0 {
		if d.Sketch[c] == akariWall {
			setWalls(d, c, 0)
		} else {
			setWalls(d, c, akariWall)
		}
	}
	relight(d, d.Near(near, 1)[:1])
}

// setWalls keeps the walls symmetric about the centre.
func setWalls(d *board.Draft, c board.Cell, value int) {
	d.Sketch[c], d.Sketch[board.Cell{Row: d.Rows - 1 - c.Row, Column: d.Columns - 1 - c.Column}] = value, value
}

// relight puts lights in the first cells, keeps those that still fit, and lights what is
// left. It prefers cells next to a wall, where a number can tell of them.
func relight(d *board.Draft, first []board.Cell) {
	open := func(c board.Cell) bool { return d.Sketch[c] != akariWall }
	var byWalls []board.Cell
	for _, c := range d.Shuffled(d.Cells()) {
		if d.Sketch[c] == akariLight {
			d.Sketch[c], first = 0, append(first, c)
		} else if !open(c) {
			byWalls = append(byWalls, d.Neighbours(c)...)
		}
	}
	lit := map[board.Cell]bool{}
	for _, c := range slices.Concat(first, d.Shuffled(byWalls), d.Shuffled(d.Cells())) {
		if open(c) && !lit[c] {
			d.Sketch[c] = akariLight
			for _, way := range board.Directions {
				for _, seen := range append(d.Ray(c, way, open), c) {
					lit[seen] = true
				}
			}
		}
	}
}

func writeAkari(d *board.Draft) {
	for _, c := range d.Cells() {
		if d.Sketch[c] == akariWall {
			lights := slices.DeleteFunc(d.Neighbours(c), func(next board.Cell) bool { return d.Sketch[next] != akariLight })
			d.Offer(c, strconv.Itoa(len(lights)), "x")
		}
	}
}
