package constraint

import (
	"maps"
	"slices"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/internal/linearize"
)

// These many rows of a table, or arcs of an automaton, may get a column each.
const maxTableColumns, maxAutomatonColumns = 200, 2000

// maxDifferentValues is the largest domain that an all-different gives a literal for each value, if it has any.
const maxDifferentValues = 40

func (w rowWriter) allEncoded(vars []engine.Var) bool {
	return !slices.ContainsFunc(vars, func(x engine.Var) bool { return !w.Encoded(x.Index()) })
}

func (c *allDifferent) writeRows(w rowWriter) {
	w.postpone(closing, func() {
		for _, offsets := range c.offsets {
			w.writeDifferent(c.vars, offsets, nil)
		}
	})
}

func (c *allDifferentExcept) writeRows(w rowWriter) {
	w.postpone(closing, func() { w.writeDifferent(c.vars, make([]int, len(c.vars)), c.except) })
}

// writeDifferent lets each value be taken once, by the variables that have literals anyway.
func (w rowWriter) writeDifferent(vars []engine.Var, offsets []int, except exemptions) {
	takers, all := map[int]rowSum{}, len(except) == 0
	for i, x := range vars {
		values := w.Values(x.Index(), maxEncodedValues)
		if values == nil || !w.Encoded(x.Index()) && (len(values) > maxDifferentValues || !w.HasLiteral(x.Index())) {
			all = false
			continue
		}
		for _, value := range values {
			if !except.has(value) {
				takers[value+offsets[i]] = append(takers[value+offsets[i]], w.Equal(x.Index(), value).Times(1))
			}
		}
	}
	rel := Le
	if all && len(takers) == len(vars) {
		rel = Eq
	}
	for _, value := range slices.Sorted(maps.Keys(takers)) {
		w.relate(linearize.True, append(takers[value], linearize.Constant(-1)), rel)
	}
	if !all && len(except) == 0 {
		w.writeSpread(vars, offsets)
	}
}

// writeSpread bounds the sum of different values by that of the lowest and that of the highest.
func (w rowWriter) writeSpread(vars []engine.Var, offsets []int) {
	for _, sign := range [...]int{1, -1} {
		var sum rowSum
		var floors []int
		for i, x := range vars {
			shifted := rowSum{w.term(1, x), linearize.Constant(offsets[i])}.Times(sign)
			lo, _, ok := w.Range(shifted)
			if !ok {
				return
			}
			sum, floors = append(sum, shifted.Times(-1)...), append(floors, lo)
		}
		slices.Sort(floors)
		last := engine.MinValue
		for _, floor := range floors {
			last = max(last+1, floor)
			sum = append(sum, linearize.Constant(last))
		}
		w.LazyLimit(sum)
	}
}

func (c *count) writeRows(w rowWriter) {
	sum := rowSum{w.term(-1, c.vars[0])}
	for _, x := range c.vars[1:] {
		sum = append(sum, w.Equal(x.Index(), c.value).Times(1))
	}
	w.Zero(sum)
}

func (c *binPacking) writeRows(w rowWriter) {
	for bin, value := range c.values {
		if w.Full() {
			return
		}
		sum := rowSum{w.term(-1, c.vars[c.items+bin])}
		for i, x := range c.vars[:c.items] {
			sum = append(sum, w.Equal(x.Index(), value).Times(c.sizes[i]))
		}
		w.Zero(sum)
	}
}

func (c *inverse) writeRows(w rowWriter) {
	f, g := c.vars[:c.n], c.vars[c.n:]
	w.postpone(closing, func() {
		w.writeDifferent(f, make([]int, len(f)), nil)
		if w.writeDifferent(g, make([]int, len(g)), nil); !w.allEncoded(c.vars) {
			return
		}
		for i, x := range f {
			for j, y := range g {
				w.Zero(rowSum{w.Equal(x.Index(), c.gFirst+j).Times(1), w.Equal(y.Index(), c.fFirst+i).Times(-1)})
			}
		}
	})
}

func (c *circuit) writeRows(w rowWriter)    { w.writeTour(c.next, c.first) }
func (c *subcircuit) writeRows(w rowWriter) { w.writeTour(c.next, c.first) }

func (w rowWriter) writeTour(next []engine.Var, first int) {
	if len(next) > maxEncodedValues {
		return
	}
	var arcs []linearize.Arc
	for from, x := range next {
		for to := range next {
			if taken := w.Equal(x.Index(), first+to); taken != linearize.True.Not() {
				arcs = append(arcs, linearize.Arc{From: from, To: to, Taken: taken})
			}
		}
	}
	w.Tour(len(next), arcs, false)
}

func (c *routes) writeRows(w rowWriter) {
	var arcs []linearize.Arc
	for _, a := range c.arcs {
		if a.From != depot || a.To != depot {
			arcs = append(arcs, linearize.Arc{From: a.From, To: a.To, Taken: w.literal(a.Lit)})
		}
	}
	w.Tour(c.nodes, arcs, true)
}

// writeRows gives each row of the table a column, which is 1 for the first row that the variables take.
func (c *table) writeRows(w rowWriter) {
	if c.tuples.count == 0 || c.tuples.count > maxTableColumns {
		return
	}
	chosen, choice := make([]rowOperand, c.tuples.count), rowSum{linearize.Constant(-1)}
	for i := range chosen {
		chosen[i] = w.Helper()
		choice = append(choice, chosen[i].Times(1))
	}
	w.Zero(choice)
	w.postpone(closing, func() {
		index := c.tuples.rowIndex()
		for column, x := range c.vars {
			values := c.tuples.valuesOf(column)
			sources := make([][]rowOperand, len(values))
			for at, value := range values {
				entry, _ := index.within(column, value, value)
				for _, row := range index.rows[entry] {
					sources[at] = append(sources[at], chosen[row])
				}
			}
			w.writeSources(x, values, sources, w.Encoded(x.Index()))
		}
	})
}

// writeSources says that x has the value whose source is 1, where exactly one of all the sources is.
func (w rowWriter) writeSources(x engine.Var, values []int, sources [][]rowOperand, byValue bool) {
	var total rowSum
	for at, value := range values {
		var sum rowSum
		for _, source := range sources[at] {
			sum, total = append(sum, source.Times(1)), append(total, source.Times(value))
		}
		if byValue {
			w.Zero(append(sum, w.Equal(x.Index(), value).Times(-1)))
		}
	}
	if !byValue {
		w.Zero(append(total, w.term(-1, x)))
	}
}

// writeRows sends one unit of flow along the accepted paths.
func (c *regular) writeRows(w rowWriter) {
	graph, err := c.unroll(w.model)
	if err != nil || len(c.vars) == 0 || len(slices.Concat(graph.arcs...)) > maxAutomatonColumns {
		return
	}
	w.postpone(closing, func() {
		balances := make([]rowSum, graph.nodes)
		balances[0] = rowSum{linearize.Constant(1)}
		for i, arcs := range graph.arcs {
			sources := make([][]rowOperand, len(graph.values[i]))
			for _, a := range arcs {
				taken := w.Helper()
				sources[a.value], balances[a.from] = append(sources[a.value], taken), append(balances[a.from], taken.Times(-1))
				if i < len(c.vars)-1 {
					balances[a.to] = append(balances[a.to], taken.Times(1))
				}
			}
			w.writeSources(c.vars[i], graph.values[i], sources, w.Encoded(c.vars[i].Index()))
		}
		for _, balance := range balances {
			w.Zero(balance)
		}
	})
}
