package constraint

import (
	"fmt"
	"slices"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/internal/disjoint"
)

// A Root is the node that one of some [Islands] must hold. Size is the number of that island's nodes.
type Root struct {
	Node int
	Size engine.Var
}

// Islands requires the roots to be chosen, and each connected area of chosen
// nodes to hold exactly one of them and to have its size. Node i is chosen if
// nodes[i] is true. An edge joins its ends whenever both are chosen, and has no Lit.
//
// With one root, it is a [Connected] that knows how far its area can reach.
func Islands(nodes []engine.Lit, edges []Edge, roots ...Root) engine.Constraint {
	c := &islands{nodes: slices.Clone(nodes), edges: slices.Clone(edges), roots: slices.Clone(roots)}
	for _, l := range nodes {
		c.scope = append(c.scope, l.Var())
	}
	for _, r := range roots {
		c.scope = append(c.scope, r.Size)
	}
	return c
}

type islands struct {
	nodes []engine.Lit
	edges []Edge
	roots []Root
	scope []engine.Var // of the nodes, then the sizes
}

func (c *islands) Scope() []engine.Var { return c.scope }

func (c *islands) Holds(values []int) bool {
	chosen := func(node int) bool { return c.nodes[node].Allows(values[node]) }
	sets, sizes := disjoint.New[int](len(c.nodes)), map[int]int{}
	for _, e := range c.edges {
		if chosen(e.A) && chosen(e.B) {
			sets.Unite(e.A, e.B)
		}
	}
	for node := range c.nodes {
		if chosen(node) {
			sizes[sets.Find(node)]++
		}
	}
	for i, r := range c.roots {
		area := sets.Find(r.Node)
		if size, unclaimed := sizes[area]; !unclaimed || size != values[len(c.nodes)+i] {
			return false
		}
		delete(sizes, area)
	}
	return len(sizes) == 0
}

func (c *islands) Validate(*engine.Model) error {
	if i := slices.IndexFunc(c.edges, Edge.hasLit); i >= 0 {
		return fmt.Errorf("the edge between %d and %d has a literal", c.edges[i].A, c.edges[i].B)
	}
	seen := newNodeSet(len(c.nodes))
	for _, r := range c.roots {
		if r.Node < 0 || r.Node >= len(c.nodes) || seen.has[r.Node] {
			return fmt.Errorf("the root %d is listed twice, or is not among the nodes 0..%d", r.Node, len(c.nodes)-1)
		}
		seen.add(r.Node)
	}
	return validateEdges(len(c.nodes), c.linked())
}

// linked returns the edges with a chain through the roots, which makes all islands one area.
func (c *islands) linked() []Edge {
	edges := slices.Clip(c.edges)
	for i := 1; i < len(c.roots); i++ {
		edges = append(edges, Edge{A: c.roots[i-1].Node, B: c.roots[i].Node})
	}
	return edges
}

func (c *islands) Post(setup *engine.Setup) {
	p := newIslandSearch(setup, newGraph(setup, len(c.nodes), c.edges), c.roots)
	for i, l := range c.nodes {
		p.nodeLits[i] = newGuard(setup, l)
	}
	for _, r := range c.roots {
		setup.Clause(c.nodes[r.Node])
	}
	setup.Add(p, engine.Expensive, engine.OnDomain, c.scope...)
	setup.Post(Connected(c.nodes, c.linked()))
	setup.Exact()
}
