package latin

import (
	"fmt"
	"slices"

	"github.com/cpsolve/cpsolve/puzzles/internal/prose"
)

// A cluster is cells that conjugate pairs join, in two colours. All the cells of just one colour have the value.
type cluster struct {
	value   set
	pairs   []conjugatePair // as few as join them
	colours [2][]int
}

// findColouring tries each cluster of each value.
func (a *attempt) findColouring() bool {
	coloured := make([]bool, len(a.domains))
	for v := range a.values {
		clear(coloured)
		pairs := a.conjugatePairs(1 << v)
		for _, p := range pairs {
			if coloured[p.near] {
				continue
			}
			c := &cluster{value: 1 << v}
			c.spread(p.near, 0, pairs, coloured)
			if len(c.pairs) > 1 && (a.colourWrap(c, 0) || a.colourWrap(c, 1) || a.colourTrap(c)) {
				return true
			}
		}
	}
	return false
}

func (c *cluster) spread(cell, colour int, pairs []conjugatePair, coloured []bool) {
	coloured[cell], c.colours[colour] = true, append(c.colours[colour], cell)
	for _, p := range pairs {
		if p.near == cell && !coloured[p.far] {
			c.pairs = append(c.pairs, p)
			c.spread(p.far, 1-colour, pairs, coloured)
		}
	}
}

// seenAmong returns the first of some cells that a cell sees, or -1.
func (b *board) seenAmong(cell int, cells []int) int {
	for _, other := range cells {
		if b.inSight(cell, other) {
			return other
		}
	}
	return -1
}

// colourWrap rules out a colour of which two cells see each other.
func (a *attempt) colourWrap(c *cluster, colour int) bool {
	cells := c.colours[colour]
	at := slices.IndexFunc(cells, func(cell int) bool { return a.seenAmong(cell, cells) >= 0 })
	if at < 0 {
		return false
	}
	var losses []loss
	for _, cell := range cells {
		losses = append(losses, loss{cell, c.value})
	}
	return a.offer(losses, func(s *sketch) {
		other := s.seenAmong(cells[at], cells)
		colouring := c.describe(s)
		s.sees(cells[at], other)
		s.say("%s. But %s sees %s, which has the same colour, so no %s cell is %d: a colour wrap",
			colouring, s.cell(cells[at]), s.cell(other), colourNames[colour], s.digit(c.value))
	})
}

// colourTrap takes the value from the cells that see both colours.
func (a *attempt) colourTrap(c *cluster) bool {
	var losses []loss
	for cell, values := range a.candidates {
		if values&c.value != 0 && a.seenAmong(cell, c.colours[0]) >= 0 && a.seenAmong(cell, c.colours[1]) >= 0 {
			losses = append(losses, loss{cell, c.value})
		}
	}
	return a.offer(losses, func(s *sketch) {
		colouring := c.describe(s)
		for cell := range s.why.RuledOut() {
			s.sees(cell, s.seenAmong(cell, c.colours[0]), s.seenAmong(cell, c.colours[1]))
		}
		s.say("%s. So no cell that sees both colours can be %d: a colour trap", colouring, s.digit(c.value))
	})
}

var colourNames = [2]string{"blue", "green"}

func (c *cluster) describe(s *sketch) string {
	var lines []int
	for _, p := range c.pairs {
		s.confined(p.line, c.value, p.near, p.far)
		lines = append(lines, p.line)
	}
	return fmt.Sprintf("there are just two places for %[2]d in each of %[1]s. Colour those by turns, %[3]s for %[4]s, and %[5]s for %[6]s: one colour is %[2]d in all its cells, and the other in none",
		prose.List(s.lineNames(lines), "and"), s.digit(c.value), colourNames[0], s.cellList(c.colours[0]), colourNames[1], s.cellList(c.colours[1]))
}
