package board

import (
	"fmt"
	"math"
	"slices"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/formats/boards"
	"github.com/cpsolve/cpsolve/puzzles"
	"github.com/cpsolve/cpsolve/puzzles/diagram"
)

// Unknown stands for the value of an entry that has none yet.
const Unknown = math.MinInt

// Draw adds to the picture of the blank puzzle. The function is called for each picture, perhaps on several goroutines.
func (b *Board) Draw(draw func(d *diagram.Diagram)) { b.drawings = append(b.drawings, draw) }

// Diagram returns the puzzle's picture. Values has a value or [Unknown] for each
// of the [Board.Entries], or is nil for the blank puzzle.
func (b *Board) Diagram(values []int) *diagram.Diagram {
	if values != nil && len(values) != len(b.entries) {
		panic(fmt.Sprintf("board: %d values cannot be drawn in %d entries", len(values), len(b.entries)))
	}
	d := diagram.New(b.Rows, b.Columns)
	for _, draw := range b.drawings {
		draw(d)
	}
	d.Answering = true
	finished := !slices.Contains(values, Unknown)
	for i, value := range values {
		if e := b.entries[i]; value != Unknown {
			e.layer.draw(d, e, value, finished)
		}
	}
	return d
}

// SVG draws the blank puzzle, which makes a board a [puzzles.Picture].
func (b *Board) SVG() string { return b.Diagram(nil).SVG() }

// drawLayout draws the cells' texts, the regions and the margins.
func (b *Board) drawLayout(d *diagram.Diagram, drawCell func(*diagram.Diagram, Cell, string)) {
	for c, text := range b.Texts() {
		switch {
		case drawCell != nil:
			drawCell(d, c, text)
		case text == "x":
			d.Put(c, diagram.Block)
		default:
			d.Write(c, text)
		}
	}
	for i, label := range b.Labels {
		for _, way := range [...]Direction{East, South} {
			if next := b.cells[i].Step(way); b.Has(next) && b.Region(next) != label {
				d.Wall(b.cells[i], next)
			}
		}
	}
	drawMargin(d, b.Top, func(line, i, n int) Cell { return Cell{Row: i - n, Column: line} })
	drawMargin(d, b.Left, func(line, i, n int) Cell { return Cell{Row: line, Column: i - n} })
	drawMargin(d, b.Bottom, func(line, i, _ int) Cell { return Cell{Row: b.Rows + i, Column: line} })
	drawMargin(d, b.Right, func(line, i, _ int) Cell { return Cell{Row: line, Column: b.Columns + i} })
}

func drawMargin(d *diagram.Diagram, margin [][]boards.Token, place func(line, i, n int) Cell) {
	for line, clues := range margin {
		for i, clue := range clues {
			d.Write(place(line, i, len(clues)), clue.Text)
		}
	}
}

// Show returns a solution as a [*Solved].
func (b *Board) Show(solution engine.Solution) puzzles.Answer {
	return &Solved{Board: b, solution: solution}
}

// Solved is a board with a value for every entry.
type Solved struct {
	Board *Board

	solution engine.Solution
}

// Values returns the value of each of the [Board.Entries].
func (s *Solved) Values() []int { return s.solution.Values(s.Board.entryVars()) }

// Text draws the solution for a terminal.
func (s *Solved) Text() string { return s.Board.Diagram(s.Values()).Text() }

// SVG draws the solution.
func (s *Solved) SVG() string { return s.Board.Diagram(s.Values()).SVG() }

// Data gives the solution for JSON. Entries of several sorts make an object with a field for each.
func (s *Solved) Data() any {
	if s.Board.Data != nil {
		return s.Board.Data(s.solution)
	}
	fields := map[string]any{}
	for _, l := range s.Board.layers {
		field, data := l.data(s.solution)
		if len(s.Board.layers) == 1 {
			return data
		}
		for name, n := field, 2; fields[field] != nil; n++ {
			field = fmt.Sprint(name, n)
		}
		fields[field] = data
	}
	return fields
}
