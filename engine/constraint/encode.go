package constraint

import (
	"maps"
	"slices"

	"github.com/cpsolve/cpsolve/engine/cnf"
)

// The encode files make the constraints [cnf.Encoder]s. A Predicate is tabulated or checked lazily instead.

func (c *allDifferent) Encode(b *cnf.Builder) {
	for _, offsets := range c.offsets {
		takers := map[int][]cnf.Lit{}
		for i, x := range c.vars {
			for value, lit := range b.Values(x) {
				takers[value+offsets[i]] = append(takers[value+offsets[i]], lit)
			}
		}
		if len(takers) < len(c.vars) {
			b.Clause() // too few values, which a SAT solver takes exponential time to see
			return
		}
		for _, value := range slices.Sorted(maps.Keys(takers)) {
			b.AtMostOne(takers[value]...)
			if len(takers) == len(c.vars) {
				b.Clause(takers[value]...) // a permutation uses every value
			}
		}
	}
}

func (c *allDifferentEach) Encode(b *cnf.Builder) {
	for _, part := range c.parts {
		b.Post(part)
	}
}

func (c *table) Encode(b *cnf.Builder) { b.Table(c.vars, c.tuples.rows) }

func (c *regular) Encode(b *cnf.Builder) {
	b.Automaton(c.vars, c.start, func(_, state, value int) (int, bool) { return c.next(state, value) }, c.accepts)
}

func (c *clause) Encode(b *cnf.Builder) {
	if c.negated {
		for _, l := range c.lits {
			b.Post(l.Not())
		}
		return
	}
	lits := make([]cnf.Lit, len(c.lits))
	for i, l := range c.lits {
		lits[i] = b.Lit(l)
	}
	b.Clause(lits...)
}

// Encode gives each prefix of the literals a Boolean for its parity.
func (c *xor) Encode(b *cnf.Builder) {
	odd := cnf.False
	for _, l := range c.lits {
		lit, after := b.Lit(l), b.NewLit()
		b.Clause(odd, lit, -after)
		b.Clause(odd, -lit, after)
		b.Clause(-odd, lit, after)
		b.Clause(-odd, -lit, -after)
		odd = after
	}
	b.Clause(odd)
}

func (c *reified) Encode(b *cnf.Builder) {
	flag := b.Lit(c.flag)
	b.PostIf(flag, c.inner)
	if c.iff {
		b.PostIf(-flag, negationOf(c.inner))
	}
}

func (c *element) Encode(b *cnf.Builder) {
	result, index, array := c.vars[0], c.vars[1], c.vars[2:]
	supports := map[int][]cnf.Lit{} // for each value, the indexes whose entry may have it
	for i, chosen := range b.Values(index) {
		if i < 0 || i >= len(array) {
			b.Clause(-chosen)
			continue
		}
		for value, lit := range b.Values(array[i]) {
			b.Clause(-chosen, -lit, b.Eq(result, value))
			b.Clause(-chosen, lit, -b.Eq(result, value))
			supports[value] = append(supports[value], chosen)
		}
	}
	for value, lit := range b.Values(result) {
		b.Clause(append(supports[value], -lit)...)
	}
}

func (c *elementOf) Encode(b *cnf.Builder) {
	b.Table(c.vars[:], func(yield func([]int) bool) {
		for index, value := range c.values {
			if !yield([]int{value, index}) {
				return
			}
		}
	})
}

// Encode follows the trip from the first node, which must come back at the last step and no sooner.
func (c *circuit) Encode(b *cnf.Builder) {
	n := len(c.next)
	for _, x := range c.next {
		b.Post(x.Ge(c.first))
		b.Post(x.Le(c.first + n - 1))
	}
	b.Post(AllDifferent(c.next...))
	at := []cnf.Lit{cnf.True} // for each node, whether the trip is there
	for step := 1; step <= n; step++ {
		after := slices.Repeat([]cnf.Lit{cnf.False}, n)
		if step == n {
			after[0] = cnf.True
		}
		for node := 1; node < n && step < n; node++ {
			after[node] = b.NewLit()
		}
		b.AtMostOne(after...)
		for from, here := range at {
			for to, there := range after {
				b.Clause(-here, -b.Eq(c.next[from], c.first+to), there)
			}
		}
		at = after
	}
}
