package fzn

import (
	"math"
	"slices"
)

// A meaning is a constraint as the FlatZinc specification and MiniZinc's library define it.
type meaning struct {
	// letters are those of builtin.signature, with T for an array of Boolean constants.
	letters string
	// holds gets each argument as a list of values.
	holds func(a [][]int) bool
}

func dot(coeffs, values []int) (total int) {
	for i, v := range values {
		total += coeffs[i] * v
	}
	return total
}

func occurrences(values []int, value int) int {
	return len(slices.DeleteFunc(slices.Clone(values), func(v int) bool { return v != value }))
}

func scalar2(letters string, holds func(x, y int) bool) meaning {
	return meaning{letters, func(a [][]int) bool { return holds(a[0][0], a[1][0]) }}
}

func scalar3(holds func(x, y, z int) bool) meaning {
	return meaning{"vvv", func(a [][]int) bool { return holds(a[0][0], a[1][0], a[2][0]) }}
}

func (m meaning) under(combine func(holds, control bool) bool) meaning {
	return meaning{m.letters + "b", func(a [][]int) bool { return combine(m.holds(a), a[len(m.letters)][0] == 1) }}
}

func meanings() map[string]meaning {
	all := functionMeanings()
	addGlobalMeanings(all)
	addResourceMeanings(all)
	for name, m := range relationMeanings() {
		all[name] = m
		all[name+"_reif"] = m.under(func(holds, control bool) bool { return holds == control })
		all[name+"_imp"] = m.under(func(holds, control bool) bool { return holds || !control })
	}
	for _, name := range []string{"bool_and", "bool_or", "bool_xor", "array_bool_and", "array_bool_or"} {
		all[name+" "] = all[name+"_reif"] // the space only keeps the two arities apart
	}
	for _, name := range []string{"int_eq", "int_ne", "int_le", "int_lt"} {
		all["cpsolve_"+name], all["cpsolve_"+name+"_imp"] = all[name], all[name+"_imp"]
	}
	return all
}

func relationMeanings() map[string]meaning {
	eq, ne := func(x, y int) bool { return x == y }, func(x, y int) bool { return x != y }
	le, lt := func(x, y int) bool { return x <= y }, func(x, y int) bool { return x < y }
	sum := func(letters string, holds func(x, y int) bool) meaning {
		return meaning{letters, func(a [][]int) bool { return holds(dot(a[0], a[1]), a[2][0]) }}
	}
	return map[string]meaning{
		"int_eq": scalar2("vv", eq), "int_ne": scalar2("vv", ne), "int_le": scalar2("vv", le), "int_lt": scalar2("vv", lt),
		"bool_eq": scalar2("bb", eq), "bool_ne": scalar2("bb", ne), "bool_le": scalar2("bb", le), "bool_lt": scalar2("bb", lt),
		"bool2int": scalar2("bv", eq), "bool_not": scalar2("bb", ne), "bool_xor": scalar2("bb", ne),
		"int_lin_eq": sum("IVi", eq), "int_lin_ne": sum("IVi", ne), "int_lin_le": sum("IVi", le),
		"bool_lin_eq": sum("IBv", eq), "bool_lin_le": sum("IBi", le),
		"int_plus":       scalar3(func(x, y, z int) bool { return x+y == z }),
		"bool_and":       scalar2("bb", func(x, y int) bool { return x+y == 2 }),
		"bool_or":        scalar2("bb", func(x, y int) bool { return x+y > 0 }),
		"array_bool_and": {"B", func(a [][]int) bool { return !slices.Contains(a[0], 0) }},
		"array_bool_or":  {"B", func(a [][]int) bool { return slices.Contains(a[0], 1) }},
		"array_bool_xor": {"B", func(a [][]int) bool { return occurrences(a[0], 1)%2 == 1 }},
		"bool_clause":    {"BB", func(a [][]int) bool { return slices.Contains(a[0], 1) || slices.Contains(a[1], 0) }},
		"set_in":         {"vs", func(a [][]int) bool { return slices.Contains(a[1], a[0][0]) }},
	}
}

func functionMeanings() map[string]meaning {
	element := func(a [][]int) bool { return 1 <= a[0][0] && a[0][0] <= len(a[1]) && a[1][a[0][0]-1] == a[2][0] }
	pow := scalar3(func(x, y, z int) bool { return math.Trunc(math.Pow(float64(x), float64(y))) == float64(z) })
	return map[string]meaning{
		"int_abs":   scalar2("vv", func(x, y int) bool { return y == max(x, -x) }),
		"int_times": scalar3(func(x, y, z int) bool { return x*y == z }),
		"int_div":   scalar3(func(x, y, z int) bool { return y != 0 && x/y == z }),
		"int_mod":   scalar3(func(x, y, z int) bool { return y != 0 && x%y == z }),
		"int_min":   scalar3(func(x, y, z int) bool { return min(x, y) == z }),
		"int_max":   scalar3(func(x, y, z int) bool { return max(x, y) == z }),
		"int_pow":   pow, "int_pow_fixed": pow,
		"array_int_minimum": {"vV", func(a [][]int) bool { return a[0][0] == slices.Min(a[1]) }},
		"array_int_maximum": {"vV", func(a [][]int) bool { return a[0][0] == slices.Max(a[1]) }},
		"array_int_element": {"vIv", element}, "array_var_int_element": {"vVv", element},
		"array_var_int_element_nonshifted": {"vVv", element}, "array_var_bool_element_nonshifted": {"vBb", element},
		"array_bool_element": {"vTb", element}, "array_var_bool_element": {"vBb", element},
	}
}

func addGlobalMeanings(all map[string]meaning) {
	for kind, letters := range map[string]string{"int": "VI", "bool": "BT"} {
		twice := letters[:1] + letters[:1]
		all["fzn_lex_less_"+kind] = meaning{twice, func(a [][]int) bool { return slices.Compare(a[0], a[1]) < 0 }}
		all["fzn_lex_lesseq_"+kind] = meaning{twice, func(a [][]int) bool { return slices.Compare(a[0], a[1]) <= 0 }}
		all["cpsolve_table_"+kind] = meaning{letters, func(a [][]int) bool {
			return slices.ContainsFunc(slices.Collect(slices.Chunk(a[1], len(a[0]))), func(row []int) bool { return slices.Equal(row, a[0]) })
		}}
	}
	all["fzn_all_different_int"] = meaning{"V", func(a [][]int) bool {
		return !slices.ContainsFunc(a[0], func(v int) bool { return occurrences(a[0], v) > 1 })
	}}
	all["fzn_alldifferent_except"] = meaning{"Vs", func(a [][]int) bool {
		return !slices.ContainsFunc(a[0], func(v int) bool { return occurrences(a[0], v) > 1 && !slices.Contains(a[1], v) })
	}}
	addAssignmentMeanings(all)
	all["cpsolve_count"] = meaning{"Viv", func(a [][]int) bool { return occurrences(a[0], a[1][0]) == a[2][0] }}
	all["cpsolve_inverse"] = meaning{"ViVi", func(a [][]int) bool {
		for i, v := range a[0] {
			if j := v - a[3][0]; j < 0 || j >= len(a[2]) || a[2][j] != i+a[1][0] {
				return false
			}
		}
		return true
	}}
	all["cpsolve_circuit"] = meaning{"Vi", func(a [][]int) bool {
		visited := map[int]bool{}
		for node := 0; node >= 0 && node < len(a[0]) && !visited[node]; node = a[0][node] - a[1][0] {
			visited[node] = true
		}
		return len(visited) == len(a[0]) && (len(a[0]) == 0 || slices.Contains(a[0], a[1][0]))
	}}
	all["fzn_cumulative"] = meaning{"VVVv", func(a [][]int) bool {
		load := map[int]int{}
		for i, start := range a[0] {
			for t := start; t < start+a[1][i]; t++ {
				if load[t] += a[2][i]; load[t] > a[3][0] {
					return false
				}
			}
		}
		return slices.Min(slices.Concat(a[1], a[2], a[3])) >= 0
	}}
}
