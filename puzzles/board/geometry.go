package board

import (
	"fmt"
	"iter"
	"slices"
	"strconv"

	"github.com/cpsolve/cpsolve/puzzles/diagram"
)

// A Cell is a place on the board, counted from 0 at the top left.
type Cell = diagram.Cell

// A Direction is one of the four ways out of a cell.
type Direction = diagram.Direction

// The directions.
const (
	North = diagram.North
	East  = diagram.East
	South = diagram.South
	West  = diagram.West
)

// Directions has all four, clockwise.
var Directions = [4]Direction{North, East, South, West}

// Has reports whether a cell is on the board.
func (b *Board) Has(c Cell) bool {
	return uint(c.Row) < uint(b.Rows) && uint(c.Column) < uint(b.Columns)
}

func (b *Board) index(c Cell) int {
	if !b.Has(c) {
		panic(fmt.Sprintf("board: %v is outside the %d×%d board", c, b.Rows, b.Columns))
	}
	return c.Row*b.Columns + c.Column
}

// Cells returns all cells, row by row. Do not change the list.
func (b *Board) Cells() []Cell { return slices.Clip(b.cells) }

// Row returns the cells of a row, from the left. Do not change the list.
func (b *Board) Row(row int) []Cell { return slices.Clip(b.cells[row*b.Columns:][:b.Columns]) }

// Column returns the cells of a column, from the top.
func (b *Board) Column(column int) []Cell { return b.Ray(Cell{Row: -1, Column: column}, South, nil) }

// Lines yields each row and then each column, with its name, such as "row 1".
func (b *Board) Lines() iter.Seq2[string, []Cell] {
	return func(yield func(string, []Cell) bool) {
		for r := range b.Rows {
			if !yield("row "+strconv.Itoa(r+1), b.Row(r)) {
				return
			}
		}
		for c := range b.Columns {
			if !yield("column "+strconv.Itoa(c+1), b.Column(c)) {
				return
			}
		}
	}
}

// Ray returns the cells that lie beyond one in a direction, up to the edge or
// the first that is not open. If open is nil, all are.
func (b *Board) Ray(from Cell, d Direction, open func(Cell) bool) []Cell {
	n := 0
	for c := from.Step(d); b.Has(c) && (open == nil || open(c)); c = c.Step(d) {
		n++
	}
	cells := make([]Cell, n)
	for i := range cells {
		from = from.Step(d)
		cells[i] = from
	}
	return cells
}

// Neighbours returns the cells that share a side with c.
func (b *Board) Neighbours(c Cell) []Cell {
	cells := make([]Cell, 0, 4)
	for _, d := range Directions {
		if next := c.Step(d); b.Has(next) {
			cells = append(cells, next)
		}
	}
	return cells
}

// Touching returns the cells that share a side or a corner with c.
func (b *Board) Touching(c Cell) []Cell {
	square := b.Rectangle(c.Step(North).Step(West), c.Step(South).Step(East))
	return slices.DeleteFunc(square, func(other Cell) bool { return other == c })
}

// Rectangle returns the cells from one corner to the other, row by row, as far as they are on the board.
func (b *Board) Rectangle(topLeft, bottomRight Cell) (cells []Cell) {
	for r := max(topLeft.Row, 0); r <= min(bottomRight.Row, b.Rows-1); r++ {
		for c := max(topLeft.Column, 0); c <= min(bottomRight.Column, b.Columns-1); c++ {
			cells = append(cells, Cell{Row: r, Column: c})
		}
	}
	return cells
}

// Squares yields the cells of each 2×2 square.
func (b *Board) Squares() iter.Seq[[]Cell] {
	return func(yield func([]Cell) bool) {
		for _, c := range b.cells {
			if far := c.Step(East).Step(South); b.Has(far) && !yield([]Cell{c, c.Step(East), c.Step(South), far}) {
				return
			}
		}
	}
}

// Regions returns the cells of each region.
func (b *Board) Regions() (regions [][]Cell) {
	for i, label := range b.Labels {
		for label >= len(regions) {
			regions = append(regions, nil)
		}
		if label >= 0 {
			regions[label] = append(regions[label], b.cells[i])
		}
	}
	return regions
}

// Region returns the place of a cell's region among [Board.Regions], or -1 if it is in none.
func (b *Board) Region(c Cell) int { return b.Labels[b.index(c)] }

// Text returns what stands in a cell, or "" for a blank.
func (b *Board) Text(c Cell) string { return b.Tokens[b.index(c)].Text }

// IsBlank reports whether a cell is on the board, and has nothing in it.
func (b *Board) IsBlank(c Cell) bool { return b.Has(c) && b.Text(c) == "" }

// Blanks returns the cells that have nothing in them.
func (b *Board) Blanks() []Cell {
	return slices.DeleteFunc(slices.Clone(b.cells), func(c Cell) bool { return !b.IsBlank(c) })
}

// Texts yields each cell that is not blank, with what stands in it.
func (b *Board) Texts() iter.Seq2[Cell, string] {
	return func(yield func(Cell, string) bool) {
		for i, c := range b.cells {
			if text := b.Tokens[i].Text; text != "" && !yield(c, text) {
				return
			}
		}
	}
}

// Numbers yields each cell that holds a number, with that number.
func (b *Board) Numbers() iter.Seq2[Cell, int] {
	return func(yield func(Cell, int) bool) {
		for c, text := range b.Texts() {
			if n, err := strconv.Atoi(text); err == nil && !yield(c, n) {
				return
			}
		}
	}
}
