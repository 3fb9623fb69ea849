package constraint

import "github.com/cpsolve/cpsolve/engine"

// A backoff makes a propagator that others can do without sit out calls: after a
// few fruitless runs, each further one costs it more.
type backoff struct{ misses, resting int32 }

const (
	freeMisses = 16
	maxRest    = 32
)

// rests reports whether to skip this call.
func (b *backoff) rests(s *engine.Store) bool {
	if b.resting > 0 && !s.Stepping() {
		b.resting--
		return true
	}
	return false
}

func (b *backoff) ran(fruitful bool) {
	if fruitful {
		b.misses /= 4
	} else {
		b.misses = min(b.misses+1, freeMisses+maxRest)
	}
	b.resting = b.misses - freeMisses
}
