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
	p.snapshots = append(p.snapshots[:depth], p.snapshots[depth-1])
	p.snapshot = &p.snapshots[depth]
	p.read(s)
	before := p.can
	for p.placeSingles() {
		if p.unsure != 0 {
			if !p.findHidden(s) {
				return false
			}
		} else if !p.overlaps || p.placed.count() > p.mostPlaced || !p.clearOverlaps() {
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
	now := p.snapshot
	for cell, word := range p.words {
		mask := uint16(s.Mask(word))
		if lost := mask ^ now.masks[cell&(boardCells-1)]; lost != 0 {
			now.masks[cell&(boardCells-1)], now.unsure = mask, now.unsure|uint64(lost)
			for bit := boardOf(cell); lost != 0; lost &= lost - 1 {
				can := &now.can[bits.TrailingZeros16(lost)&(boardValues-1)]
				*can = can.xor(bit)
			}
		}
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
		// Listing the values first saves a branch on each that cannot be predicted.
		var values uint64
		for value := len(can) - 1; value >= 0; value-- {
			values = 2*values - ifAny(can[value].low&singles.low|can[value].high&singles.high)
		}
		for p.unsure |= values; values != 0; values &= values - 1 {
			value := bits.TrailingZeros64(values) & (boardValues - 1)
			cells, used := p.can[value], p.used[value]
			// Two peers with one value take it from each other, which the next round sees.
			for fresh := cells.and(singles); !fresh.empty(); fresh = fresh.rest() {
				cell := fresh.first()
				cells, used = cells.andNot(p.peers[cell]), used|p.groupsOf[cell]
			}
			p.can[value], p.used[value] = cells, used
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
		can := p.can[value]
		hidden, lacking := p.lonePlaces(can, p.complete&^p.used[value])
		if lacking != 0 {
			s.Blame(p.parts[bits.TrailingZeros64(lacking)].Scope())
			return false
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

// lonePlaces returns the cells that are alone in one of groups. If a group has
// none, it stops, and that group is the first of those left.
func (l *layout) lonePlaces(can board, groups uint64) (lone board, left uint64) {
	for all := &l.groups; groups != 0; groups &= groups - 1 {
		group := &all[bits.TrailingZeros64(groups)&63]
		low, high := can.low&group.low, can.high&group.high
		if low&(low-1)|high&(high-1)|min(low, high) == 0 {
			if low|high == 0 {
				break
			}
			lone = lone.or(board{low, high})
		}
	}
	return lone, groups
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
