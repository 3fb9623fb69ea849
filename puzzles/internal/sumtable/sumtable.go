// Package sumtable lists the ways to fill a few cells whose digits make a sum.
// Puzzles of one size have the same few shapes, so they share the lists.
package sumtable

import (
	"slices"
	"sync"
	"sync/atomic"

	"github.com/cpsolve/cpsolve/engine/constraint"
)

// MaxCells is the most cells in a [Sum].
const MaxCells = 10

const (
	maxCageCells = 6
	maxRows      = 3000
	maxTries     = 100_000
	maxKept      = 4096
)

// A Sum says that some digits from 1 to Size, each times its weight, make Total.
type Sum struct {
	Size, Cells, Total int
	Weights            [MaxCells]int16
	// Differs has, for each cell, a bit for each earlier one that holds another digit.
	Differs [MaxCells]uint16
}

var (
	tables sync.Map
	made   atomic.Int64
)

// Cage returns the ways to make a total of different digits, or nil if they are too many.
func Cage(size, cells, total int) *constraint.Tuples {
	if cells > maxCageCells {
		return nil
	}
	s := Sum{Size: size, Cells: cells, Total: total}
	for i := range cells {
		s.Weights[i], s.Differs[i] = 1, 1<<i-1
	}
	return s.Fillings()
}

// Fillings returns the ways to make the sum, or nil if they are too many.
func (s Sum) Fillings() (tuples *constraint.Tuples) {
	if known, ok := tables.Load(s); ok {
		return known.(*constraint.Tuples)
	}
	f := filler{Sum: s}
	for i, weight := range slices.Backward(s.Weights[:s.Cells]) {
		low, high := int(weight), int(weight)*s.Size
		f.least[i], f.most[i] = f.least[i+1]+min(low, high), f.most[i+1]+max(low, high)
	}
	if f.fill(0, s.Total) {
		tuples = constraint.NewTuples(slices.Collect(slices.Chunk(f.rows, max(s.Cells, 1))))
	}
	if made.Add(1)%maxKept == 0 {
		tables.Clear()
	}
	tables.Store(s, tuples)
	return tuples
}

type filler struct {
	Sum
	least, most [MaxCells + 1]int // that the cells from each one on can add
	digits      [MaxCells]int
	rows        []int
	tries       int
}

// fill lists the ways for the cells from this one on to make rest. It reports false if it gave up.
func (f *filler) fill(cell, rest int) bool {
	if cell == f.Cells {
		f.rows = append(f.rows, f.digits[:cell]...)
		return len(f.rows) <= maxRows*cell
	}
	var taken uint64
	for i, digit := range f.digits[:cell] {
		taken |= uint64(f.Differs[cell]>>i&1) << digit
	}
	for digit := 1; digit <= f.Size; digit++ {
		if left := rest - digit*int(f.Weights[cell]); taken>>digit&1 == 0 && left >= f.least[cell+1] && left <= f.most[cell+1] {
			f.digits[cell] = digit
			if f.tries++; f.tries > maxTries || !f.fill(cell+1, left) {
				return false
			}
		}
	}
	return true
}
