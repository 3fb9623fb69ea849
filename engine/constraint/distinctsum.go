package constraint

import (
	"errors"
	"slices"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/cnf"
)

// DistinctSum is [Sum] and [AllDifferent] on each of some groups of its
// variables, such as the rows and the columns of a cage. Where all values lie
// in 0..63, it knows that different values cannot all be small, or all large. On
// a few variables with values in 0..31 it goes by the sets of values that make the total.
// List groups that do not overlap next to each other: each such run gives one bound.
func DistinctSum(vars []engine.Var, total int, groups ...[]engine.Var) engine.Constraint {
	c := &distinctSum{sum: newSum(vars, total)}
	for _, group := range groups {
		places := make([]int, len(group))
		for i, x := range group {
			places[i] = slices.Index(vars, x)
		}
		c.groups = append(c.groups, places)
	}
	return c
}

type distinctSum struct {
	sum    *linear
	groups [][]int // as places among the variables
}

func (c *distinctSum) Scope() []engine.Var { return c.sum.vars }

func (c *distinctSum) Holds(values []int) bool {
	for _, group := range c.groups {
		for i, place := range group {
			if slices.ContainsFunc(group[:i], func(other int) bool { return values[other] == values[place] }) {
				return false
			}
		}
	}
	return c.sum.Holds(values)
}

func (c *distinctSum) Validate(m *engine.Model) error {
	if slices.Contains(slices.Concat(c.groups...), -1) {
		return errors.New("a group has a variable that is not in the sum")
	}
	return c.sum.Validate(m)
}

// parts returns constraints that mean the same, and prune less.
func (c *distinctSum) parts() []engine.Constraint {
	parts := []engine.Constraint{c.sum}
	for _, group := range c.groups {
		vars := make([]engine.Var, len(group))
		for i, place := range group {
			vars[i] = c.sum.vars[place]
		}
		parts = append(parts, AllDifferent(vars...))
	}
	return parts
}

func (c *distinctSum) Encode(b *cnf.Builder) {
	for _, part := range c.parts() {
		b.Post(part)
	}
}

func (c *distinctSum) Post(setup *engine.Setup) {
	setup.Exact()
	if !c.hasWords(setup) {
		for _, part := range c.parts() {
			setup.Post(part)
		}
		return
	}
	if whole := [][]engine.Var{c.sum.vars}; !setup.Learns() && len(c.groups) == 1 && len(c.groups[0]) == len(c.sum.vars) && len(c.sum.vars) > 1 {
		if _, fits := fitsValueSum(setup.Model(), whole); fits {
			c.postByValues(setup, whole)
			return
		}
	}
	// The plain sum goes first, since its reasons are shorter.
	setup.Post(c.sum)
	for rest := c.groups; len(rest) > 0; {
		var groups [][]engine.Var
		groups, rest = partition(c.sum.vars, rest)
		if len(groups) == len(c.sum.vars) {
			continue
		}
		if _, fits := fitsValueSum(setup.Model(), groups); fits {
			c.postByValues(setup, groups)
		} else {
			p := &packedSum{total: c.total()}
			for _, group := range groups {
				p.groups = append(p.groups, wordsOf(setup, group))
			}
			setup.Add(p, engine.Expensive, engine.OnDomain, c.sum.vars...)
		}
	}
}

// total keeps one that is out of all reach from overflowing.
func (c *distinctSum) total() int { return min(max(c.sum.k, -1), 64*len(c.sum.vars)) }

func (c *distinctSum) postByValues(setup *engine.Setup, groups [][]engine.Var) {
	p, cost := (&groupedSum{groups: groups, positive: len(groups), total: c.total()}).propagator(setup)
	setup.Add(newPropagator(setup, p), cost, engine.OnDomain, c.sum.vars...)
}

func (c *distinctSum) hasWords(setup *engine.Setup) bool {
	for _, x := range c.sum.vars {
		if _, base, ok := setup.Word(x); !ok || base != 0 {
			return false
		}
	}
	for _, group := range c.groups {
		for i, place := range group {
			if slices.Contains(group[:i], place) {
				return false
			}
		}
	}
	return !repeatsVar(c.sum.vars)
}

// partition takes groups up to the first that overlaps, and makes a group of each variable that is left.
func partition(vars []engine.Var, groups [][]int) (parts [][]engine.Var, rest [][]int) {
	covered := make([]bool, len(vars))
	for rest = groups; len(rest) > 0 && !slices.ContainsFunc(rest[0], func(place int) bool { return covered[place] }); rest = rest[1:] {
		var part []engine.Var
		for _, place := range rest[0] {
			part, covered[place] = append(part, vars[place]), true
		}
		if part != nil {
			parts = append(parts, part)
		}
	}
	for place := range vars {
		if !covered[place] {
			parts = append(parts, vars[place:place+1])
		}
	}
	return parts, rest
}
