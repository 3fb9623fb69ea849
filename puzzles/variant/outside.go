package variant

import (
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

func sandwich(g *Grid, c Clue) []engine.Constraint {
	return all(constraint.Regular(g.Of(c.Cells...), -1, func(state, digit int) (int, bool) {
		crust := digit == 1 || digit == g.Size
		switch {
		case state == -2 || state == -1 && !crust:
			return state, !crust
		case state == -1:
			return 0, true
		case crust:
			return -2, state == c.Numbers[0]
		}
		return state + digit, state+digit <= c.Numbers[0]
	}, func(state int) bool { return state == -2 }))
}

func xSum(g *Grid, c Clue) (constraints []engine.Constraint) {
	vars := g.Of(c.Cells...)
	for x := 1; x <= g.Size; x++ {
		constraints = append(constraints, constraint.Implies(vars[0].Eq(x), constraint.Sum(vars[:x], g.withinReach(c.Cells, c.Numbers[0]))))
	}
	return constraints
}
