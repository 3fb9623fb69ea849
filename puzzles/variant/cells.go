package variant

import (
	"slices"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
	"github.com/cpsolve/cpsolve/puzzles/board"
)

func (c Clue) numbersOr(usual ...int) []int {
	if len(c.Numbers) == 0 {
		return usual
	}
	return c.Numbers
}

func (g *Grid) cellsWhere(chosen func(board.Cell) bool) []board.Cell {
	return slices.DeleteFunc(slices.Clone(g.Cells()), func(c board.Cell) bool { return !chosen(c) })
}

func (g *Grid) only(cell board.Cell, allowed func(digit int) bool) (constraints []engine.Constraint) {
	for digit := 1; digit <= g.Size; digit++ {
		if !allowed(digit) {
			constraints = append(constraints, g.At(cell).Ne(digit))
		}
	}
	return constraints
}

func (g *Grid) different(groups ...[]board.Cell) (constraints []engine.Constraint) {
	for _, cells := range groups {
		constraints = append(constraints, constraint.AllDifferent(g.Of(cells...)...))
	}
	return constraints
}

// disjointGroups counts the places of a region row by row, whatever its shape.
func (g *Grid) disjointGroups() (groups [][]board.Cell) {
	for _, region := range g.Regions() {
		for place, cell := range region {
			if place == len(groups) {
				groups = append(groups, nil)
			}
			groups[place] = append(groups[place], cell)
		}
	}
	return groups
}

// including requires up to four digits among the cells around a corner.
func (g *Grid) including(cells []board.Cell, digits []int) []engine.Constraint {
	if len(digits) == 1 {
		var places []engine.Lit
		for _, x := range g.Of(cells...) {
			places = append(places, x.Eq(digits[0]))
		}
		return all(constraint.Clause(places...))
	}
	var wanted [4]int
	copy(wanted[:], slices.Sorted(slices.Values(digits)))
	return all(constraint.Table(g.Of(cells...), tuplesWhere(wanted, g.Size, len(cells), func(filling []int) bool {
		missing := wanted
		for _, digit := range filling {
			if i := slices.Index(missing[:], digit); i >= 0 {
				missing[i] = 0
			}
		}
		return missing == [4]int{}
	})))
}
