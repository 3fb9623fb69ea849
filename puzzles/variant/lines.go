package variant

import (
	"fmt"
	"slices"
	"sync"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
	"github.com/cpsolve/cpsolve/puzzles/board"
)

// A shape is all that a shared table depends on. There are a few thousand at most.
type shape struct {
	rule                 string
	size, length, number int
}

var byShape sync.Map

func sharedByShape[T any](key shape, build func() T) T {
	known, ok := byShape.Load(key)
	if !ok {
		known, _ = byShape.LoadOrStore(key, build())
	}
	return known.(T)
}

// alongLine relates each cell to the one that is gap further on.
func (g *Grid) alongLine(cells []board.Cell, gap int, key shape, related func(a, b int) bool) (constraints []engine.Constraint) {
	key.size, key.length = g.Size, gap
	tuples := sharedByShape(key, func() *constraint.Tuples {
		var rows [][]int
		for i := range g.Size * g.Size {
			if a, b := i/g.Size+1, i%g.Size+1; related(a, b) {
				rows = append(rows, []int{a, b})
			}
		}
		return constraint.NewTuples(rows)
	})
	for i := gap; i < len(cells); i++ {
		constraints = append(constraints, constraint.Table(g.Of(cells[i-gap], cells[i]), tuples))
	}
	return constraints
}

func isClosed(line []board.Cell) bool { return line[0] == line[len(line)-1] }

// visited returns each cell of a line once.
func visited(line []board.Cell) (cells []board.Cell) {
	for _, c := range line {
		if !slices.Contains(cells, c) {
			cells = append(cells, c)
		}
	}
	return cells
}

func thermometer(g *Grid, c Clue) []engine.Constraint {
	return g.alongLine(c.Cells, 1, shape{rule: "thermometer"}, func(a, b int) bool { return a < b })
}

func slowThermometer(g *Grid, c Clue) (constraints []engine.Constraint) {
	for i, cell := range c.Cells[1:] {
		relation := constraint.Le
		if g.shareHouse(c.Cells[i], cell) {
			relation = constraint.Lt
		}
		constraints = append(constraints, constraint.Compare(g.At(c.Cells[i]), relation, g.At(cell)))
	}
	return constraints
}

func palindrome(g *Grid, c Clue) (constraints []engine.Constraint) {
	for i, cell := range c.Cells[:len(c.Cells)/2] {
		constraints = append(constraints, constraint.Compare(g.At(cell), constraint.Eq, g.At(c.Cells[len(c.Cells)-1-i])))
	}
	return constraints
}

func whisper(g *Grid, c Clue) []engine.Constraint {
	least := (g.Size + 1) / 2
	if len(c.Numbers) > 0 {
		least = min(max(c.Numbers[0], 0), g.Size)
	}
	return g.alongLine(c.Cells, 1, shape{rule: "whisper", number: least}, func(a, b int) bool { return max(a-b, b-a) >= least })
}

func entropic(g *Grid, c Clue) []engine.Constraint {
	outer := (g.Size + 1) / 3 // how many digits are low, and as many are high
	third := func(digit int) int { return min((digit-1)/outer, 1) + digit/(g.Size-outer+1) }
	return g.inThrees(c.Cells, "entropic", third)
}

func modular(g *Grid, c Clue) []engine.Constraint {
	return g.inThrees(c.Cells, "modular", func(digit int) int { return digit % 3 })
}

// inThrees says that any three cells in a row hold a digit of each of three classes.
func (g *Grid) inThrees(cells []board.Cell, rule string, class func(digit int) int) []engine.Constraint {
	unlike := func(a, b int) bool { return class(a) != class(b) }
	key := shape{rule: rule}
	return slices.Concat(
		g.alongLine(cells, 1, key, unlike),
		g.alongLine(cells, 2, key, unlike),
		g.alongLine(cells, 3, key, func(a, b int) bool { return !unlike(a, b) }))
}

func nabner(g *Grid, c Clue) (constraints []engine.Constraint) {
	cells := visited(c.Cells)
	for gap := 1; gap < len(cells); gap++ {
		constraints = append(constraints, g.alongLine(cells, gap, shape{rule: "nabner"}, func(a, b int) bool { return max(a-b, b-a) > 1 })...)
	}
	return constraints
}

func doubleArrow(g *Grid, c Clue) []engine.Constraint {
	last := len(c.Cells) - 1
	return g.equalSums([][]board.Cell{{c.Cells[0], c.Cells[last]}, c.Cells[1:last]})
}

func zipper(g *Grid, c Clue) []engine.Constraint {
	var parts [][]board.Cell
	for i, j := 0, len(c.Cells)-1; i < j; i, j = i+1, j-1 {
		parts = append(parts, []board.Cell{c.Cells[i], c.Cells[j]})
	}
	if len(c.Cells)%2 == 1 {
		parts = append(parts, []board.Cell{c.Cells[len(c.Cells)/2]})
	}
	return g.equalSums(parts)
}

func regionSum(g *Grid, c Clue) []engine.Constraint {
	var parts [][]board.Cell
	for i, cell := range c.Cells {
		if i == 0 || g.regionAt(cell) != g.regionAt(c.Cells[i-1]) {
			parts = append(parts, nil)
		}
		parts[len(parts)-1] = append(parts[len(parts)-1], cell)
	}
	if last := len(parts) - 1; last > 0 && isClosed(c.Cells) {
		parts[0], parts = append(parts[last], parts[0]...), parts[:last]
	}
	for i := range parts {
		parts[i] = visited(parts[i])
	}
	return g.equalSums(parts)
}

// digitsFrom returns the set of the digits from lo to hi.
func digitsFrom(lo, hi int) uint32 { return (2<<hi - 1) &^ (1<<lo - 1) }

// match says that the cells fit one of the rows, and that the first `distinct` of them differ.
func (g *Grid) match(cells []board.Cell, key shape, distinct int, rows func() [][]uint32) engine.Constraint {
	key.size, key.length = g.Size, len(cells)
	return constraint.Match(g.Of(cells...), sharedByShape(key, func() *constraint.Patterns { return constraint.NewPatterns(rows(), distinct) }))
}

func renban(g *Grid, c Clue) []engine.Constraint {
	cells := visited(c.Cells)
	n := len(cells)
	return all(constraint.AllDifferent(g.Of(cells...)...), g.match(cells, shape{rule: "renban"}, n, func() (rows [][]uint32) {
		for least := 1; least+n-1 <= g.Size; least++ {
			rows = append(rows, slices.Repeat([]uint32{digitsFrom(least, least+n-1)}, n))
		}
		return rows
	}))
}

func between(g *Grid, c Clue) []engine.Constraint {
	last := len(c.Cells) - 1
	inner := c.Cells[1:last]
	unlike := len(g.unlikeGroups(inner)[0])
	cells := append([]board.Cell{c.Cells[0], c.Cells[last]}, inner...)
	return all(g.match(cells, shape{rule: "between", number: unlike}, 0, func() (rows [][]uint32) {
		for low := 1; low <= g.Size; low++ {
			for high := g.Size; high > low+unlike; high-- {
				within := slices.Repeat([]uint32{digitsFrom(low+1, high-1)}, len(inner))
				rows = append(rows, append([]uint32{1 << low, 1 << high}, within...), append([]uint32{1 << high, 1 << low}, within...))
			}
		}
		return rows
	}))
}

func refuseLoop(_ int, c Clue) string {
	for i, cell := range c.Cells {
		if slices.Contains(c.Cells[:i], cell) {
			return fmt.Sprintf("this line comes back to %v, but its rule needs one that passes each cell once", cell)
		}
	}
	return ""
}

func refuseNothingBetween(_ int, c Clue) string {
	if len(c.Cells) < 3 || isClosed(c.Cells) {
		return "this line needs two different ends, and a cell between them"
	}
	return ""
}

// refuseWidePill refuses what can be read in two ways: a pill with 1 and 12 may be 22 or 112.
func refuseWidePill(size int, c Clue) string {
	if len(c.Head) > 1 && size > 9 {
		return fmt.Sprintf("a pill has no agreed meaning with digits above 9, and this grid has up to %d", size)
	}
	return ""
}
