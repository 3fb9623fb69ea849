package board

import (
	"cmp"
	"slices"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/puzzles/diagram"
)

// An Entry is one thing that the player decides.
type Entry struct {
	Var engine.Var
	// Cell and To are the same for an entry in a cell. Otherwise the entry lies
	// between them, and To is further right or down, unless it is off the board.
	Cell, To Cell

	layer layer
}

// A layer is all entries of one sort, such as the shading or the loop.
type layer interface {
	say(e Entry, value int) string
	// draw shows that nothing is there only in a puzzle that is not finished.
	draw(d *diagram.Diagram, e Entry, value int, finished bool)
	data(s engine.Solution) (field string, data any)
}

// Name returns "r1c2" for a cell, "r1c2-r1c3" for what lies between two, and
// "r1c2-n" for a side of the board, with the first letter of its direction.
func (e Entry) Name() string {
	switch {
	case e.Cell == e.To:
		return e.Cell.String()
	case e.outer():
		return e.Cell.String() + "-" + ways[e.direction():][:1]
	}
	return e.Cell.String() + "-" + e.To.String()
}

// Sort says how the entry is drawn: as a "digit" or a "mark" in its cell, as a
// "line" between the middles of its two cells, or along the "side" between them.
func (e Entry) Sort() string {
	switch l := e.layer.(type) {
	case *Digits, nil: // a grid's entries have no layer
		return "digit"
	case *Marks:
		return "mark"
	case *Edges:
		if l.style != loopStyle {
			return "side"
		}
	}
	return "line"
}

const ways = "nesw"

func (e Entry) outer() bool {
	edges, ok := e.layer.(*Edges)
	return ok && !edges.board.Has(e.To)
}

func (e Entry) direction() Direction {
	return Direction(slices.IndexFunc(Directions[:], func(d Direction) bool { return e.Cell.Step(d) == e.To }))
}

// Entries returns all that the player decides. Two solutions differ in at least one. Do not change the list.
func (b *Board) Entries() []Entry { return slices.Clip(b.entries) }

func (b *Board) ask(l layer, c, to Cell, lo, hi int) engine.Var {
	x := b.Model.IntVar(lo, hi)
	if len(b.entries) == cap(b.entries) {
		b.entries = slices.Grow(b.entries, len(b.cells))
	}
	b.entries = append(b.entries, Entry{x, c, to, l})
	return x
}

func (b *Board) entryVars() []engine.Var {
	vars := make([]engine.Var, len(b.entries))
	for i := range b.entries {
		vars[i] = b.entries[i].Var
	}
	return vars
}

func (b *Board) varName(x engine.Var) string {
	i, found := slices.BinarySearchFunc(b.entries, x.Index(), func(e Entry, index int) int { return cmp.Compare(e.Var.Index(), index) })
	if !found {
		return ""
	}
	return b.entries[i].Name()
}

// rows returns a value for each cell, as a list of rows.
func rows[T any](b *Board, value func(Cell) T) [][]T {
	values := make([]T, len(b.cells))
	for i, c := range b.cells {
		values[i] = value(c)
	}
	return slices.Collect(slices.Chunk(values, b.Columns))
}
