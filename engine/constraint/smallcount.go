package constraint

import (
	"math/bits"
	"slices"

	"github.com/cpsolve/cpsolve/engine"
)

// maxSmallCount is the most literals whose exact count is clauses, of which there are then at most 8.
const maxSmallCount = 4

func (c *literalSum) isSmallCount() bool {
	return len(c.lits) <= maxSmallCount && len(c.linear.vars) == 0 && c.linear.rel == Eq && 0 <= c.linear.k && c.linear.k <= len(c.lits) &&
		!slices.ContainsFunc(c.weights, func(weight int) bool { return weight != 1 })
}

// postSmallCount says that any count+1 of lits have a false one, and that any len(lits)-count+1 have a true one.
func postSmallCount(setup *engine.Setup, g guard, lits []engine.Lit, count int) {
	var some, negated [maxSmallCount]engine.Lit
	for subset := range uint(1) << len(lits) {
		size := 0
		for rest := subset; rest != 0; rest &= rest - 1 {
			l := lits[bits.TrailingZeros(rest)]
			some[size], negated[size], size = l, l.Not(), size+1
		}
		if size == count+1 {
			g.clause(setup, negated[:size]...)
		}
		if size == len(lits)-count+1 {
			g.clause(setup, some[:size]...)
		}
	}
}
