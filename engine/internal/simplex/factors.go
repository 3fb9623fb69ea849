package simplex

import "math"

// maxUpdates is how many columns may be replaced before the basis is factorised afresh.
const maxUpdates = 200

// factors is the LU factorisation of a basis, with Forrest–Tomlin updates.
//
// Both triangles are indexed by position in the pivot order. An update retires one position and
// opens a new one at the end, so U stays triangular and nothing is renumbered.
type factors struct {
	positionOfRow, rowAt   []int32
	positionOfSlot, slotAt []int32 // a slot is a column of the basis
	diagonal               []float64
	lowerColumns           lists
	lowerRows              lists
	upperColumns           lists
	upperRows              lists
	etas                   lists   // for each update, the combination of rows that forms its new position
	retired                []int32 // for each update, the position it closed

	vector scattered
	spike  []Entry // the entering column before U was applied
	unit   []Entry // the leaving row of the inverse of U
	steps  int64   // entries visited
}

// solve replaces a vector over the rows by the inverse of the basis times it, over the slots.
// If entering is set, the vector is the column that the next update brings in.
func (f *factors) solve(b []Entry, entering bool) []Entry {
	v := &f.vector
	for _, e := range b {
		v.add(f.positionOfRow[e.Index], e.Value)
	}
	steps := len(b) + len(v.marks)/2
	for w := range v.marks {
		for word := v.marks[w]; word != 0; {
			at := lowest(w, word)
			if column := f.lowerColumns.at(at); len(column) > 0 && math.Abs(v.values[at]) > negligible {
				v.addMultiple(column, -v.values[at])
				steps += len(column) + 4
			}
			steps++
			word = v.marks[w] & (^uint64(1) << (at & 63))
		}
	}
	for update, old := range f.retired {
		sum := v.values[old]
		v.values[old] = 0
		eta := f.etas.at(int32(update))
		for _, e := range eta {
			sum += e.Value * v.values[e.Index]
		}
		if sum != 0 {
			v.add(int32(len(f.rowAt)+update), sum)
		}
		steps += len(eta)/2 + 2
	}
	if entering {
		f.spike = v.drain(f.spike[:0])
		v.addMultiple(f.spike, 1)
	}
	b = b[:0]
	for w := len(v.marks) - 1; w >= 0; w-- {
		for v.marks[w] != 0 {
			at := highest(w, v.marks[w])
			v.marks[w] &^= 1 << (at & 63)
			value := v.values[at]
			v.values[at] = 0
			if math.Abs(value) > negligible {
				value /= f.diagonal[at]
				b = append(b, Entry{f.slotAt[at], value})
				column := f.upperColumns.at(at)
				v.addMultiple(column, -value)
				steps += len(column) + 6
			}
		}
	}
	f.steps += int64(steps)
	return b
}

// solveTransposed replaces a vector over the slots by itself times the inverse of the basis, over the rows.
// If leaving is set, the vector is the unit vector of the slot that the next update replaces.
func (f *factors) solveTransposed(c []Entry, leaving bool) []Entry {
	v := &f.vector
	for _, e := range c {
		v.add(f.positionOfSlot[e.Index], e.Value)
	}
	steps := len(c) + len(v.marks)/2 + len(f.retired)
	for w := range v.marks {
		for word := v.marks[w]; word != 0; {
			at := lowest(w, word)
			if math.Abs(v.values[at]) > negligible {
				v.values[at] /= f.diagonal[at]
				row := f.upperRows.at(at)
				v.addMultiple(row, -v.values[at])
				steps += len(row) + 6
			} else {
				v.values[at] = 0
			}
			word = v.marks[w] & (^uint64(1) << (at & 63))
		}
	}
	if leaving {
		f.unit = v.drain(f.unit[:0])
		v.addMultiple(f.unit, 1)
	}
	for update := len(f.retired) - 1; update >= 0; update-- {
		at := len(f.rowAt) + update
		if value := v.values[at]; value != 0 {
			v.values[at] = 0
			v.add(f.retired[update], value)
			eta := f.etas.at(int32(update))
			v.addMultiple(eta, value)
			steps += len(eta) + 4
		}
	}
	c = c[:0]
	for w := len(v.marks) - 1; w >= 0; w-- {
		for v.marks[w] != 0 {
			at := highest(w, v.marks[w])
			v.marks[w] &^= 1 << (at & 63)
			value := v.values[at]
			v.values[at] = 0
			if math.Abs(value) > negligible {
				c = append(c, Entry{f.rowAt[at], value})
				row := f.lowerRows.at(at)
				v.addMultiple(row, -value)
				steps += len(row) + 4
			}
		}
	}
	f.steps += int64(steps)
	return c
}

// update puts the entering column in the given slot, where its solved form has the value pivot.
// It reports whether the factors are still fit for use.
func (f *factors) update(slot int32, pivot float64) bool {
	if len(f.retired) == maxUpdates {
		return false
	}
	update := int32(len(f.retired))
	old, fresh := f.positionOfSlot[slot], int32(len(f.rowAt))+update
	for _, e := range f.upperColumns.at(old) {
		f.steps += int64(len(f.upperRows.at(e.Index))/4 + 4)
		f.upperRows.remove(e.Index, old)
	}
	for _, e := range f.upperRows.at(old) {
		f.steps += int64(len(f.upperColumns.at(e.Index))/4 + 4)
		f.upperColumns.remove(e.Index, old)
	}
	f.upperColumns.spans[old], f.upperRows.spans[old] = span{}, span{}

	f.upperColumns.reserve(fresh, int32(len(f.spike)))
	for _, e := range f.spike {
		f.vector.values[e.Index] = e.Value
		if e.Index != old {
			f.upperColumns.add(fresh, e)
			f.upperRows.add(e.Index, Entry{fresh, e.Value})
		}
	}
	diagonal := 0.0
	f.etas.reserve(update, int32(len(f.unit)))
	for _, e := range f.unit {
		e.Value *= f.diagonal[old]
		diagonal += e.Value * f.vector.values[e.Index]
		if e.Index != old {
			f.etas.add(update, e)
		}
	}
	for _, e := range f.spike {
		f.vector.values[e.Index] = 0
	}
	f.steps += int64(8*len(f.spike) + 4*len(f.unit))
	f.retired = append(f.retired, old)
	f.diagonal[fresh], f.slotAt[fresh], f.positionOfSlot[slot] = diagonal, slot, fresh
	expected := pivot * f.diagonal[old]
	return math.Abs(diagonal-expected) <= 1e-7*math.Abs(expected)
}
