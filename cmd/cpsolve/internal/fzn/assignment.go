package fzn

import (
	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
)

func addAssignment(all map[string]*builtin) {
	all["fzn_all_different_int"] = &builtin{signature: "V", post: (*binding).postAllDifferent}
	all["fzn_alldifferent_except"] = &builtin{signature: "Vs", post: (*binding).postAllDifferentExcept}
	all["cpsolve_inverse"] = &builtin{signature: "ViVi", post: (*binding).postInverse}
}

func (b *binding) postAllDifferent(c *call) { b.model.Add(constraint.AllDifferent(b.array(c, 0)...)) }

func (b *binding) postInverse(c *call) {
	f, fFirst, g, gFirst := b.array(c, 0), c.args[1].value, b.array(c, 2), c.args[3].value
	b.channel(f, fFirst, g, gFirst)
	b.channel(g, gFirst, f, fFirst)
	b.model.Add(constraint.AllDifferent(f...))
}

// channel posts that f[i] = j requires g[j] = i.
func (b *binding) channel(f []engine.Var, fFirst int, g []engine.Var, gFirst int) {
	for i, x := range f {
		b.model.Add(x.Ge(gFirst), x.Le(gFirst+len(g)-1))
		lo, hi := b.model.Bounds(x)
		for j := max(lo, gFirst); j <= min(hi, gFirst+len(g)-1); j++ {
			b.clause(x.Ne(j), g[j-gFirst].Eq(fFirst+i))
		}
	}
}
