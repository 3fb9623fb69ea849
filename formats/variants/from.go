package variants

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/formats/cages"
	"github.com/cpsolve/cpsolve/formats/sudoku"
	"github.com/cpsolve/cpsolve/internal/square"
)

// FromSudoku gives a classic puzzle as a variant, which may be too large for [Puzzle.Validate].
func FromSudoku(classic sudoku.Puzzle) Puzzle {
	p := Puzzle{Size: classic.Size, Title: classic.Title, Start: classic.Start, Notes: classic.Notes}
	p.BoxRows, p.BoxColumns = square.BoxShape(p.Size)
	for _, g := range classic.Givens {
		p.Clues = append(p.Clues, Clue{Rule: givenRule, Cells: []Cell{{g.Row, g.Column}}, Numbers: []int{g.Value}, Position: g.Position, Source: g.Source})
	}
	return p
}

// FromKiller gives a Killer, which package cages has read with the option Sums, as a valid variant.
func FromKiller(killer cages.Puzzle, syntaxes []Syntax) (Puzzle, error) {
	p := Puzzle{Size: killer.Size, Title: killer.Title, Start: killer.Start, Notes: killer.Notes}
	p.BoxRows, p.BoxColumns = square.BoxShape(p.Size)
	cause := checkSize(p.Size)
	if p.BoxRows == 1 {
		cause = cmp.Or(cause, fmt.Sprintf("a grid of size %d has no boxes", p.Size))
	}
	if slices.ContainsFunc(killer.Values, func(value int) bool { return value < 1 || value > p.Size }) {
		cause = fmt.Sprintf("the values of Killer Sudoku are 1 to %d", p.Size)
	}
	if cause != "" {
		return Puzzle{Start: p.Start}, formats.Faults{{Position: p.Start, Cause: cause}}
	}
	for _, cage := range killer.Cages {
		c := Clue{Rule: "cage", Position: cage.Position, Source: cage.Source}
		for _, cell := range cage.Cells {
			c.Cells = append(c.Cells, Cell(cell))
		}
		if cage.Op != cages.NoSum {
			c.Numbers = []int{int(min(cage.Target, maxNumber+1))}
		}
		if cage.Op == cages.Given && cage.Target >= 1 && cage.Target <= int64(p.Size) {
			c.Rule = givenRule
		}
		p.Clues = append(p.Clues, c)
	}
	return p, p.Validate(syntaxes)
}
