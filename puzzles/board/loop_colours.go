package board

import (
	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
)

// minColoured is the fewest faces on which colours save more search than they cost to set up.
const minColoured = 2500

// colour tells the search that a line is where the loop's inside meets its outside, so that it sees at
// once when an odd number of lines enter an area. The faces form a rectangle, and each entry parts two.
func (e *Edges) colour(rows, columns int, faces func(Entry) (a, b Cell)) {
	if rows*columns < minColoured {
		return
	}
	b := e.board
	inside := b.Model.IntVars(rows*columns, 0, 1)
	b.derived = append(b.derived, inside...)
	isInside := func(face Cell) engine.Lit {
		if uint(face.Row) >= uint(rows) || uint(face.Column) >= uint(columns) {
			return b.falsehood()
		}
		return inside[face.Row*columns+face.Column].True()
	}
	for _, entry := range b.entries {
		if entry.layer == e {
			one, other := faces(entry)
			line, p, q := entry.Var.True(), isInside(one), isInside(other)
			b.Implied(
				constraint.Clause(line.Not(), p, q), constraint.Clause(line.Not(), p.Not(), q.Not()),
				constraint.Clause(line, p.Not(), q), constraint.Clause(line, p, q.Not()))
		}
	}
}
