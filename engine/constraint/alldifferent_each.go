package constraint

import (
	"slices"

	"github.com/cpsolve/cpsolve/engine"
)

// AllDifferentEach is [AllDifferent] on each of several groups that overlap,
// such as the rows, columns and boxes of a grid. For up to 128 variables and 64
// groups, plain search propagates them all at once, several times as fast.
func AllDifferentEach(groups ...[]engine.Var) engine.Constraint {
	c := &allDifferentEach{}
	places := map[engine.Var]int{}
	for _, group := range groups {
		c.parts = append(c.parts, AllDifferent(group...))
		members := make([]int, len(group))
		for i, x := range group {
			if _, known := places[x]; !known {
				places[x], c.vars = len(c.vars), append(c.vars, x)
			}
			members[i] = places[x]
		}
		c.groups = append(c.groups, members)
	}
	if len(c.vars) <= boardCells && len(groups) <= 64 && !slices.ContainsFunc(groups, repeatsVar) {
		c.layout = newLayout(c.groups)
	}
	return c
}

type allDifferentEach struct {
	parts  []engine.Constraint
	vars   []engine.Var // each once
	groups [][]int      // as places in vars
	layout *layout      // nil if they do not fit a board
}

func (c *allDifferentEach) Scope() []engine.Var        { return c.vars }
func (c *allDifferentEach) Parts() []engine.Constraint { return c.parts }

func (c *allDifferentEach) Holds(values []int) bool {
	var picked []int
	for g, members := range c.groups {
		picked = picked[:0]
		for _, place := range members {
			picked = append(picked, values[place])
		}
		if !c.parts[g].Holds(picked) {
			return false
		}
	}
	return true
}

func (c *allDifferentEach) Post(setup *engine.Setup) {
	setup.Exact()
	if p := newBoards(setup, c); p != nil {
		setup.Add(p, engine.Moderate, engine.OnDomain, c.vars...)
		setup.Idempotent()
		return
	}
	for _, part := range c.parts {
		setup.Post(part)
	}
}
