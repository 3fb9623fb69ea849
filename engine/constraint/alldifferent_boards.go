package constraint

import (
	"math/bits"

	"github.com/cpsolve/cpsolve/engine"
)

const (
	// boardValues bounds the bits of a mask that boards handle.
	boardValues = 16
	// Overlaps are slow to check. That pays while this share of the cells is
	// open, since a pruning then saves a large part of the search.
	overlapsOpenPercent = 60
	// usualDepth is how many snapshots most searches need.
	usualDepth = 12
)

// boards propagates overlapping all-different groups with a board for each
// value: the cells that can take it. One AND then removes a value from all of a
// cell's peers. It works on its own copy, and tells the store only the outcome.
type boards struct {
	*layout
	parts      []engine.Constraint
	words      []engine.Word
	values     uint64 // that any cell has
	complete   uint64 // the groups that must use every value
	mostPlaced int    // beyond which overlaps are not checked

	// Each call starts from the snapshot that the last call on this branch left.
	snapshots []snapshot
	depth     engine.Cell // that snapshot's index
	*snapshot             // the one being worked on
}

// A snapshot is the domains in both forms, and what has been concluded from them.
type snapshot struct {
	masks   [boardCells]uint16
	can     [boardValues]board
	used    [boardValues]uint64 // the groups in which a value is placed
	placed  board               // the cells whose value their peers have lost
	unsure  uint64              // values whose board has not had its groups checked
	crossed uint64              // and has not been checked for values confined to an overlap
}

func newBoards(setup *engine.Setup, c *allDifferentEach) *boards {
	if c.layout == nil || len(c.vars) == 0 {
		return nil
	}
	p := newPropagator(setup, boards{layout: c.layout, parts: c.parts, words: engine.Make[engine.Word](setup, len(c.vars))})
	_, commonBase, _ := setup.Word(c.vars[0])
	for i, x := range c.vars {
		word, base, ok := setup.Word(x)
		if !ok || base != commonBase {
			return nil
		}
		p.words[i], p.values = word, p.values|setup.Mask(word)
	}
	if p.values >= 1<<boardValues {
		return nil
	}
	p.complete, p.depth = p.ofSize[bits.OnesCount64(p.values)], setup.NewCells(1)
	p.mostPlaced, p.snapshots = len(c.vars)*(100-overlapsOpenPercent)/100, engine.Make[snapshot](setup, usualDepth)
	// Most cells start with every value, so this leaves the least to read.
	first := &p.snapshots[0]
	for cell := range p.words {
		first.masks[cell] = uint16(p.values)
	}
	for rest := p.values; rest != 0; rest &= rest - 1 {
		first.can[bits.TrailingZeros64(rest)] = p.cells
	}
	first.unsure = p.values
	return p
}

func (p *boards) Propagate(s *engine.Store) bool {
	depth := s.Get(p.depth) + 1
	if int(depth) == len(p.snapshots) {
		p.snapshots = append(p.snapshots, make([]snapshot, depth)...)
	}
	copy(p.snapshots[depth:], p.snapshots[depth-1:depth])
	p.snapshot = &p.snapshots[depth]
	p.read(s)
	before := p.can
	for placeSingles(p.snapshot, p.layout, bits.Len64(p.values)) {
		if p.placed != p.cells && p.unsure != 0 {
			if !p.findHidden(s) {
				return false
			}
		} else if p.placed.count() > p.mostPlaced || !p.clearOverlaps() {
			p.write(s, &before)
			s.Set(p.depth, depth)
			return true
		}
	}
	p.blameEmptyCell(s)
	return false
}

// read takes in what others have removed since the snapshot.
func (p *boards) read(s *engine.Store) {
	now, words := p.snapshot, p.words
	for cell := now.nextChanged(s, words, 0); cell < len(words); cell = now.nextChanged(s, words, cell+1) {
		mask, known := uint16(s.Mask(words[cell])), &now.masks[cell&(boardCells-1)]
		lost := mask ^ *known
		*known, now.unsure = mask, now.unsure|uint64(lost)
		for bit := boardOf(cell); lost != 0; lost &= lost - 1 {
			can := &now.can[bits.TrailingZeros16(lost)&(boardValues-1)]
			*can = can.xor(bit)
		}
	}
}

// nextChanged returns the number of cells if there is none. Inlined, its loop would not fit in registers.
//
//go:noinline
func (now *snapshot) nextChanged(s *engine.Store, words []engine.Word, from int) int {
	known := now.masks[:len(words)]
	for cell := uint(from); cell < uint(len(words)); cell++ {
		if uint16(s.Mask(words[cell])) != known[cell] {
			return int(cell)
		}
	}
	return len(words)
}

// findHidden gives each unsure value to the cells that are its only place in a
// group. It returns false if a group has no place for a value.
func (p *boards) findHidden(s *engine.Store) bool {
	p.tabulated.Do(p.tabulate)
	values := p.unsure
	p.unsure, p.crossed = 0, p.crossed|values
	for ; values != 0; values &= values - 1 {
		value := bits.TrailingZeros64(values) & (boardValues - 1)
		can := p.can[value]
		// Placed cells are in no group that still matters, and without them less of the table is read.
		once, twice := p.count(can.andNot(p.placed))
		lone := p.complete &^ p.used[value] &^ twice
		if lone == 0 {
			continue
		}
		if lacking := lone &^ once; lacking != 0 {
			s.Blame(p.parts[bits.TrailingZeros64(lacking)].Scope())
			return false
		}
		var hidden board
		for ; lone != 0; lone &= lone - 1 {
			hidden = hidden.or(p.groups[bits.TrailingZeros64(lone)&63])
		}
		p.unsure |= takeFromAll(p.can[:bits.Len64(p.values)], hidden.and(can))
		p.can[value] = can
	}
	return true
}

// takeFromAll removes cells from each value's board, and returns the values that had any.
func takeFromAll(can []board, cells board) (values uint64) {
	for value := len(can) - 1; value >= 0; value-- {
		lost := can[value].and(cells)
		can[value], values = can[value].xor(lost), 2*values-ifAny(lost.low|lost.high)
	}
	return values
}

// clearOverlaps removes each value that a group confines to an overlap from the
// rest of the other group, and reports whether there was any.
func (p *boards) clearOverlaps() bool {
	p.tabulated.Do(p.tabulate)
	size := bits.OnesCount64(p.values)
	for ; p.crossed != 0; p.crossed &= p.crossed - 1 {
		value := bits.TrailingZeros64(p.crossed) & (boardValues - 1)
		can := p.can[value]
		for _, c := range p.crossings {
			can = c.confine(can, size)
		}
		lost := can.xor(p.can[value])
		p.can[value], p.unsure = can, p.unsure|1<<value&ifAny(lost.low|lost.high)
	}
	return p.unsure != 0
}

func (p *boards) blameEmptyCell(s *engine.Store) {
	empty := p.cells
	for _, cells := range p.can[:bits.Len64(p.values)] {
		empty = empty.andNot(cells)
	}
	s.Blame(p.parts[bits.TrailingZeros64(p.groupsOf[empty.first()])].Scope())
}

func (p *boards) write(s *engine.Store, before *[boardValues]board) {
	var changed board
	for value, cells := range p.can[:bits.Len64(p.values)] {
		lost := before[value].andNot(cells)
		changed = changed.or(lost)
		strike((*[64]uint16)(p.masks[:64]), lost.low, 1<<(value&15))
		strike((*[64]uint16)(p.masks[64:]), lost.high, 1<<(value&15))
	}
	for half, cells := range [...]uint64{changed.low, changed.high} {
		for ; cells != 0; cells &= cells - 1 {
			cell := (64*half + bits.TrailingZeros64(cells)) & (boardCells - 1)
			s.Keep(p.words[cell], uint64(p.masks[cell]))
		}
	}
}

// strike takes a value out of the masks of some cells.
func strike(masks *[64]uint16, cells uint64, value uint16) {
	for ; cells != 0; cells &= cells - 1 {
		masks[bits.TrailingZeros64(cells)&63] &^= value
	}
}
