package deduce

import "slices"

// maxFillings is the most that a table holds. A clue with more waits until its cells have fewer candidates.
const maxFillings = 6000

// A Table lists a clue's fillings. It never changes, so threads may share it.
type Table struct {
	fillings []uint8 // one after another
	cells    int
	count    int
	words    int      // in a set of fillings
	with     []uint64 // by cell and value: the set of fillings that have it
	values   int
	sum      int // of every filling, if hasSum
	hasSum   bool
}

// Tabulate lists the ways to fill a few cells that repeat no value in a line, and
// that allows accepts. It is asked about the first values too, so that it can refuse early.
func (b *Board) Tabulate(cells []int, allows func(values []int) bool) *Table {
	var fillings []uint8
	b.eachFilling(cells, b.domains, allows, func(filling []uint8) { fillings = append(fillings, filling...) })
	return b.newTable(len(cells), fillings)
}

// eachFilling visits what [Board.Tabulate] would list within the cells' candidates.
func (b *Board) eachFilling(cells []int, candidates []uint64, allows func(values []int) bool, visit func(filling []uint8)) {
	filling, values, peers := make([]uint8, len(cells)), make([]int, len(cells)), make([][]int, len(cells))
	for i, cell := range cells {
		for j, other := range cells[:i] {
			if b.Sees(cell, other) {
				peers[i] = append(peers[i], j)
			}
		}
	}
	var fill func(i int)
	fill = func(i int) {
		if i == len(cells) {
			visit(filling)
			return
		}
		free := candidates[cells[i]]
		for _, j := range peers[i] {
			free &^= 1 << filling[j]
		}
		for v := range each(free) {
			if filling[i], values[i] = uint8(v), b.Values[v]; allows(values[:i+1]) {
				fill(i + 1)
			}
		}
	}
	fill(0)
}

func (b *Board) newTable(cells int, fillings []uint8) *Table {
	t := &Table{fillings: fillings, cells: cells, count: len(fillings) / cells, values: len(b.Values)}
	t.words = (t.count + 63) / 64
	t.with = make([]uint64, cells*t.values*t.words)
	for f := range t.count {
		sum := 0
		for i, v := range t.filling(f) {
			t.having(i, int(v))[f/64] |= 1 << (f % 64)
			sum += b.Values[v]
		}
		t.sum, t.hasSum = sum, f == 0 || t.hasSum && sum == t.sum
	}
	return t
}

// Len returns the number of fillings.
func (t *Table) Len() int { return t.count }

func (t *Table) filling(f int) []uint8 { return t.fillings[f*t.cells:][:t.cells] }

// having returns the set of fillings in which cell number i has value v.
func (t *Table) having(i, v int) []uint64 { return t.with[(i*t.values+v)*t.words:][:t.words] }

// anyOf returns one word of the set of fillings in which cell number i has one of values.
func (t *Table) anyOf(i int, values uint64, word int) (set uint64) {
	with := t.with[i*t.values*t.words+word:]
	for ; values != 0; values &= values - 1 {
		set |= with[lowest(values)*t.words]
	}
	return set
}

// all returns the set of all fillings, in buffer if it fits.
func (t *Table) all(buffer []uint64) []uint64 {
	set := slices.Grow(buffer[:0], t.words)[:t.words]
	for w := range set {
		set[w] = ^uint64(0) >> max(0, 64*(w+1)-t.count)
	}
	return set
}

// supported returns those of values that cell number i has in some filling of set.
func (t *Table) supported(i int, values uint64, set []uint64) (found uint64) {
	for ; values != 0; values &= values - 1 {
		for w, with := range t.having(i, lowest(values)) {
			if with&set[w] != 0 {
				found |= values & -values
				break
			}
		}
	}
	return found
}

func isEmpty(set []uint64) bool {
	return !slices.ContainsFunc(set, func(word uint64) bool { return word != 0 })
}
