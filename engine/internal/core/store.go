package core

import (
	"math/bits"
	"slices"
)

// A Store holds the current domains. Every method that prunes returns false if
// it leaves a variable without values.
type Store struct {
	// A one-word domain is its mask, counted up from the floor of the variable or
	// down from that of its negation. Any other domain has largeMask here and its
	// bounds in floors, so that reading a bound needs no branch.
	masks  []uint64
	floors [][2]int
	kinds  []int32 // a variable's place in large, or one of the kinds below
	large  []largeDomain
	cells  []uint64

	trail
	queue
	clauses     clauseStore
	precedences precedences
	history     history
	analysis    analysis
	enclosure   enclosure

	host         Host
	poller       poller
	audited      bool
	work         int64
	propagations int64
}

const largeMask = 1<<63 | 1

// The kinds of one-word variable, which decide how clauses watch it.
const (
	twoValued = -1 - iota
	manyValued
	wideMasked // it has a value beyond the first 32 bits
)

// A Cell is a word of state that backtracking restores.
type Cell int32

// Reset empties the store for a model of so many variables, and keeps its buffers.
func (s *Store) Reset(host Host, variables int) {
	s.host, s.audited, s.work, s.propagations = host, false, 0, 0
	s.masks, s.floors, s.kinds = s.masks[:0], s.floors[:0], s.kinds[:0]
	clear(s.large)
	s.large, s.cells = s.large[:0], s.cells[:0]
	s.resetTrail()
	s.resetQueue(variables)
	s.clauses.reset()
	s.precedences, s.history, s.analysis, s.enclosure = precedences{}, history{}, analysis{}, enclosure{}
}

// Grow adds the variables that the store lacks. It must be called at the root.
func (s *Store) Grow(domains *Domains) {
	had, n := len(s.masks), len(domains.List)
	masks, floors, kinds := slices.Grow(s.masks, n-had)[:n], slices.Grow(s.floors, n-had)[:n], slices.Grow(s.kinds, n-had)[:n]
	for v := had; v < n; v++ {
		d := &domains.List[v]
		base, rest := d.Base(), d.Mask&(d.Mask-1)
		masks[v], floors[v], kinds[v] = d.Mask, [2]int{base, -base - 63}, manyValued
		switch {
		case d.Mask == 0:
			masks[v], floors[v], kinds[v] = largeMask, [2]int{d.Lo, -d.Hi}, int32(len(s.large))
			s.large = append(s.large, newLargeDomain(d.Span, domains.Gaps(Var(v))))
		case d.Mask>>32 != 0:
			kinds[v] = wideMasked
		case rest&(rest-1) == 0:
			kinds[v] = twoValued
		}
	}
	s.masks, s.floors, s.kinds = masks, floors, kinds
	s.growQueue()
	s.clauses.grow(len(s.masks))
	s.precedences.grow(len(s.masks))
	if s.history.on {
		s.growHistory()
	}
}

// Vars returns the number of variables.
func (s *Store) Vars() int { return len(s.masks) }

// Masks returns each variable's mask, to be read only. It is of use if no variable is large.
func (s *Store) Masks() (masks []uint64, allWords bool) { return s.masks, len(s.large) == 0 }

// Work measures the effort so far. It is deterministic, and its unit is roughly a nanosecond.
func (s *Store) Work() int64 { return s.work }

// Charge adds work that was done outside the store.
func (s *Store) Charge(work int) { s.work += int64(work) }

// Propagations returns how often a propagator has run.
func (s *Store) Propagations() int64 { return s.propagations }

// Bytes estimates the store's memory.
func (s *Store) Bytes() int {
	return 150*cap(s.masks) + 32*cap(s.changes) + 100*len(s.members) + 16*cap(s.clauses.arena)
}

// Mask returns the values of a one-word variable, one bit each.
func (s *Store) Mask(v Var) uint64 { return s.masks[v] }

// Base returns the value of the lowest bit of a one-word variable.
func (s *Store) Base(v Var) int { return s.floors[v][0] }

// Keep removes every value of a one-word variable that is not in mask.
func (s *Store) Keep(v Var, mask uint64) bool {
	old := s.masks[v]
	mask &= old
	if mask != old {
		s.masks[v] = mask
		s.changes = append(s.changes, change{old, Key(v), s.cause})
	}
	return mask != 0
}

// Min returns v's least value.
func (s *Store) Min(v Var) int { return s.floors[v][0] + bits.TrailingZeros64(s.masks[v]) }

// Max returns v's greatest value.
func (s *Store) Max(v Var) int { return -s.floors[v][1] - bits.LeadingZeros64(s.masks[v]) }

func (s *Store) floor(x Signed) int { return s.floors[x>>1][x&1] }

// Least returns x's least value.
func (s *Store) Least(x Signed) int { return s.floors[x>>1][x&1] + rise(x, s.masks[x>>1]) }

// rise returns how far a mask's values lie above the floor of x.
func rise(x Signed, mask uint64) int {
	up, down := bits.TrailingZeros64(mask), bits.LeadingZeros64(mask)
	if x&1 != 0 {
		up = down
	}
	return up
}

// Fixed reports whether v has just one value left.
func (s *Store) Fixed(v Var) bool {
	mask := s.masks[v]
	return mask&(mask-1) == 0 || s.floors[v][0] == -s.floors[v][1]
}

// IsLarge reports whether v's values fit no word.
func (s *Store) IsLarge(v Var) bool { return s.kinds[v] >= 0 }

// IsWide reports whether v's range is too wide for a bitset, so that its holes are slow to count.
func (s *Store) IsWide(v Var) bool { return s.IsLarge(v) && s.large[s.kinds[v]].wide() }

// Size returns the number of v's values.
func (s *Store) Size(v Var) int {
	if s.IsLarge(v) {
		return s.large[s.kinds[v]].count(Span{s.floors[v][0], -s.floors[v][1]})
	}
	return bits.OnesCount64(s.masks[v])
}

// Has reports whether v can still take value.
func (s *Store) Has(v Var, value int) bool {
	if s.IsLarge(v) {
		return s.largeHas(v, value)
	}
	return s.masks[v]&MaskAt(value-s.floors[v][0]) != 0
}

// Next returns v's least value above the given one, or if there is none, a number above all.
func (s *Store) Next(v Var, value int) int {
	lo, hi := s.floors[v][0], -s.floors[v][1]
	switch {
	case value >= hi:
		return hi + 1
	case s.IsLarge(v):
		return s.large[s.kinds[v]].firstFrom(max(value+1, lo), hi)
	}
	return lo + bits.TrailingZeros64(s.masks[v]&MaskFrom(max(value+1, lo)-lo))
}

// AtOrBelow returns v's greatest value up to one that is within its bounds.
func (s *Store) AtOrBelow(v Var, value int) int {
	lo := s.floors[v][0]
	if s.IsLarge(v) {
		return s.large[s.kinds[v]].lastFrom(value, lo)
	}
	return lo + bits.Len64(s.masks[v]&^MaskFrom(value-lo+1)) - 1
}

// Raise removes x's values below bound.
func (s *Store) Raise(x Signed, bound int) bool {
	if s.IsLarge(x.Var()) {
		return s.raiseLarge(x, bound)
	}
	return s.Keep(x.Var(), s.maskAtLeast(x, min(max(bound, MinValue-1), MaxValue+1)))
}

// Remove removes value from v.
func (s *Store) Remove(v Var, value int) bool {
	if s.IsLarge(v) {
		return s.punch(v, value)
	}
	return s.Keep(v, ^MaskAt(value-s.floors[v][0]))
}

// NewCells makes n cells that hold 0, and returns the first.
func (s *Store) NewCells(n int) Cell {
	first := Cell(len(s.cells))
	s.cells = append(s.cells, make([]uint64, n)...)
	return first
}

// Get returns a cell's content.
func (s *Store) Get(c Cell) uint64 { return s.cells[c] }

// Set changes a cell's content until the search backtracks.
func (s *Store) Set(c Cell, content uint64) {
	s.savedCells = append(s.savedCells, savedCell{s.cells[c], c})
	s.cells[c] = content
}
