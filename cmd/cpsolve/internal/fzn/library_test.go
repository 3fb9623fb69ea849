package fzn

import (
	"slices"
	"strings"
	"testing"
)

func filter(values []int, keep func(int) bool) []int {
	return slices.DeleteFunc(slices.Clone(values), func(v int) bool { return !keep(v) })
}

// setFormulas speak of the sets s and t, and the integer x.
func setFormulas() (comparisons, others []formula) {
	order := func(text string, holds func(int) bool) formula {
		return formula{text, func(v [][]int) bool { return holds(slices.Compare(v[0], v[1])) }}
	}
	combined := func(operator string, keep func(inS, inT bool) bool) formula {
		return formula{"x in (s " + operator + " t)", func(v [][]int) bool {
			return keep(slices.Contains(v[0], v[2][0]), slices.Contains(v[1], v[2][0]))
		}}
	}
	subset := func(s, t []int) bool { return len(filter(s, func(v int) bool { return !slices.Contains(t, v) })) == 0 }
	return []formula{
			order("s = t", func(c int) bool { return c == 0 }), order("s != t", func(c int) bool { return c != 0 }),
			order("s <= t", func(c int) bool { return c <= 0 }), order("s < t", func(c int) bool { return c < 0 }),
			{"s subset t", func(v [][]int) bool { return subset(v[0], v[1]) }},
			{"x in s", func(v [][]int) bool { return slices.Contains(v[0], v[2][0]) }},
		}, []formula{
			order("s >= t", func(c int) bool { return c >= 0 }), order("s > t", func(c int) bool { return c > 0 }),
			{"s superset t", func(v [][]int) bool { return subset(v[1], v[0]) }},
			{"{} <= t", func([][]int) bool { return true }},
			{"t <= {}", func(v [][]int) bool { return len(v[1]) == 0 }},
			{"{} < s", func(v [][]int) bool { return len(v[0]) > 0 }},
			{"{1, 3} < s", func(v [][]int) bool { return slices.Compare([]int{1, 3}, v[0]) < 0 }},
			{"s = {1}", func(v [][]int) bool { return slices.Equal(v[0], []int{1}) }},
			{"2 in t", func(v [][]int) bool { return slices.Contains(v[1], 2) }},
			{"card(s) = x", func(v [][]int) bool { return len(v[0]) == v[2][0] }},
			combined("union", func(s, t bool) bool { return s || t }), combined("intersect", func(s, t bool) bool { return s && t }),
			combined("diff", func(s, t bool) bool { return s && !t }), combined("symdiff", func(s, t bool) bool { return s != t }),
			{"[s, {2}][x] = t", func(v [][]int) bool {
				return v[2][0] == 1 && slices.Equal(v[0], v[1]) || v[2][0] == 2 && slices.Equal(v[1], []int{2})
			}},
			{"[{}, {2, 3}][x] = t", func(v [][]int) bool {
				return v[2][0] == 1 && len(v[1]) == 0 || v[2][0] == 2 && slices.Equal(v[1], []int{2, 3})
			}},
		}
}

func TestSetsAgainstBruteForce(t *testing.T) {
	installForMiniZinc(t)
	comparisons, others := setFormulas()
	for i, members := range [][2][]int{{{1, 2, 3}, {0, 2, 3}}, {{}, {1, 2}}, {{1, 2}, {}}, {{1, 90}, {-90, 2}}} {
		unknowns := []unknown{subsetOf("s", members[0]...), subsetOf("t", members[1]...), integer("x", 0, 1, 2)}
		checkReified(t, "", unknowns, slices.Concat(comparisons, others))
		if i == 0 {
			checkOutright(t, "", unknowns, comparisons)
		}
	}
}

// globalFormulas speak of the integers a, b and c.
func globalFormulas() (passed, others []formula) {
	of := func(text string, holds func(a, b, c int) bool) formula {
		return formula{text, func(v [][]int) bool { return holds(v[0][0], v[1][0], v[2][0]) }}
	}
	// The automaton accepts words of two symbols that hold the second exactly once.
	once := func(first int) func(a, b, c int) bool {
		return func(a, b, c int) bool {
			return occurrences([]int{a, b, c}, first) == 2 && occurrences([]int{a, b, c}, first+1) == 1
		}
	}
	return []formula{
			of("circuit([a, b, c])", func(a, b, c int) bool {
				return [3]int{a, b, c} == [3]int{2, 3, 1} || [3]int{a, b, c} == [3]int{3, 1, 2}
			}),
			of("regular([a, b, c], 2, 2, [| 1, 2 | 2, 0 |], 1, {2})", once(1)),
			of("table([a, b, c, a, b, c], [| 1, 2, 3, 1, 2, 3 | 0, 0, 1, 0, 0, 1 | 1, 1, 1, 2, 1, 1 |])", func(a, b, c int) bool {
				return [3]int{a, b, c} == [3]int{1, 2, 3} || [3]int{a, b, c} == [3]int{0, 0, 1}
			}),
			of("alldifferent_except([a, b, c], {0, 2})", func(a, b, c int) bool {
				return occurrences([]int{a, b, c}, 1) < 2 && occurrences([]int{a, b, c}, 3) < 2
			}),
		}, []formula{
			of("circuit(array1d(0..3, [a, b, c, 0]))", func(a, b, c int) bool {
				return [3]int{a, b, c} == [3]int{1, 2, 3} || [3]int{a, b, c} == [3]int{2, 3, 1}
			}),
			of("circuit([a])", func(_, _, _ int) bool { return false }),
			of("regular([a, b, c], 2, 0..1, array2d(1..2, 0..1, [1, 2, 2, 0]), 1, {2})", once(0)),
			of("regular([a, b], 1, 4, [| 1, 0, 1, 1 |], 1, {})", func(_, _, _ int) bool { return false }),
			of("table([a > 1, b > 1], [| true, false | false, true |])", func(a, b, _ int) bool { return (a > 1) != (b > 1) }),
			of("table([a], array2d(1..0, 1..1, [0 | i in 1..0]))", func(_, _, _ int) bool { return false }),
			of("all_different([a, b, c])", func(a, b, c int) bool { return a != b && b != c && a != c }),
			of("alldifferent_except_0([a, b])", func(a, b, _ int) bool { return a != b || a == 0 }),
			of("inverse([a, b], [c, 1])", func(a, b, c int) bool { return a == 2 && b == 1 && c == 2 }),
			of("count([a, b], 1, c)", func(a, b, c int) bool { return occurrences([]int{a, b}, 1) == c }),
			of("lex_less([a, b], [b, c])", func(a, b, c int) bool { return a < b || a == b && b < c }),
			of("lex_lesseq([a, b, 0], [b, c])", func(a, b, c int) bool { return a < b || a == b && b < c }),
			of("lex_less([a > 1, b > 1], [c > 1, true])", func(a, b, c int) bool { return a < 2 && c > 1 || (a > 1) == (c > 1) && b < 2 }),
			of("lex_lesseq([a > 1, b > 1], [c > 1, false])", func(a, b, c int) bool { return a < 2 && c > 1 || (a > 1) == (c > 1) && b < 2 }),
			of("xorall([a > 1, b > 1, c > 1])", func(a, b, c int) bool { return (a/2+b/2+c/2)%2 == 1 }),
			of("max([a, b, 1]) = min([c, 2, 3 - a])", func(a, b, c int) bool { return max(a, b, 1) == min(c, 2, 3-a) }),
			of("cumulative([a, 1, 9000], [b, 2, 1], [c, 1, 1], 2)", func(a, b, c int) bool { return b == 0 || c < 2 || c == 2 && (a > 2 || a+b <= 1) }),
			of("nvalue(a, [b, c, 1])", func(a, b, c int) bool { return a == len(slices.Compact(slices.Sorted(slices.Values([]int{b, c, 1})))) }),
			of("nvalue(a, [1000 * b, c])", func(a, b, c int) bool { return a == 1 && b+c == 0 || a == 2 && b+c > 0 }),
			of("bin_packing(3, [a, b, c], [2, 2, 1])", func(a, b, _ int) bool { return a != b }),
			of("bin_packing(3, [1000 * a, b, c], [2, 2, 2])", func(a, b, c int) bool { return b != c && (a > 0 || b*c > 0) }),
			of("pow(a - 2, b - 1) = c - 1", func(a, b, c int) bool { z, ok := power(a-2, b-1); return ok && z == c-1 }),
			of("pow(a + 2, b) < 9 * c", func(a, b, c int) bool { return raise(a+2, b) < 9*c }),
			of("pow(a - 2, 4) > c", func(a, _, c int) bool { return raise(a-2, 4) > c }),
			of("pow(a - 1, 3) = c - 1", func(a, _, c int) bool { return a == c && a < 3 }),
		}
}

func TestGlobalsAgainstBruteForce(t *testing.T) {
	installForMiniZinc(t)
	var head string
	for name := range strings.FieldsSeq(`all_different alldifferent_except alldifferent_except_0 bin_packing circuit count cumulative
		inverse lex_less lex_lesseq nvalue regular table value_precede_chain`) {
		head += `include "` + name + `.mzn"; `
	}
	unknowns := []unknown{integer("a", 0, 1, 2, 3), integer("b", 0, 1, 2, 3), integer("c", 0, 1, 2, 3)}
	passed, others := globalFormulas()
	checkReified(t, head, unknowns, slices.Concat(passed, others))
	checkOutright(t, head, unknowns, passed)
	for _, order := range [][]int{{1, 2, 3}, {3, 0, 2}} {
		checkSolutions(t, head, unknowns, formula{"value_precede_chain(" + list(order, "[]") + ", [a, b, c])", func(v [][]int) bool {
			word := slices.Concat(v...)
			for i, value := range word {
				if k := slices.Index(order, value); k > 0 && !slices.Contains(word[:i], order[k-1]) {
					return false
				}
			}
			return true
		}})
	}
}
