package deduce

import (
	"fmt"
	"slices"
)

const (
	// maxBand is the most rows, columns or boxes that are added up together.
	maxBand = 4
	// maxLeftOver is the most open cells whose sum is worked out from a total.
	maxLeftOver = 4
)

// An area is full lines that do not overlap, so that its total is known.
type area struct {
	name  string
	lines []int
	cells []int
	has   []bool // by cell
	total int
}

// A balance sets an area's total against the sums of clues.
type balance struct {
	area   *area
	clues  []int
	filled []int // further cells, whose values count
	cells  []int // the open cells that are left over
	sum    int   // theirs
}

func (b *Board) findAreas() {
	var boxes []int
	for l := range b.lines {
		if b.lines[l].full {
			b.addArea(b.lines[l].name, l)
			if !slices.Contains(b.rows, l) && !slices.Contains(b.columns, l) {
				boxes = append(boxes, l)
			}
		}
	}
	for i, first := range boxes {
		for _, second := range boxes[i+1:] {
			if b.adjoin(first, second) {
				b.addArea(b.lines[first].name+" and "+b.lines[second].name, first, second)
			}
		}
	}
	for width := 2; width <= min(maxBand, b.Size-1); width++ {
		for kind, lines := range [][]int{b.rows, b.columns} {
			for i := 0; i+width <= len(lines); i++ {
				b.addArea(fmt.Sprintf("%s %d to %d", [...]string{"rows", "columns"}[kind], i+1, i+width), lines[i:i+width]...)
			}
		}
	}
}

// adjoin reports whether two lines share a side but no cell.
func (b *Board) adjoin(first, second int) (touch bool) {
	has := b.lines[second].has
	for _, cell := range b.lines[first].cells {
		if has[cell] {
			return false
		}
		touch = touch || (cell+1)%b.Size != 0 && has[cell+1] || cell+b.Size < len(has) && has[cell+b.Size]
	}
	return touch
}

func (b *Board) addArea(name string, lines ...int) {
	a := area{name: name, lines: lines, has: make([]bool, len(b.domains))}
	for _, l := range lines {
		for i, cell := range b.lines[l].cells {
			a.cells, a.has[cell], a.total = append(a.cells, cell), true, a.total+b.Values[i]
		}
	}
	b.areas = append(b.areas, a)
}

// findTotal is Killer's "rule of 45", for any puzzle with sums.
func (s *State) findTotal() bool {
	if len(s.clues) == 0 {
		return false
	}
	covered := make([]bool, len(s.domains))
	var b balance
	for i := range s.areas {
		for _, overhang := range [...]bool{false, true} {
			clear(covered)
			b = balance{&s.areas[i], b.clues[:0], b.filled[:0], b.cells[:0], s.areas[i].total}
			if s.weigh(&b, overhang, covered) && s.applyBalance(b) {
				return true
			}
		}
	}
	return false
}

// weigh finds the cells of the area that the sums within it leave over, or with
// overhang, those outside it of the sums that cover it. It reports whether they are few.
func (s *State) weigh(b *balance, overhang bool, covered []bool) bool {
	for _, cell := range b.area.cells {
		if covered[cell] {
			continue
		}
		switch number := s.sumAt(cell, b.area, overhang, covered); {
		case number >= 0:
			b.clues, b.sum = append(b.clues, number), b.sum-s.clues[number].sum
			for _, other := range s.clues[number].Cells {
				if covered[other] = true; !b.area.has[other] {
					s.leaveOver(b, other, +1)
				}
			}
		case overhang && !s.Filled(cell):
			return false
		default:
			covered[cell] = true
			s.leaveOver(b, cell, -1)
		}
		if len(b.cells) > maxLeftOver {
			return false
		}
	}
	if overhang {
		b.sum = -b.sum
	}
	return len(b.clues) > 0 && len(b.cells) > 0
}

func (s *State) leaveOver(b *balance, cell, sign int) {
	if s.Filled(cell) {
		b.filled, b.sum = append(b.filled, cell), b.sum+sign*s.valueOf(cell)
	} else {
		b.cells = append(b.cells, cell)
	}
}

// sumAt returns a sum that has the cell and no covered one, and is still open in the area, or -1.
func (s *State) sumAt(cell int, a *area, overhang bool, covered []bool) int {
	for _, number := range s.cluesOf[cell] {
		c := &s.clues[number]
		if !c.hasSum {
			continue
		}
		fits, open := true, false
		for _, other := range c.Cells {
			fits = fits && !covered[other] && (overhang || a.has[other])
			open = open || a.has[other] && !s.Filled(other)
		}
		if fits && open {
			return number
		}
	}
	return -1
}

func (s *State) applyBalance(b balance) bool {
	var supported [maxLeftOver]uint64
	addsUp := func(values []int) bool {
		sum := 0
		for _, value := range values {
			sum += value
		}
		return len(values) < len(b.cells) || sum == b.sum
	}
	s.eachFilling(b.cells, s.candidates, addsUp, func(filling []uint8) {
		for i, v := range filling {
			supported[i] |= 1 << v
		}
	})
	for i, cell := range b.cells {
		s.remove(cell, ^supported[i])
	}
	return s.commit(entry{rule: totals, balance: &b})
}
