package fzn

import (
	"errors"

	"github.com/cpsolve/cpsolve/engine/constraint"
)

func addResources(all map[string]*builtin) {
	all["fzn_cumulative"] = &builtin{signature: "VVVv", normalize: checkTasks, post: (*binding).postCumulative}
}

func checkTasks(c *call) error {
	if n := len(c.args[0].refs); len(c.args[1].refs) != n || len(c.args[2].refs) != n {
		return errors.New("it needs as many durations and usages as starts")
	}
	return nil
}

func (b *binding) postCumulative(c *call) {
	var tasks []constraint.Task
	starts, durations, usages := b.array(c, 0), b.array(c, 1), b.array(c, 2)
	for i, start := range starts {
		duration, usage := b.domain(c.args[1].refs[i]), b.domain(c.args[2].refs[i])
		if min(duration.lo, usage.lo) < 0 || min(duration.hi, usage.hi) > 0 {
			tasks = append(tasks, constraint.Task{Start: start, Duration: durations[i], Usage: usages[i]})
		}
	}
	b.model.Add(constraint.Cumulative(tasks, b.arg(c, 3)))
}
