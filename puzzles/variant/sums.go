package variant

import (
	"slices"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
	"github.com/cpsolve/cpsolve/puzzles/board"
	"github.com/cpsolve/cpsolve/puzzles/internal/sumtable"
)

const (
	// maxPart is the greatest value that DistinctSum reasons about.
	maxPart = 63
	// A cage or a plain sum of more cells than this is faster without a table.
	maxCageTableCells, maxSumTableCells = 4, 5
)

// regionAt returns the number of a cell's box or region, or -1 if it is in none.
func (g *Grid) regionAt(c board.Cell) int {
	if len(g.Labels) == 0 {
		return -1
	}
	return g.Labels[c.Row*g.Size+c.Column]
}

// shareHouse reports whether two cells are in one row, column or region. Other clues
// are of no account, since a clue must mean the same when they are left out.
func (g *Grid) shareHouse(a, b board.Cell) bool {
	return a != b && (a.Row == b.Row || a.Column == b.Column || g.regionAt(a) >= 0 && g.regionAt(a) == g.regionAt(b))
}

// houseKinds give each cell its region, its row and its column, or -1.
func (g *Grid) houseKinds() []func(board.Cell) int {
	return []func(board.Cell) int{g.regionAt, func(c board.Cell) int { return c.Row }, func(c board.Cell) int { return c.Column }}
}

// divide keeps taking out the house, of the given kinds, that has most of the cells.
func divide(cells []board.Cell, kinds ...func(board.Cell) int) (groups [][]board.Cell) {
	for rest := slices.Clone(cells); len(rest) > 0; {
		largest := []board.Cell{rest[0]}
		for _, houseOf := range kinds {
			members := map[int][]board.Cell{}
			for _, c := range rest {
				if house := houseOf(c); house >= 0 && !slices.Contains(members[house], c) {
					if members[house] = append(members[house], c); len(members[house]) > len(largest) {
						largest = members[house]
					}
				}
			}
		}
		for _, c := range largest {
			at := slices.Index(rest, c)
			rest = slices.Delete(rest, at, at+1)
		}
		groups = append(groups, largest)
	}
	return groups
}

func leastSum(groups [][]board.Cell) (least int) {
	for _, group := range groups {
		least += len(group) * (len(group) + 1) / 2
	}
	return least
}

// unlikeGroups divides cells into groups whose digits must differ, in the way that bounds their sum best.
func (g *Grid) unlikeGroups(cells []board.Cell) [][]board.Cell {
	best := divide(cells, g.houseKinds()...)
	for _, kind := range g.houseKinds() {
		if groups := divide(cells, kind); leastSum(groups) > leastSum(best) {
			best = groups
		}
	}
	return best
}

// sumRange returns the least and the most that cells can add up to.
func (g *Grid) sumRange(cells []board.Cell) (least, most int) {
	least = leastSum(g.unlikeGroups(cells))
	return least, len(cells)*(g.Size+1) - least
}

// sumTable says that the cells, less the number that head spells, make total. It is nil if that takes too many rows.
func (g *Grid) sumTable(cells, head []board.Cell, total int) engine.Constraint {
	cells = slices.Concat(head, cells)
	if len(cells) > sumtable.MaxCells || len(head) > 3 || len(head) == 0 && len(cells) > maxSumTableCells {
		return nil
	}
	s := sumtable.Sum{Size: g.Size, Cells: len(cells), Total: total}
	for i, c := range cells {
		s.Weights[i] = 1
		for j, earlier := range cells[:i] {
			if g.shareHouse(earlier, c) {
				s.Differs[i] |= 1 << j
			}
		}
	}
	for i, weight := len(head)-1, int16(-1); i >= 0; i, weight = i-1, weight*10 {
		s.Weights[i] = weight
	}
	if tuples := s.Fillings(); tuples != nil {
		return constraint.Table(g.Of(cells...), tuples)
	}
	return nil
}

// longSum says that the cells and any further variables make total.
func (g *Grid) longSum(cells []board.Cell, total int, further ...engine.Var) engine.Constraint {
	var groups [][]engine.Var
	for _, group := range g.unlikeGroups(cells) {
		if len(group) > 1 {
			groups = append(groups, g.Of(group...))
		}
	}
	return constraint.DistinctSum(append(g.Of(cells...), further...), total, groups...)
}

// withinReach keeps a total that cells cannot make from overflowing. It stays as impossible.
func (g *Grid) withinReach(cells []board.Cell, total int) int {
	return min(max(total, -1), len(cells)*g.Size+1)
}

func plainSum(g *Grid, c Clue) []engine.Constraint {
	total := g.withinReach(c.Cells, c.Numbers[0])
	if table := g.sumTable(c.Cells, nil, total); table != nil {
		return all(table)
	}
	return all(g.longSum(c.Cells, total))
}

func killerCage(g *Grid, c Clue) []engine.Constraint {
	vars := g.Of(c.Cells...)
	if len(c.Numbers) == 0 {
		return all(constraint.AllDifferent(vars...))
	}
	total := g.withinReach(c.Cells, c.Numbers[0])
	if len(vars) <= maxCageTableCells {
		if tuples := sumtable.Cage(g.Size, len(vars), total); tuples != nil {
			return all(constraint.Table(vars, tuples))
		}
	}
	return all(constraint.AllDifferent(vars...), constraint.DistinctSum(vars, total, vars))
}

// spellsSum says that head, a circle or a pill, spells the sum of the cells.
func (g *Grid) spellsSum(head, cells []board.Cell) []engine.Constraint {
	if table := g.sumTable(cells, head, 0); table != nil {
		return all(table)
	}
	least, most := g.sumRange(cells)
	if len(head) < 4 {
		most = min(most, g.Size*[...]int{0, 1, 11, 111}[len(head)])
	}
	// DistinctSum takes only small values, so the shortfall from the most is split: each part is full before the next begins.
	var shortfall []engine.Var
	for rest := most - least; rest > 0; rest -= maxPart {
		shortfall = append(shortfall, g.Model.IntVar(0, min(rest, maxPart)))
	}
	var rows [][]int
	for sum := least; sum <= most; sum++ {
		row, rest := make([]int, len(head)), sum
		for i := len(head) - 1; i > 0; i-- {
			row[i], rest = rest%10, rest/10
		}
		row[0] = rest
		for part := range shortfall {
			row = append(row, min(max(most-sum-part*maxPart, 0), maxPart))
		}
		rows = append(rows, row)
	}
	return all(g.longSum(cells, most, shortfall...), constraint.Table(append(g.Of(head...), shortfall...), constraint.NewTuples(rows)))
}

// equalSums says that all the parts have one sum.
func (g *Grid) equalSums(parts [][]board.Cell) (constraints []engine.Constraint) {
	if len(parts) < 2 {
		return nil
	}
	if lone := slices.IndexFunc(parts, func(part []board.Cell) bool { return len(part) == 1 }); lone >= 0 {
		for i, part := range parts {
			if i != lone {
				constraints = append(constraints, g.spellsSum(parts[lone], part)...)
			}
		}
		return constraints
	}
	least, most := g.sumRange(parts[0])
	for _, part := range parts[1:] {
		low, high := g.sumRange(part)
		least, most = max(least, low), min(most, high)
	}
	shortfall := g.Model.IntVar(0, max(most-least, 0))
	for _, part := range parts {
		constraints = append(constraints, g.longSum(part, most, shortfall))
	}
	return constraints
}
