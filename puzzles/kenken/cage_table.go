package kenken

import (
	"github.com/cpsolve/cpsolve/engine/constraint"
	"github.com/cpsolve/cpsolve/formats/cages"
)

const (
	// A cage with more cells or fillings than this gets no table.
	maxTableCells = 8
	maxTableRows  = 1000
	// maxTableSteps ends a search for fillings that finds few.
	maxTableSteps = 80 * maxTableRows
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

func inLine(a, b cages.Cell) bool { return a.Row == b.Row || a.Column == b.Column }

// byShape puts the cells with the most peers first, so that a shape has one table however it is turned.
func byShape(cells []cages.Cell, buffer *[maxTableCells]cages.Cell) []cages.Cell {
	if len(cells) < 3 || len(cells) > maxTableCells {
		return cells
	}
	var peers [maxTableCells]int
	for i, cell := range cells {
		count := 0
		for _, other := range cells {
			if inLine(cell, other) {
				count++
			}
		}
		at := i
		for ; at > 0 && peers[at-1] < count; at-- {
			buffer[at], peers[at] = buffer[at-1], peers[at-1]
		}
		buffer[at], peers[at] = cell, count
	}
	return buffer[:len(cells)]
}

func kindOf(cage *cages.Cage, cells []cages.Cell) cageKind {
	kind := cageKind{target: int(cage.Target), cells: int32(len(cells)), op: int32(cage.Op)}
	for i, cell := range cells {
		for j, other := range cells[:i] {
			if inLine(cell, other) {
				kind.peers[i] |= 1 << j
			}
		}
	}
	return kind
}

// tuplesFor returns the fillings of a cage's cells in the given order, or nil if they are too many.
func (q *square) tuplesFor(cage *cages.Cage, cells []cages.Cell) *constraint.Tuples {
	if len(cells) > maxTableCells {
		return nil
	}
	kind := kindOf(cage, cells)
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
