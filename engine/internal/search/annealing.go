package search

import (
	"math"

	"github.com/cpsolve/cpsolve/engine/internal/core"
	"github.com/cpsolve/cpsolve/internal/intmath"
)

const (
	// After so many neighbourhoods without a better bound, solutions that cost the same are taken too.
	plateauAfter = 8
	// After so many, worse ones are as well, in rounds of that length times the Luby sequence.
	annealingRound = 100
	// hottest is the share of neighbourhoods that should lead to a worse solution at the start of a round.
	hottest = 0.3
)

// An annealer says when neighbourhood search moves to a solution that is no better.
type annealer struct {
	stale       int     // neighbourhoods since the bound fell
	heat        float64 // how likely this one should be to lead to a worse solution
	temperature float64 // by how much worse, on average
}

// next turns to another neighbourhood, and reports whether that starts a round.
func (a *annealer) next() (newRound bool) {
	a.stale, a.heat = a.stale+1, 0
	for round, position := uint(1), a.stale-annealingRound; position >= 0; round++ {
		length := annealingRound * int(intmath.Luby(round))
		// The last third of a round is cold.
		a.heat, newRound, position = hottest*max(1-1.5*float64(position)/float64(length), 0), position == 0, position-length
	}
	return newRound
}

// allowance returns how much worse a different solution may be, or false if it must be better.
func (a *annealer) allowance(b *brancher) (worse int, sideways bool) {
	if sideways = a.stale >= plateauAfter && b.random(2) == 0; !sideways || a.heat == 0 {
		a.heat = 0
		return 0, sideways
	}
	return int(min(-a.temperature*math.Log(b.fraction()), core.MaxValue/2)), true
}

// adapt makes the temperature settle where worse solutions come as often as they should.
func (a *annealer) adapt(worsened bool) {
	const step = 1.4
	if worsened {
		a.temperature /= math.Pow(step, 1-a.heat)
	} else if a.heat > 0 {
		a.temperature = min(max(a.temperature, 0.2)*math.Pow(step, a.heat), core.MaxValue)
	}
}
