package constraint

import (
	"fmt"
	"slices"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/internal/disjoint"
	"github.com/cpsolve/cpsolve/internal/hook"
)

// Loop requires the chosen edges to form one closed loop that never meets
// itself, so each node has two of them or none.
//
// Choosing no edge is allowed. To forbid that, add a [Clause] of the edges.
func Loop(nodes int, edges []Edge) engine.Constraint {
	c := &loop{nodes: nodes, edges: slices.Clone(edges)}
	for _, e := range edges {
		c.scope = append(c.scope, e.Lit.Var())
	}
	return c
}

func init() { hook.LoopClosure = loopClosure }

// loopClosure means the same as [Loop], but prunes only by how paths close and what they
// can reach. It is for hints that name the edges at each node as a constraint of their own.
func loopClosure(nodes int, edges []Edge) engine.Constraint {
	c := Loop(nodes, edges).(*loop)
	c.closureOnly = true
	return c
}

type loop struct {
	closureOnly bool
	nodes       int
	edges       []Edge
	scope       []engine.Var
}

func (c *loop) Scope() []engine.Var { return c.scope }

func (c *loop) Holds(values []int) bool {
	cycles, degrees, sets := 0, make([]int, c.nodes), disjoint.New[int](c.nodes)
	for i, e := range c.edges {
		if e.Lit.Allows(values[i]) {
			degrees[e.A]++
			degrees[e.B]++
			if !sets.Unite(e.A, e.B) {
				cycles++
			}
		}
	}
	return cycles <= 1 && !slices.ContainsFunc(degrees, func(d int) bool { return d != 0 && d != 2 })
}

func (c *loop) Validate(*engine.Model) error {
	for _, e := range c.edges {
		if e.A == e.B {
			return fmt.Errorf("an edge joins node %d to itself", e.A)
		}
	}
	return validateEdges(c.nodes, c.edges)
}

func (c *loop) Post(setup *engine.Setup) {
	g := newGraph(setup, c.nodes, c.edges)
	var lits []engine.Lit
	for node := 0; node < c.nodes && !c.closureOnly; node++ {
		lits = lits[:0]
		for _, l := range g.linksOf(node) {
			lits = append(lits, c.edges[l.edge].Lit)
		}
		postNoneOrTwo(setup, lits)
	}
	p := newLoopPaths(setup, g)
	setup.Add(p, engine.Cheap, engine.OnDomain)
	setup.Track()
	setup.Watch(engine.OnDomain, c.scope...)
	setup.Add(newLoopSearch(p), engine.Expensive, engine.OnDomain, c.scope...)
	if !c.closureOnly {
		setup.Exact()
	}
}

// maxClausalDegree covers grids of squares and of hexagons. The clauses grow with the cube of the degree.
const maxClausalDegree = 6

func postNoneOrTwo(setup *engine.Setup, lits []engine.Lit) {
	if len(lits) > maxClausalDegree {
		setup.Post(CountOf(lits...).Le(2))
		setup.Post(CountOf(lits...).Ne(1))
		return
	}
	for i, l := range lits {
		lits[i] = l.Not()
		setup.Clause(lits...)
		lits[i] = l
		for j := range i {
			for k := range j {
				setup.Clause(l.Not(), lits[j].Not(), lits[k].Not())
			}
		}
	}
}
