package engine

import "github.com/cpsolve/cpsolve/engine/internal/core"

// A Store holds one worker's current domains. Propagators read and prune them
// through it, and the engine undoes their changes on backtracking.
//
// Every pruning method returns false if it leaves a variable without values.
type Store struct {
	core     core.Store
	stepping bool
}

// A Word is a variable whose domain fits one machine word, so that a
// propagator can read and prune it as a mask. See [Setup.Word].
type Word struct{ index core.Var }

// A Cell is a word of a propagator's state that backtracking restores.
// See [Setup.NewCells].
type Cell int32

// Mask returns w's values, one bit each.
func (s *Store) Mask(w Word) uint64 { return s.core.Mask(w.index) }

// Keep removes every value of w that is not in mask.
func (s *Store) Keep(w Word, mask uint64) bool { return s.core.Keep(w.index, mask) }

// Min returns x's least value.
func (s *Store) Min(x Var) int { return s.core.Min(x.index) }

// Max returns x's greatest value.
func (s *Store) Max(x Var) int { return s.core.Max(x.index) }

// Fixed reports whether x has just one value left, which is then [Store.Min].
func (s *Store) Fixed(x Var) bool { return s.core.Fixed(x.index) }

// Size returns the number of x's values.
func (s *Store) Size(x Var) int { return s.core.Size(x.index) }

// Has reports whether x can still take value.
func (s *Store) Has(x Var, value int) bool { return s.core.Has(x.index, value) }

// Next returns x's least value above the given one, or if there is none, a
// number above [Store.Max]. This visits each value, also while removing some:
//
//	for v := s.Min(x); v <= s.Max(x); v = s.Next(x, v) { … }
func (s *Store) Next(x Var, value int) int { return s.core.Next(x.index, value) }

// SetMin removes x's values below value.
func (s *Store) SetMin(x Var, value int) bool { return s.core.Raise(x.index.Plus(), value) }

// SetMax removes x's values above value.
func (s *Store) SetMax(x Var, value int) bool {
	return s.core.Raise(x.index.Minus(), -max(value, MinValue-1))
}

// Least returns the least value of a view.
func (s *Store) Least(v View) int { return s.core.Least(v.signed) + v.offset }

// Raise removes the values of a view below bound.
func (s *Store) Raise(v View, bound int) bool { return s.core.Raise(v.signed, bound-v.offset) }

// Remove removes value from x.
func (s *Store) Remove(x Var, value int) bool { return s.core.Remove(x.index, value) }

// Assign removes every value of x but value.
func (s *Store) Assign(x Var, value int) bool { return s.Enforce(x.Eq(value)) }

// Enforce removes the values that l does not allow.
func (s *Store) Enforce(l Lit) bool { return s.core.Enforce(s.compile(l)) }

// IsTrue reports whether l allows every value that its variable has left.
func (s *Store) IsTrue(l Lit) bool { return s.core.IsTrue(s.compile(l)) }

// IsFalse reports whether l allows no value that its variable has left.
func (s *Store) IsFalse(l Lit) bool { return s.core.IsFalse(s.compile(l)) }

func (s *Store) compile(l Lit) core.Literal { return s.core.Compare(l.x.index, l.op, l.value) }

// Get returns a cell's content.
func (s *Store) Get(c Cell) uint64 { return s.core.Get(core.Cell(c)) }

// Set changes a cell's content until the search backtracks.
func (s *Store) Set(c Cell, content uint64) { s.core.Set(core.Cell(c), content) }

// Changed returns which of the running propagator's variables may have changed
// since it last asked: their places, from 0, in the order watched. At first that
// is all of them. It needs [Setup.Track], and must be called on every run in
// which the propagator is not entailed. The slice is valid until the run ends.
func (s *Store) Changed() []int32 { return s.core.Changed() }

// Note attaches a word to the prunings and the failure that follow in this
// call of Propagate. [Explanation.Note] hands it back, so that an explainer
// knows which rule was at work.
func (s *Store) Note(note uint64) { s.core.Note(note) }

// Blame narrows the blame for the failure that is about to be reported, from
// all the variables that the propagator watches to these. It only guides
// [FailureWeighted] branching.
func (s *Store) Blame(vars []Var) {
	for _, x := range vars {
		s.core.Blame(x.index)
	}
}

// Charge says that the running propagator has taken about so many nanoseconds. The
// engine guesses that from its [Cost] and its number of variables, so this is for one whose
// work depends on more, such as the length of a table. Strategies take turns by their work.
func (s *Store) Charge(work int) { s.core.Charge(work) }

// Entailed says that the running propagator can prune nothing more. It sleeps
// until the search backtracks.
func (s *Store) Entailed() { s.core.Entailed() }

// Stepping reports whether the store is that of a [Stepper]. A propagator that
// sits out calls to save time must then do all of its work, since no search follows.
func (s *Store) Stepping() bool { return s.stepping }
