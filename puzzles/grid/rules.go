package grid

import (
	"context"
	"fmt"
	"iter"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
	"github.com/cpsolve/cpsolve/formats/cages"
)

// Latin adds to m a new grid in which every row and every column holds each of
// the values 1 to size once. It names the new variables for their cells, and
// leaves other names as they are. It panics if size is less than 1.
func Latin(m *engine.Model, size int) *Grid {
	if size < 1 {
		panic(fmt.Sprintf("grid.Latin: the size must be at least 1, not %d", size))
	}
	g := New(size, m.IntVars(size*size, 1, size))
	for _, line := range append(g.Rows(), g.Columns()...) {
		m.Add(constraint.AllDifferent(line...))
	}
	m.NameVars(func(x engine.Var) string {
		if cell := x.Index() - g.Cells[0].Index(); cell >= 0 && cell < len(g.Cells) {
			return CellName(cell/size, cell%size)
		}
		return ""
	})
	return g
}

// Vars returns the variables of the cells with the given numbers. It panics if one is outside the grid.
func (g *Grid) Vars(cells ...int) []engine.Var {
	g.checkCells(cells)
	vars := make([]engine.Var, len(cells))
	for i, cell := range cells {
		vars[i] = g.Cells[cell]
	}
	return vars
}

// Cages describes the cages of a puzzle that package cages has read. A cage is
// named for its label, or else for its first cell.
func Cages(p *cages.Puzzle) iter.Seq[Region] {
	return func(yield func(Region) bool) {
		cells := make([]int, 0, p.Size*p.Size)
		for i := range p.Cages {
			cage, first := &p.Cages[i], len(cells)
			for _, cell := range cage.Cells {
				cells = append(cells, cell.Row*p.Size+cell.Column)
			}
			r := Region{
				Kind: Cage, Name: cage.Name(), Caption: cage.Clue(), Cells: cells[first:len(cells):len(cells)],
				Position: cage.Position, Source: cage.Source,
			}
			if !yield(r) {
				return
			}
		}
	}
}

// Solve is [engine.Solve] for the model that has g's cells. It yields each solution as a list of rows.
func (g *Grid) Solve(ctx context.Context, m *engine.Model, options ...engine.Option) iter.Seq2[[][]int, error] {
	return func(yield func([][]int, error) bool) {
		for solution, err := range engine.Solve(ctx, m, options...) {
			var rows [][]int
			if err == nil {
				rows = Rows(solution.Values(g.Cells), g.Size)
			}
			if !yield(rows, err) {
				return
			}
		}
	}
}
