package constraint

import (
	"maps"
	"slices"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/internal/form"
)

// maxRowsShown keeps a table's line readable.
const maxRowsShown = 8

func (c *table) Form() statement {
	var shown []form.Text
	for row := range c.tuples.rows {
		if len(shown) == maxRowsShown {
			shown = append(shown, text("and %v more", c.tuples.count-maxRowsShown))
			break
		}
		shown = append(shown, text("[%v]", slices.Clone(row)))
	}
	return statement{
		Text: text("[%v] in {%v}", c.vars, shown),
		Post: func(w writer) {
			var cells []int
			for row := range c.tuples.rows {
				cells = append(cells, row...)
			}
			w.Table(c.vars, cells)
		},
		Truth: func(w writer) engine.Lit {
			var matches []engine.Lit
			for row := range c.tuples.rows {
				equal := make([]engine.Constraint, len(row))
				for i, v := range row {
					equal[i] = c.vars[i].Eq(v)
				}
				matches = append(matches, w.Truth(equal...))
			}
			return w.Truth(Clause(matches...))
		},
	}
}

func (c *regular) Form() statement {
	return statement{Text: text("Regular(%v)", c.vars), Post: c.write}
}

// write numbers the states and the values from 1, as FlatZinc has them. State 0 rejects.
func (c *regular) write(w writer) {
	m, inUse := w.Model(), map[int]bool{}
	for _, x := range c.vars {
		if m.Size(x) > maxTransitions {
			w.Refuse("its automaton is too large")
			return
		}
		for v := range m.Values(x) {
			inUse[v] = true
		}
	}
	alphabet := slices.Sorted(maps.Keys(inUse))
	symbolOf := func(v int) int { place, _ := slices.BinarySearch(alphabet, v); return place + 1 }
	numbers, next, states := map[int]int{c.start: 1}, make([]int, len(alphabet)), []int{c.start}
	symbols := slices.Clone(c.vars)
	for i, x := range c.vars {
		var reached []int
		for _, state := range states {
			for v := range m.Values(x) {
				after, ok := c.next(state, v)
				if !ok {
					continue
				}
				if numbers[after] == 0 {
					if numbers[after], next = len(numbers)+1, append(next, make([]int, len(alphabet))...); len(next) > 4*maxTransitions {
						w.Refuse("its automaton is too large")
						return
					}
				}
				next[(numbers[state]-1)*len(alphabet)+symbolOf(v)-1], reached = numbers[after], append(reached, after)
			}
		}
		slices.Sort(reached)
		states = slices.Compact(reached)
		if alphabet[0] != 1 || alphabet[len(alphabet)-1] != len(alphabet) {
			symbols[i] = m.IntVarOf(mapped(slices.Collect(m.Values(x)), symbolOf)...)
			w.Call("array_int_element", symbols[i], alphabet, x)
		}
	}
	accepting := mapped(slices.DeleteFunc(states, func(state int) bool { return !c.accepts(state) }), func(state int) int { return numbers[state] })
	if slices.Sort(accepting); len(accepting) == 0 {
		w.Post(Clause())
		return
	}
	global(w, "regular", `cpsolve_regular(array [int] of var int: xs, int: states, int: symbols, array [int] of int: next, int: start,
		set of int: accepting) = regular(xs, states, symbols, array2d(1..states, 1..symbols, next), start, accepting)`,
		symbols, len(numbers), len(alphabet), next, 1, form.Set(accepting))
}
