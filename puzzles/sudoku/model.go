package sudoku

import (
	"slices"
	"sync/atomic"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
	"github.com/cpsolve/cpsolve/formats/cages"
	"github.com/cpsolve/cpsolve/puzzles/grid"
)

// An emptyGrid is what all puzzles of one size share. Set-up is half the cost
// of an easy puzzle, so a batch builds it once.
type emptyGrid struct {
	rules  *engine.Model
	cells  []engine.Var
	names  []string
	givens []atomic.Pointer[engine.Constraint] // by cell and value, made on first use
}

var emptyGrids [cages.MaxSize + 1]atomic.Pointer[emptyGrid]

func emptyGridOf(size int) *emptyGrid {
	if g := emptyGrids[size].Load(); g != nil {
		return g
	}
	m := engine.NewModel()
	g := &emptyGrid{rules: m, cells: m.IntVars(size*size, 1, size), givens: make([]atomic.Pointer[engine.Constraint], size*size*size)}
	for i := range g.cells {
		g.names = append(g.names, grid.CellName(i/size, i%size))
	}
	m.NameVars(func(x engine.Var) string {
		if x.Index() >= len(g.names) {
			return ""
		}
		return g.names[x.Index()]
	})
	m.Add(constraint.AllDifferentEach(slices.Concat(grid.Boxes(g.cells, size), grid.Rows(g.cells, size), grid.Columns(g.cells, size))...))
	emptyGrids[size].Store(g)
	return g
}

// given is shared, since each conversion of a literal to a constraint allocates.
func (g *emptyGrid) given(size, cell, value int) engine.Constraint {
	slot := &g.givens[cell*size+value-1]
	if slot.Load() == nil {
		slot.Store(new(engine.Constraint(g.cells[cell].Eq(value))))
	}
	return *slot.Load()
}

// buildModel returns the rules and the cells, row by row, for givens in which 0 is a blank.
func buildModel(size int, givens []int) (*engine.Model, []engine.Var) {
	g := emptyGridOf(size)
	m := g.rules.Clone()
	for cell, value := range givens {
		if value != 0 {
			m.AddNamed(g.names[cell], g.given(size, cell, value))
		}
	}
	return m, g.cells
}
