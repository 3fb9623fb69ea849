package board

import (
	"fmt"
	"slices"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/puzzles/diagram"
)

// Edges says of each side of a cell whether a line runs along it or across it.
type Edges struct {
	board *Board
	style edgeStyle
	// west and north are by cell, with a further row and column that close the board.
	west, north []engine.Lit
	visits      []engine.Lit // by cell, made when first asked for
}

type edgeStyle uint8

const (
	loopStyle edgeStyle = iota
	fenceStyle
	wallStyle
)

// newEdges makes an entry of each side that is open, and gives the others the value of closed.
func (b *Board) newEdges(style edgeStyle, ruling diagram.Ruling, closed engine.Lit, open func(c, to Cell) bool) *Edges {
	sides := (b.Rows + 1) * (b.Columns + 1)
	e := &Edges{board: b, style: style, west: slices.Repeat([]engine.Lit{closed}, sides), north: slices.Repeat([]engine.Lit{closed}, sides)}
	for _, c := range b.cells {
		for _, d := range [...]Direction{North, West, East, South} {
			if to := c.Step(d); (d == East || d == South || !b.Has(to)) && open(c, to) {
				*e.slot(c, d) = b.ask(e, c, to, 0, 1).True()
			}
		}
	}
	b.layers = append(b.layers, e)
	b.Draw(func(d *diagram.Diagram) { d.Ruling = ruling })
	return e
}

// Walls has the player divide the board along the sides of its cells. The frame
// is a wall already. In JSON, each cell has the sides with a wall, in the order "nesw".
func (b *Board) Walls() *Edges {
	return b.newEdges(wallStyle, diagram.Dashed, b.falsehood().Not(), func(_, to Cell) bool { return b.Has(to) })
}

// slot returns nil for a side beyond the frame.
func (e *Edges) slot(c Cell, d Direction) *engine.Lit {
	if !e.board.Has(c) && !e.board.Has(c.Step(d)) {
		return nil
	}
	if d == East || d == South {
		c = c.Step(d)
	}
	if d == East || d == West {
		return &e.west[c.Row*(e.board.Columns+1)+c.Column]
	}
	return &e.north[c.Row*(e.board.Columns+1)+c.Column]
}

// At returns the literal that says that there is a line at one side of a cell. Beyond the frame it is false.
func (e *Edges) At(c Cell, d Direction) engine.Lit {
	if slot := e.slot(c, d); slot != nil {
		return *slot
	}
	return e.board.falsehood()
}

// Around returns [Edges.At] for each of the [Directions].
func (e *Edges) Around(c Cell) []engine.Lit {
	return []engine.Lit{e.At(c, North), e.At(c, East), e.At(c, South), e.At(c, West)}
}

func (e *Edges) thing(value int) string {
	return [...]string{"no ", "a "}[value] + [...]string{loopStyle: "line", fenceStyle: "line", wallStyle: "wall"}[e.style]
}

func (e *Edges) say(entry Entry, value int) string {
	what := e.thing(value)
	if entry.outer() {
		return fmt.Sprintf("there is %s %s %v", what, sideWords[entry.direction()], entry.Cell)
	}
	if e.style == loopStyle {
		return fmt.Sprintf("there is %s from %v to %v", what, entry.Cell, entry.To)
	}
	return fmt.Sprintf("there is %s between %v and %v", what, entry.Cell, entry.To)
}

func (e *Edges) draw(d *diagram.Diagram, entry Entry, value int, finished bool) {
	switch {
	case value != 0 && e.style == loopStyle:
		d.Line(entry.Cell, entry.To, 1)
	case value != 0:
		d.Wall(entry.Cell, entry.To)
	case !finished:
		d.Cross(entry.Cell, entry.To)
	}
}

func (e *Edges) data(s engine.Solution) (string, any) {
	if e.style == fenceStyle {
		inside := 0
		return "inside", rows(e.board, func(c Cell) int {
			inside = inside&bit(c.Column > 0) ^ bit(s.IsTrue(e.At(c, West)))
			return inside
		})
	}
	return [...]string{loopStyle: "loop", wallStyle: "walls"}[e.style], rows(e.board, func(c Cell) (sides string) {
		for _, d := range Directions {
			if s.IsTrue(e.At(c, d)) {
				sides += ways[d:][:1]
			}
		}
		return sides
	})
}
