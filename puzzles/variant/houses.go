package variant

import (
	"slices"
	"strconv"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
	"github.com/cpsolve/cpsolve/formats/variants"
	"github.com/cpsolve/cpsolve/puzzles/steps"
)

func labelsOf(p *variants.Puzzle) []int {
	if p.BoxRows == 0 {
		return p.Regions
	}
	labels := make([]int, p.Size*p.Size)
	for cell := range labels {
		labels[cell] = cell/p.Size/p.BoxRows*p.BoxRows + cell%p.Size/p.BoxColumns
	}
	return labels
}

func hasRegions(p *variants.Puzzle) bool { return p.BoxRows > 0 || len(p.Regions) > 0 }

// inRegions reports whether the puzzle has boxes or regions, and the cells are in them.
func inRegions(p *variants.Puzzle, cells []variants.Cell) bool {
	outside := func(c variants.Cell) bool { return p.Regions[c.Row*p.Size+c.Column] < 0 }
	return p.BoxRows > 0 || len(p.Regions) > 0 && !slices.ContainsFunc(cells, outside)
}

// addHouses keeps digits from repeating in a row, a column, a box or a region.
func (g *Grid) addHouses(p *variants.Puzzle) {
	var lines, regions [][]engine.Var
	for _, line := range g.Lines() {
		lines = append(lines, g.Of(line...))
	}
	for _, region := range g.Regions() {
		regions = append(regions, g.Of(region...))
	}
	g.Rule("the houses", constraint.AllDifferentEach(slices.DeleteFunc(slices.Concat(regions, lines), func(house []engine.Var) bool { return len(house) < 2 })...))
	g.InSteps(func() (houses []steps.Clue) {
		nouns := [...]string{"row ", "column ", "box "}
		if p.BoxRows == 0 {
			nouns[2] = "region "
		}
		for kind, list := range [][][]engine.Var{lines[:g.Size], lines[g.Size:], regions} {
			for i, house := range list {
				houses = append(houses, steps.Clue{Name: nouns[kind] + strconv.Itoa(i+1), Constraints: all(constraint.AllDifferent(house...)), Rule: true})
			}
		}
		return houses
	})
}
