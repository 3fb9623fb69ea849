package fzn

import (
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func precedes(word []int, chain ...int) bool {
	for i, value := range word {
		for k := 1; k < len(chain); k++ {
			if chain[k] == value && !slices.Contains(word[:i], chain[k-1]) {
				return false
			}
		}
	}
	return true
}

func addAssignmentMeanings(all map[string]meaning) {
	all["cpsolve_value_precedence"] = meaning{"VI", func(a [][]int) bool { return precedes(a[0], a[1]...) }}
	all["cpsolve_global_cardinality"] = meaning{"VIV", func(a [][]int) bool {
		return slices.EqualFunc(a[1], a[2], func(value, count int) bool { return occurrences(a[0], value) == count })
	}}
	all["cpsolve_bin_packing"] = meaning{"VTVi", func(a [][]int) bool {
		loads := make([]int, len(a[2]))
		for i, bin := range a[0] {
			if bin -= a[3][0]; bin < 0 || bin >= len(loads) {
				return false
			}
			loads[bin] += a[1][i]
		}
		return slices.Equal(loads, a[2])
	}}
}

// assignmentFormulas speak of a, b and c. In A, B and C they are optional, and absent in place of 3.
func assignmentFormulas() (reifiable, others []formula) {
	of := func(text string, holds func(x []int) bool) formula {
		return formula{text, func(v [][]int) bool { return holds(slices.Concat(v...)) }}
	}
	return []formula{
			of("global_cardinality([a, b], [1, 2], [c, 1])", func(x []int) bool { return occurrences(x[:2], 1) == x[2] && occurrences(x[:2], 2) == 1 }),
			of("global_cardinality([a, b, c], [0, 2], [-1, 1], [1, 7])", func(x []int) bool { return occurrences(x, 0) < 2 && occurrences(x, 2) > 0 }),
			of("global_cardinality_closed([a, b], [1, 2], [c, 1])", func(x []int) bool { return x[0]*x[1] == 2 && x[2] == 1 }),
			of("global_cardinality_closed([a, b, c], [0, 2], [1, 1], [1, 2])", func(x []int) bool { return occurrences(x, 0) == 1 && occurrences(x, 2) == 2 }),
			of("bin_packing(3, [a, b, c], [2, 2, 1])", func(x []int) bool { return x[0] != x[1] }),
			of("bin_packing_capa(array1d(0..1, [2, 3]), [a, b, c], [2, 1, 2])", func(x []int) bool { return x[0]+x[2] == 1 && x[1] == 1 }),
			of("bin_packing_load([c, 3 - c], [a, b], [1, 2])", func(x []int) bool {
				return min(x[0], x[1]) > 0 && max(x[0], x[1]) < 3 && x[2] == x[0]%2+x[1]%2*2
			}),
		}, []formula{
			of("alldifferent_except([a, b, c], 2..100000)", func(x []int) bool { return occurrences(x, 0) < 2 && occurrences(x, 1) < 2 }),
			of("value_precede(2, 0, [a, b, c])", func(x []int) bool { return precedes(x, 2, 0) }),
			of("seq_precede_chain([a, b, c])", func(x []int) bool { return precedes(x, 1, 2, 3) }),
			of("seq_precede_chain([a, b])", func(x []int) bool { return precedes(x[:2], 1, 2, 3) }),
			of("value_precede(0, 1, [A, B, C])", func(x []int) bool { return precedes(x, 0, 1) }),
			of("value_precede_chain([2, 0, 1], [A, B, C])", func(x []int) bool { return precedes(x, 2, 0, 1) }),
			of("all_different([A, B, C])", func(x []int) bool { return max(occurrences(x, 0), occurrences(x, 1), occurrences(x, 2)) < 2 }),
			of("global_cardinality([A, B], [0], [c])", func(x []int) bool { return occurrences(x[:2], 0) == x[2] }),
			of("global_cardinality_closed([A, B, C], [0, 1], [1, 0], [1, 2])", func(x []int) bool { return occurrences(x, 0) == 1 && occurrences(x, 2) == 0 }),
			of("inverse(array1d(0..1, [A, B]), array1d(2..2, [C]))", func(x []int) bool {
				return slices.Contains([][3]int{{3, 3, 3}, {2, 3, 0}, {3, 2, 1}}, [3]int(x))
			}),
		}
}

func TestAssignmentGlobals(t *testing.T) {
	installForMiniZinc(t)
	var head string
	for name := range strings.FieldsSeq(`all_different alldifferent_except bin_packing bin_packing_capa bin_packing_load
		global_cardinality global_cardinality_closed inverse seq_precede_chain value_precede value_precede_chain`) {
		head += `include "` + name + `.mzn"; `
	}
	unknowns := []unknown{integer("a", 0, 1, 2, 3), integer("b", 0, 1, 2, 3), integer("c", 0, 1, 2, 3)}
	reifiable, others := assignmentFormulas()
	checkReified(t, head, unknowns, reifiable)
	formulas, apart := slices.Concat(reifiable, others), head
	for _, name := range []string{"a", "b", "c"} {
		head += strings.NewReplacer("#", name, "@", strings.ToUpper(name)).Replace(
			"var opt 0..2: @; constraint (absent(@) <-> # = 3) /\\ (# = 3 \\/ deopt(@) = #);\n")
	}
	for _, f := range formulas {
		checkSolutions(t, head, unknowns, f)
		apart += "constraint let { var 0..3: a; var 0..3: b; var 0..3: c; var opt 0..2: A; var opt 0..2: B; var opt 0..2: C } in " + f.text + ";\n"
	}
	flat, err := exec.CommandContext(t.Context(), "minizinc", "--solver", "cpsolve", "-c", "--output-fzn-to-stdout", "-O-", modelFile(t, apart)).Output()
	whole := regexp.MustCompile(`constraint (cpsolve_(global|bin|value|inverse)|fzn_alldifferent)`).FindAll(flat, -1)
	if len(whole) != len(formulas) {
		t.Errorf("%d of %d are passed whole (%v)", len(whole), len(formulas), err)
	}
}
