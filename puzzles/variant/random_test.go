package variant

import (
	"math/rand/v2"
	"slices"

	"github.com/cpsolve/cpsolve/formats/variants"
)

var testLayouts = []variants.Puzzle{
	{Size: 4},
	{Size: 4, BoxRows: 2, BoxColumns: 2},
	{Size: 4, Regions: []int{0, 0, 0, 1, 2, 0, 1, 1, 2, 2, 3, 1, 2, 3, 3, 3}},
	{Size: 4, Regions: []int{0, 0, -1, 1, 0, 0, 1, 1, 2, 2, -1, -1, 2, 2, -1, 3}},
	{Size: 5},
	{Size: 6, BoxRows: 2, BoxColumns: 3},
	{Size: 6, BoxRows: 3, BoxColumns: 2},
	{Size: 9, BoxRows: 3, BoxColumns: 3},
	{Size: 9, BoxRows: 3, BoxColumns: 3},
}

// randomSquare returns a full grid of one of the layouts, with no clues.
func randomSquare(r *rand.Rand, layout int) square {
	p := testLayouts[layout]
	s, skip, names := square{&p, make([]int, p.Size*p.Size)}, r.IntN(200), r.Perm(p.Size)
	full := make([]int, len(s.digits))
	s.fillings(func() bool {
		for i, digit := range s.digits {
			full[i] = names[digit-1] + 1
		}
		skip--
		return skip >= 0
	})
	return square{&p, full}
}

// likelyClue draws a clue. If it is to fit, it tries for a while to find one that holds in the grid.
func (s square) likelyClue(r *rand.Rand, rule string, m meaning, fit bool) (c variants.Clue) {
	syntax := ruleNamed(Rules(), rule).Syntax
	for range 200 {
		c = s.randomCells(r, syntax.Shape)
		if c.Rule = rule; m.numbers != nil {
			c.Numbers = m.numbers(r, s.Size, c)
		} else {
			for range syntax.Fewest + r.IntN(min(syntax.Most, 4)-syntax.Fewest+1) {
				c.Numbers = append(c.Numbers, 1+r.IntN(s.Size))
			}
		}
		if !fit || syntax.Shape == variants.Whole || m.holds(s, c) {
			break
		}
	}
	return c
}

func (s square) randomCells(r *rand.Rand, shape variants.Shape) (c variants.Clue) {
	var scattered []variants.Cell
	for _, i := range r.Perm(len(s.digits)) {
		scattered = append(scattered, s.cell(i))
	}
	n, row, column := 2+r.IntN(min(s.Size, 7)-1), r.IntN(s.Size-1), r.IntN(s.Size-1)
	corner := []variants.Cell{{Row: row, Column: column}, {Row: row, Column: column + 1}, {Row: row + 1, Column: column}, {Row: row + 1, Column: column + 1}}
	switch shape {
	case variants.Whole:
	case variants.Single:
		c.Cells = scattered[:1]
	case variants.Pair:
		c.Cells = []variants.Cell{corner[3*r.IntN(2)], corner[1+r.IntN(2)]}
	case variants.Corner:
		c.Cells = corner
	case variants.Group, variants.Line:
		c.Cells = s.walk(r, n)
	case variants.Arrow:
		cells := s.walk(r, n+1)
		head := min(1+r.IntN(4)/3, len(cells)-1)
		c.Head, c.Cells = cells[:head], cells[head:]
	case variants.Copy:
		c.Head, c.Cells = scattered[:n/2], scattered[n/2:][:n/2]
	case variants.Outside, variants.Diagonal:
		c.Head, c.Cells = s.fromMargin(r, shape == variants.Diagonal)
	}
	return c
}

// walk returns from 2 to n different cells, each of which touches the last.
func (s square) walk(r *rand.Rand, n int) []variants.Cell {
	cells := []variants.Cell{s.cell(r.IntN(len(s.digits)))}
	for try := 0; len(cells) < 2 || len(cells) < n && try < 100; try++ {
		last := cells[len(cells)-1]
		if next := (variants.Cell{Row: last.Row + r.IntN(3) - 1, Column: last.Column + r.IntN(3) - 1}); s.has(next) && !slices.Contains(cells, next) {
			cells = append(cells, next)
		}
	}
	return cells
}

func (s square) fromMargin(r *rand.Rand, diagonal bool) (head, cells []variants.Cell) {
	for {
		from := variants.Cell{Row: r.IntN(s.Size+2) - 1, Column: r.IntN(s.Size+2) - 1}
		down, right := r.IntN(3)-1, r.IntN(3)-1
		if s.has(from) || diagonal != (down*right != 0) {
			continue
		}
		for c := (variants.Cell{Row: from.Row + down, Column: from.Column + right}); s.has(c); c.Row, c.Column = c.Row+down, c.Column+right {
			cells = append(cells, c)
		}
		if cells != nil {
			return []variants.Cell{from}, cells
		}
	}
}
