package constraint

import (
	"math/bits"

	"github.com/cpsolve/cpsolve/engine"
)

// boardValues bounds the bits of a mask that boards handle.
const boardValues = 16

// boards propagates overlapping all-different groups with a board for each
// value: the cells that can take it. One AND then removes a value from all of a
// cell's peers. It works on its own copy, and tells the store only the outcome.
type boards struct {
	*layout
	parts    []engine.Constraint
	words    []engine.Word
	values   uint64 // that any cell has
	complete uint64 // the groups that must use every value

	// The domains as last seen, in both forms. Comparing them with the store's
	// finds what changed, in either direction, so backtracking need not restore them.
	masks   [boardCells]uint16
	seen    [boardValues]board
	unsure  uint64 // values whose board in seen has not had its groups checked
	crossed uint64 // and has not been checked for values confined to an overlap

	// Two cells for the board of placed cells, whose value their peers have lost,
	// and one for each value: the groups in which it is placed.
	saved engine.Cell

	can    [boardValues]board
	used   [boardValues]uint64
	placed board
}

func newBoards(setup *engine.Setup, c *allDifferentEach) *boards {
	if c.layout == nil || len(c.vars) == 0 {
		return nil
	}
	p := &boards{layout: c.layout, parts: c.parts, words: make([]engine.Word, len(c.vars))}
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
	p.complete, p.saved = p.ofSize[bits.OnesCount64(p.values)], setup.NewCells(2+boardValues)
	// Most cells start with every value, so this leaves the least to compare.
	for cell := range p.words {
		p.masks[cell] = uint16(p.values)
	}
	for rest := p.values; rest != 0; rest &= rest - 1 {
		p.seen[bits.TrailingZeros64(rest)] = p.cells
	}
	p.unsure = p.values
	return p
}

func (p *boards) Propagate(s *engine.Store) bool {
	p.read(s)
	for p.placeSingles() {
		if p.unsure != 0 {
			if !p.findHidden(s) {
				return false
			}
		} else if !p.overlaps || !p.clearOverlaps() {
			p.write(s)
			return true
		}
	}
	p.unsure = p.values
	p.blameEmptyCell(s)
	return false
}

func (p *boards) read(s *engine.Store) {
	for cell, word := range p.words {
		mask := uint16(s.Mask(word))
		if changed := mask ^ p.masks[cell&(boardCells-1)]; changed != 0 {
			p.masks[cell&(boardCells-1)], p.unsure = mask, p.unsure|uint64(changed)
			for bit := boardOf(cell); changed != 0; changed &= changed - 1 {
				seen := &p.seen[bits.TrailingZeros16(changed)&(boardValues-1)]
				*seen = seen.xor(bit)
			}
		}
	}
	p.can, p.placed = p.seen, board{s.Get(p.saved), s.Get(p.saved + 1)}
	for value := range bits.Len64(p.values) {
		p.used[value&(boardValues-1)] = s.Get(p.saved + 2 + engine.Cell(value))
	}
}

// placeSingles places each cell that has one value left, until there is none.
// It reports whether every cell still has a value.
func (p *boards) placeSingles() bool {
	can := p.can[:bits.Len64(p.values)]
	for {
		var once, twice board
		for _, cells := range can {
			once, twice = once.or(cells), twice.or(once.and(cells))
		}
		singles := once.andNot(twice).andNot(p.placed)
		if once != p.cells || singles.empty() {
			return once == p.cells
		}
		p.placed = p.placed.or(singles)
		for value, cells := range can {
			fresh := cells.and(singles)
			if fresh.empty() {
				continue
			}
			// Two peers with one value take it from each other, which the next round sees.
			for used := &p.used[value&(boardValues-1)]; !fresh.empty(); fresh = fresh.rest() {
				cell := fresh.first()
				cells, *used = cells.andNot(p.peers[cell]), *used|p.groupsOf[cell]
			}
			can[value], p.unsure = cells, p.unsure|1<<(value&63)
		}
	}
}

// findHidden gives each unsure value to the cells that are its only place in a
// group. It returns false if a group has no place for a value.
func (p *boards) findHidden(s *engine.Store) bool {
	values := p.unsure
	p.unsure, p.crossed = 0, p.crossed|values
	for ; values != 0; values &= values - 1 {
		value := bits.TrailingZeros64(values) & (boardValues - 1)
		can, hidden := p.can[value], board{}
		for groups := p.complete &^ p.used[value]; groups != 0; groups &= groups - 1 {
			g := bits.TrailingZeros64(groups) & 63
			if cells := can.and(p.groups[g]); cells.rest().empty() {
				if cells.empty() {
					p.unsure = p.values
					s.Blame(p.parts[g].Scope())
					return false
				}
				hidden = hidden.or(cells)
			}
		}
		if hidden.empty() {
			continue
		}
		for other, cells := range p.can[:bits.Len64(p.values)] {
			p.can[other] = cells.andNot(hidden)
			lost := cells.and(hidden)
			p.unsure |= 1 << (other & 63) & ifAny(lost.low|lost.high)
		}
		p.can[value] = can
	}
	return true
}

// clearOverlaps removes a value from the cells that see every place that a
// group has for it, and reports whether there were any.
func (p *boards) clearOverlaps() bool {
	for ; p.crossed != 0 && p.unsure == 0; p.crossed &= p.crossed - 1 {
		value := bits.TrailingZeros64(p.crossed) & (boardValues - 1)
		can := p.can[value]
		for groups := p.complete &^ p.used[value]; groups != 0; groups &= groups - 1 {
			group := &p.groups[bits.TrailingZeros64(groups)&63]
			cells := can.and(*group)
			doomed := can.xor(cells).and(p.peers[cells.first()]).and(p.peers[cells.last()])
			if !doomed.empty() {
				can = can.andNot(p.seenByAll(doomed, cells))
			}
		}
		if can != p.can[value] {
			p.can[value], p.unsure = can, 1<<value
		}
	}
	return p.unsure != 0
}

// seenByAll returns the candidates that are peers of every one of cells.
func (l *layout) seenByAll(candidates, cells board) board {
	for ; !cells.empty(); cells = cells.rest() {
		candidates = candidates.and(l.peers[cells.first()])
	}
	return candidates
}

func (p *boards) blameEmptyCell(s *engine.Store) {
	empty := p.cells
	for _, cells := range p.can {
		empty = empty.andNot(cells)
	}
	s.Blame(p.parts[bits.TrailingZeros64(p.groupsOf[empty.first()])].Scope())
}

func (p *boards) write(s *engine.Store) {
	var changed board
	for value, cells := range p.can[:bits.Len64(p.values)] {
		lost := p.seen[value].andNot(cells)
		changed = changed.or(lost)
		strike((*[64]uint16)(p.masks[:64]), lost.low, 1<<(value&15))
		strike((*[64]uint16)(p.masks[64:]), lost.high, 1<<(value&15))
		if saved := p.saved + 2 + engine.Cell(value); s.Get(saved) != p.used[value] {
			s.Set(saved, p.used[value])
		}
	}
	p.seen = p.can
	for half, cells := range [...]uint64{changed.low, changed.high} {
		for ; cells != 0; cells &= cells - 1 {
			cell := (64*half + bits.TrailingZeros64(cells)) & (boardCells - 1)
			s.Keep(p.words[cell], uint64(p.masks[cell]))
		}
	}
	s.Set(p.saved, p.placed.low)
	s.Set(p.saved+1, p.placed.high)
}

// strike takes a value out of the masks of some cells.
func strike(masks *[64]uint16, cells uint64, value uint16) {
	for ; cells != 0; cells &= cells - 1 {
		masks[bits.TrailingZeros64(cells)&63] &^= value
	}
}
