package constraint

import (
	"math/bits"
	"slices"

	"github.com/cpsolve/cpsolve/engine"
)

// These are the constraints that presolve derives. Each states all that its propagator relies on, so that an audit can check it.

// onlookerVars each differ from the variables of a list whose bits are in sees.
type onlookerVars struct {
	sees uint32
	line uint64 // if they make up a permutation with those that they see, its values
	vars []engine.Var
}

func postOnlookers(setup *engine.Setup, all []onlookerVars) []onlookers {
	posted := engine.Make[onlookers](setup, len(all))
	for i, o := range all {
		posted[i] = onlookers{o.sees, o.line, wordsOf(setup, o.vars)}
	}
	return posted
}

func withOnlookers(scope []engine.Var, all []onlookerVars) []engine.Var {
	for _, o := range all {
		scope = append(slices.Clip(scope), o.vars...)
	}
	return scope
}

// onlookersDiffer takes the values of the list, and those of the onlookers from the front of rest.
func onlookersDiffer(all []onlookerVars, seen []int, rest *[]int) bool {
	ok := true
	for _, o := range all {
		for sees := o.sees; sees != 0; sees &= sees - 1 {
			ok = ok && !slices.Contains((*rest)[:len(o.vars)], seen[bits.TrailingZeros32(sees)])
		}
		missing := o.line
		for place, value := range seen {
			missing &^= uint64(o.sees>>place&1) << value
		}
		for _, value := range (*rest)[:len(o.vars)] {
			missing &^= 1 << value
		}
		ok, *rest = ok && missing == 0, (*rest)[len(o.vars):]
	}
	return ok
}

// A watchedTable is a table together with its onlookers. The table itself is posted already.
type watchedTable struct {
	table     *table
	onlookers []onlookerVars
}

func (c *watchedTable) Scope() []engine.Var { return withOnlookers(c.table.vars, c.onlookers) }

func (c *watchedTable) Holds(values []int) bool {
	row, rest := values[:len(c.table.vars)], values[len(c.table.vars):]
	return c.table.Holds(row) && onlookersDiffer(c.onlookers, row, &rest)
}

func (c *watchedTable) Post(setup *engine.Setup) {
	setup.Exact()
	if words, ok := c.table.asWords(setup); ok {
		t := c.table.tuples
		p := newPropagator(setup, tableWatch{wordTable{vars: words, tuples: t}, postOnlookers(setup, c.onlookers), rowSet{words: engine.Make[uint64](setup, t.words)}})
		setup.Add(p, engine.Expensive, engine.OnDomain, c.table.vars...)
	}
}

// A groupedSum says that the first groups, less the others, add up to total, and that no value repeats in a group.
type groupedSum struct {
	groups    [][]engine.Var
	onlookers [][]onlookerVars // by group, or nil
	positive  int
	total     int
}

func (c *groupedSum) Scope() []engine.Var {
	return withOnlookers(slices.Concat(c.groups...), slices.Concat(c.onlookers...))
}

func (c *groupedSum) Holds(values []int) bool {
	sum, rest := 0, values[len(slices.Concat(c.groups...)):]
	for g, group := range c.groups {
		own := values[:len(group)]
		values = values[len(group):]
		for i, value := range own {
			if slices.Contains(own[:i], value) {
				return false
			}
			if g >= c.positive {
				value = -value
			}
			sum += value
		}
		if c.onlookers != nil && !onlookersDiffer(c.onlookers[g], own, &rest) {
			return false
		}
	}
	return sum == c.total
}

// Post needs groups that fit a valueSum, and relies on the model to imply them.
func (c *groupedSum) Post(setup *engine.Setup) {
	setup.Exact()
	p, cost := c.propagator(setup)
	setup.Add(newPropagator(setup, impliedSum{valueSum: p}), cost, engine.OnDomain, slices.Concat(c.groups...)...)
}

func (c *groupedSum) propagator(setup *engine.Setup) (p valueSum, cost engine.Cost) {
	universe, _ := fitsValueSum(setup.Model(), c.groups)
	p = valueSum{engine.Make[sumGroup](setup, len(c.groups)), c.total, combinationsOf(universe)}
	cost = engine.Moderate
	for g, group := range c.groups {
		if p.groups[g] = newSumGroup(setup, group, g >= c.positive); c.onlookers != nil {
			p.groups[g].onlookers = postOnlookers(setup, c.onlookers[g])
		}
		if g > 0 {
			cost = engine.Expensive
		}
	}
	return p, cost
}

// An exponentBalance says that a prime's exponents in the first variables, less those in the others, add up to total.
type exponentBalance struct {
	vars         []engine.Var
	positive     int
	prime, total int
}

func (c *exponentBalance) Scope() []engine.Var { return c.vars }

func (c *exponentBalance) Holds(values []int) bool {
	sum := 0
	for i, value := range values {
		if exponent := exponentOf(c.prime, uint64(value)); i < c.positive {
			sum += exponent
		} else {
			sum -= exponent
		}
	}
	return sum == c.total
}

func (c *exponentBalance) Post(setup *engine.Setup) {
	setup.Exact()
	p := exponentSum(setup, c.vars, c.prime, c.total)
	// Less an exponent is plus what it lacks of the greatest, less that.
	for _, x := range p.vars[c.positive:] {
		slices.Reverse(x.atLeast)
		for rank := range x.atLeast {
			x.atLeast[rank] = ^x.atLeast[rank]
		}
		p.total += len(x.atLeast)
	}
	setup.Add(p, engine.Expensive, engine.OnDomain, c.vars...)
}
