package grid

import (
	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/puzzles/board"
	"github.com/cpsolve/cpsolve/puzzles/steps"
)

// Board returns the grid as a board, whose entries are its cells. The model is
// the one that has those cells, and may be nil if the board is only to be drawn.
func (g *Grid) Board(m *engine.Model) *board.Board {
	p := board.Prebuilt{
		Model: m, Rows: g.Size, Columns: g.Size, Cells: g.Cells,
		Diagram: g.Diagram, Reasoning: func() steps.Puzzle { return g.Reasoning(m) },
	}
	g.eachRegion(func(r Region) {
		if r.Name == "" {
			return
		}
		clue := board.Clue{Name: r.Name, Phrase: r.Phrase(), Position: r.Position, Source: r.Source}
		for _, cell := range r.Cells {
			clue.Cells = append(clue.Cells, g.place(cell))
		}
		p.Clues = append(p.Clues, clue)
	})
	return p.Board()
}
