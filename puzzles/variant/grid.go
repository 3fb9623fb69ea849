package variant

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/cpsolve/cpsolve/engine/constraint"
	"github.com/cpsolve/cpsolve/formats/boards"
	"github.com/cpsolve/cpsolve/formats/variants"
	"github.com/cpsolve/cpsolve/puzzles/board"
	"github.com/cpsolve/cpsolve/puzzles/diagram"
	"github.com/cpsolve/cpsolve/puzzles/latin"
)

// A Grid is a puzzle whose rules are being added.
type Grid struct {
	*board.Board
	// Digits has the cells' variables, whose values are 1 to Size.
	*board.Digits
	Size int
}

// Board returns a puzzle as a finished board.
func Board(p *variants.Puzzle, rules []Rule) (*board.Board, error) {
	labels := p.Regions
	for cell := 0; p.BoxRows > 0 && cell < p.Size*p.Size; cell++ {
		labels = append(labels, cell/p.Size/p.BoxRows*p.BoxRows+cell%p.Size/p.BoxColumns)
	}
	b := board.New(&boards.Layout{Rows: p.Size, Columns: p.Size, Tokens: make([]boards.Token, p.Size*p.Size), Labels: labels})
	g := &Grid{b, b.Digits(b.Cells(), 1, p.Size), p.Size}
	for name, line := range b.Lines() {
		b.Rule(name, constraint.AllDifferent(g.Of(line...)...))
	}
	for i, region := range b.Regions() {
		b.Rule("box "+strconv.Itoa(i+1), constraint.AllDifferent(g.Of(region...)...))
	}
	b.Draw(func(d *diagram.Diagram) { d.Divide(labels) })
	b.Techniques(latin.Techniques)
	for n, read := range p.Clues {
		i := slices.IndexFunc(rules, func(r Rule) bool { return r.Name == read.Rule })
		if i < 0 || rules[i].Means == nil {
			return nil, fmt.Errorf("there is no rule %q", read.Rule)
		}
		c := Clue{onBoard(read.Cells), onBoard(read.Head), read.Numbers}
		b.AddClue(board.Clue{Name: read.Rule + " " + strconv.Itoa(n), Cells: c.Cells, Position: read.Position, Source: read.Source}, rules[i].Means(g, c)...)
		if rules[i].Draw != nil {
			b.Draw(func(d *diagram.Diagram) { rules[i].Draw(d, c) })
		}
	}
	b.Rules()
	return b, nil
}

func onBoard(cells []variants.Cell) []board.Cell {
	converted := make([]board.Cell, len(cells))
	for i, c := range cells {
		converted[i] = board.Cell(c)
	}
	return converted
}
