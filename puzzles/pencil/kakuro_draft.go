package pencil

import (
	"errors"
	"math"
	"math/bits"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/cpsolve/cpsolve/puzzles/board"
)

// Kakuro's sketch has each cell's digit, and 0 for a block.
var kakuroDrafter = board.Drafter{
	Check: func(d *board.Draft) error {
		// In a narrow strip, the blocks that end long runs would cut the white cells apart.
		if min(d.Rows, d.Columns) < 7 && max(d.Rows, d.Columns) > 10 {
			return errors.New("a Kakuro more than 10 cells long must be at least 7 wide")
		}
		return nil
	},
	Draw:   drawKakuro,
	Redraw: redrawKakuro,
	Write:  writeKakuro,
}

const (
	usualRun   = 6 // the longest run that is not worth a further block
	mostAtOnce = 4 // blocks; more make heavy clumps
)

func drawKakuro(d *board.Draft) {
	for !drawBlocks(d) {
		clear(d.Sketch)
	}
	for _, c := range d.Cells() {
		d.Sketch[c] *= 1 + (c.Row+c.Column)%9
	}
	for range 12 {
		for _, c := range d.Shuffled(d.Cells()) {
			pickDigit(d, c, 0)
		}
	}
}

// drawBlocks leaves connected white cells, symmetric about their centre, and reports whether each run has 2 to 9.
func drawBlocks(d *board.Draft) bool {
	inner := d.Rectangle(board.Cell{Row: 1, Column: 1}, board.Cell{Row: d.Rows, Column: d.Columns})
	for _, c := range inner {
		d.Sketch[c] = 1
	}
	longest := func(c board.Cell) int { return max(len(runAt(d, c, board.East)), len(runAt(d, c, board.South))) }
	blocks := 0
	for _, c := range d.Shuffled(inner) {
		if d.Sketch[c] == 0 || longest(c) <= usualRun && blocks > len(inner)/5 {
			continue
		}
		added := addBlocks(d, c, nil)
		if len(added) <= mostAtOnce && d.IsConnected(func(c board.Cell) bool { return d.Sketch[c] > 0 }) {
			blocks += len(added)
			continue
		}
		for _, c := range added {
			d.Sketch[c] = 1
		}
	}
	return !slices.ContainsFunc(inner, func(c board.Cell) bool { return d.Sketch[c] > 0 && longest(c) > 9 })
}

// addBlocks blocks a cell, its opposite, and all that are then alone in a run.
func addBlocks(d *board.Draft, c board.Cell, added []board.Cell) []board.Cell {
	if d.Sketch[c] == 0 || len(added) > mostAtOnce {
		return added
	}
	d.Sketch[c] = 0
	added = addBlocks(d, board.Cell{Row: d.Rows - c.Row, Column: d.Columns - c.Column}, append(added, c))
	for _, way := range board.Directions {
		if next := c.Step(way); d.Sketch[next.Step(way)] == 0 {
			added = addBlocks(d, next, added)
		}
	}
	return added
}

func redrawKakuro(d *board.Draft, near board.Cell) { pickDigit(d, near, d.Sketch[near]) }

// pickDigit prefers a digit whose two sums have few digits in common, which is what a player looks for.
func pickDigit(d *board.Draft, c board.Cell, not int) {
	if d.Sketch[c] == 0 {
		return
	}
	mates := slices.DeleteFunc(append(runAt(d, c, board.East), runAt(d, c, board.South)...), func(mate board.Cell) bool { return mate == c })
	ways := func(mate board.Cell) (own, crossing board.Direction) {
		if mate.Row == c.Row {
			return board.East, board.South
		}
		return board.South, board.East
	}
	crossed := make([]uint, len(mates))
	for i, mate := range mates {
		_, crossing := ways(mate)
		crossed[i] = digitsIn(d, runAt(d, mate, crossing))
	}
	across, down := runAt(d, c, board.East), runAt(d, c, board.South)
	best, least := d.Sketch[c], math.Inf(1)
	for digit := 1; digit <= 9; digit++ {
		if digit == not || slices.ContainsFunc(mates, func(mate board.Cell) bool { return d.Sketch[mate] == digit }) {
			continue
		}
		d.Sketch[c] = digit
		possible := [4]uint{board.East: digitsIn(d, across), board.South: digitsIn(d, down)}
		choices := float64(bits.OnesCount(possible[board.East] & possible[board.South]))
		for i, mate := range mates {
			own, _ := ways(mate)
			choices *= float64(bits.OnesCount(possible[own] & crossed[i]))
		}
		if choices *= d.Random.ExpFloat64(); choices < least {
			best, least = digit, choices
		}
	}
	d.Sketch[c] = best
}

// runAt returns the white cells in line with one.
func runAt(d *board.Draft, c board.Cell, way board.Direction) []board.Cell {
	white := func(c board.Cell) bool { return d.Sketch[c] > 0 }
	return slices.Concat(d.Ray(c, way.Opposite(), white), []board.Cell{c}, d.Ray(c, way, white))
}

func runSum(d *board.Draft, run []board.Cell) (sum int) {
	for _, c := range run {
		sum += d.Sketch[c]
	}
	return sum
}

func digitsIn(d *board.Draft, run []board.Cell) uint { return digitsBySum()[len(run)][runSum(d, run)] }

// digitsBySum has the set of digits that can occur in a run, by its length and its sum.
var digitsBySum = sync.OnceValue(func() *[10][46]uint {
	var table [10][46]uint
	for set := range uint(1 << 9) {
		sum := 0
		for i := range 9 {
			sum += (i + 1) * int(set>>i&1)
		}
		table[bits.OnesCount(set)][sum] |= set
	}
	return &table
})

func writeKakuro(d *board.Draft) {
	for _, c := range d.Cells() {
		if d.Sketch[c] > 0 {
			continue
		}
		var sums [2]string
		for i, way := range [...]board.Direction{board.South, board.East} {
			if first := c.Step(way); d.Sketch[first] > 0 {
				sums[i] = strconv.Itoa(runSum(d, runAt(d, first, way)))
			}
		}
		if d.Give(c, "x"); sums != [2]string{} {
			d.Give(c, strings.Join(sums[:], `\`))
		}
	}
}
