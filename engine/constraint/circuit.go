package constraint

import (
	"errors"
	"fmt"
	"slices"

	"github.com/cpsolve/cpsolve/engine"
)

// Circuit requires one round trip through all nodes. They are numbered from
// first, and next[i] is the node after node first+i. A lone node follows itself.
func Circuit(next []engine.Var, first int) engine.Constraint {
	return &circuit{slices.Clone(next), first}
}

type circuit struct {
	next  []engine.Var
	first int
}

func (c *circuit) Scope() []engine.Var { return c.next }

func (c *circuit) Holds(values []int) bool {
	node := 0
	for steps := 1; steps <= len(values); steps++ {
		if node = values[node] - c.first; node < 0 || node >= len(values) || (node == 0) != (steps == len(values)) {
			return false
		}
	}
	return true
}

func (c *circuit) Validate(*engine.Model) error { return validateSuccessors(c.next, c.first) }

func (c *circuit) Post(setup *engine.Setup) { postSuccessors(setup, c.next, c.first, len(c.next) == 1) }

// Subcircuit is a [Circuit] that may skip nodes: a skipped node follows itself.
// It may skip them all.
func Subcircuit(next []engine.Var, first int) engine.Constraint {
	return &subcircuit{slices.Clone(next), first}
}

type subcircuit struct {
	next  []engine.Var
	first int
}

func (c *subcircuit) Scope() []engine.Var { return c.next }

func (c *subcircuit) Holds(values []int) bool {
	start, visited := 0, 0
	for node, v := range values {
		if v < c.first || v >= c.first+len(values) {
			return false
		}
		if v != c.first+node {
			start, visited = node, visited+1
		}
	}
	node := start
	for steps := 1; steps <= visited; steps++ {
		if node = values[node] - c.first; (node == start) != (steps == visited) {
			return false
		}
	}
	return true
}

func (c *subcircuit) Validate(*engine.Model) error { return validateSuccessors(c.next, c.first) }

func (c *subcircuit) Post(setup *engine.Setup) { postSuccessors(setup, c.next, c.first, true) }

func validateSuccessors(next []engine.Var, first int) error {
	if len(next) > maxGraphNodes {
		return fmt.Errorf("it has more than %d nodes", maxGraphNodes)
	}
	if first < engine.MinValue || first > engine.MaxValue {
		return errors.New("the numbers of its nodes could overflow")
	}
	return nil
}

func postSuccessors(setup *engine.Setup, next []engine.Var, first int, maySkip bool) {
	g := &digraph{next: next, first: first, skips: make([]guard, len(next))}
	for node, x := range next {
		setup.Clause(x.Ge(first))
		setup.Clause(x.Le(first + len(next) - 1))
		if maySkip {
			g.skips[node] = newGuard(setup, x.Eq(first+node))
		} else {
			setup.Clause(x.Ne(first + node))
		}
		word, base, ok := setup.Word(x)
		g.words = append(g.words, successorWord{word, base, ok})
	}
	setup.Post(AllDifferent(next...))
	event := engine.OnFixed
	if maySkip {
		event = engine.OnDomain
	}
	setup.Add(newSubtours(setup, g), engine.Moderate, event, next...)
	postReachability(setup, g, next)
	setup.Exact()
}
