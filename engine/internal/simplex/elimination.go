package simplex

import "math"

const (
	pivotThreshold = 0.1   // a pivot is at least this share of the largest entry of its column
	singular       = 1e-10 // a column with nothing larger depends on the others
	searchLimit    = 4     // how many rows and columns are compared for a pivot
	none           = -1
)

// buckets keeps rows or columns in doubly linked lists by their count of nonzeros.
type buckets struct{ first, next, previous, count []int32 }

func (b *buckets) reset(size int) {
	b.first, b.next = zeroed(b.first, size+1), zeroed(b.next, size)
	b.previous, b.count = zeroed(b.previous, size), zeroed(b.count, size)
	for i := range b.first {
		b.first[i] = none
	}
}

func (b *buckets) link(item, count int32) {
	next := b.first[count]
	b.count[item], b.next[item], b.previous[item], b.first[count] = count, next, none, item
	if next != none {
		b.previous[next] = item
	}
}

func (b *buckets) unlink(item int32) {
	next, previous := b.next[item], b.previous[item]
	if previous == none {
		b.first[b.count[item]] = next
	} else {
		b.next[previous] = next
	}
	if next != none {
		b.previous[next] = previous
	}
}

// elimination is Gaussian elimination with Markowitz's choice of pivots, which takes singletons first.
type elimination struct {
	*factors
	columns               lists // by slot, what is left to eliminate
	rows                  lists // its pattern, in which eliminated slots linger
	rowCounts, slotCounts buckets
	multipliers           []float64 // by row, the pivot column
	pivots                int32
}

// factorise factorises the basis whose slots hold the given columns of the matrix; those from firstSlack on are unit columns.
// Where columns depend on each other it puts a slack in their slot. It reports whether the basis was left as given.
func (e *elimination) factorise(matrix *lists, basis []int32, firstSlack int32) bool {
	e.start(len(basis))
	for slot, variable := range basis {
		if variable >= firstSlack {
			e.place(variable-firstSlack, int32(slot), 1)
		}
	}
	left := e.load(matrix, basis)
	for ; left > 0; left-- {
		row, slot := e.choosePivot(left)
		if row == none {
			break
		}
		e.eliminate(row, slot)
	}
	row := int32(0)
	for slot := range basis {
		if e.positionOfSlot[slot] == none {
			for e.positionOfRow[row] != none {
				row++
			}
			basis[slot] = firstSlack + row
			e.upperRows.spans[slot] = span{}
			e.place(row, int32(slot), 1)
		}
	}
	e.finish()
	return left == 0
}

func (e *elimination) start(size int) {
	positions := size + maxUpdates
	e.positionOfRow, e.positionOfSlot = zeroed(e.positionOfRow, size), zeroed(e.positionOfSlot, size)
	for i := range size {
		e.positionOfRow[i], e.positionOfSlot[i] = none, none
	}
	e.rowAt, e.slotAt, e.diagonal = zeroed(e.rowAt, size), zeroed(e.slotAt, positions), zeroed(e.diagonal, positions)
	e.lowerColumns.reset(positions)
	e.upperRows.reset(size) // until finish it holds the columns of U, by slot
	e.etas.reset(maxUpdates)
	e.vector.reset(positions)
	e.columns.reset(size)
	e.rowCounts.reset(size)
	e.slotCounts.reset(size)
	e.multipliers = zeroed(e.multipliers, size)
	e.retired, e.pivots = e.retired[:0], 0
	e.steps += int64(20*size + 4*maxUpdates)
}

func (e *elimination) place(row, slot int32, pivot float64) {
	at := e.pivots
	e.positionOfRow[row], e.positionOfSlot[slot] = at, at
	e.rowAt[at], e.slotAt[at], e.diagonal[at] = row, slot, pivot
	e.pivots++
}

// load copies the columns that have no pivot yet, and counts them.
func (e *elimination) load(matrix *lists, basis []int32) int32 {
	for i, variable := range basis {
		slot := int32(i)
		if e.positionOfSlot[slot] != none {
			continue
		}
		column := matrix.at(variable)
		e.upperRows.reserve(slot, int32(len(column)))
		e.columns.reserve(slot, int32(len(column)))
		for _, entry := range column {
			if at := e.positionOfRow[entry.Index]; at != none {
				e.upperRows.add(slot, Entry{at, entry.Value})
			} else {
				e.columns.add(slot, entry)
			}
		}
		e.slotCounts.link(slot, int32(len(e.columns.at(slot))))
		e.steps += int64(8*len(column) + 30)
	}
	e.rows.transpose(&e.columns, len(basis))
	for row, at := range e.positionOfRow {
		if at == none {
			e.rowCounts.link(int32(row), int32(len(e.rows.at(int32(row)))))
		}
	}
	return int32(len(basis)) - e.pivots
}

// choosePivot looks through the shortest columns and rows for a large entry that causes little fill.
func (e *elimination) choosePivot(left int32) (bestRow, bestSlot int32) {
	bestRow, bestSlot = none, none
	leastFill, searched := int64(math.MaxInt64), 0
	consider := func(slot, onlyRow int32) {
		column := e.columns.at(slot)
		largest := 0.0
		for _, entry := range column {
			if size := math.Abs(entry.Value); size > largest {
				largest = size
			}
		}
		for _, entry := range column {
			if size := math.Abs(entry.Value); onlyRow != none && entry.Index != onlyRow || size < pivotThreshold*largest || size < singular {
				continue
			}
			if fill := int64(len(column)-1) * int64(e.rowCounts.count[entry.Index]-1); fill < leastFill {
				bestRow, bestSlot, leastFill = entry.Index, slot, fill
			}
		}
		e.steps += int64(2*len(column) + 4)
	}
	enough := func(count int32) bool {
		searched++
		return bestRow != none && (searched >= searchLimit || leastFill <= int64(count-1)*int64(count-1))
	}
	for count := int32(1); count <= left; count++ {
		for slot := e.slotCounts.first[count]; slot != none; slot = e.slotCounts.next[slot] {
			if consider(slot, none); enough(count) {
				return bestRow, bestSlot
			}
		}
		for row := e.rowCounts.first[count]; row != none; row = e.rowCounts.next[row] {
			for _, entry := range e.rows.at(row) {
				if e.positionOfSlot[entry.Index] == none {
					consider(entry.Index, row)
				}
			}
			if enough(count) {
				return bestRow, bestSlot
			}
		}
	}
	return bestRow, bestSlot
}

func (e *elimination) eliminate(row, slot int32) {
	at, pivot := e.pivots, e.columns.remove(slot, row)
	e.place(row, slot, pivot)
	e.rowCounts.unlink(row)
	e.slotCounts.unlink(slot)
	e.lowerColumns.reserve(at, int32(len(e.columns.at(slot))))
	for _, entry := range e.columns.at(slot) {
		e.lowerColumns.add(at, Entry{entry.Index, entry.Value / pivot})
		e.rowCounts.unlink(entry.Index)
		e.rowCounts.count[entry.Index]--
	}
	lower := e.lowerColumns.at(at)
	for _, entry := range e.rows.at(row) {
		other := entry.Index
		if e.positionOfSlot[other] != none {
			continue
		}
		value := e.columns.remove(other, row)
		if math.Abs(value) > negligible {
			e.upperRows.add(other, Entry{at, value})
			if len(lower) > 0 {
				e.subtract(other, lower, value)
			}
		}
		count := int32(len(e.columns.at(other)))
		e.slotCounts.unlink(other)
		e.slotCounts.link(other, count)
		e.steps += int64(count/2 + 12)
	}
	for _, entry := range lower {
		e.rowCounts.link(entry.Index, e.rowCounts.count[entry.Index])
	}
	e.steps += int64(10*len(lower) + 20)
}

// subtract takes a multiple of the pivot column from the column in a slot.
func (e *elimination) subtract(slot int32, lower []Entry, multiple float64) {
	for _, entry := range lower {
		e.multipliers[entry.Index] = entry.Value
	}
	column := e.columns.at(slot)
	for i, entry := range column {
		column[i].Value -= multiple * e.multipliers[entry.Index]
		e.multipliers[entry.Index] = 0
	}
	for _, entry := range lower {
		if e.multipliers[entry.Index] != 0 {
			e.multipliers[entry.Index] = 0
			e.columns.add(slot, Entry{entry.Index, -multiple * entry.Value})
			e.rows.add(entry.Index, Entry{Index: slot})
			e.rowCounts.count[entry.Index]++
			e.steps += 8
		}
	}
	e.steps += int64(len(lower) + len(column))
}

// finish indexes both triangles by position, and stores each by rows as well as by columns.
func (e *elimination) finish() {
	positions := len(e.diagonal)
	for i, entry := range e.lowerColumns.entries {
		e.lowerColumns.entries[i].Index = e.positionOfRow[entry.Index]
	}
	e.lowerRows.transpose(&e.lowerColumns, positions)
	e.upperColumns.reset(positions)
	e.upperColumns.entries, e.upperRows.entries = e.upperRows.entries, e.upperColumns.entries
	for slot, at := range e.positionOfSlot {
		e.upperColumns.spans[at] = e.upperRows.spans[slot]
	}
	e.upperRows.transpose(&e.upperColumns, positions)
}
