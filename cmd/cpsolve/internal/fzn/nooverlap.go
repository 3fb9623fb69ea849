package fzn

import (
	"errors"

	"github.com/cpsolve/cpsolve/engine/constraint"
)

func addNoOverlap(all map[string]*builtin) {
	all["cpsolve_no_overlap"] = &builtin{signature: "VVB", normalize: checkIntervals, post: (*binding).postNoOverlap}
}

func checkIntervals(c *call) error {
	if n := len(c.args[0].refs); len(c.args[1].refs) != n || len(c.args[2].refs) != n {
		return errors.New("it needs as many lengths and presences as starts")
	}
	return nil
}

func (b *binding) postNoOverlap(c *call) {
	intervals := make([]constraint.Interval, len(c.args[0].refs))
	for i, start := range c.args[0].refs {
		intervals[i] = b.interval(start, c.args[1].refs[i], c.args[2].refs[i])
	}
	b.model.Add(constraint.NoOverlap(intervals...))
}

func (b *binding) interval(start, length, present ref) (interval constraint.Interval) {
	if value, ok := b.fixed(length); ok {
		interval = constraint.FixedInterval(b.intVar(start), value)
	} else {
		interval = constraint.VariableInterval(b.intVar(start), b.intVar(length))
	}
	if value, ok := b.fixed(present); ok && value == 1 {
		return interval
	}
	return interval.If(b.lit(present))
}
