package constraint

import "math/bits"

const boardCells = 128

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

func (b board) last() int {
	word, top := b.high, 127
	if word == 0 {
		word, top = b.low, 63
	}
	return (top - bits.LeadingZeros64(word)) & (boardCells - 1)
}

// rest returns the board without its first cell.
func (b board) rest() board {
	low, borrow := bits.Sub64(b.low, 1, 0)
	return board{b.low & low, b.high & (b.high - borrow)}
}

// A layout says how groups overlap. It never changes, so workers and cloned models share it.
type layout struct {
	cells    board
	groups   [64]board
	peers    [boardCells]board  // the other cells of a cell's groups
	groupsOf [boardCells]uint64 // a bit each
	ofSize   [boardCells + 1]uint64
	overlaps bool // two groups share several cells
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
		for _, earlier := range l.groups[:g] {
			l.overlaps = l.overlaps || !earlier.and(l.groups[g]).rest().empty()
		}
		l.cells = l.cells.or(l.groups[g])
		l.ofSize[len(members)] |= 1 << g
	}
	return l
}
