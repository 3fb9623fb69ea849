package variant

import (
	"math/bits"
	"slices"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
)

// skyscraper reads a line with three numbers for its state: the cells so far, the tallest of them, and how many are seen.
func skyscraper(g *Grid, c Clue) []engine.Constraint {
	size, wanted, base := g.Size, c.Numbers[0], g.Size+1
	return all(constraint.Regular(g.Of(c.Cells...), 0, func(state, height int) (int, bool) {
		read, tallest, seen := state%base+1, state/base%base, state/base/base
		if height == tallest {
			return 0, false
		}
		if height > tallest {
			tallest, seen = height, seen+1
		}
		// The heights so far all differ, so the tallest is at least their number.
		return (seen*base+tallest)*base + read, tallest >= read && seen+min(size-tallest, 1) <= wanted && seen+size-tallest >= wanted
	}, func(int) bool { return true }))
}

// setsWithSum returns the subsets of some digits that add up to total.
func setsWithSum(digits uint32, total int) (sets []uint32) {
	if total == 0 {
		return []uint32{0}
	}
	for rest := digits; rest != 0; {
		highest := bits.Len32(rest) - 1
		if rest &^= 1 << highest; highest <= total && total <= highest*(highest+1)/2 {
			for _, set := range setsWithSum(rest, total-highest) {
				sets = append(sets, set|1<<highest)
			}
		}
	}
	return sets
}

func sandwich(g *Grid, c Clue) []engine.Constraint {
	total, fillings := g.withinReach(c.Cells, c.Numbers[0]), digitsFrom(2, g.Size-1)
	return all(g.match(c.Cells, shape{rule: "sandwich", number: total}, g.Size, func() (rows [][]uint32) {
		for _, inside := range setsWithSum(fillings, total) {
			n, outside := bits.OnesCount32(inside), []uint32{fillings &^ inside}
			for before := range g.Size - n - 1 {
				row := slices.Concat(slices.Repeat(outside, before), []uint32{1 << 1}, slices.Repeat([]uint32{inside}, n), []uint32{1 << g.Size}, slices.Repeat(outside, g.Size-n-2-before))
				mirrored := slices.Clone(row)
				slices.Reverse(mirrored)
				rows = append(rows, row, mirrored)
			}
		}
		return rows
	}))
}

func xSum(g *Grid, c Clue) []engine.Constraint {
	total := g.withinReach(c.Cells, c.Numbers[0])
	return all(g.match(c.Cells, shape{rule: "x-sum", number: total}, g.Size, func() (rows [][]uint32) {
		digits := digitsFrom(1, g.Size)
		for _, summed := range setsWithSum(digits, total) {
			if x := bits.OnesCount32(summed); summed>>x&1 != 0 {
				rows = append(rows, slices.Concat([]uint32{1 << x}, slices.Repeat([]uint32{summed &^ (1 << x)}, x-1), slices.Repeat([]uint32{digits &^ summed}, g.Size-x)))
			}
		}
		return rows
	}))
}
