package kenken

import (
	"slices"

	"github.com/cpsolve/cpsolve/formats/cages"
	"github.com/cpsolve/cpsolve/puzzles/latin"
)

// givenTightness is the tightness from which a repair may resort to a cage of one cell.
const givenTightness = 4

type draftCage struct {
	cells  []int // in rising order
	op     cages.Op
	target int
	table  *latin.Table
}

// A tableKey is all that a cage's fillings depend on.
type tableKey struct {
	op            cages.Op
	target, cells int
	peers         uint64 // a bit for each two cells that share a line
}

// recut replaces the cage of a cell, and mostly a neighbour too, by new ones.
func (s *setter) recut(old []draftCage, cell, tightness int) []draftCage {
	var cells []int
	take := func(cell int) {
		if i := slices.IndexFunc(old, func(c draftCage) bool { return slices.Contains(c.cells, cell) }); i >= 0 {
			cells, old = append(cells, old[i].cells...), slices.Delete(old, i, i+1)
		}
	}
	take(cell)
	for range 2 {
		around := s.neighbours(cells[s.random.IntN(len(cells))])
		take(around[s.random.IntN(len(around))])
	}
	if tightness >= givenTightness && s.random.IntN(2) == 0 {
		cells = slices.DeleteFunc(cells, func(other int) bool { return other == cell })
		old = append(old, s.cageOf([]int{cell}, 0))
	}
	s.random.Shuffle(len(cells), func(i, j int) { cells[i], cells[j] = cells[j], cells[i] })
	return append(old, s.cut(cells, tightness)...)
}

func (s *setter) neighbours(cell int) []int {
	around := make([]int, 0, 4)
	for _, other := range [...]int{cell - s.size, cell - 1, cell + 1, cell + s.size} {
		if other >= 0 && other < len(s.solution) && (other/s.size == cell/s.size || other%s.size == cell%s.size) {
			around = append(around, other)
		}
	}
	return around
}

// cut divides shuffled cells into connected cages. A tightness above 0 favours
// small cages and telling clues, and one below 0 the opposite.
func (s *setter) cut(cells []int, tightness int) (made []draftCage) {
	free := make([]bool, len(s.solution))
	for _, cell := range cells {
		free[cell] = true
	}
	var shapes [][]int
	for {
		// Starting where there is least room strands few cells.
		start, room := -1, 5
		for _, cell := range cells {
			if free[cell] {
				if n := len(s.frontier([]int{cell}, free)); n < room {
					start, room = cell, n
				}
			}
			if room < 2 {
				break
			}
		}
		if start < 0 {
			break
		}
		if shape := s.grow(start, s.pickSize(tightness), free); len(shape) > 1 || !s.adopt(shapes, start) {
			shapes = append(shapes, shape)
		}
	}
	for _, shape := range shapes {
		made = append(made, s.cageOf(shape, tightness))
	}
	return made
}

func (s *setter) pickSize(tightness int) int {
	sizes := []int{2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3, 4, 4}
	if tightness > 0 {
		sizes = sizes[:16]
	} else if tightness < 0 {
		sizes = sizes[6:]
	}
	return min(sizes[s.random.IntN(len(sizes))], s.maxCells)
}

// frontier returns the free cells that could join a shape.
func (s *setter) frontier(shape []int, free []bool) (cells []int) {
	onlyDivides := len(s.operators) == 1 && s.operators[0] == cages.Divide
	for _, cell := range shape {
		for _, other := range s.neighbours(cell) {
			if a, b := s.solution[cell], s.solution[other]; free[other] && (!onlyDivides || max(a, b)%min(a, b) == 0) {
				cells = append(cells, other)
			}
		}
	}
	return cells
}

func (s *setter) grow(start, size int, free []bool) []int {
	shape := []int{start}
	for free[start] = false; len(shape) < size; {
		frontier := s.frontier(shape, free)
		if frontier == nil {
			break
		}
		cell := frontier[s.random.IntN(len(frontier))]
		shape, free[cell] = append(shape, cell), false
	}
	return shape
}

// adopt adds a stranded cell to the smallest shape beside it, if one has room.
func (s *setter) adopt(shapes [][]int, cell int) bool {
	best, around := -1, s.neighbours(cell)
	for i, shape := range shapes {
		beside := slices.ContainsFunc(shape, func(other int) bool { return slices.Contains(around, other) })
		if beside && len(shape) > 1 && len(shape) < s.maxCells && (best < 0 || len(shape) < len(shapes[best])) {
			best = i
		}
	}
	if best >= 0 {
		shapes[best] = append(shapes[best], cell)
	}
	return best >= 0
}

// cageOf gives a shape a random clue, or by tightness the better of two.
func (s *setter) cageOf(cells []int, tightness int) draftCage {
	slices.Sort(cells)
	clues := s.cluesFor(cells)
	c := s.tabulated(clues[s.random.IntN(len(clues))])
	if tightness != 0 {
		if other := s.tabulated(clues[s.random.IntN(len(clues))]); (other.table.Len() < c.table.Len()) == (tightness > 0) {
			return other
		}
	}
	return c
}

// cluesFor lists the clues that the solution gives a shape. Since only two cells
// can have "-", and few of those "/", they are listed more than once.
func (s *setter) cluesFor(cells []int) (clues []draftCage) {
	if len(cells) == 1 {
		return []draftCage{{cells: cells, op: cages.Given, target: s.solution[cells[0]]}}
	}
	sum, product := 0, 1
	for _, cell := range cells {
		sum, product = sum+s.solution[cell], product*s.solution[cell]
	}
	low, high := min(s.solution[cells[0]], s.solution[cells[1]]), max(s.solution[cells[0]], s.solution[cells[1]])
	for _, op := range s.operators {
		switch {
		case op == cages.Add:
			clues = append(clues, draftCage{cells: cells, op: op, target: sum})
		case op == cages.Multiply:
			clues = append(clues, draftCage{cells: cells, op: op, target: product})
		case len(cells) > 2:
		case op == cages.Subtract:
			clues = append(clues, slices.Repeat([]draftCage{{cells: cells, op: op, target: high - low}}, 2)...)
		case high%low == 0:
			clues = append(clues, slices.Repeat([]draftCage{{cells: cells, op: op, target: high / low}}, 3)...)
		}
	}
	return clues
}

func (s *setter) tabulated(c draftCage) draftCage {
	key := tableKey{op: c.op, target: c.target, cells: len(c.cells)}
	for i, cell := range c.cells {
		for _, other := range c.cells[:i] {
			if key.peers <<= 1; s.state.Sees(cell, other) {
				key.peers |= 1
			}
		}
	}
	if c.table = s.tables[key]; c.table == nil {
		c.table = s.state.Tabulate(c.cells, func(values []int) bool { return c.allows(values, s.size) })
		s.tables[key] = c.table
	}
	return c
}

// allows reports whether the values of all the cells make the target, or whether those of the first still may.
func (c *draftCage) allows(values []int, size int) bool {
	sum, product := 0, 1
	for _, value := range values {
		sum, product = sum+value, product*value
	}
	left := len(c.cells) - len(values)
	switch c.op {
	case cages.Multiply:
		return product == c.target || left > 0 && c.target%product == 0
	case cages.Subtract:
		return left > 0 || values[0]-values[1] == c.target || values[1]-values[0] == c.target
	case cages.Divide:
		return left > 0 || values[0] == values[1]*c.target || values[1] == values[0]*c.target
	}
	return sum+left <= c.target && c.target <= sum+left*size
}
