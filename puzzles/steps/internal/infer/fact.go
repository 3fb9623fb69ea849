package infer

import (
	"slices"

	"github.com/cpsolve/cpsolve/engine"
)

// A Fact says which values a variable has left.
type Fact struct {
	Var      engine.Var
	Min, Max int
	holes    []int
}

// maxHoledSpan is the widest range whose holes a fact lists.
const maxHoledSpan = 1 << 10

func factOf(s *engine.Store, x engine.Var) Fact {
	f := Fact{Var: x, Min: s.Min(x), Max: s.Max(x)}
	for v := f.Min + 1; v < f.Max && f.Max-f.Min < maxHoledSpan; v++ {
		if !s.Has(x, v) {
			f.holes = append(f.holes, v)
		}
	}
	return f
}

// Allows reports whether value is left.
func (f Fact) Allows(value int) bool {
	return f.Min <= value && value <= f.Max && !slices.Contains(f.holes, value)
}

func (f Fact) appendLits(lits []engine.Lit) []engine.Lit {
	lits = append(lits, f.Var.Ge(f.Min), f.Var.Le(f.Max))
	for _, v := range f.holes {
		lits = append(lits, f.Var.Ne(v))
	}
	return lits
}

func (f Fact) holdsIn(s *engine.Store) bool {
	return f.Min <= s.Min(f.Var) && s.Max(f.Var) <= f.Max && !slices.ContainsFunc(f.holes, func(v int) bool { return s.Has(f.Var, v) })
}

func byVar(a, b Fact) int { return a.Var.Index() - b.Var.Index() }
