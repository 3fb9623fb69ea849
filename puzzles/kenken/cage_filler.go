package kenken

import (
	"math/bits"

	"github.com/cpsolve/cpsolve/formats/cages"
)

// A filler lists the ways to fill a cage, in buffers that it reuses. It finds
// the sets of values that make the target, and then their orders, since the
// arithmetic does not depend on the order and is the slow part.
type filler struct {
	values  []int
	kind    cageKind
	chosen  [maxTableCells]int    // the set's values, in rising order
	left    [cages.MaxSize]uint8  // by place among values: how many the set has yet to put in a cell
	places  [maxTableCells]uint32 // of each cell's value, as a bit
	filling [maxTableCells]int
	flat    []int
	rows    [][]int
	steps   int
}

// fillings returns rows that are valid until the next call, unless there are too many.
func (f *filler) fillings(values []int, kind cageKind) (rows [][]int, ok bool) {
	if f.flat == nil {
		f.flat = make([]int, 0, (maxTableRows+1)*maxTableCells) // pages that stay untouched cost nothing
	}
	*f = filler{values: values, kind: kind, flat: f.flat[:0], rows: f.rows[:0]}
	if !f.choose(0, 0, 0, kind.target) {
		return nil, false
	}
	for cells, rest := int(kind.cells), f.flat; len(rest) > 0; rest = rest[cells:] {
		f.rows = append(f.rows, rest[:cells])
	}
	return f.rows, true
}

// choose extends a set of count values, whose places are the bits of set, by
// those from a place on. For a sum or a product, rest is what they must make.
func (f *filler) choose(count, from int, set uint32, rest int) bool {
	op, left := cages.Op(f.kind.op), int(f.kind.cells)-count-1
	if left < 0 {
		return !makesAny(op, f.chosen[:count], f.kind.target) || f.arrange(0, set)
	}
	for place := from; place < len(f.values); place++ {
		value, next := f.values[place], rest
		switch {
		case op == cages.Add:
			if next -= value; next < left*value || next > left*f.values[len(f.values)-1] {
				continue
			}
		case op == cages.Multiply && rest != 0:
			if value == 0 || left == 0 && value != rest || rest%value != 0 {
				continue
			}
			next /= value
		}
		f.chosen[count] = value
		f.left[place]++
		if !f.choose(count+1, place, set|1<<place, next) {
			return false
		}
		f.left[place]--
	}
	f.steps++
	return f.steps <= maxTableSteps
}

// arrange fills the cells from one on with the values that the set has left.
func (f *filler) arrange(cell int, set uint32) bool {
	allowed := set
	for peers := f.kind.peers[cell]; peers != 0; peers &= peers - 1 {
		allowed &^= f.places[bits.TrailingZeros8(peers)]
	}
	if cell+1 == int(f.kind.cells) {
		if allowed != 0 {
			f.filling[cell] = f.values[bits.TrailingZeros32(allowed)]
			f.flat = append(f.flat, f.filling[:cell+1]...)
		}
		return len(f.flat) <= maxTableRows*(cell+1)
	}
	for ; allowed != 0; allowed &= allowed - 1 {
		place, rest := bits.TrailingZeros32(allowed), set
		if f.left[place]--; f.left[place] == 0 {
			rest &^= 1 << place
		}
		f.filling[cell], f.places[cell] = f.values[place], 1<<place
		if !f.arrange(cell+1, rest) {
			return false
		}
		f.left[place]++
	}
	f.steps++
	return f.steps <= maxTableSteps
}
