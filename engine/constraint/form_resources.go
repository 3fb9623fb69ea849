package constraint

import (
	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/internal/form"
)

func (c *cumulative) Form() statement {
	tasks := mapped(c.tasks, func(t Task) form.Text { return text("%v for %v uses %v", t.Start, t.Duration, t.Usage) })
	return statement{Text: text("Cumulative([%v], capacity %v)", tasks, c.capacity), Post: func(w writer) {
		var starts, lengths, usages []engine.Var
		for _, t := range c.tasks {
			w.Post(t.Duration.Ge(0), t.Usage.Ge(0))
			starts, lengths, usages = append(starts, t.Start), append(lengths, t.Duration), append(usages, t.Usage)
		}
		w.Post(c.capacity.Ge(0))
		standard(w, "fzn_cumulative", starts, lengths, usages, c.capacity)
	}}
}
