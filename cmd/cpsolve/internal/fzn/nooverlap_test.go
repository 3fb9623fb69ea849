package fzn

import "testing"

func TestDisjunctiveAgainstBruteForce(t *testing.T) {
	installForMiniZinc(t)
	const head = `include "globals.mzn"; `
	unknowns := []unknown{integer("a", 0, 1, 2, 3, 4), integer("b", 0, 1, 2, 3, 4), integer("d", 0, 1, 2), integer("p", 0, 1)}
	// The tasks are a for d, b for 2, and 3 for 1.
	apart := func(strict, optional bool) func(v [][]int) bool {
		return func(v [][]int) bool {
			a, b, d, p := v[0][0], v[1][0], v[2][0], v[3][0]
			exempt := d == 0 && !strict || p == 0 && optional
			return (b <= 1 || b >= 4) && (exempt || (a+d <= b || b+2 <= a) && (a+d <= 3 || a >= 4))
		}
	}
	const maybe = "[if p = 1 then a else <> endif, b, 3], [d, 2, 1])"
	formulas := []formula{
		{"disjunctive([a, b, 3], [d, 2, 1])", apart(false, false)},
		{"disjunctive_strict([a, b, 3], [d, 2, 1])", apart(true, false)},
		{"disjunctive(" + maybe, apart(false, true)},
		{"disjunctive_strict(" + maybe, apart(true, true)},
	}
	for _, f := range formulas {
		checkSolutions(t, head, unknowns, f)
	}
	checkReified(t, head, unknowns, formulas[:2])
}
