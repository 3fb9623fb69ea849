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

func (c *allDifferentExcept) Form() statement {
	return statement{
		Text: text("AllDifferentExcept([%v], %v)", c.vars, c.except),
		Post: func(w writer) { standard(w, "fzn_alldifferent_except", c.vars, form.Set(c.except)) },
	}
}

func (c *inverse) Form() statement {
	f, g := c.vars[:c.n], c.vars[c.n:]
	s := statement{Text: text("Inverse([%v], [%v])", f, g), Post: func(w writer) {
		global(w, "inverse", `cpsolve_inverse(array [int] of var int: f, int: f_first, array [int] of var int: g, int: g_first) =
			inverse([x - g_first + 1 | x in f], [y - f_first + 1 | y in g])`, f, c.fFirst, g, c.gFirst)
	}}
	if c.fFirst != 0 || c.gFirst != 0 {
		s.Text = text("Inverse([%v], from %v, [%v], from %v)", f, c.fFirst, g, c.gFirst)
	}
	return s
}

func (c *valuePrecedence) Form() statement {
	return statement{Text: text("ValuePrecedence([%v], %v)", c.vars, separated(c.chain, " before ", "none")), Post: func(w writer) {
		// MiniZinc's own global does not say what a value that is twice in the chain means.
		global(w, "value_precede_chain", `cpsolve_value_precedence(array [int] of var int: xs, array [int] of int: chain) =
			if length(chain) > 1 /\ card({v | v in chain}) = length(chain) then value_precede_chain(chain, xs)
			else forall (k in 2..length(chain), i in index_set(xs)) (xs[i] = chain[k] -> exists (j in 1..i - 1) (xs[j] = chain[k - 1])) endif`,
			c.vars, c.chain)
	}}
}

func (c *binPacking) Form() statement {
	items, loads := c.vars[:c.items], c.loads()
	s := statement{Parts: func(writer) (parts []engine.Constraint) {
		for k, value := range c.values {
			load := Expr{}.Add(-1, loads[k])
			for i, x := range items {
				load = load.AddLit(c.sizes[i], x.Eq(value))
			}
			parts = append(parts, load.Eq(0))
		}
		for _, x := range items {
			if c.closed {
				parts = append(parts, Clause(mapped(c.values, x.Eq)...))
			}
		}
		return parts
	}}
	switch {
	case !c.closed:
		s.Text = text("GlobalCardinality([%v], values [%v], counts [%v])", items, c.values, loads)
		s.Post = func(w writer) {
			global(w, "global_cardinality", `cpsolve_global_cardinality(array [int] of var int: xs, array [int] of int: values,
				array [int] of var int: counts) = global_cardinality(xs, values, counts)`, items, c.values, loads)
		}
	case len(loads) == 0:
		s.Text = text("BinPacking([%v], sizes [%v], loads [])", items, c.sizes)
	default:
		s.Text = text("BinPacking([%v], sizes [%v], loads [%v], from %v)", items, c.sizes, loads, c.values[0])
		s.Post = func(w writer) {
			global(w, "bin_packing_load", `cpsolve_bin_packing(array [int] of var int: bins, array [int] of int: sizes, array [int] of var int: loads,
				int: first) = bin_packing_load(loads, [bin - first + 1 | bin in bins], sizes)`, items, c.sizes, loads, c.values[0])
		}
	}
	return s
}
