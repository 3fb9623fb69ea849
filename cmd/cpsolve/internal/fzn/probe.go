package fzn

import (
	"slices"

	"github.com/cpsolve/cpsolve/engine"
)

// run bounds the targets as far as it can. What propagation leaves unbounded
// may still be bounded in each case of a disjunction. Supposing a value far out
// then contradicts every case.
func (n *inference) run() {
	n.propagate()
	for _, splits := range []int{0, maxSplits} {
		for progress := true; progress; {
			progress = false
			for _, r := range n.targets {
				for _, sign := range [2]int{1, -1} {
					if !n.empty && n.budget > 0 && infinite(n.of(r).signed(sign).hi) && n.probe(r, sign, splits) {
						progress = true
					}
				}
			}
		}
	}
}

// maxSplits is the most Booleans whose two values are tried under one supposition.
const maxSplits = 32

// probe looks for the least upper bound on sign*r that it can prove, and reports whether there is one.
func (n *inference) probe(r ref, sign, splits int) bool {
	tooHigh := func(value int) bool { return n.refutes(r, span{value, noUpper}.signed(sign), splits) }
	// The nearer value is tried too, since sums of the farther one may overflow and so tell nothing.
	high := assumedReach
	if !tooHigh(high) {
		if high = engine.MaxValue; !tooHigh(high) {
			return false
		}
	}
	// Most bounds are small, so the steps go out from zero before they halve.
	low := max(n.of(r).signed(sign).lo, engine.MinValue)
	for value, step := max(low+1, 0), 1; low < value && value < high; step *= 2 {
		if tooHigh(value) {
			high, value = value, value-step
		} else {
			low, value = value, value+step
		}
	}
	for low+1 < high {
		if middle := low + (high-low)/2; tooHigh(middle) {
			high = middle
		} else {
			low = middle
		}
	}
	n.narrow(r, span{noLower, high - 1}.signed(sign))
	n.propagate()
	return true
}

// refutes reports whether it can show that no solution has r in s.
func (n *inference) refutes(r ref, s span, splits int) bool {
	// One supposition that creeps must leave some of the budget to the others.
	n.floor, n.visited = n.budget-n.budget/8, n.visited[:0]
	return n.suppose(func() {
		n.narrow(r, s)
		n.propagate()
		for _, b := range n.nearBooleans(splits) {
			for value := 0; value <= 1 && !n.empty; value++ {
				if n.suppose(func() { n.fix(b, value); n.propagate() }) {
					n.fix(b, 1-value)
					n.propagate()
				}
			}
		}
	})
}

// nearBooleans returns the first open Booleans that the supposition came across.
func (n *inference) nearBooleans(most int) (found []ref) {
	for _, i := range n.visited {
		if len(found) == most || n.empty {
			break
		}
		n.calls[i].eachRef(func(r ref) {
			if len(found) < most && n.of(r) == (span{0, 1}) && !slices.Contains(found, r) {
				found = append(found, r)
			}
		})
	}
	return found
}
