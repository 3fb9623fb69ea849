package constraint

import (
	"slices"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/internal/disjoint"
)

// Connected requires the chosen nodes to form one area, joined by chosen edges.
// Node i is chosen if nodes[i] is true. An edge with a Lit may be chosen only if
// both its ends are; one without is chosen whenever they are.
//
// Choosing no node is allowed. To forbid that, add a [Clause] of the nodes.
func Connected(nodes []engine.Lit, edges []Edge) engine.Constraint {
	c := &connected{nodes: slices.Clone(nodes), edges: slices.Clone(edges)}
	for _, l := range nodes {
		c.scope = append(c.scope, l.Var())
	}
	for i, e := range edges {
		if e.hasLit() {
			c.scope, c.optional = append(c.scope, e.Lit.Var()), append(c.optional, i)
		}
	}
	return c
}

type connected struct {
	nodes    []engine.Lit
	edges    []Edge
	optional []int        // the edges that have a literal
	scope    []engine.Var // of the nodes, then of those edges
}

func (c *connected) Scope() []engine.Var { return c.scope }

func (c *connected) Holds(values []int) bool {
	areas, sets := 0, disjoint.New[int](len(c.nodes))
	for i, l := range c.nodes {
		if l.Allows(values[i]) {
			areas++
		}
	}
	edgeValues := values[len(c.nodes):]
	for _, e := range c.edges {
		chosen := c.nodes[e.A].Allows(values[e.A]) && c.nodes[e.B].Allows(values[e.B])
		if e.hasLit() {
			endsChosen := chosen
			if chosen, edgeValues = e.Lit.Allows(edgeValues[0]), edgeValues[1:]; chosen && !endsChosen {
				return false
			}
		}
		if chosen && sets.Unite(e.A, e.B) {
			areas--
		}
	}
	return areas <= 1
}

func (c *connected) Validate(*engine.Model) error { return validateEdges(len(c.nodes), c.edges) }

func (c *connected) Post(setup *engine.Setup) {
	g := newGraph(setup, len(c.nodes), c.edges)
	for i, l := range c.nodes {
		g.nodeLits[i] = newGuard(setup, l)
	}
	for _, i := range c.optional {
		e := c.edges[i]
		setup.Clause(e.Lit.Not(), c.nodes[e.A])
		setup.Clause(e.Lit.Not(), c.nodes[e.B])
	}
	p := newAreas(setup, g, c.optional)
	setup.Add(p, engine.Cheap, engine.OnDomain)
	setup.Track()
	setup.Watch(engine.OnDomain, c.scope...)
	setup.Add(newCutSearch(p), engine.Expensive, engine.OnDomain, c.scope...)
	setup.Exact()
}

// A subgraph is a graph whose chosen nodes must be connected.
type subgraph struct{ *graph }

func (g subgraph) apply(s *engine.Store, cut cutNote) bool {
	s.Note(cut.pack())
	switch cut.rule {
	case nearCutOff:
		return g.enforce(s, g.nodeLits[cut.near].lit.Not())
	case farCutOff:
		return g.enforce(s, g.nodeLits[cut.far].lit.Not())
	case cutNode:
		return g.enforce(s, g.nodeLits[cut.gap].lit)
	default:
		return g.enforce(s, g.edgeLits[cut.gap].lit)
	}
}

func (g subgraph) Explain(e *engine.Explanation) {
	cut, notNode, notEdge := cutNoteOf(e.Note()), noNode, noEdge
	if cut.rule == cutNode {
		notNode = cut.gap
	}
	if cut.rule == cutEdge {
		notEdge = cut.gap
	}
	g.citeCut(e, cut.near, notNode, notEdge)
	if cut.rule != nearCutOff {
		g.nodeLits[cut.near].cite(e)
	}
	if cut.rule != farCutOff {
		g.nodeLits[cut.far].cite(e)
	}
}
