package constraint

import (
	"encoding/binary"
	"math/bits"
	"slices"
	"sync"
)

const (
	boardCells = 128
	// maxCrossings bounds the memory and time for groups that nearly all overlap. Any further overlaps go unused.
	maxCrossings = 4
)

// A board is a set of variables, called cells, a bit each.
type board struct{ low, high uint64 }

func boardOf(cell int) board { return board{1 << uint(cell), 1 << uint(cell-64)} }

func (b board) and(c board) board    { return board{b.low & c.low, b.high & c.high} }
func (b board) or(c board) board     { return board{b.low | c.low, b.high | c.high} }
func (b board) xor(c board) board    { return board{b.low ^ c.low, b.high ^ c.high} }
func (b board) andNot(c board) board { return board{b.low &^ c.low, b.high &^ c.high} }
func (b board) empty() bool          { return b.low|b.high == 0 }
func (b board) count() int           { return bits.OnesCount64(b.low) + bits.OnesCount64(b.high) }

// first returns the lowest cell of a board that is not empty.
func (b board) first() int {
	word, base := b.low, 0
	if word == 0 {
		word, base = b.high, 64
	}
	return (base + bits.TrailingZeros64(word)) & (boardCells - 1)
}

// rest returns the board without its first cell.
func (b board) rest() board {
	low, borrow := bits.Sub64(b.low, 1, 0)
	return board{b.low & low, b.high & (b.high - borrow)}
}

// A byteTable has an entry for each content of each byte of a board. A question
// about all the groups then takes a look-up for every eight cells, and no branch.
// The rows are padded, or the commonest entries of all would share one set of the cache.
type byteTable [][256 + 20][2]uint64

// newByteTable joins the entries of single cells.
func newByteTable(cells int, single func(cell int) [2]uint64, join func(a, b [2]uint64) [2]uint64) byteTable {
	t := make(byteTable, (cells+7)/8)
	for cell := range cells {
		row, bit, own := &t[cell/8], 1<<(cell%8), single(cell)
		row[0] = [2]uint64{} // a new page that is read before it is written faults twice
		for earlier := range bit {
			row[bit|earlier] = join(row[earlier], own)
		}
	}
	return t
}

func (b board) putBytes(bytes *[boardCells / 8]byte) {
	binary.LittleEndian.PutUint64(bytes[:], b.low)
	binary.LittleEndian.PutUint64(bytes[8:], b.high)
}

// A layout says how groups overlap. Workers and cloned models share it.
type layout struct {
	cells    board
	groups   [64]board
	peers    [boardCells]board  // the other cells of a cell's groups
	groupsOf [boardCells]uint64 // a bit each
	ofSize   [boardCells + 1]uint64

	// The tables take longer to make than an easy problem takes without them.
	tabulated sync.Once
	counts    byteTable // the groups that have at least one of the cells, and at least two
	crossings []*crossing
}

// A crossing is up to 64 pairs of groups that share several cells. Each
// group of a pair has a wing: its cells that are not in the other.
type crossing struct {
	wings   [64]board                  // both of each pair
	ofSize  [2][boardValues + 1]uint64 // the pairs, by the size of each wing's group
	touched byteTable                  // for each wing, the pairs in which it has one of the cells
}

func newLayout(groups [][]int) *layout {
	l := &layout{}
	for g, members := range groups {
		for _, cell := range members {
			l.groups[g] = l.groups[g].or(boardOf(cell))
		}
		for _, cell := range members {
			l.peers[cell] = l.peers[cell].or(l.groups[g]).andNot(boardOf(cell))
			l.groupsOf[cell] |= 1 << g
		}
		l.cells = l.cells.or(l.groups[g])
		l.ofSize[len(members)] |= 1 << g
	}
	return l
}

func (l *layout) tabulate() {
	l.counts = newByteTable(l.cells.count(),
		func(cell int) [2]uint64 { return [2]uint64{l.groupsOf[cell], 0} },
		func(a, b [2]uint64) [2]uint64 { return [2]uint64{a[0] | b[0], a[1] | a[0]&b[0]} })
	var pairs [][2]board
	for g, group := range l.groups {
		for _, earlier := range l.groups[:g] {
			if earlier.and(group).count() > 1 && max(earlier.count(), group.count()) <= boardValues {
				pairs = append(pairs, [2]board{earlier, group})
			}
		}
	}
	for some := range slices.Chunk(pairs[:min(len(pairs), 64*maxCrossings)], 64) {
		l.crossings = append(l.crossings, newCrossing(some, l.cells.count()))
	}
}

func newCrossing(pairs [][2]board, cells int) *crossing {
	c := &crossing{}
	var wingsOf [boardCells][2]uint64
	for i, pair := range pairs {
		c.wings[i] = pair[0].xor(pair[1])
		for side, group := range pair {
			c.ofSize[side][group.count()] |= 1 << i
			for rest := group.andNot(pair[1-side]); !rest.empty(); rest = rest.rest() {
				wingsOf[rest.first()][side] |= 1 << i
			}
		}
	}
	c.touched = newByteTable(cells,
		func(cell int) [2]uint64 { return wingsOf[cell] },
		func(a, b [2]uint64) [2]uint64 { return [2]uint64{a[0] | b[0], a[1] | b[1]} })
	return c
}

// count returns the groups that have at least one of cells, and those that have at least two.
// Inlined, its loop would not fit in registers.
//
//go:noinline
func (l *layout) count(cells board) (once, twice uint64) {
	var bytes [boardCells / 8]byte
	cells.putBytes(&bytes)
	counts := l.counts
	for i, content := range bytes[:len(counts)] {
		entry := &counts[i][content]
		once, twice = once|entry[0], twice|entry[1]|once&entry[0]
	}
	return once, twice
}

// confine takes a value's cells. Where a group of the given size has them only
// in its overlap with another, it removes those in the other's wing.
func (c *crossing) confine(cells board, size int) board {
	var bytes [boardCells / 8]byte
	cells.putBytes(&bytes)
	var first, second uint64
	touched := c.touched
	for i, content := range bytes[:len(touched)] {
		entry := &touched[i][content]
		first, second = first|entry[0], second|entry[1]
	}
	for pairs := second&^first&c.ofSize[0][size] | first&^second&c.ofSize[1][size]; pairs != 0; pairs &= pairs - 1 {
		// One of the two wings has none of the cells, so there is no need to tell which.
		pair := bits.TrailingZeros64(pairs) & 63
		cells = cells.andNot(c.wings[pair])
	}
	return cells
}
