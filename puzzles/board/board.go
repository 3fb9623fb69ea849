// Package board is the kit for pencil puzzles. A [Kind] says what may stand in
// the cells and what that means. Reading, pictures, explanations, steps, hints,
// grades and generating follow from that. docs/tutorial.md builds one.
//
//	func slitherlink(b *board.Board) {
//		fence := b.Fence()
//		for cell, n := range b.Numbers() {
//			b.Clue(cell, constraint.CountOf(fence.Around(cell)...).Eq(n))
//		}
//	}
package board

import (
	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/formats/boards"
	"github.com/cpsolve/cpsolve/internal/hook"
	"github.com/cpsolve/cpsolve/puzzles"
	"github.com/cpsolve/cpsolve/puzzles/diagram"
	"github.com/cpsolve/cpsolve/puzzles/steps"
)

var skipPresolve = hook.SkipPresolve.(func(*engine.Model))

// A Board is one puzzle: its layout, what the player fills in, and the clues and
// rules on that. It is the [puzzles.View] of its own model.
type Board struct {
	*boards.Layout
	// Model is for helper variables. A constraint added to it directly is a rule with no name.
	Model *engine.Model
	// Data, if set, gives a solution for JSON, in place of the form that its entries have.
	Data func(s engine.Solution) any
	// Presolve has the engine simplify the model first. Most boards have too little to spare for that to pay.
	Presolve bool
	// OwnTechniquesOnly leaves the generic techniques out of steps and grades.
	OwnTechniquesOnly bool
	// LatinSquare says that the entries are a square of the digits from 1, so a player's grid is read as a Sudoku is.
	LatinSquare bool

	cells    []Cell
	entries  []Entry
	layers   []layer
	groups   []group
	givens   []steps.Given
	lessons  []steps.Clue
	implied  []engine.Constraint
	derived  []engine.Var // helpers that the entries fix: projecting on them too loses nothing, and is faster
	drawings []func(d *diagram.Diagram)
	never    engine.Lit

	techniques []func(*steps.State) ([]steps.Technique, error)

	finished bool
	direct   int // how many of the model's constraints are in no group
}

// New returns a board with no entries or clues. A [Kind] makes its own.
func New(layout *boards.Layout) *Board {
	b := &Board{Layout: layout, Model: engine.NewModel(), cells: make([]Cell, layout.Rows*layout.Columns)}
	for i := range b.cells {
		b.cells[i] = Cell{Row: i / b.Columns, Column: i % b.Columns}
	}
	return b
}

// Rules ends the description, and returns what [puzzles.Puzzle.Rules] must.
func (b *Board) Rules() (*engine.Model, puzzles.View) {
	if b.finished {
		return b.Model, b
	}
	b.finished = true
	for range b.Model.Constraints() {
		b.direct++
	}
	for i := range b.groups {
		if g := &b.groups[i]; g.Name == "" {
			b.Model.Add(g.constraints...)
		} else {
			b.Model.AddNamed(g.Name, g.constraints...)
		}
	}
	b.Model.Add(b.implied...)
	b.Model.Project(append(b.entryVars(), b.derived...)...)
	if !b.Presolve {
		skipPresolve(b.Model)
	}
	b.Model.NameVars(b.varName)
	return b.Model, b
}

// falsehood returns a literal that never holds, for what lies off the board.
func (b *Board) falsehood() engine.Lit {
	if b.never == (engine.Lit{}) {
		b.never = b.Model.Const(0).True()
	}
	return b.never
}
