package constraint

import (
	"slices"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/internal/form"
)

func (c *allDifferent) Form() statement {
	lists := mapped(c.offsets, func(offsets []int) form.Text {
		terms := make([]form.Text, len(offsets))
		for i, offset := range offsets {
			terms[i] = plusText(c.vars[i], offset)
		}
		return text("AllDifferent(%v)", terms)
	})
	return statement{
		Text: separated(lists, " && ", "true"),
		Post: func(w writer) {
			for _, offsets := range c.offsets {
				vars := slices.Clone(c.vars)
				for i, offset := range offsets {
					vars[i] = shifted(w, vars[i], offset)
				}
				standard(w, "fzn_all_different_int", vars)
			}
		},
		Parts: func(writer) (pairs []engine.Constraint) {
			for _, offsets := range c.offsets {
				for i, x := range c.vars {
					for j, y := range c.vars[:i] {
						pairs = append(pairs, Linear([]int{1, -1}, []engine.Var{x, y}, Ne, offsets[j]-offsets[i]))
					}
				}
			}
			return pairs
		},
	}
}

func plusText(x engine.Var, offset int) form.Text {
	switch {
	case offset > 0:
		return text("%v + %v", x, offset)
	case offset < 0:
		return text("%v - %v", x, -offset)
	}
	return text("%v", x)
}
