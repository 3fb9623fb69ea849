package guide

import (
	"github.com/cpsolve/cpsolve/puzzles"
	"github.com/cpsolve/cpsolve/puzzles/board"
	"github.com/cpsolve/cpsolve/puzzles/diagram"
	"github.com/cpsolve/cpsolve/puzzles/grid"
)

// A Difference is where two solutions of one puzzle part.
type Difference struct {
	// Entries are the places, among the puzzle's entries, of those that differ.
	Entries []int
	// Diagrams show each solution with those entries highlighted, and Legend says so under their text.
	Diagrams [2]*diagram.Diagram
	Legend   string
}

// Compare returns nil unless both answers are from one board or one grid.
func Compare(first, second puzzles.Answer) *Difference {
	switch a := first.(type) {
	case *board.Solved:
		if b, ok := second.(*board.Solved); ok && a.Board == b.Board {
			return compare(fieldOfBoard(a.Board), a.Values(), b.Values())
		}
	case *grid.Filled:
		if b, ok := second.(*grid.Filled); ok && a.Grid == b.Grid {
			return compare(fieldOfGrid(a.Grid, nil), a.Values, b.Values)
		}
	}
	return nil
}

func compare(b *playfield, first, second []int) *Difference {
	d := &Difference{Legend: "The cells that differ are in brackets."}
	for i, e := range b.Entries() {
		if first[i] == second[i] {
			continue
		}
		if d.Entries = append(d.Entries, i); e.Cell != e.To {
			d.Legend = "What differs is in brackets."
		}
	}
	d.Diagrams = [2]*diagram.Diagram{highlight(b, first, d.Entries), highlight(b, second, d.Entries)}
	return d
}
