package board

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/puzzles/diagram"
	"github.com/cpsolve/cpsolve/puzzles/steps"
)

// Digits are numbers that the player writes in cells. In JSON they are rows, with 0 for a cell that takes none.
type Digits struct {
	board *Board
	vars  []engine.Var // by cell
}

// Digits has the player write a number from lo to hi in each of the given cells.
func (b *Board) Digits(cells []Cell, lo, hi int) *Digits {
	d := &Digits{b, make([]engine.Var, len(b.cells))}
	for _, c := range cells {
		d.vars[b.index(c)] = b.ask(d, c, c, lo, hi)
	}
	b.layers = append(b.layers, d)
	return d
}

// At returns a cell's variable. It panics if the cell takes no number.
func (d *Digits) At(c Cell) engine.Var {
	x := d.vars[d.board.index(c)]
	if x == (engine.Var{}) {
		panic(fmt.Sprintf("board: %v takes no number", c))
	}
	return x
}

// Of returns [Digits.At] for each of the cells.
func (d *Digits) Of(cells ...Cell) []engine.Var {
	vars := make([]engine.Var, len(cells))
	for i, c := range cells {
		vars[i] = d.At(c)
	}
	return vars
}

// Given says that a clue shows a cell's number, so that no step fills it. It adds no constraint.
func (d *Digits) Given(c Cell, value int) {
	x := d.At(c)
	entry := slices.IndexFunc(d.board.entries, func(e Entry) bool { return e.Var == x })
	d.board.givens = append(d.board.givens, steps.Given{Entry: entry, Value: value})
}

func (*Digits) say(e Entry, value int) string { return e.Name() + " = " + strconv.Itoa(value) }

func (*Digits) draw(d *diagram.Diagram, e Entry, value int, _ bool) {
	d.Write(e.Cell, strconv.Itoa(value))
}

func (d *Digits) data(s engine.Solution) (string, any) {
	return "digits", rows(d.board, func(c Cell) int {
		if x := d.vars[d.board.index(c)]; x != (engine.Var{}) {
			return s.Value(x)
		}
		return 0
	})
}
