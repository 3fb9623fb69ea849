package constraint

import (
	"maps"
	"slices"

	"github.com/cpsolve/cpsolve/engine/cnf"
)

func (c *allDifferentExcept) Encode(b *cnf.Builder) {
	takers := map[int][]cnf.Lit{}
	for _, x := range c.vars {
		for value, lit := range b.Values(x) {
			if !c.except.has(value) {
				takers[value] = append(takers[value], lit)
			}
		}
	}
	for _, value := range slices.Sorted(maps.Keys(takers)) {
		b.AtMostOne(takers[value]...)
	}
}

func (c *inverse) Encode(b *cnf.Builder) {
	for place, x := range c.vars {
		number, start, first := c.opposite(place)
		for value, lit := range b.Values(x) {
			if value < first || value >= first+c.n {
				b.Clause(-lit)
			} else {
				b.Clause(-lit, b.Eq(c.vars[start+value-first], number))
			}
		}
	}
}

func (c *valuePrecedence) Encode(b *cnf.Builder) {
	for k := 1; k < len(c.chain); k++ {
		seen := cnf.False
		for _, x := range c.vars {
			b.Clause(-b.Eq(x, c.chain[k]), seen)
			seen = eitherOf(b, seen, b.Eq(x, c.chain[k-1]))
		}
	}
}

func (c *binPacking) Encode(b *cnf.Builder) {
	sums := make([]booleanSum, len(c.values))
	for i, x := range c.vars[:c.items] {
		for value, lit := range b.Values(x) {
			if bin, found := slices.BinarySearch(c.values, value); found {
				sums[bin].add(c.sizes[i], lit)
			} else if c.closed {
				b.Clause(-lit)
			}
		}
	}
	for bin, load := range c.loads() {
		sums[bin].addVar(b, -1, load, cnf.True)
		sums[bin].require(b, Eq, 0)
	}
}
