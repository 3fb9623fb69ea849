package constraint

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/cpsolve/cpsolve/engine"
)

// An Arc leads from one node to another, and is taken if Lit is true. Nodes are numbered from 0.
type Arc struct {
	From, To int
	Lit      engine.Lit
}

// Routes requires the arcs taken to form round trips from node 0, the depot,
// that together visit each other node once. A node other than the depot may
// have one arc to itself, and taking that skips the node.
//
// There may be any number of routes. To limit it, bound the [CountOf] the arcs that leave the depot.
// Presolve bounds a sum over the arcs, such as their cost, by the cheapest ways to enter and
// leave each node, if each arc has a Boolean of its own.
func Routes(nodes int, arcs []Arc) engine.Constraint {
	c := &routes{nodes: nodes, arcs: slices.Clone(arcs)}
	slices.SortStableFunc(c.arcs, func(a, b Arc) int { return cmp.Or(cmp.Compare(a.From, b.From), cmp.Compare(a.To, b.To)) })
	for _, a := range c.arcs {
		c.scope = append(c.scope, a.Lit.Var())
	}
	return c
}

const depot = 0

type routes struct {
	nodes int
	arcs  []Arc // sorted
	scope []engine.Var
}

func (c *routes) Scope() []engine.Var { return c.scope }

func (c *routes) Holds(values []int) bool {
	next, entered, left := make([]int, c.nodes), make([]int, c.nodes), make([]int, c.nodes)
	var starts []int
	covered := 1
	for i, a := range c.arcs {
		if !a.Lit.Allows(values[i]) {
			continue
		}
		next[a.From] = a.To
		left[a.From]++
		entered[a.To]++
		switch a.From {
		case depot:
			starts = append(starts, a.To)
		case a.To:
			covered++
		}
	}
	for node := 1; node < c.nodes; node++ {
		if entered[node] != 1 || left[node] != 1 {
			return false
		}
	}
	for _, node := range starts {
		for ; node != depot; node = next[node] {
			covered++
		}
	}
	return covered == c.nodes
}

func (c *routes) Validate(*engine.Model) error {
	if c.nodes < 1 || c.nodes > maxGraphNodes {
		return fmt.Errorf("it has %d nodes, but needs from 1 to %d", c.nodes, maxGraphNodes)
	}
	for i, a := range c.arcs {
		switch {
		case min(a.From, a.To) < 0 || max(a.From, a.To) >= c.nodes:
			return fmt.Errorf("the arc from %d to %d leaves the nodes 0..%d", a.From, a.To, c.nodes-1)
		case a.From == depot && a.To == depot:
			return fmt.Errorf("node %d is the depot, and cannot have an arc to itself", depot)
		case a.From == a.To && i > 0 && c.arcs[i-1].From == a.From && c.arcs[i-1].To == a.To:
			return fmt.Errorf("node %d has two arcs to itself", a.From)
		}
	}
	return nil
}

func (c *routes) Post(setup *engine.Setup) {
	g := &digraph{arcs: c.arcs, starts: make([]int, c.nodes+1), skips: make([]guard, c.nodes)}
	entering, leaving := make([][]engine.Lit, c.nodes), make([][]engine.Lit, c.nodes)
	for _, a := range c.arcs {
		entering[a.To], leaving[a.From] = append(entering[a.To], a.Lit), append(leaving[a.From], a.Lit)
		g.taken = append(g.taken, newGuard(setup, a.Lit))
		if a.From == a.To {
			g.skips[a.From] = newGuard(setup, a.Lit)
		}
	}
	for node := range c.nodes {
		if g.starts[node+1] = g.starts[node] + len(leaving[node]); node != depot {
			setup.Post(ExactlyOne(entering[node]...))
			setup.Post(ExactlyOne(leaving[node]...))
		}
	}
	// The other nodes imply this, but only once all their arcs are known.
	setup.Post(CountOf(entering[depot]...).Compare(Eq, CountOf(leaving[depot]...)))
	setup.Add(newSubtours(setup, g), engine.Moderate, engine.OnDomain)
	setup.Track()
	setup.Watch(engine.OnDomain, c.scope...)
	postReachability(setup, g, c.scope)
	setup.Exact()
}
