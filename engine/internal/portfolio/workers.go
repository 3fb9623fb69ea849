package portfolio

import (
	"github.com/cpsolve/cpsolve/engine/internal/core"
	"github.com/cpsolve/cpsolve/engine/internal/search"
)

// A role says which of a thread's workers a strategy runs on.
type role uint8

// All but the first learn. Those after the second change their store in ways of their own, and last for one search.
const (
	plain role = iota
	learning
	improving
	relaxed
	coreGuided
	roles
)

// Workers are those that a thread may need. Each is made when a strategy first needs it.
type Workers [roles]*search.Worker

func (ws *Workers) each(yield func(*search.Worker) bool) {
	for _, w := range ws {
		if w != nil && !yield(w) {
			return
		}
	}
}

// ValueFrom returns the least value, from the given one, that propagation at the
// root has left to v in every store, or else one above them all.
func (ws *Workers) ValueFrom(v core.Var, value int) int {
	for w := range ws.each {
		if int(v) < w.Store.Vars() && !w.Refuted() {
			w.Store.Backtrack(0)
			value = max(value, w.Store.Next(v, value-1))
		}
	}
	return value
}

// Release gives up all.
func (ws *Workers) Release() { ws.releaseFrom(plain) }

func (ws *Workers) releaseFrom(first role) {
	for r := first; r < roles; r++ {
		ws.release(r)
	}
}

func (ws *Workers) release(r role) {
	if ws[r] != nil {
		ws[r].Release()
		ws[r] = nil
	}
}
