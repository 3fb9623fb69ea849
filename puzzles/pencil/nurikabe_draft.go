package pencil

import (
	"slices"
	"strconv"

	"github.com/cpsolve/cpsolve/puzzles/board"
)

var nurikabeDrafter = board.Drafter{Draw: drawNurikabe, Redraw: redrawNurikabe, Write: writeNurikabe}

// What Nurikabe's sketch has in a cell that is not sea.
const (
	plainLand = 1 + iota
	numberedLand
)

const largestIsland = 7

// drawNurikabe starts with nothing but sea, and drains its pools.
func drawNurikabe(d *board.Draft) {
	for pools := true; pools; {
		pools = false
		for _, corner := range d.Shuffled(d.Cells()) {
			if isPool(d, corner) {
				pools = true
				drain(d, corner)
			}
		}
	}
	for _, c := range d.Shuffled(d.Cells()) {
		if d.Sketch[c] > 0 && len(islandAt(d, c)) == 1 {
			_ = slices.ContainsFunc(d.Shuffled(d.Neighbours(c)), func(next board.Cell) bool { return raise(d, next) })
		}
	}
}

// drain raises a cell of a pool. Where that would cut the sea or join large islands, it floods some land instead.
func drain(d *board.Draft, corner board.Cell) {
	pool := d.Shuffled(d.Rectangle(corner, corner.Step(board.East).Step(board.South)))
	if !slices.ContainsFunc(pool, func(c board.Cell) bool { return raise(d, c) }) {
		flood(d, d.Near(pool[0], 1)[0])
	}
}

func redrawNurikabe(d *board.Draft, near board.Cell) {
	for _, c := range d.Near(near, 1) {
		switch {
		case d.Sketch[c] == 0:
			if slices.ContainsFunc(d.Neighbours(c), func(next board.Cell) bool { return d.Sketch[next] > 0 }) && raise(d, c) {
				return
			}
		case d.Random.IntN(2) == 0 && !wouldPool(d, c) && flood(d, c):
			return
		case len(islandAt(d, c)) > 1:
			numberIsland(d, c)
			return
		}
	}
}

func isPool(d *board.Draft, corner board.Cell) bool {
	square := d.Rectangle(corner, corner.Step(board.East).Step(board.South))
	return len(square) == 4 && !slices.ContainsFunc(square, func(c board.Cell) bool { return d.Sketch[c] > 0 })
}

func wouldPool(d *board.Draft, c board.Cell) bool {
	old := d.Sketch[c]
	defer func() { d.Sketch[c] = old }()
	d.Sketch[c] = 0
	return slices.ContainsFunc(d.Rectangle(c.Step(board.North).Step(board.West), c), func(corner board.Cell) bool { return isPool(d, corner) })
}

// raise makes land of a cell of the sea, if it can.
func raise(d *board.Draft, c board.Cell) bool {
	if d.Sketch[c] > 0 || len(islandAt(d, c)) > largestIsland ||
		!d.IsConnected(func(other board.Cell) bool { return other != c && d.Sketch[other] == 0 }) {
		return false
	}
	numberIsland(d, c)
	return true
}

// flood makes sea of a cell on a coast.
func flood(d *board.Draft, c board.Cell) bool {
	land := slices.DeleteFunc(d.Neighbours(c), func(next board.Cell) bool { return d.Sketch[next] == 0 })
	if d.Sketch[c] == 0 || len(land) == len(d.Neighbours(c)) {
		return false
	}
	d.Sketch[c] = 0
	for _, next := range land {
		numberIsland(d, next)
	}
	return true
}

func islandAt(d *board.Draft, c board.Cell) []board.Cell {
	return d.Area(c, func(other board.Cell) bool { return d.Sketch[other] > 0 })
}

func numberIsland(d *board.Draft, c board.Cell) {
	island := d.Shuffled(islandAt(d, c))
	for _, c := range island {
		d.Sketch[c] = plainLand
	}
	d.Sketch[island[0]] = numberedLand
}

func writeNurikabe(d *board.Draft) {
	for _, c := range d.Cells() {
		if d.Sketch[c] == numberedLand {
			d.Give(c, strconv.Itoa(len(islandAt(d, c))))
		}
	}
}
