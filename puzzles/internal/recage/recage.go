// Package recage offers the repairs for a cell that was typed into the wrong cage.
package recage

import (
	"fmt"
	"iter"
	"slices"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/formats/cages"
	"github.com/cpsolve/cpsolve/puzzles"
	"github.com/cpsolve/cpsolve/puzzles/diagram"
)

type move struct {
	cell     cages.Cell
	from, to int // places among the cages
}

// Repairs yields the moves of one cell to a cage beside it. A cage of one cell has no operator, and gets grown on gaining another.
func Repairs(p *cages.Puzzle, conflict []string, grown cages.Op, model func(*cages.Puzzle) (*engine.Model, []engine.Var)) iter.Seq[puzzles.Repair] {
	return func(yield func(puzzles.Repair) bool) {
		for _, m := range moves(p, conflict) {
			from, to := p.Cages[m.from].Name(), p.Cages[m.to].Name()
			repair := puzzles.Repair{
				Text:  fmt.Sprintf("%v may belong to cage %s, not to cage %s", m.cell, to, from),
				Cells: []diagram.Cell{{Row: m.cell.Row, Column: m.cell.Column}}, Clue: to,
				Model: func() *engine.Model {
					rules, _ := model(m.apply(*p, grown))
					return rules
				},
			}
			if !yield(repair) {
				return
			}
		}
	}
}

// moves lists those that change a cage of the conflict, as any repair must, and split no cage.
// First come those that mend a cage in pieces, and then those between two cages of the conflict.
func moves(p *cages.Puzzle, conflict []string) (all []move) {
	owner, blamed, parts := map[cages.Cell]int{}, make([]int, len(p.Cages)), make([]int, len(p.Cages))
	for i, cage := range p.Cages {
		for _, cell := range cage.Cells {
			owner[cell] = i
		}
		if parts[i] = pieces(cage.Cells); slices.Contains(conflict, cage.Name()) {
			blamed[i] = 1
		}
	}
	promise := map[move]int{}
	for from, cage := range p.Cages {
		for _, cell := range cage.Cells {
			for _, next := range neighbours(cell) {
				to, inside := owner[next]
				m := move{cell, from, to}
				if !inside || to == from || len(cage.Cells) == 1 || blamed[from]+blamed[to] == 0 || promise[m] > 0 {
					continue
				}
				left := pieces(without(cage.Cells, cell))
				if left > parts[from] {
					continue
				}
				mended := parts[from] - left + parts[to] - pieces(with(p.Cages[to].Cells, cell))
				all, promise[m] = append(all, m), 2*mended+blamed[from]+blamed[to]
			}
		}
	}
	slices.SortStableFunc(all, func(a, b move) int { return promise[b] - promise[a] })
	return all
}

func (m move) apply(p cages.Puzzle, grown cages.Op) *cages.Puzzle {
	p.Cages = slices.Clone(p.Cages)
	from, to := &p.Cages[m.from], &p.Cages[m.to]
	if from.Cells = without(from.Cells, m.cell); len(from.Cells) == 1 {
		from.Op = cages.Given
	}
	if to.Cells = with(to.Cells, m.cell); to.Op == cages.Given {
		to.Op = grown
	}
	return &p
}

func without(cells []cages.Cell, cell cages.Cell) []cages.Cell {
	return slices.DeleteFunc(slices.Clone(cells), func(c cages.Cell) bool { return c == cell })
}

// with keeps the cells in order, row by row.
func with(cells []cages.Cell, cell cages.Cell) []cages.Cell {
	cells = append(slices.Clone(cells), cell)
	slices.SortFunc(cells, func(a, b cages.Cell) int { return (a.Row-b.Row)*cages.MaxSize + a.Column - b.Column })
	return cells
}

func neighbours(c cages.Cell) [4]cages.Cell {
	return [...]cages.Cell{{Row: c.Row - 1, Column: c.Column}, {Row: c.Row, Column: c.Column - 1}, {Row: c.Row, Column: c.Column + 1}, {Row: c.Row + 1, Column: c.Column}}
}

func pieces(cells []cages.Cell) (count int) {
	unseen := make(map[cages.Cell]bool, len(cells))
	for _, cell := range cells {
		unseen[cell] = true
	}
	var flood func(cages.Cell)
	flood = func(cell cages.Cell) {
		delete(unseen, cell)
		for _, next := range neighbours(cell) {
			if unseen[next] {
				flood(next)
			}
		}
	}
	for _, cell := range cells {
		if unseen[cell] {
			flood(cell)
			count++
		}
	}
	return count
}
