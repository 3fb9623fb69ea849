// Package grid helps with puzzles on a square grid: rows, columns, boxes,
// regions and drawing.
//
// A [Grid] describes such a puzzle as data. Return it from a puzzle's Rules as
// the view, and the command draws its solutions, gives them to JSON as lists of
// rows, and shows two side by side.
//
// Cells are numbered row by row, from 0.
package grid

import (
	"fmt"
	"slices"
	"sync"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/formats"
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

	regions []Region
	later   func() []Region
	caged   bool // known without the regions, so that drawing a plain grid needs none
	once    sync.Once
}

// A Region is a clue and the cells that it speaks of.
type Region struct {
	Kind Kind
	// Name is the name under which the clue's constraints went to Model.AddNamed.
	Name string
	// Caption is the clue as the puzzle shows it, such as "11+".
	Caption string
	// Cells are the cells' numbers.
	Cells []int
	// Position is where the clue stands in its file, and Source is the text of that line.
	Position formats.Position
	Source   string
}

// A Kind says how a region is drawn.
type Kind uint8

// The kinds of region.
const (
	Plain Kind = iota // not drawn, unless its cells are marked
	Cage              // with a border, and the caption in the corner of its first cell
	Given             // one cell, which shows the caption while it has no value
)

// New returns the grid with the given cells, row by row. It panics unless there are size×size.
func New(size int, cells []engine.Var) *Grid {
	if size < 1 || len(cells) != size*size {
		panic(fmt.Sprintf("grid.New: %d cells do not make a grid of size %d", len(cells), size))
	}
	return &Grid{Size: size, Cells: cells}
}

// At returns the variable of the cell in a row and a column, both from 0.
func (g *Grid) At(row, column int) engine.Var { return g.Cells[row*g.Size:][:g.Size:g.Size][column] }

// Rows returns the variables of each row.
func (g *Grid) Rows() [][]engine.Var { return Rows(g.Cells, g.Size) }

// Columns returns the variables of each column.
func (g *Grid) Columns() [][]engine.Var { return Columns(g.Cells, g.Size) }

// Boxes returns the variables of each of Sudoku's boxes.
func (g *Grid) Boxes() [][]engine.Var { return Boxes(g.Cells, g.Size) }

// Add describes clues, for drawing and for messages. It adds no constraint.
func (g *Grid) Add(regions ...Region) {
	g.regions = append(g.regions, regions...)
	g.caged = g.caged || slices.ContainsFunc(regions, func(r Region) bool { return r.Kind == Cage })
}

// AddLater is like [Grid.Add] for regions that are all of one kind, but calls
// describe only if they are needed, which saves time on easy puzzles. Only the
// last call counts.
func (g *Grid) AddLater(kind Kind, describe func() []Region) {
	g.later = describe
	g.caged = g.caged || kind == Cage
}

// Regions returns the regions in the order added. Do not change the slice.
func (g *Grid) Regions() []Region {
	g.once.Do(func() {
		switch {
		case g.later == nil:
		case g.regions == nil:
			g.regions = g.later()
		default:
			g.regions = slices.Concat(g.regions, g.later())
		}
	})
	return g.regions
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
