package guide

import (
	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/formats/boards"
	"github.com/cpsolve/cpsolve/puzzles/board"
	"github.com/cpsolve/cpsolve/puzzles/diagram"
	"github.com/cpsolve/cpsolve/puzzles/grid"
	"github.com/cpsolve/cpsolve/puzzles/steps"
)

// A playfield is a board or a grid. For a grid, the board has only its cells and clues.
type playfield struct {
	*board.Board
	entries   []board.Entry
	diagram   func(values []int) *diagram.Diagram
	reasoning func() steps.Puzzle
}

func fieldOfBoard(b *board.Board) *playfield {
	return &playfield{b, b.Entries(), b.Diagram, b.Reasoning}
}

// fieldOfGrid takes the model that has the grid's cells, which may be nil if they are only to be drawn.
func fieldOfGrid(g *grid.Grid, m *engine.Model) *playfield {
	b := board.New(&boards.Layout{Rows: g.Size, Columns: g.Size, Tokens: make([]boards.Token, len(g.Cells))})
	f := &playfield{Board: b, diagram: g.Diagram, reasoning: func() steps.Puzzle { return g.Reasoning(m) }}
	for i, c := range b.Cells() {
		f.entries = append(f.entries, board.Entry{Var: g.Cells[i], Cell: c, To: c})
	}
	for _, r := range g.Regions() {
		if r.Name == "" {
			continue
		}
		clue := board.Clue{Name: r.Name, Phrase: r.Phrase(), Position: r.Position, Source: r.Source}
		for _, cell := range r.Cells {
			clue.Cells = append(clue.Cells, b.Cells()[cell])
		}
		b.AddClue(clue)
	}
	return f
}

// These take the place of the board's own methods.

func (f *playfield) Entries() []board.Entry                { return f.entries }
func (f *playfield) Diagram(values []int) *diagram.Diagram { return f.diagram(values) }
func (f *playfield) Reasoning() steps.Puzzle               { return f.reasoning() }
