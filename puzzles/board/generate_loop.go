package board

import "math"

// An outline is a loop, kept as the faces inside it. A fence's faces are the
// cells, and those of a loop through cells lie to the lower right of their middles.
type outline struct {
	rows, columns int
	fence         bool
	inside        []bool
	// spare is how much shorter it may get. A short loop is the easiest to make unique, so a search would shrink it.
	spare int
}

// DrawFence draws a random loop along the sides of the cells, which winds over the whole board.
func (d *Draft) DrawFence() { d.drawOutline(d.Rows, d.Columns, true) }

// DrawLoop draws a random loop through the middles of most cells.
func (d *Draft) DrawLoop() { d.drawOutline(d.Rows-1, d.Columns-1, false) }

func (d *Draft) drawOutline(rows, columns int, fence bool) {
	d.loop = outline{rows: rows, columns: columns, fence: fence, inside: make([]bool, rows*columns)}
	d.loop.inside[rows/2*columns+columns/2] = true
	// The loop gains from length. One through cells also pays for corners, or it would have no straight runs.
	cornerCost := 0.6
	if fence {
		cornerCost = 0.1
	}
	total := 4
	for range 30 * (rows + columns) * rows * columns {
		face := Cell{Row: d.Random.IntN(rows), Column: d.Random.IntN(columns)}
		if length, corners, ok := d.loop.change(face); ok && d.Random.Float64() < math.Exp(float64(length)-cornerCost*float64(corners)) {
			d.loop.flip(face)
			total += length
		}
	}
	d.loop.spare = total - max(total*4/5, (rows+1)*(columns+1)/2)
}

// BendLoop changes the loop or fence a little, near a cell. It keeps most of the length that was drawn.
func (d *Draft) BendLoop(near Cell) {
	left := 1 + d.Random.IntN(3)
	for _, face := range d.Near(near, 2) {
		if length, _, ok := d.loop.change(face); ok && (length >= 0 || d.loop.spare+length >= 0) {
			d.loop.flip(face)
			d.loop.spare += length
			if left--; left == 0 {
				return
			}
		}
	}
}

// Line reports whether the loop leaves a cell in a direction, or the fence runs along that side of it.
func (d *Draft) Line(c Cell, way Direction) bool {
	if d.loop.fence {
		return d.loop.has(c) != d.loop.has(c.Step(way))
	}
	// The faces around the cell's middle, clockwise from the upper left.
	faces := [...]Cell{c.Step(North).Step(West), c.Step(North), c, c.Step(West)}
	return d.loop.has(faces[way]) != d.loop.has(faces[(way+1)%4])
}

// LineCount returns in how many directions [Draft.Line] holds.
func (d *Draft) LineCount(c Cell) (n int) {
	for _, way := range Directions {
		n += bit(d.Line(c, way))
	}
	return n
}

func (o *outline) covers(face Cell) bool {
	return uint(face.Row) < uint(o.rows) && uint(face.Column) < uint(o.columns)
}

func (o *outline) has(face Cell) bool {
	return o.covers(face) && o.inside[face.Row*o.columns+face.Column]
}

func (o *outline) flip(face Cell) { o.inside[face.Row*o.columns+face.Column] = !o.has(face) }

// change says what flipping a face would add, and whether one loop would remain.
func (o *outline) change(face Cell) (length, corners int, ok bool) {
	own, crossings := o.has(face), 0
	for _, way := range Directions {
		next := (way + 1) % 4
		side, corner, nextSide := o.has(face.Step(way)), o.has(face.Step(way).Step(next)), o.has(face.Step(next))
		crossings += bit(side != corner) + bit(corner != nextSide)
		length += 2*bit(side == own) - 1
		corners += 1 - 2*(bit(own)^bit(side)^bit(corner)^bit(nextSide))
	}
	return length, corners, o.covers(face) && crossings == 2 && length != 4 && length != -4
}
