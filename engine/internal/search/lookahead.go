package search

import (
	"math/bits"

	"github.com/cpsolve/cpsolve/engine/internal/core"
)

// A lookahead tries each value of each two-valued variable alone at the root, sweep after
// sweep, while that brings conflicts. Such a conflict settles a value for good and undoes
// no other work, where one deep in a dive through a large board undoes thousands of decisions.
type lookahead struct {
	next      int      // the variable to try
	harmless  []uint64 // by variable: the values that a trial of this sweep led to without a conflict
	first     int      // the trial's first change
	conflicts int      // before this sweep
	done      bool
}

// step ends the trial that the store holds, if any, and decides the next.
func (l *lookahead) step(w *Worker) {
	s := w.Store
	l.harmless = core.Extend(l.harmless, s.Vars(), 0)
	if s.Level() > 0 {
		for at := l.first; at < s.Changes(); at++ {
			if v := s.ChangedAt(at); s.Fixed(v) {
				l.harmless[v] |= s.Mask(v)
			}
		}
		s.Backtrack(0)
	}
	for ; l.next < s.Vars(); l.next++ {
		v := core.Var(l.next)
		if untried := s.Mask(v) &^ l.harmless[v]; untried != 0 && !s.IsLarge(v) && bits.OnesCount64(s.Mask(v)) == 2 {
			w.Nodes++
			l.first = s.Changes()
			s.Charge(nodeWork)
			s.Decide(core.InMask(v, 1<<(bits.Len64(untried)-1)))
			return
		}
	}
	s.Charge(s.Vars())
	clear(l.harmless)
	l.next, l.done, l.conflicts = 0, l.conflicts == w.learner.conflicts, w.learner.conflicts
}
