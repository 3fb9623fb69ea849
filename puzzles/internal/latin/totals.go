package latin

import (
	"fmt"
	"slices"

	"github.com/cpsolve/cpsolve/puzzles/internal/prose"
	"github.com/cpsolve/cpsolve/puzzles/steps"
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

func (b *board) findAreas() {
	var boxes []int
	for l := range b.lines {
		if b.lines[l].full {
			b.addArea(b.lines[l].name, l)
			if !b.isStraight(l) {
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
	for width := 2; width <= min(maxBand, len(b.values)-1); width++ {
		for kind, lines := range [][]int{b.rows, b.columns} {
			for i := 0; i+width <= len(lines); i++ {
				b.addArea(fmt.Sprintf("%s %d to %d", [...]string{"rows", "columns"}[kind], i+1, i+width), lines[i:i+width]...)
			}
		}
	}
}

// adjoin reports whether two lines share a side but no cell.
func (b *board) adjoin(first, second int) (touch bool) {
	has := b.lines[second].has
	for _, cell := range b.lines[first].cells {
		if has[cell] {
			return false
		}
		for _, other := range b.lines[second].cells {
			down, right := b.entries[other].Row-b.entries[cell].Row, b.entries[other].Column-b.entries[cell].Column
			touch = touch || min(down, right) == 0 && down+right == 1
		}
	}
	return touch
}

func (b *board) addArea(name string, lines ...int) {
	a := area{name: name, lines: lines, has: make([]bool, len(b.domains))}
	for _, l := range lines {
		for i, cell := range b.lines[l].cells {
			a.cells, a.has[cell], a.total = append(a.cells, cell), true, a.total+b.values[i]
		}
	}
	b.areas = append(b.areas, a)
}

// findTotal is Killer's "rule of 45", for any puzzle with sums.
func (a *attempt) findTotal() bool {
	if len(a.clues) == 0 {
		return false
	}
	if a.areas == nil {
		a.findAreas()
	}
	covered := make([]bool, len(a.domains))
	var b balance
	for i := range a.areas {
		for _, overhang := range [...]bool{false, true} {
			clear(covered)
			b = balance{&a.areas[i], b.clues[:0], b.filled[:0], b.cells[:0], a.areas[i].total}
			if a.weigh(&b, overhang, covered) && a.applyBalance(b) {
				return true
			}
		}
	}
	return false
}

// weigh finds the cells of the area that the sums within it leave over, or with
// overhang, those outside it of the sums that cover it. It reports whether they are few.
func (a *attempt) weigh(b *balance, overhang bool, covered []bool) bool {
	for _, cell := range b.area.cells {
		if covered[cell] {
			continue
		}
		switch number := a.sumAt(cell, b.area, overhang, covered); {
		case number >= 0:
			b.clues, b.sum = append(b.clues, number), b.sum-a.clues[number].sum
			for _, other := range a.clues[number].Cells {
				if covered[other] = true; !b.area.has[other] {
					a.leaveOver(b, other, +1)
				}
			}
		case overhang && !a.Filled(cell):
			return false
		default:
			covered[cell] = true
			a.leaveOver(b, cell, -1)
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

func (a *attempt) leaveOver(b *balance, cell, sign int) {
	if a.Filled(cell) {
		b.filled, b.sum = append(b.filled, cell), b.sum+sign*a.valueOf(cell)
	} else {
		b.cells = append(b.cells, cell)
	}
}

// sumAt returns a sum that has the cell and no covered one, and is still open in the area, or -1.
func (a *attempt) sumAt(cell int, in *area, overhang bool, covered []bool) int {
	for _, number := range a.cluesOf[cell] {
		c := &a.clues[number]
		if !c.hasSum {
			continue
		}
		fits, open := true, false
		for _, other := range c.Cells {
			fits = fits && !covered[other] && (overhang || in.has[other])
			open = open || in.has[other] && !a.Filled(other)
		}
		if fits && open {
			return number
		}
	}
	return -1
}

func (a *attempt) applyBalance(b balance) bool {
	var supported [maxLeftOver]set
	addsUp := func(values []int) bool {
		sum := 0
		for _, value := range values {
			sum += value
		}
		return len(values) < len(b.cells) || sum == b.sum
	}
	a.eachFilling(b.cells, a.candidates, addsUp, func(filling []uint8) {
		for i, v := range filling {
			supported[i] |= 1 << v
		}
	})
	for i, cell := range b.cells {
		a.RuleOut(cell, ^supported[i])
	}
	return a.Found() && a.Conclude(a.whyTotal(b))
}

func (a *attempt) whyTotal(b balance) func(*steps.Why) {
	return func(w *steps.Why) {
		var names []string
		sums, verb, lines := 0, "must add up to", slices.Concat(b.area.lines, a.linesWithin(b.cells))
		for _, number := range b.clues {
			// A product, say, may have just one total because no value repeats in a line.
			c := &a.clues[number]
			names, sums, lines = append(names, c.name), sums+c.sum, append(lines, a.linesWithin(c.Cells)...)
		}
		if len(b.cells) == 1 {
			verb = "must be"
		}
		w.Reasons(slices.Concat(names, a.lineNames(lines))...)
		w.Uses(slices.Concat(b.filled, b.cells)...)
		w.LookAt(b.area.cells...)
		w.Say("the total of %s is %d, and that of %s is %d, so %s %s %d",
			b.area.name, b.area.total, prose.List(names, "and"), sums, a.cellList(b.cells), verb, b.sum)
	}
}
