package portfolio

import "github.com/cpsolve/cpsolve/engine/internal/search"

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
