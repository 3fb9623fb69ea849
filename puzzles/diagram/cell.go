package diagram

import (
	"cmp"

	"github.com/cpsolve/cpsolve/internal/square"
)

// A Cell is a place on a board, counted from 0 at the top left. One outside
// the board is in the margin: row -1 is just above it.
type Cell struct{ Row, Column int }

// String names the cell as people count: "r1c1" is the top left.
func (c Cell) String() string { return square.CellName(c.Row, c.Column) }

// Step returns the next cell in a direction.
func (c Cell) Step(d Direction) Cell {
	switch d {
	case North:
		c.Row--
	case East:
		c.Column++
	case South:
		c.Row++
	case West:
		c.Column--
	}
	return c
}

// A Direction is one of the four ways out of a cell.
type Direction uint8

// The directions, clockwise.
const (
	North Direction = iota
	East
	South
	West
)

// Opposite returns the way back.
func (d Direction) Opposite() Direction { return (d + 2) % 4 }

func (c Cell) compare(other Cell) int {
	return cmp.Or(cmp.Compare(c.Row, other.Row), cmp.Compare(c.Column, other.Column))
}

// before reports whether c comes first in reading order.
func (c Cell) before(other Cell) bool {
	return c.Row < other.Row || c.Row == other.Row && c.Column < other.Column
}
