package latin

import "slices"

// maxFillings is the most that a table holds. A clue with more waits until its cells have fewer candidates.
const maxFillings = 6000

// maxTableCells is the most cells that a set has places for.
const maxTableCells = 64

// A Table lists a clue's fillings. It never changes, so threads may share it.
type Table struct {
	fillings []uint8 // one after another
	cells    int
	count    int
	words    int   // in a set of fillings
	with     []set // by cell and value: the set of fillings that have it
	values   int
	sum      int // of every filling, if hasSum
	hasSum   bool
}

func (b *board) tabulate(cells []int, allows func(values []int) bool) *Table {
	var fillings []uint8
	b.eachFilling(cells, b.domains, allows, func(filling []uint8) { fillings = append(fillings, filling...) })
	return b.newTable(len(cells), fillings)
}

// eachFilling visits what [Draft.Tabulate] would list within the cells' candidates.
func (b *board) eachFilling(cells []int, candidates []set, allows func(values []int) bool, visit func(filling []uint8)) {
	filling, values, peers := make([]uint8, len(cells)), make([]int, len(cells)), make([][]int, len(cells))
	for i, cell := range cells {
		for j, other := range cells[:i] {
			if b.sharedLine(cell, other) >= 0 {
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
		for v := range free.Places() {
			if filling[i], values[i] = uint8(v), b.values[v]; allows(values[:i+1]) {
				fill(i + 1)
			}
		}
	}
	fill(0)
}

func (b *board) newTable(cells int, fillings []uint8) *Table {
	t := &Table{fillings: fillings, cells: cells, count: len(fillings) / cells, values: len(b.values)}
	t.words = (t.count + 63) / 64
	t.with = make([]set, cells*t.values*t.words)
	for f := range t.count {
		sum := 0
		for i, v := range t.filling(f) {
			t.having(i, int(v))[f/64] |= 1 << (f % 64)
			sum += b.values[v]
		}
		t.sum, t.hasSum = sum, f == 0 || t.hasSum && sum == t.sum
	}
	return t
}

// Len returns the number of fillings.
func (t *Table) Len() int { return t.count }

func (t *Table) filling(f int) []uint8 { return t.fillings[f*t.cells:][:t.cells] }

// having returns the set of fillings in which cell number i has value v.
func (t *Table) having(i, v int) []set { return t.with[(i*t.values+v)*t.words:][:t.words] }

// anyOf returns one word of the set of fillings in which cell number i has one of values.
func (t *Table) anyOf(i int, values set, word int) (chosen set) {
	with := t.with[i*t.values*t.words+word:]
	for ; values != 0; values &= values - 1 {
		chosen |= with[values.First()*t.words]
	}
	return chosen
}

// all returns the set of all fillings, in buffer if it fits.
func (t *Table) all(buffer []set) []set {
	chosen := slices.Grow(buffer[:0], t.words)[:t.words]
	for w := range chosen {
		chosen[w] = ^set(0) >> max(0, 64*(w+1)-t.count)
	}
	return chosen
}

// supported returns those of values that cell number i has in some chosen filling.
func (t *Table) supported(i int, values set, chosen []set) (found set) {
	for ; values != 0; values &= values - 1 {
		for w, with := range t.having(i, values.First()) {
			if with&chosen[w] != 0 {
				found |= values & -values
				break
			}
		}
	}
	return found
}

func isEmpty(chosen []set) bool {
	return !slices.ContainsFunc(chosen, func(word set) bool { return word != 0 })
}

// somewhere returns one word of the set of fillings in which one of the members has value v.
func (t *Table) somewhere(members set, v, word int) (chosen set) {
	for i := range members.Places() {
		chosen |= t.having(i, v)[word]
	}
	return chosen
}
