package constraint

import (
	"maps"
	"slices"

	"github.com/cpsolve/cpsolve/engine/cnf"
)

// Beyond these, that a graph is connected is left to a lazy check.
const (
	maxEliminatedNodes = 10_000
	maxShortcuts       = 400_000
)

// A booleanGraph has a literal for each node and edge. Its maker sees to it that a chosen edge has both its ends.
type booleanGraph struct {
	nodes []cnf.Lit
	edges []map[int]cnf.Lit // by one end, and then the other
}

func newBooleanGraph(nodes []cnf.Lit) *booleanGraph {
	return &booleanGraph{nodes, mapped(nodes, func(cnf.Lit) map[int]cnf.Lit { return map[int]cnf.Lit{} })}
}

// join adds a way between two nodes, which is open if p and q are both true.
func (g *booleanGraph) join(b *cnf.Builder, from, to int, p, q cnf.Lit) {
	if from == to || p == cnf.False || q == cnf.False {
		return
	}
	other, ok := g.edges[from][to]
	if !ok {
		other = cnf.False
	}
	joined := orAnd(b, other, p, q)
	g.edges[from][to], g.edges[to][from] = joined, joined
}

// connect requires the chosen nodes to form one area, unless the graph is too large. It uses g up.
//
// It eliminates the nodes one by one, and replaces each with shortcuts between its
// neighbours. A chosen node must then have an edge left, unless it is the last one chosen.
func (g *booleanGraph) connect(b *cnf.Builder) (encoded bool) {
	order, ok := g.eliminationOrder()
	if !ok {
		return false
	}
	later := slices.Repeat([]cnf.Lit{cnf.False}, len(order)) // whether a node after each is chosen
	for i := len(order) - 1; i > 0; i-- {
		later[i-1] = eitherOf(b, later[i], g.nodes[order[i]])
	}
	for i, node := range order {
		ways, edges := []cnf.Lit{-g.nodes[node], -later[i]}, g.edges[node]
		neighbours := slices.Sorted(maps.Keys(edges))
		for j, to := range neighbours {
			ways = append(ways, edges[to])
			b.Clause(-edges[to], g.nodes[node]) // implied, but it propagates sooner
			b.Clause(-edges[to], g.nodes[to])
			delete(g.edges[to], node)
			for _, from := range neighbours[:j] {
				g.join(b, from, to, edges[from], edges[to])
			}
		}
		b.Clause(ways...)
	}
	return true
}

// eliminationOrder always takes a node with the fewest neighbours, to keep the shortcuts few.
func (g *booleanGraph) eliminationOrder() (order []int, ok bool) {
	if len(g.nodes) > maxEliminatedNodes {
		return nil, false
	}
	edges, degrees, shortcuts := mapped(g.edges, maps.Clone), make([]int, len(g.nodes)), 0
	for node := range edges {
		degrees[node] = len(edges[node])
	}
	for range edges {
		node := slices.Index(degrees, slices.Min(degrees))
		if shortcuts += degrees[node] * (degrees[node] - 1) / 2; shortcuts > maxShortcuts {
			return nil, false
		}
		for to := range edges[node] {
			maps.Copy(edges[to], edges[node])
			delete(edges[to], to)
			delete(edges[to], node)
			degrees[to] = len(edges[to])
		}
		order, degrees[node] = append(order, node), len(edges)
	}
	return order, true
}
