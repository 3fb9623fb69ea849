package constraint

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/cpsolve/cpsolve/engine"
)

// GlobalCardinality requires, for each value in counts, that counts[value] of
// vars equal it. Other values may occur any number of times. For a count that
// only has to lie in a range, give a new variable with that range.
//
// Unlike a [Count] for each value, it also knows what the counts add up to.
func GlobalCardinality(vars []engine.Var, counts map[int]engine.Var) engine.Constraint {
	c := &binPacking{vars: slices.Clone(vars), items: len(vars), sizes: slices.Repeat([]int{1}, len(vars)), values: slices.Sorted(maps.Keys(counts))}
	for _, value := range c.values {
		c.vars = append(c.vars, counts[value])
	}
	return c
}

// BinPacking puts item i, which has sizes[i], into the bin numbered bins[i].
// There is a bin for each of loads, numbered from first, and its load is the sum
// of its items' sizes. A bin's capacity is thus the upper bound of its load. No size may be negative.
func BinPacking(bins []engine.Var, sizes []int, loads []engine.Var, first int) engine.Constraint {
	c := &binPacking{vars: slices.Concat(bins, loads), items: len(bins), sizes: slices.Clone(sizes), closed: true}
	for k := range loads {
		c.values = append(c.values, first+k)
	}
	return c
}

// A binPacking adds up, for each of some values, the sizes of the items that take it. Such a value is a bin.
type binPacking struct {
	vars   []engine.Var // one for each item, then a load for each bin
	items  int
	sizes  []int
	values []int // in rising order
	closed bool  // the values are a range, and the items may take no other
}

func (c *binPacking) Scope() []engine.Var { return c.vars }
func (c *binPacking) loads() []engine.Var { return c.vars[c.items:] }

func (c *binPacking) Holds(values []int) bool {
	loads := make([]int, len(c.values))
	for i, v := range values[:c.items] {
		if bin, found := slices.BinarySearch(c.values, v); found {
			loads[bin] += c.sizes[i]
		} else if c.closed {
			return false
		}
	}
	return slices.Equal(loads, values[c.items:])
}

func (c *binPacking) Validate(m *engine.Model) error {
	if len(c.sizes) != c.items {
		return fmt.Errorf("it has %d sizes for %d items", len(c.sizes), c.items)
	}
	if c.closed && len(c.values) > 0 {
		if err := validateNumbering(c.values[0], len(c.values)); err != nil {
			return err
		}
	}
	total := 0
	for _, size := range c.sizes {
		if size < 0 {
			return fmt.Errorf("the size %d is negative", size)
		}
		if size > engine.MaxValue-total {
			return errors.New("the sum of its sizes could overflow")
		}
		total += size
	}
	return newSum(c.loads(), total).Validate(m)
}

func (c *binPacking) Post(setup *engine.Setup) {
	setup.Exact()
	if c.closed {
		for _, x := range c.vars[:c.items] {
			if len(c.values) == 0 {
				setup.Clause()
				return
			}
			setup.Clause(x.Ge(c.values[0]))
			setup.Clause(x.Le(c.values[len(c.values)-1]))
		}
	}
	if len(c.values) == 0 {
		return
	}
	p := newBinLoads(setup, c)
	setup.Add(p, engine.Cheap, engine.OnDomain)
	setup.Track()
	setup.Watch(engine.OnDomain, c.vars[:c.items]...)
	setup.Watch(engine.OnBounds, c.loads()...)
	c.postTotal(setup, p.choices)
	if c.closed {
		postItemCounts(setup, c.sizes, c.loads())
	}
}

// postTotal bounds the sum of the loads by the items that must be in some bin, and by those that may.
func (c *binPacking) postTotal(setup *engine.Setup, choices [][]int32) {
	least, most := 0, 0
	for i, size := range c.sizes {
		if c.closed || len(choices[i]) > 0 {
			most += size
		}
		if c.closed || len(choices[i]) == setup.Model().Size(c.vars[i]) {
			least += size
		}
	}
	if total := SumOf(c.loads()...); least == most {
		setup.Post(total.Eq(least))
	} else {
		setup.Post(total.Ge(least))
		setup.Post(total.Le(most))
	}
}

// binsOf returns the bins that x has at the start.
func (c *binPacking) binsOf(m *engine.Model, x engine.Var) (bins []int32) {
	if m.Size(x) <= len(c.values) {
		for v := range m.Values(x) {
			if bin, found := slices.BinarySearch(c.values, v); found {
				bins = append(bins, int32(bin))
			}
		}
		return bins
	}
	// The domain may be too large to list, so some of these may be holes in it. They are fewer than its values.
	lo, hi := m.Bounds(x)
	for bin, v := range c.values {
		if lo <= v && v <= hi {
			bins = append(bins, int32(bin))
		}
	}
	return bins
}
