package portfolio

import "github.com/cpsolve/cpsolve/engine/internal/search"

// Workers are the two that a thread may need. Each is made when a strategy first needs it.
type Workers struct{ plain, learning *search.Worker }

func (ws *Workers) each(yield func(*search.Worker) bool) {
	if (ws.plain == nil || yield(ws.plain)) && ws.learning != nil {
		yield(ws.learning)
	}
}

// Release gives up both.
func (ws *Workers) Release() {
	for w := range ws.each {
		w.Release()
	}
	*ws = Workers{}
}
