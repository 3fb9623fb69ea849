package kenken

import (
	"github.com/cpsolve/cpsolve/engine/constraint"
	"github.com/cpsolve/cpsolve/formats/cages"
)

const (
	// A cage with more cells or fillings than this gets no table.
	maxTableCells = 8
	maxTableRows  = 20000
	// maxTableSteps ends a search for fillings that finds few.
	maxTableSteps = 16 * maxTableRows
	// maxCachedBulk bounds the cached tables of one square, in values; they take about two bytes each.
	maxCachedBulk = 1 << 22
	// bulkPerTable stands for the memory that even an empty table takes.
	bulkPerTable = 400
)

// A cageKind is all that a cage's fillings depend on.
type cageKind struct {
	target int
	// For each cell, the earlier ones that share its row or column, a bit each.
	peers [maxTableCells]uint8
	cells int32
	op    int32
}

func kindOf(cage *cages.Cage) cageKind {
	kind := cageKind{target: int(cage.Target), cells: int32(len(cage.Cells)), op: int32(cage.Op)}
	for i, cell := range cage.Cells {
		for j, other := range cage.Cells[:i] {
			if cell.Row == other.Row || cell.Column == other.Column {
				kind.peers[i] |= 1 << j
			}
		}
	}
	return kind
}

// tuplesFor returns a cage's fillings, or nil if they are too many.
func (q *square) tuplesFor(cage *cages.Cage) *constraint.Tuples {
	if len(cage.Cells) > maxTableCells {
		return nil
	}
	kind := kindOf(cage)
	q.mutex.Lock()
	defer q.mutex.Unlock()
	tuples, known := q.tables[kind]
	if known {
		return tuples
	}
	bulk := bulkPerTable
	if rows, ok := q.filler.fillings(q.values, kind); ok {
		tuples, bulk = constraint.NewTuples(rows), bulk+len(rows)*len(cage.Cells)
	}
	if q.bulk += bulk; q.tables == nil || q.bulk > maxCachedBulk {
		q.tables, q.bulk = map[cageKind]*constraint.Tuples{}, bulk
	}
	q.tables[kind] = tuples
	return tuples
}

// A filler lists the ways to fill a cage, in buffers that it reuses.
type filler struct {
	values  []int
	kind    cageKind
	op      cages.Op // being tried, which for a cage with no operator is each in turn
	filling [maxTableCells]int
	places  [maxTableCells]uint32 // of each cell's value among values, as a bit
	flat    []int
	rows    [][]int
	steps   int
}

// fillings returns rows that are valid until the next call, unless there are too many.
func (f *filler) fillings(values []int, kind cageKind) (rows [][]int, ok bool) {
	f.values, f.kind, f.flat, f.rows, f.steps = values, kind, f.flat[:0], f.rows[:0], 0
	for _, f.op = range operators {
		if op := cages.Op(kind.op); (op == f.op || op == cages.Any) && !f.fill(0, kind.target) {
			return nil, false
		}
	}
	for cells, rest := int(kind.cells), f.flat; len(rest) > 0; rest = rest[cells:] {
		f.rows = append(f.rows, rest[:cells])
	}
	return f.rows, true
}

// fill tries each value for a cell. For a sum or a product, rest is what the cells from this one on must make.
func (f *filler) fill(cell, rest int) bool {
	var taken uint32
	for j, place := range f.places[:cell] {
		taken |= place * uint32(f.kind.peers[cell]>>j&1)
	}
	left := int(f.kind.cells) - cell - 1
	lowest, highest := left*f.values[0], left*f.values[len(f.values)-1]
	for i, value := range f.values {
		next := rest
		switch {
		case taken>>i&1 != 0:
			continue
		case f.op == cages.Add:
			if next -= value; next < lowest || next > highest {
				continue
			}
		case f.op == cages.Multiply && rest != 0:
			if value == 0 || left == 0 && value != rest || rest%value != 0 {
				continue
			}
			next /= value
		}
		f.filling[cell], f.places[cell] = value, 1<<i
		if left == 0 {
			f.keepIfRight()
		} else if !f.fill(cell+1, next) {
			return false
		}
	}
	f.steps++
	return f.steps <= maxTableSteps && len(f.flat) <= maxTableRows*int(f.kind.cells)
}

// keepIfRight keeps the filling under the first operator that makes the target with it.
func (f *filler) keepIfRight() {
	filling := f.filling[:f.kind.cells]
	if cages.Op(f.kind.op) == cages.Any {
		for _, op := range operators {
			if op != f.op && makes(op, filling, f.kind.target) {
				return
			} else if op == f.op {
				break
			}
		}
	}
	if f.op == cages.Add || f.op == cages.Multiply && f.kind.target != 0 || makes(f.op, filling, f.kind.target) {
		f.flat = append(f.flat, filling...)
	}
}
