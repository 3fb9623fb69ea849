package constraint

import (
	"math/bits"
	"slices"

	"github.com/cpsolve/cpsolve/engine"
)

// These are the constraints that presolve derives. Each states all that its propagator relies on, so that an audit can check it.

// peerVars each differ from the variables of a list whose bits are in sees.
type peerVars struct {
	sees uint32
	line uint64 // if they make up a permutation with those that they see, its values
	vars []engine.Var
}

func postPeers(setup *engine.Setup, all []peerVars) []peers {
	posted := engine.Make[peers](setup, len(all))
	for i, o := range all {
		posted[i] = peers{o.sees, o.line, wordsOf(setup, o.vars)}
	}
	return posted
}

func withPeers(scope []engine.Var, all []peerVars) []engine.Var {
	for _, o := range all {
		scope = append(slices.Clip(scope), o.vars...)
	}
	return scope
}

// peersDiffer takes the values of the list, and those of the peers from the front of rest.
func peersDiffer(all []peerVars, seen []int, rest *[]int) bool {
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

// A watchedTable is a table together with its peers. The table itself is posted already.
type watchedTable struct {
	table *table
	peers []peerVars
}

func (c *watchedTable) Scope() []engine.Var { return withPeers(c.table.vars, c.peers) }

func (c *watchedTable) Holds(values []int) bool {
	row, rest := values[:len(c.table.vars)], values[len(c.table.vars):]
	return c.table.Holds(row) && peersDiffer(c.peers, row, &rest)
}

func (c *watchedTable) Post(setup *engine.Setup) {
	setup.Exact()
	if words, ok := c.table.asWords(setup); ok {
		t := c.table.tuples
		p := newPropagator(setup, tableWatch{wordTable{vars: words, tuples: t}, postPeers(setup, c.peers), rowSet{words: engine.Make[uint64](setup, t.words)}})
		setup.Add(p, engine.Expensive, engine.OnDomain, c.table.vars...)
	}
}

// A groupedSum says that the first groups, less the others, add up to total, and that no value repeats in a group.
type groupedSum struct {
	groups   [][]engine.Var
	peers    [][]peerVars // by group, or nil
	positive int
	total    int
}

func (c *groupedSum) Scope() []engine.Var {
	return withPeers(slices.Concat(c.groups...), slices.Concat(c.peers...))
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
		if c.peers != nil && !peersDiffer(c.peers[g], own, &rest) {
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
		if p.groups[g] = newSumGroup(setup, group, g >= c.positive); c.peers != nil {
			p.groups[g].peers = postPeers(setup, c.peers[g])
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
