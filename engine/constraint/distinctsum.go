package constraint

import (
	"errors"
	"slices"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/cnf"
)

// DistinctSum is [Sum] and [AllDifferent] on each of some groups of its
// variables, such as the rows and the columns of a cage. Where all values lie
// in 0..63, it knows that different values cannot all be small, or all large.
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
	words, ok := c.asWords(setup)
	if !ok {
		for _, part := range c.parts() {
			setup.Post(part)
		}
		return
	}
	// The plain sum goes first, since its reasons are shorter.
	setup.Post(c.sum)
	for rest := c.groups; len(rest) > 0; {
		p := &packedSum{total: min(max(c.sum.k, -1), 64*len(words))}
		p.groups, rest = partition(words, rest)
		if len(p.groups) < len(words) {
			setup.Add(p, engine.Expensive, engine.OnDomain, c.sum.vars...)
		}
	}
}

func (c *distinctSum) asWords(setup *engine.Setup) ([]engine.Word, bool) {
	words := make([]engine.Word, len(c.sum.vars))
	for i, x := range c.sum.vars {
		word, base, ok := setup.Word(x)
		if !ok || base != 0 {
			return nil, false
		}
		words[i] = word
	}
	repeats := slices.ContainsFunc(c.groups, func(group []int) bool {
		return len(slices.Compact(slices.Sorted(slices.Values(group)))) < len(group)
	})
	return words, !repeats && !repeatsVar(c.sum.vars)
}

// partition takes groups up to the first that overlaps, and makes a group of each variable that is left.
func partition(words []engine.Word, groups [][]int) (parts [][]engine.Word, rest [][]int) {
	covered := make([]bool, len(words))
	for rest = groups; len(rest) > 0 && !slices.ContainsFunc(rest[0], func(place int) bool { return covered[place] }); rest = rest[1:] {
		var part []engine.Word
		for _, place := range rest[0] {
			part, covered[place] = append(part, words[place]), true
		}
		if part != nil {
			parts = append(parts, part)
		}
	}
	for place := range words {
		if !covered[place] {
			parts = append(parts, words[place:place+1])
		}
	}
	return parts, rest
}
