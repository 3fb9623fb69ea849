package sudoku

import (
	"slices"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
	"github.com/cpsolve/cpsolve/formats/cages"
)

// A cage with more cells or fillings than this gets no table.
const (
	maxTableCells = 6
	maxTableRows  = 3000
)

// buildKillerModel returns the puzzle's rules, and its cells row by row.
func buildKillerModel(p *cages.Puzzle) (*engine.Model, []engine.Var) {
	g := emptyGridOf(p.Size)
	m := g.rules.Clone()
	for _, cage := range p.Cages {
		var vars []engine.Var
		for _, cell := range cage.Cells {
			vars = append(vars, g.cells[cell.Row*p.Size+cell.Column])
		}
		name := cage.Name()
		// A sum out of all reach could overflow, and any other is as impossible.
		sum := int(min(max(cage.Target, 0), int64(len(vars)*p.Size+1)))
		if tuples := g.fillings(len(vars), sum, p.Size); tuples != nil {
			m.AddNamed(name, constraint.Table(vars, tuples))
		} else {
			m.AddNamed(name, constraint.AllDifferent(vars...), constraint.DistinctSum(vars, sum, vars))
		}
	}
	return m, g.cells
}

// fillings returns the ways to fill a cage, or nil if they are too many.
func (g *emptyGrid) fillings(cells, sum, size int) (tuples *constraint.Tuples) {
	if cells > maxTableCells {
		return nil
	}
	if known, ok := g.tables.Load([2]int{cells, sum}); ok {
		return known.(*constraint.Tuples)
	}
	if rows, ok := distinctSums(nil, nil, cells, sum, size); ok {
		tuples = constraint.NewTuples(rows)
	}
	g.tables.Store([2]int{cells, sum}, tuples)
	return tuples
}

// distinctSums appends each way to extend chosen by `cells` further different
// values that add up to sum, unless there are too many.
func distinctSums(rows [][]int, chosen []int, cells, sum, size int) (_ [][]int, ok bool) {
	if cells == 0 {
		return append(rows, slices.Clone(chosen)), len(rows) < maxTableRows
	}
	left := cells - 1
	least, most := left*(left+1)/2, left*(2*size-left+1)/2
	ok = true
	for value := max(1, sum-most); ok && value <= min(size, sum-least); value++ {
		if !slices.Contains(chosen, value) {
			rows, ok = distinctSums(rows, append(chosen, value), left, sum-value, size)
		}
	}
	return rows, ok
}
