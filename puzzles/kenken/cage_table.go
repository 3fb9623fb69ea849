package kenken

import (
	"github.com/cpsolve/cpsolve/engine/constraint"
	"github.com/cpsolve/cpsolve/formats/cages"
)

const (
	// A cage with more cells or fillings than this gets no table.
	maxTableCells = 8
	maxTableRows  = 5000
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
