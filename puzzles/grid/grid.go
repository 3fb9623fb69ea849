// Package grid helps with puzzles on a square grid: rows, columns, boxes,
// regions and drawing.
//
// A [Grid] describes such a puzzle as data. Return it from a puzzle's Rules as
// the view, and the command draws its solutions, gives them to JSON as lists of
// rows, and shows two side by side.
//
// Cells are numbered row by row, from 0. A cell outside the grid is a mistake in
// the program, and panics with a message that names it. The command then fails
// that puzzle alone.
//
// # Explanations, steps, hints and grades
//
// Add each clue with [Grid.AddClue], and --explain names those that conflict,
// gives their positions, and marks their cells.
//
// For --steps, --hint and --grade, the view must be the *Grid itself, the puzzle
// must have exactly one solution, and the cells may have up to 64 values among
// them. Each AllDifferent on the cells counts as a line, like a row. All other
// constraints are clues, grouped by name. docs/setting.md describes the reasoning.
package grid

import (
	"fmt"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/puzzles"
)

// A Grid is a square of variables, and the clues that stand on it. Do not
// change it once it is in use as a view.
type Grid struct {
	// Size is the number of rows, and of columns.
	Size int
	// Cells has the Size×Size variables, row by row.
	Cells []engine.Var
	// Boxed says that Sudoku's boxes are to be drawn.
	Boxed bool

	// These are known without the regions, so that drawing a plain grid needs none.
	caged, signed bool

	regions      []Region
	promises     []promise
	firstPromise [1]promise // saves the usual puzzle an allocation
}

// New returns the grid with the given cells, row by row. It panics unless there are size×size.
func New(size int, cells []engine.Var) *Grid {
	if size < 1 || len(cells) != size*size {
		panic(fmt.Sprintf("grid.New: %d cells do not make a grid of size %d", len(cells), size))
	}
	return &Grid{Size: size, Cells: cells}
}

// At returns the variable of the cell in a row and a column, both from 0.
// It panics if that is outside the grid.
func (g *Grid) At(row, column int) engine.Var {
	if min(row, column) < 0 || max(row, column) >= g.Size {
		panic(fmt.Sprintf("grid: row %d, column %d is outside the grid, where both are 0 to %d", row, column, g.Size-1))
	}
	return g.Cells[row*g.Size+column]
}

// Rows returns the variables of each row.
func (g *Grid) Rows() [][]engine.Var { return Rows(g.Cells, g.Size) }

// Columns returns the variables of each column.
func (g *Grid) Columns() [][]engine.Var { return Columns(g.Cells, g.Size) }

// Boxes returns the variables of each of Sudoku's boxes.
func (g *Grid) Boxes() [][]engine.Var { return Boxes(g.Cells, g.Size) }

func (g *Grid) has(cell int) bool { return uint(cell) < uint(len(g.Cells)) }

func (g *Grid) outside(cell int) string {
	return fmt.Sprintf("cell %d is outside the %d×%[2]d grid, whose cells are 0 to %d", cell, g.Size, len(g.Cells)-1)
}

func (g *Grid) checkCells(cells []int) {
	for _, cell := range cells {
		if !g.has(cell) {
			panic("grid: " + g.outside(cell))
		}
	}
}

// Show returns a solution as a [*Filled].
func (g *Grid) Show(solution engine.Solution) puzzles.Answer {
	return &Filled{Grid: g, Values: solution.Values(g.Cells)}
}

// Filled is a grid with a value in every cell: the answer to a grid puzzle.
type Filled struct {
	Grid *Grid
	// Values has the cells' values, row by row.
	Values []int
}

// Text draws the grid with its values.
func (f *Filled) Text() string { return f.Grid.Draw(f.Values, nil) }

// Data returns the values as a list of rows, of type [][]int.
func (f *Filled) Data() any { return Rows(f.Values, f.Grid.Size) }
