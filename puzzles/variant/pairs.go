package variant

import (
	"slices"
	"sync"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
	"github.com/cpsolve/cpsolve/puzzles/board"
)

// Each of these has one of a move and its reverse.
var (
	sideMoves   = []board.Cell{{Column: 1}, {Row: 1}}
	cornerMoves = []board.Cell{{Row: 1, Column: -1}, {Row: 1, Column: 1}}
	knightMoves = []board.Cell{{Row: 1, Column: -2}, {Row: 1, Column: 2}, {Row: 2, Column: -1}, {Row: 2, Column: 1}}
)

// pairsApart returns each two cells that are one of the moves apart.
func (g *Grid) pairsApart(moves []board.Cell) [][2]board.Cell {
	pairs := make([][2]board.Cell, 0, len(moves)*g.Size*g.Size)
	for _, from := range g.Cells() {
		for _, move := range moves {
			if to := (board.Cell{Row: from.Row + move.Row, Column: from.Column + move.Column}); g.Has(to) {
				pairs = append(pairs, [2]board.Cell{from, to})
			}
		}
	}
	return pairs
}

// differAcross leaves out the pairs that a region keeps apart already.
func (g *Grid) differAcross(moves []board.Cell) (constraints []engine.Constraint) {
	for _, pair := range g.pairsApart(moves) {
		if region := g.regionAt(pair[0]); region < 0 || region != g.regionAt(pair[1]) {
			constraints = append(constraints, constraint.AllDifferent(g.Of(pair[:]...)...))
		}
	}
	return constraints
}

// A measure gives a number to two different digits.
type measure uint8

const (
	differBy measure = iota
	inRatio
	addUpTo
)

// of returns 0 for a ratio that is not whole.
func (m measure) of(a, b int) int {
	switch small, large := min(a, b), max(a, b); {
	case m == differBy:
		return large - small
	case m == addUpTo:
		return large + small
	case large%small == 0:
		return large / small
	}
	return 0
}

// A pairRelation says which measures two neighbours may have.
type pairRelation struct {
	measure measure
	allowed uint64
}

// one allows just the numbers.
func (m measure) one(numbers ...int) pairRelation {
	r := pairRelation{measure: m}
	for _, n := range numbers {
		if n > 0 {
			r.allowed |= 1 << n
		}
	}
	return r
}

// never allows all but the numbers.
func (m measure) never(numbers ...int) pairRelation {
	return pairRelation{m, ^m.one(numbers...).allowed}
}

// tuples has no equal digits, since neighbours share a row or a column.
func (r pairRelation) tuples(size int) *constraint.Tuples {
	return tuplesWhere(r, size, 2, func(d []int) bool { return d[0] != d[1] && r.allowed>>r.measure.of(d[0], d[1])&1 != 0 })
}

func (g *Grid) across(pair []board.Cell, r pairRelation) []engine.Constraint {
	return all(constraint.Table(g.Of(pair...), r.tuples(g.Size)))
}

// unmarked relates all neighbours that have no clue of the given rules between them.
func (g *Grid) unmarked(r pairRelation, marks ...string) (constraints []engine.Constraint) {
	marked, tuples := map[[2]board.Cell]bool{}, r.tuples(g.Size)
	for _, c := range g.CluesOf(marks...) {
		marked[[2]board.Cell{c.Cells[0], c.Cells[1]}], marked[[2]board.Cell{c.Cells[1], c.Cells[0]}] = true, true
	}
	for _, pair := range g.pairsApart(sideMoves) {
		if !marked[pair] {
			constraints = append(constraints, constraint.Table(g.Of(pair[:]...), tuples))
		}
	}
	return constraints
}

// extreme compares a cell with its neighbours, but for those that have a clue of the same rule.
func (g *Grid) extreme(cell board.Cell, rel constraint.Relation, rule string) (constraints []engine.Constraint) {
	alike := g.CluesOf(rule)
	for _, next := range g.Neighbours(cell) {
		if !slices.ContainsFunc(alike, func(c Clue) bool { return c.Cells[0] == next }) {
			constraints = append(constraints, constraint.Compare(g.At(cell), rel, g.At(next)))
		}
	}
	return constraints
}

// A pointer is a digit of an indexer, and the digit that then stands where it points.
type pointer struct{ digit, target int }

// index has each cell say where in its house the number of its own place stands.
// No digit repeats in a house, so that number also stands nowhere else.
func (g *Grid) index(cells []board.Cell, houseOf func(board.Cell) []board.Cell) (constraints []engine.Constraint) {
	for _, cell := range cells {
		house := houseOf(cell)
		own := slices.Index(house, cell) + 1
		for i, other := range house {
			if p := (pointer{i + 1, own}); other != cell {
				tuples := tuplesWhere(p, g.Size, 2, func(d []int) bool { return (d[0] == p.digit) == (d[1] == p.target) })
				constraints = append(constraints, constraint.Table(g.Of(cell, other), tuples))
			}
		}
		if len(house) < g.Size {
			constraints = append(constraints, g.At(cell).Le(len(house)))
		}
	}
	return constraints
}

type tuplesKey struct {
	meaning     any
	size, cells int
}

// sharedTuples has a table for each meaning that has been met. The rules' numbers bound how many there are.
var sharedTuples sync.Map

// tuplesWhere returns the fillings of a few cells that holds accepts. Equal meanings must have the same test.
func tuplesWhere(meaning any, size, cells int, holds func(digits []int) bool) *constraint.Tuples {
	key := tuplesKey{meaning, size, cells}
	if known, ok := sharedTuples.Load(key); ok {
		return known.(*constraint.Tuples)
	}
	var rows [][]int
	var extend func(digits []int)
	extend = func(digits []int) {
		if len(digits) < cells {
			for digit := 1; digit <= size; digit++ {
				extend(append(digits, digit))
			}
		} else if holds(digits) {
			rows = append(rows, slices.Clone(digits))
		}
	}
	extend(make([]int, 0, cells))
	tuples := constraint.NewTuples(rows)
	sharedTuples.Store(key, tuples)
	return tuples
}
