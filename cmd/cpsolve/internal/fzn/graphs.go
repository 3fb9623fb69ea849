package fzn

import (
	"errors"
	"slices"

	"github.com/cpsolve/cpsolve/engine/constraint"
)

func addGraphs(all map[string]*builtin) {
	all["cpsolve_circuit"] = &builtin{signature: "Vi", post: (*binding).postCircuit, bound: (*inference).circuit}
	all["cpsolve_subcircuit"] = &builtin{signature: "Vi", post: (*binding).postSubcircuit, bound: (*inference).circuit}
	all["cpsolve_connected"] = &builtin{signature: "IIBB", normalize: checkEdges, post: (*binding).postConnected}
}

func (b *binding) postCircuit(c *call) {
	b.model.Add(constraint.Circuit(b.array(c, 0), c.args[1].value))
}

func (b *binding) postSubcircuit(c *call) {
	b.model.Add(constraint.Subcircuit(b.array(c, 0), c.args[1].value))
}

func checkEdges(c *call) error {
	from, to, nodes := c.args[0].ints, c.args[1].ints, len(c.args[2].refs)
	if len(from) != len(to) || len(from) != len(c.args[3].refs) {
		return errors.New("it needs two ends for each edge")
	}
	if slices.ContainsFunc(slices.Concat(from, to), func(node int) bool { return node < 1 || node > nodes }) {
		return errors.New("it names a node that does not exist")
	}
	return nil
}

// edges takes ends that count from 1.
func (b *binding) edges(from, to []int, chosen []ref) (edges []constraint.Edge) {
	for i, l := range b.lits(chosen) {
		edges = append(edges, constraint.Edge{A: from[i] - 1, B: to[i] - 1, Lit: l})
	}
	return edges
}

// postConnected needs a node to be chosen, as MiniZinc does.
func (b *binding) postConnected(c *call) {
	edges := b.edges(c.args[0].ints, c.args[1].ints, c.args[3].refs)
	nodes := b.lits(c.args[2].refs)
	b.model.Add(constraint.Connected(nodes, edges))
	b.clause(nodes...)
}
