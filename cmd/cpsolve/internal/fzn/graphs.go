package fzn

import (
	"github.com/cpsolve/cpsolve/engine/constraint"
)

func addGraphs(all map[string]*builtin) {
	all["cpsolve_circuit"] = &builtin{signature: "Vi", post: (*binding).postCircuit, bound: (*inference).circuit}
}

func (b *binding) postCircuit(c *call) {
	b.model.Add(constraint.Circuit(b.array(c, 0), c.args[1].value))
}
