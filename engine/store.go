package engine

import (
	"math/bits"
	"sync/atomic"
)

// A Store holds one worker's current domains. Propagators read and prune them
// through it, and the engine undoes their changes on backtracking.
//
// Every pruning method returns false if it leaves a variable without values.
type Store struct {
	// A one-word domain is its mask, counted up from edges.lo or down from
	// edges.hi. Any other domain has largeMask here and its bounds in edges,
	// so that Min and Max need no branch.
	masks   []uint64
	edges   []span
	largeAt []int32 // a variable's place in large, or -1
	large   []largeDomain
	cells   []uint64
	model   *Model
	stop    *atomic.Bool

	trail
	queue
	clauses clauseStore
	history history
	audit   *audit

	propagations int64
}

const largeMask = 1<<63 | 1

// A Word is a variable whose domain fits one machine word, so that a
// propagator can read and prune it as a mask. See [Setup.Word].
type Word struct{ index int32 }

// A Cell is a word of a propagator's state that backtracking restores.
// See [Setup.NewCells].
type Cell int32

// Mask returns w's values, one bit each.
func (s *Store) Mask(w Word) uint64 { return s.masks[w.index] }

// Keep removes every value of w that is not in mask.
func (s *Store) Keep(w Word, mask uint64) bool {
	old := s.masks[w.index]
	mask &= old
	if mask != old {
		s.masks[w.index] = mask
		s.changes = append(s.changes, change{old, key(w.index), s.cause})
	}
	return mask != 0
}

// Min returns x's least value.
func (s *Store) Min(x Var) int { return s.min(x.index) }

// Max returns x's greatest value.
func (s *Store) Max(x Var) int { return s.max(x.index) }

// Fixed reports whether x has just one value left, which is then [Store.Min].
func (s *Store) Fixed(x Var) bool { return s.fixed(x.index) }

func (s *Store) min(v int32) int { return s.edges[v].lo + bits.TrailingZeros64(s.masks[v]) }
func (s *Store) max(v int32) int { return s.edges[v].hi - bits.LeadingZeros64(s.masks[v]) }

func (s *Store) fixed(v int32) bool {
	mask := s.masks[v]
	return mask&(mask-1) == 0 || s.edges[v].lo == s.edges[v].hi
}

func (s *Store) isLarge(v int32) bool { return s.largeAt[v] >= 0 }

// offset is value's bit in the one-word domain of v. It cannot overflow into the word.
func (s *Store) offset(v int32, value int) int {
	return min(max(value, MinValue-1), MaxValue+1) - s.edges[v].lo
}

// Size returns the number of x's values.
func (s *Store) Size(x Var) int {
	if s.isLarge(x.index) {
		return s.large[s.largeAt[x.index]].count(s.edges[x.index])
	}
	return bits.OnesCount64(s.masks[x.index])
}

// Has reports whether x can still take value.
func (s *Store) Has(x Var, value int) bool {
	if s.isLarge(x.index) {
		return s.largeHas(x.index, value)
	}
	return s.masks[x.index]&maskAt(value-s.edges[x.index].lo) != 0
}

// Next returns x's least value above the given one, or if there is none, a
// number above [Store.Max]. This visits each value, also while removing some:
//
//	for v := s.Min(x); v <= s.Max(x); v = s.Next(x, v) { … }
func (s *Store) Next(x Var, value int) int {
	edges := s.edges[x.index]
	switch {
	case value >= edges.hi:
		return edges.hi + 1
	case s.isLarge(x.index):
		return s.large[s.largeAt[x.index]].firstFrom(max(value+1, edges.lo), edges.hi)
	}
	return edges.lo + bits.TrailingZeros64(s.masks[x.index]&maskFrom(s.offset(x.index, value)+1))
}

// SetMin removes x's values below value.
func (s *Store) SetMin(x Var, value int) bool {
	if s.isLarge(x.index) {
		return s.raise(x.index, value)
	}
	return s.Keep(Word{x.index}, maskFrom(s.offset(x.index, value)))
}

// SetMax removes x's values above value.
func (s *Store) SetMax(x Var, value int) bool {
	if s.isLarge(x.index) {
		return s.lower(x.index, value)
	}
	return s.Keep(Word{x.index}, ^maskFrom(s.offset(x.index, value)+1))
}

// Remove removes value from x.
func (s *Store) Remove(x Var, value int) bool {
	if s.isLarge(x.index) {
		return s.punch(x.index, value)
	}
	return s.Keep(Word{x.index}, ^maskAt(value-s.edges[x.index].lo))
}

// Assign removes every value of x but value.
func (s *Store) Assign(x Var, value int) bool { return s.enforce(s.compile(x.Eq(value))) }

// Enforce removes the values that l does not allow.
func (s *Store) Enforce(l Lit) bool { return s.enforce(s.compile(l)) }

// IsTrue reports whether l allows every value that its variable has left.
func (s *Store) IsTrue(l Lit) bool { return s.isTrue(s.compile(l)) }

// IsFalse reports whether l allows no value that its variable has left.
func (s *Store) IsFalse(l Lit) bool { return s.isFalse(s.compile(l)) }

// Get returns a cell's content.
func (s *Store) Get(c Cell) uint64 { return s.cells[c] }

// Set changes a cell's content until the search backtracks.
func (s *Store) Set(c Cell, content uint64) {
	s.savedCells = append(s.savedCells, savedCell{s.cells[c], c})
	s.cells[c] = content
}

// Note attaches a word to the prunings and the failure that follow in this
// call of Propagate. [Explanation.Note] hands it back, so that an explainer
// knows which rule was at work.
func (s *Store) Note(note uint64) {
	if s.history.on {
		s.setNote(note)
	}
}

// Blame narrows the blame for the failure that is about to be reported, from
// all the variables that the propagator watches to these. It only guides
// [FailureWeighted] branching. The slice must stay unchanged until the next call of Propagate.
func (s *Store) Blame(vars []Var) { s.blamed = vars }

// Entailed says that the running propagator can prune nothing more. It sleeps
// until the search backtracks.
func (s *Store) Entailed() {
	awake := s.groups[s.cause>>6].awake
	s.Set(awake, s.cells[awake]&^(1<<(s.cause&63)))
}

// load gives the store m's initial domains, reusing its buffers.
func (s *Store) load(m *Model, stop *atomic.Bool) {
	n := len(m.domains)
	s.model, s.stop, s.audit = m, stop, nil
	s.masks, s.edges, s.largeAt = resize(s.masks, n), resize(s.edges, n), resize(s.largeAt, n)
	s.large, s.cells = s.large[:0], s.cells[:0]
	for v := range m.domains {
		d := &m.domains[v]
		if d.mask != 0 {
			s.masks[v], s.edges[v], s.largeAt[v] = d.mask, span{d.base(), d.base() + 63}, -1
			continue
		}
		s.masks[v], s.edges[v], s.largeAt[v] = largeMask, d.span, int32(len(s.large))
		s.large = append(s.large, newLargeDomain(d.span, m.gapsOf(d)))
	}
	s.resetTrail()
	s.resetQueue(n)
	s.clauses.reset()
	s.history.on = false
}

// resize returns a slice of length n with arbitrary content.
func resize[T any](buffer []T, n int) []T {
	if cap(buffer) < n {
		return make([]T, n)
	}
	return buffer[:n]
}

// filled returns a slice of n copies of value.
func filled[T any](buffer []T, n int, value T) []T {
	buffer = resize(buffer, n)
	for i := range buffer {
		buffer[i] = value
	}
	return buffer
}
