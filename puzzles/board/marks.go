package board

import (
	"slices"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
	"github.com/cpsolve/cpsolve/puzzles/diagram"
)

// Marks says of each cell whether it has a mark, such as shading or a star.
// In JSON they are rows, with 1 for a mark.
type Marks struct {
	board           *Board
	lits            []engine.Lit // by cell
	symbol          diagram.Symbol
	present, absent string
}

// Shading has the player shade some of the given cells.
func (b *Board) Shading(cells []Cell) *Marks {
	return b.Marks(cells, diagram.Shade, "is shaded", "is not shaded")
}

// Marks has the player put a symbol in some of the given cells. The words follow
// a cell's name in a step, as "has a star" and "has no star" do.
func (b *Board) Marks(cells []Cell, symbol diagram.Symbol, present, absent string) *Marks {
	m := &Marks{b, slices.Repeat([]engine.Lit{b.falsehood()}, len(b.cells)), symbol, present, absent}
	for _, c := range cells {
		m.lits[b.index(c)] = b.ask(m, c, c, 0, 1).True()
	}
	b.layers = append(b.layers, m)
	return m
}

// At returns the literal that says that a cell is marked. Off the board it is false.
func (m *Marks) At(c Cell) engine.Lit {
	if !m.board.Has(c) {
		return m.board.falsehood()
	}
	return m.lits[m.board.index(c)]
}

// Of returns [Marks.At] for each of the cells.
func (m *Marks) Of(cells ...Cell) []engine.Lit {
	lits := make([]engine.Lit, len(cells))
	for i, c := range cells {
		lits[i] = m.At(c)
	}
	return lits
}

// Count returns how many of the cells are marked.
func (m *Marks) Count(cells ...Cell) constraint.Expr { return constraint.CountOf(m.Of(cells...)...) }

// Not returns the cells of the board that have no mark.
func (m *Marks) Not() *Marks {
	others := &Marks{board: m.board, lits: make([]engine.Lit, len(m.lits))}
	for i, l := range m.lits {
		others.lits[i] = l.Not()
	}
	return others
}

// Connected adds the rule that the marked cells form one area, or that there are none.
// The phrase names the rule in a step, as "the rule that the sea stays connected" does.
func (m *Marks) Connected(phrase string) {
	m.board.Rule(phrase, constraint.Connected(m.lits, m.board.adjacency()))
}

// adjacency returns an edge for each side between two cells, which are numbered row by row.
func (b *Board) adjacency() []constraint.Edge {
	edges := make([]constraint.Edge, 0, 2*len(b.cells))
	for i, c := range b.cells {
		for _, d := range [...]Direction{East, South} {
			if next := c.Step(d); b.Has(next) {
				edges = append(edges, constraint.Edge{A: i, B: b.index(next)})
			}
		}
	}
	return edges
}

// Apart adds the rule that no two marked cells share a side. The phrase
// names it in a step, as "the rule that shaded cells do not touch" does.
func (m *Marks) Apart(phrase string) {
	for _, c := range m.board.cells {
		// Steps get each side twice, so that one of them clears all around a marked cell.
		var all, later []engine.Constraint
		for _, next := range m.board.Neighbours(c) {
			side := constraint.AtMostOne(m.At(c), m.At(next))
			if all = append(all, side); m.board.index(next) > m.board.index(c) {
				later = append(later, side)
			}
		}
		m.board.addGroup(group{Clue: Clue{Phrase: phrase + " around " + c.String()}, constraints: later, taught: all})
	}
}

func (m *Marks) say(e Entry, value int) string {
	if value == 0 {
		return e.Name() + " " + m.absent
	}
	return e.Name() + " " + m.present
}

func (m *Marks) draw(d *diagram.Diagram, e Entry, value int, finished bool) {
	if value != 0 {
		d.Put(e.Cell, m.symbol)
	} else if !finished {
		d.Put(e.Cell, diagram.Dot)
	}
}

func (m *Marks) data(s engine.Solution) (string, any) {
	return "marks", rows(m.board, func(c Cell) int { return bit(s.IsTrue(m.At(c))) })
}

func bit(set bool) int {
	if set {
		return 1
	}
	return 0
}
