package sudoku

import (
	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
	"github.com/cpsolve/cpsolve/formats/cages"
	"github.com/cpsolve/cpsolve/puzzles/internal/sumtable"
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
		if tuples := sumtable.Cage(p.Size, len(vars), sum); tuples != nil {
			m.AddNamed(name, constraint.Table(vars, tuples))
		} else {
			m.AddNamed(name, constraint.AllDifferent(vars...), constraint.DistinctSum(vars, sum, vars))
		}
	}
	return m, g.cells
}
