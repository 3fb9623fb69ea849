package fzn

import (
	"slices"
	"testing"
)

func addResourceMeanings(all map[string]meaning) {
	all["cpsolve_cumulative_opt"] = meaning{"VVVvB", func(a [][]int) bool {
		durations, usages := slices.Clone(a[1]), slices.Clone(a[2])
		for i, present := range a[4] {
			durations[i], usages[i] = durations[i]*present, usages[i]*present
		}
		return all["fzn_cumulative"].holds([][]int{a[0], durations, usages, a[3]})
	}}
	for name, strict := range map[string]bool{"cpsolve_diffn": true, "cpsolve_diffn_nonstrict": false} {
		all[name] = meaning{"VVVV", func(a [][]int) bool {
			for i := range a[0] {
				if min(a[2][i], a[3][i]) < 0 && (strict || a[2][i]*a[3][i] != 0) {
					return false
				}
			}
			return lieApart(strict, a[0], a[1], a[2], a[3])
		}}
	}
}

func lieApart(strict bool, x, y, dx, dy []int) bool {
	for i := range x {
		for j := range i {
			if (strict || dx[i]*dy[i]*dx[j]*dy[j] != 0) && x[i]+dx[i] > x[j] && x[j]+dx[j] > x[i] && y[i]+dy[i] > y[j] && y[j]+dy[j] > y[i] {
				return false
			}
		}
	}
	return true
}

func TestResourceGlobalsAgainstBruteForce(t *testing.T) {
	installForMiniZinc(t)
	const head = `include "cumulative_opt.mzn"; include "diffn.mzn"; include "diffn_nonstrict.mzn";`
	unknowns := []unknown{integer("a", 0, 1, 2, 3), integer("b", 0, 1, 2, 3), integer("c", 0, 1, 2, 3)}
	of := func(text string, holds func(a, b, c int) bool) formula {
		return formula{text, func(v [][]int) bool { return holds(v[0][0], v[1][0], v[2][0]) }}
	}
	formulas := []formula{of("cumulative([if c > 0 then a else <> endif, 1], [b, 2], [2, 1], c + 1 - 2 * (c > 0))", func(a, b, c int) bool {
		return c == 0 || c == 2 && b == 0 || c == 3 && (b == 0 || a > 2 || a+b <= 1)
	})}
	for name, strict := range map[string]bool{"diffn": true, "diffn_nonstrict": false} {
		formulas = append(formulas,
			of(name+"([a, 1, 0], [1, 0, c], [b, 2, 1], [c, 3, 1])", func(a, b, c int) bool {
				return lieApart(strict, []int{a, 1, 0}, []int{1, 0, c}, []int{b, 2, 1}, []int{c, 3, 1})
			}),
			of(name+"([a, 0], [1, 0], [b - 2, 3], [c, 3])", func(a, b, c int) bool {
				return lieApart(strict, []int{a, 0}, []int{1, 0}, []int{b - 2, 3}, []int{c, 3})
			}))
	}
	checkReified(t, head, unknowns, formulas)
	for _, f := range formulas {
		checkSolutions(t, head, unknowns, f)
	}
}
