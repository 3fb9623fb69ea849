package fzn

import (
	"errors"

	"github.com/cpsolve/cpsolve/engine/constraint"
)

func addResources(all map[string]*builtin) {
	all["fzn_cumulative"] = &builtin{signature: "VVVv", normalize: checkTasks, post: (*binding).postCumulative}
	all["cpsolve_cumulative_opt"] = &builtin{signature: "VVVvB", normalize: checkTasks, post: (*binding).postCumulative}
	all["cpsolve_diffn"] = &builtin{signature: "VVVV", normalize: checkRectangles, post: func(b *binding, c *call) { b.postDiffn(c, true) }}
	all["cpsolve_diffn_nonstrict"] = &builtin{signature: "VVVV", normalize: checkRectangles, post: func(b *binding, c *call) { b.postDiffn(c, false) }}
}

func checkTasks(c *call) error {
	n := len(c.args[0].refs)
	if len(c.args[1].refs) != n || len(c.args[2].refs) != n {
		return errors.New("it needs as many durations and usages as starts")
	}
	if len(c.args) > 4 && len(c.args[4].refs) != n {
		return errors.New("it needs a Boolean for each start")
	}
	return nil
}

func checkRectangles(c *call) error {
	if n := len(c.args[0].refs); len(c.args[1].refs) != n || len(c.args[2].refs) != n || len(c.args[3].refs) != n {
		return errors.New("its four arrays must have one length")
	}
	return nil
}

func (b *binding) postCumulative(c *call) {
	var demands []constraint.Demand
	starts, durations, usages := b.array(c, 0), b.array(c, 1), b.array(c, 2)
	for i, start := range starts {
		task := constraint.VariableInterval(start, durations[i])
		if len(c.args) > 4 {
			if present := b.lit(c.args[4].refs[i]); present != b.always {
				task = task.If(present)
			}
		}
		if duration, usage := b.domain(c.args[1].refs[i]), b.domain(c.args[2].refs[i]); min(duration.lo, usage.lo) < 0 || min(duration.hi, usage.hi) > 0 {
			demands = append(demands, task.UsesVariable(usages[i]))
		}
	}
	b.model.Add(constraint.VariableResource(b.arg(c, 3), demands...))
}

// postDiffn leaves a rectangle without area out, unless it is strict.
func (b *binding) postDiffn(c *call, strict bool) {
	side := func(axis, i int) constraint.Interval {
		start, size := b.intVar(c.args[axis].refs[i]), c.args[axis+2].refs[i]
		if length, ok := b.fixed(size); ok && length > 0 {
			return constraint.FixedInterval(start, length)
		}
		interval := constraint.VariableInterval(start, b.intVar(size))
		if !strict && b.domain(size).lo <= 0 {
			return interval.If(b.intVar(size).Ne(0))
		}
		return interval
	}
	shapes := make([]constraint.Rectangle, len(c.args[0].refs))
	for i := range shapes {
		shapes[i] = constraint.Rectangle{X: side(0, i), Y: side(1, i)}
	}
	b.model.Add(constraint.NoOverlap2D(shapes...))
}
