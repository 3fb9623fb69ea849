package variants

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/cpsolve/cpsolve/internal/square"
)

func (c Cell) name() string { return square.CellName(c.Row, c.Column) }

func cellNamed(name string) (Cell, bool) {
	row, column, rest, ok := square.CutCell(name)
	return Cell{row, column}, ok && rest == ""
}

func isCellName(text string) bool {
	_, ok := cellNamed(text)
	return ok
}

func (c Cell) offGrid(size int) string {
	return fmt.Sprintf("cell %s is outside the %d×%d grid", c.name(), size, size)
}

func (c Cell) plus(step Cell) Cell { return Cell{c.Row + step.Row, c.Column + step.Column} }
func (c Cell) less(step Cell) Cell { return Cell{c.Row - step.Row, c.Column - step.Column} }

func (c Cell) within(size int) bool { return min(c.Row, c.Column) >= 0 && max(c.Row, c.Column) < size }

func (c Cell) compare(d Cell) int { return cmp.Or(c.Row-d.Row, c.Column-d.Column) }

// towards gives a king's step from c in the direction of d.
func (c Cell) towards(d Cell) Cell {
	return Cell{cmp.Compare(d.Row, c.Row), cmp.Compare(d.Column, c.Column)}
}

// touches reports whether two cells share a side or a corner.
func (c Cell) touches(d Cell) bool { return c != d && c.plus(c.towards(d)) == d }

func (c Cell) sharesSide(d Cell) bool {
	return c.touches(d) && (c.Row == d.Row || c.Column == d.Column)
}

// ray gives the cells after c, a step apart, up to the edge of the grid.
func (c Cell) ray(step Cell, size int) (cells []Cell) {
	for c = c.plus(step); c.within(size) && step != (Cell{}); c = c.plus(step) {
		cells = append(cells, c)
	}
	return cells
}

// cellsBetween gives the rectangle with two opposite corners, row by row, from the first to the last.
func cellsBetween(first, last Cell) (cells []Cell) {
	step := first.towards(last)
	for c := first; ; {
		switch cells = append(cells, c); {
		case c == last:
			return cells
		case c.Column == last.Column:
			c = Cell{c.Row + step.Row, first.Column}
		default:
			c.Column += step.Column
		}
	}
}

// follows reports whether a path can go on to c from one of the cells, or start there if there are none.
func (c Cell) follows(from []Cell) bool {
	return len(from) == 0 || slices.Contains(from, c) || slices.ContainsFunc(from, c.touches)
}
