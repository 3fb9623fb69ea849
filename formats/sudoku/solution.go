package sudoku

import (
	"slices"
	"strings"

	"github.com/cpsolve/cpsolve/internal/square"
)

// This file tells a puzzle's solution, printed below it, from a second puzzle.

func namesSolution(title string) bool {
	title = strings.ToLower(title)
	return strings.Contains(title, "solution") || strings.Contains(title, "solved") || strings.Contains(title, "answer")
}

// isFull reports whether a line has cells, and none that looks like a blank.
func (l *line) isFull() bool {
	if l.run != "" {
		for _, c := range []byte(l.run) {
			if c == '0' || isBlank(c) {
				return false
			}
		}
		return true
	}
	return len(l.cells) > 0 && !l.hasEmpty() && !l.spellsBlanks()
}

// solves reports whether a grid is a solution of a puzzle that has blanks.
func solves(grid, p *Puzzle) bool {
	size := p.Size
	if grid.Size != size || len(grid.Givens) != size*size || len(p.Givens) == size*size {
		return false
	}
	height, width := square.BoxShape(size)
	var rows, columns, boxes [maxSize]uint32
	for _, g := range grid.Givens {
		bit, box := uint32(1)<<g.Value, g.Row/height*height+g.Column/width
		if (rows[g.Row]|columns[g.Column]|boxes[box])&bit != 0 {
			return false
		}
		rows[g.Row] |= bit
		columns[g.Column] |= bit
		boxes[box] |= bit
	}
	return !slices.ContainsFunc(p.Givens, func(g Given) bool { return grid.Givens[g.Row*size+g.Column].Value != g.Value })
}
