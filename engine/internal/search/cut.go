package search

import (
	"math"

	"github.com/cpsolve/cpsolve/engine/internal/core"
)

// A Cutter lists the nodes of a search tree at some depth, and the solutions
// above it. They depend on nothing but the model and propagation.
type Cutter interface {
	// Cut passes the path of each to piece, until the search is interrupted.
	Cut(root Path, depth int, piece func(Path)) error
}

// Cut implements [Cutter], for a worker that does not learn.
func (w *Worker) Cut(root Path, depth int, piece func(Path)) (err error) {
	defer func() {
		if value := recover(); value != nil {
			err = PanicError(w.Culprit(), value)
		}
	}()
	if !w.Prepare() || w.refuted {
		return nil
	}
	s := w.Store
	for w.Begin(root); !s.Stopped(); {
		level := s.Level()
		if level == len(w.path) {
			if decision, ok := w.halve(); ok && level < depth {
				w.path = append(w.path, Step{decision, true})
				continue
			}
			piece(w.path)
			level--
		} else if s.Decide(w.path[level].Literal) && s.Propagate() == core.Fixpoint {
			continue
		}
		if !w.advance(level) {
			break
		}
	}
	return nil
}

// halve splits a projected variable, by a rule that learns nothing from failures.
func (w *Worker) halve() (core.Literal, bool) {
	s, b := w.Store, &w.brancher
	for _, p := range b.phases {
		best, bestSize := core.Var(-1), math.MaxInt
		for _, v := range p.Vars {
			if s.Fixed(v) || w.Helpers != nil && w.Helpers[v] {
				continue
			}
			if size := roughSize(s, v); size < bestSize {
				best, bestSize = v, size
			}
			if p.VarOrder == InputOrder {
				break
			}
		}
		if best < 0 {
			continue
		}
		if p.ValueOrder == Descending || p.ValueOrder == UpperHalf {
			return b.decision(best, UpperHalf, false), true
		}
		return b.decision(best, LowerHalf, false), true
	}
	return core.Literal{}, false
}
