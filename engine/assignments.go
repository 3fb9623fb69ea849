package engine

import (
	"math/rand/v2"
	"slices"
)

// assignments are the ways to give each of a constraint's variables one of its candidates.
type assignments struct {
	constraint Constraint
	candidates [][]int // by distinct variable, in rising order
	chosen     []int   // likewise
	places     []int   // by position in the scope: its variable
	values     []int   // by position in the scope: the assignment tried last
}

// count stops counting once the number is beyond any brute force.
func (t *assignments) count() int {
	count := 1
	for _, values := range t.candidates {
		count = int(min(int64(count)*int64(len(values)), 1<<30))
	}
	return count
}

func (t *assignments) holds() bool {
	for i, place := range t.places {
		t.values[i] = t.chosen[place]
	}
	return t.constraint.Holds(t.values)
}

// anyHolds tries every assignment of the variables from i on.
func (t *assignments) anyHolds(i int) bool {
	if i == len(t.chosen) {
		return t.holds()
	}
	return slices.ContainsFunc(t.candidates[i], func(value int) bool {
		t.chosen[i] = value
		return t.anyHolds(i + 1)
	})
}

// sampleHolds tries some assignments. Faults gather where values are extreme,
// equal or all different, which even draws would hardly ever reach.
func (t *assignments) sampleHolds(random *rand.Rand) bool {
	for range auditSamples {
		shape, bias := random.IntN(6), random.IntN(4)
		for i, values := range t.candidates {
			pick := random.IntN(len(values))
			switch biased := random.IntN(8) >= bias; {
			case shape == 0 && biased, shape == 1 && biased && pick%2 == 0:
				pick = 0
			case shape <= 2 && biased:
				pick = len(values) - 1
			case shape == 3 && biased && slices.Contains(values, t.chosen[0]) && i > 0:
				pick = slices.Index(values, t.chosen[0])
			case shape == 4:
				for tries := len(values); tries > 0 && slices.Contains(t.chosen[:i], values[pick]); tries-- {
					pick = (pick + 1) % len(values)
				}
			}
			t.chosen[i] = values[pick]
		}
		if t.holds() {
			return true
		}
	}
	return false
}
