package board

import (
	"slices"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
	"github.com/cpsolve/cpsolve/internal/hook"
	"github.com/cpsolve/cpsolve/puzzles/diagram"
	"github.com/cpsolve/cpsolve/puzzles/steps"
)

var loopClosure = hook.LoopClosure.(func(nodes int, edges []constraint.Edge) engine.Constraint)

const oneLoop = "the rule of one loop"

// Loop has the player draw one loop through the middles of some of the given
// cells. In JSON, each cell has its ways out, in the order "nesw".
func (b *Board) Loop(cells []Cell) *Edges {
	open := make([]bool, len(b.cells))
	for _, c := range cells {
		open[b.index(c)] = true
	}
	e := b.newEdges(loopStyle, diagram.Dashed, b.falsehood(), func(c, to Cell) bool { return b.Has(to) && open[b.index(c)] && open[b.index(to)] })
	e.close(len(b.cells), func(entry Entry) (int, int) { return b.index(entry.Cell), b.index(entry.To) })
	if slices.Contains(open, false) {
		return e // faces that no entry parts would be free to differ
	}
	e.colour(b.Rows-1, b.Columns-1, func(entry Entry) (Cell, Cell) {
		// The place between four cells goes by the one to its upper left.
		if entry.Cell.Row == entry.To.Row {
			return entry.Cell, entry.Cell.Step(North)
		}
		return entry.Cell, entry.Cell.Step(West)
	})
	return e
}

// Fence has the player draw one loop along the sides of the cells. In JSON it is rows, with 1 inside the loop.
func (b *Board) Fence() *Edges {
	e := b.newEdges(fenceStyle, diagram.Dotted, b.falsehood(), func(_, _ Cell) bool { return true })
	stride := b.Columns + 1
	e.close((b.Rows+1)*stride, func(entry Entry) (int, int) {
		// A corner has the number of the cell to its lower right.
		corner := max(entry.Cell.Row, entry.To.Row)*stride + max(entry.Cell.Column, entry.To.Column)
		if entry.Cell.Row == entry.To.Row {
			return corner, corner + stride
		}
		return corner, corner + 1
	})
	e.colour(b.Rows, b.Columns, func(entry Entry) (Cell, Cell) { return entry.Cell, entry.To })
	return e
}

// close adds the rule that the lines make one loop, on a graph in which each entry joins two nodes.
func (e *Edges) close(nodes int, ends func(Entry) (a, b int)) {
	var edges []constraint.Edge
	var lits []engine.Lit
	for _, entry := range e.board.entries {
		if entry.layer == e {
			a, b := ends(entry)
			edges, lits = append(edges, constraint.Edge{A: a, B: b, Lit: entry.Var.True()}), append(lits, entry.Var.True())
		}
	}
	e.board.Model.LookAhead()
	e.board.Rule(oneLoop, constraint.Loop(nodes, edges), constraint.Clause(lits...))
	// In a what-if the whole constraint would follow a line round the board, and call that one deduction.
	e.board.groups[len(e.board.groups)-1].taught = []engine.Constraint{loopClosure(nodes, edges), constraint.Clause(lits...)}
}

// Visits returns the literal that says that there is a line at some side of a cell.
func (e *Edges) Visits(c Cell) engine.Lit {
	b := e.board
	if e.visits == nil {
		e.visits = make([]engine.Lit, len(b.cells))
	}
	visits := &e.visits[b.index(c)]
	if *visits == (engine.Lit{}) {
		*visits = b.Model.BoolVar().True()
		definition := []engine.Constraint{constraint.Clause(append(e.Around(c), visits.Not())...)}
		for _, line := range e.Around(c) {
			definition = append(definition, constraint.Clause(line.Not(), *visits))
		}
		b.Rule("the way through "+c.String(), definition...)
	}
	return *visits
}

// lessons says for each node that a line neither ends nor branches there. The
// loop's own constraint knows that, but could not name the place in a step.
func (e *Edges) lessons() (clues []steps.Clue) {
	add := func(place string, lines ...engine.Lit) {
		count := constraint.CountOf(lines...)
		rule := steps.Clue{Name: "the loop at " + place, Rule: true, Constraints: []engine.Constraint{count.Le(2), constraint.Xor(append(lines, e.board.falsehood().Not())...)}}
		clues = append(clues, rule)
	}
	b := e.board
	switch e.style {
	case loopStyle:
		for _, c := range b.cells {
			add(c.String(), e.Around(c)...)
		}
	case fenceStyle:
		for corner := range (b.Rows + 1) * (b.Columns + 1) {
			c := Cell{Row: corner / (b.Columns + 1), Column: corner % (b.Columns + 1)}
			far, near := c.Step(North).Step(West), Cell{Row: min(c.Row, b.Rows-1), Column: min(c.Column, b.Columns-1)}
			place := "the " + [...]string{"top", "bottom"}[c.Row-near.Row] + " " + [...]string{"left", "right"}[c.Column-near.Column] + " of " + near.String()
			add(place, e.At(c, North), e.At(c, West), e.At(far, East), e.At(far, South))
		}
	}
	return clues
}
