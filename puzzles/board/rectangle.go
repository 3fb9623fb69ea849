package board

import (
	"slices"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
)

// Rectangle returns the constraints, for a clue, that the walls around a cell enclose one of some
// rectangles, with no wall inside. Each is given by its top left and its bottom right, and must hold the cell.
// For that cell and each that a rectangle covers, it also returns the literal that says that it is inside.
func (e *Edges) Rectangle(around Cell, choices [][2]Cell) (inside map[Cell]engine.Lit, constraints []engine.Constraint) {
	r := &rectangle{walls: e, around: around, inside: map[Cell]engine.Lit{}, supports: map[Cell][]engine.Lit{}, ends: map[cellSide][]engine.Lit{}}
	r.clause(r.covers(around))
	picks := make([]engine.Lit, len(choices))
	for i, corners := range choices {
		picks[i] = e.board.Model.BoolVar().True()
		r.addChoice(picks[i], corners[0], corners[1])
	}
	for _, c := range r.cells {
		r.close(c)
	}
	return r.inside, []engine.Constraint{r.finish(), constraint.ExactlyOne(picks...)}
}

// A rectangle ties each choice to its corners only, and each cell to its neighbours. That
// prunes as well as tying each choice to all its cells, which takes far more clauses.
type rectangle struct {
	bundle
	walls    *Edges
	around   Cell
	cells    []Cell
	inside   map[Cell]engine.Lit
	supports map[Cell][]engine.Lit     // the choices with a corner there, and its neighbours further out
	ends     map[cellSide][]engine.Lit // the choices that end there, in the row or the column of around
}

type cellSide struct {
	Cell
	way Direction
}

func (r *rectangle) isInward(c Cell, d Direction) bool {
	return [...]bool{North: c.Row > r.around.Row, East: c.Column < r.around.Column, South: c.Row < r.around.Row, West: c.Column > r.around.Column}[d]
}

// covers returns a cell's literal, and makes it, with those further in, when first asked.
func (r *rectangle) covers(c Cell) engine.Lit {
	lit, made := r.inside[c]
	if made {
		return lit
	}
	lit = r.walls.board.Model.BoolVar().True()
	r.inside[c], r.cells = lit, append(r.cells, c)
	corner := []engine.Lit{lit}
	for _, d := range Directions {
		if next := c.Step(d); r.isInward(c, d) {
			inner := r.covers(next)
			r.clause(lit.Not(), inner)
			r.clause(lit.Not(), r.walls.At(c, d).Not())
			r.supports[next], corner = append(r.supports[next], lit), append(corner, inner.Not())
		}
	}
	if len(corner) == 3 {
		r.clause(corner...)
	}
	return lit
}

func (r *rectangle) addChoice(pick engine.Lit, first, last Cell) {
	for _, row := range slices.Compact([]int{first.Row, last.Row}) {
		for _, column := range slices.Compact([]int{first.Column, last.Column}) {
			corner := Cell{Row: row, Column: column}
			r.clause(pick.Not(), r.covers(corner))
			r.supports[corner] = append(r.supports[corner], pick)
		}
	}
	row, column := r.around.Row, r.around.Column
	for _, end := range [...]cellSide{
		{Cell{Row: first.Row, Column: column}, North}, {Cell{Row: row, Column: last.Column}, East},
		{Cell{Row: last.Row, Column: column}, South}, {Cell{Row: row, Column: first.Column}, West},
	} {
		r.clause(pick.Not(), r.walls.At(end.Cell, end.way))
		r.ends[end] = append(r.ends[end], pick)
	}
}

// close says what keeps a cell inside, and what lies beyond it.
func (r *rectangle) close(c Cell) {
	outside := r.inside[c].Not()
	r.clause(append(r.supports[c], outside)...)
	for _, d := range Directions {
		wall := r.walls.At(c, d)
		switch next, within := r.inside[c.Step(d)]; {
		case r.isInward(c, d):
		case !within:
			r.clause(outside, wall)
		default:
			r.clause(outside, wall, next)
			if to := c.Step(d); to.Row == r.around.Row || to.Column == r.around.Column {
				r.clause(append(r.ends[cellSide{c, d}], outside, wall.Not())...)
			}
		}
	}
}
