package fzn

import (
	"errors"

	"github.com/cpsolve/cpsolve/engine/constraint"
)

// addWritten adds the constraints that MiniZinc lacks, and that only engine.Model.WriteFlatZinc writes.
func addWritten(all map[string]*builtin) {
	all["cpsolve_loop"] = &builtin{signature: "iIIB", normalize: checkEnds, post: (*binding).postLoop}
	all["cpsolve_routes"] = &builtin{signature: "iIIB", normalize: checkEnds, post: (*binding).postRoutes}
	all["cpsolve_no_overlap_2d"] = &builtin{signature: "VVVVB", normalize: checkOptionalRectangles, post: (*binding).postNoOverlap2D}
}

func checkEnds(c *call) error {
	if n := len(c.args[3].refs); len(c.args[1].ints) != n || len(c.args[2].ints) != n {
		return errors.New("it needs two ends for each Boolean")
	}
	return nil
}

func (b *binding) postLoop(c *call) {
	b.model.Add(constraint.Loop(c.args[0].value, b.edges(c.args[1].ints, c.args[2].ints, c.args[3].refs)))
}

func (b *binding) postRoutes(c *call) {
	var arcs []constraint.Arc
	for i, taken := range b.lits(c.args[3].refs) {
		arcs = append(arcs, constraint.Arc{From: c.args[1].ints[i] - 1, To: c.args[2].ints[i] - 1, Lit: taken})
	}
	b.model.Add(constraint.Routes(c.args[0].value, arcs))
}

func checkOptionalRectangles(c *call) error {
	if len(c.args[4].refs) != len(c.args[0].refs) {
		return errors.New("it needs a Boolean for each rectangle")
	}
	return checkRectangles(c)
}

func (b *binding) postNoOverlap2D(c *call) {
	var shapes []constraint.Rectangle
	for i, present := range c.args[4].refs {
		shapes = append(shapes, constraint.Rectangle{
			X: b.interval(c.args[0].refs[i], c.args[2].refs[i], present),
			Y: b.interval(c.args[1].refs[i], c.args[3].refs[i], present),
		})
	}
	b.model.Add(constraint.NoOverlap2D(shapes...))
}
