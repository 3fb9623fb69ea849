package constraint

import (
	"math/bits"
	"slices"
)

// A rowIndex lists the rows of each entry, which is one value of one column.
// Where a column has many values, each is in few rows, and bitsets would be nearly empty.
type rowIndex struct {
	values  []int   // by entry; those of a column are in rising order
	columns []int32 // where each column's entries start, and the last ends
	rows    [][]int32
	entries []int32 // by row and column
}

func (t *Tuples) rowIndex() *rowIndex {
	t.listed.Do(func() {
		width := len(t.columns)
		x := &rowIndex{columns: []int32{0}, entries: make([]int32, t.count*width)}
		for c := range t.columns {
			t.eachNumber(c, func(row int, number int32) { x.entries[row*width+c] = x.columns[c] + number })
			x.values = append(x.values, t.valuesOf(c)...)
			x.columns = append(x.columns, int32(len(x.values)))
		}
		lengths, room := make([]int, len(x.values)), make([]int32, len(x.entries))
		for _, entry := range x.entries {
			lengths[entry]++
		}
		for _, length := range lengths {
			x.rows, room = append(x.rows, room[:0:length]), room[length:]
		}
		for i, entry := range x.entries {
			x.rows[entry] = append(x.rows[entry], int32(i/width))
		}
		t.lists = x
	})
	return t.lists
}

// eachNumber visits each row, with the place of its value among those of column c.
func (t *Tuples) eachNumber(c int, visit func(row int, number int32)) {
	column := &t.columns[c]
	for row, number := range column.numbers {
		visit(row, number)
	}
	for number, mask := int32(0), column.present; mask != 0; number, mask = number+1, mask&(mask-1) {
		for word, rows := range column.supports[bits.TrailingZeros64(mask)*t.words:][:t.words] {
			for ; rows != 0; rows &= rows - 1 {
				visit(64*word+bits.TrailingZeros64(rows), number)
			}
		}
	}
}

// rows yields each row, in one slice.
func (t *Tuples) rows(yield func([]int) bool) {
	x, values := t.rowIndex(), make([]int, len(t.columns))
	for row := range int32(t.count) {
		for i, entry := range x.row(row) {
			values[i] = x.values[entry]
		}
		if !yield(values) {
			return
		}
	}
}

func (x *rowIndex) row(r int32) []int32 {
	width := len(x.columns) - 1
	return x.entries[int(r)*width:][:width]
}

// within returns the entries of a column whose values lie in lo..hi.
func (x *rowIndex) within(column, lo, hi int) (from, to int32) {
	first := x.columns[column]
	values := x.values[first:x.columns[column+1]]
	i, _ := slices.BinarySearch(values, lo)
	j, _ := slices.BinarySearch(values, hi+1)
	return first + int32(i), first + int32(j)
}
