package fzn

import (
	"errors"
	"slices"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
)

// maxExemptValues is the longest range of exempt values that is listed.
const maxExemptValues = 1 << 12

func addAssignment(all map[string]*builtin) {
	all["fzn_all_different_int"] = &builtin{signature: "V", post: (*binding).postAllDifferent}
	all["fzn_alldifferent_except"] = &builtin{signature: "Vs", post: (*binding).postAllDifferentExcept}
	all["cpsolve_inverse"] = &builtin{signature: "ViVi", post: (*binding).postInverse}
	all["cpsolve_value_precedence"] = &builtin{signature: "VI", post: (*binding).postValuePrecedence}
	all["cpsolve_global_cardinality"] = &builtin{signature: "VIV", normalize: checkCover, post: (*binding).postCardinality, bound: (*inference).cardinality}
	all["cpsolve_bin_packing"] = &builtin{signature: "VIVi", normalize: checkSizes, post: (*binding).postBinPacking, bound: (*inference).binPacking}
}

func (b *binding) postAllDifferent(c *call) { b.model.Add(constraint.AllDifferent(b.array(c, 0)...)) }

func (b *binding) postAllDifferentExcept(c *call) {
	vars, exempt := b.array(c, 0), c.args[1].set
	values := exempt.values
	if values == nil && exempt.hi-exempt.lo >= maxExemptValues {
		for i, x := range vars {
			for _, y := range vars[:i] {
				differ := constraint.Compare(x, constraint.Ne, y)
				b.model.Add(constraint.Implies(x.Lt(exempt.lo), differ), constraint.Implies(x.Gt(exempt.hi), differ))
			}
		}
		return
	}
	for v := exempt.lo; exempt.values == nil && v <= exempt.hi; v++ {
		values = append(values, v)
	}
	b.model.Add(constraint.AllDifferentExcept(vars, values...))
}

func (b *binding) postInverse(c *call) {
	if f, g := b.array(c, 0), b.array(c, 2); len(f) == len(g) {
		b.model.Add(constraint.InverseFrom(f, c.args[1].value, g, c.args[3].value))
	} else {
		b.clause()
	}
}

func (b *binding) postValuePrecedence(c *call) {
	b.model.Add(constraint.ValuePrecedence(b.array(c, 0), c.args[1].ints...))
}

func checkCover(c *call) error {
	if len(c.args[1].ints) != len(c.args[2].refs) {
		return errors.New("it needs one count for each value")
	}
	return nil
}

func (b *binding) postCardinality(c *call) {
	counts := map[int]engine.Var{}
	for i, count := range b.array(c, 2) {
		if earlier, repeated := counts[c.args[1].ints[i]]; repeated {
			b.model.Add(constraint.Compare(count, constraint.Eq, earlier))
		} else {
			counts[c.args[1].ints[i]] = count
		}
	}
	b.model.Add(constraint.GlobalCardinality(b.array(c, 0), counts))
}

func (n *inference) cardinality(c *call) {
	for _, count := range c.args[2].refs {
		n.narrow(count, span{0, len(c.args[0].refs)})
	}
}

func checkSizes(c *call) error {
	if sizes := c.args[1].ints; len(sizes) != len(c.args[0].refs) || slices.ContainsFunc(sizes, func(size int) bool { return size < 0 }) {
		return errors.New("it needs a size of 0 or more for each item")
	}
	return nil
}

func (b *binding) postBinPacking(c *call) {
	b.model.Add(constraint.BinPacking(b.array(c, 0), c.args[1].ints, b.array(c, 2), c.args[3].value))
}

func (n *inference) binPacking(c *call) {
	first, loads, total := c.args[3].value, c.args[2].refs, 0
	for i, bin := range c.args[0].refs {
		n.narrow(bin, span{first, min(first+len(loads)-1, engine.MaxValue)})
		total = min(total+c.args[1].ints[i], engine.MaxValue)
	}
	for _, load := range loads {
		n.narrow(load, span{0, total})
	}
}
