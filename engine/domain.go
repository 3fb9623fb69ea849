package engine

import (
	"errors"
	"fmt"
	"iter"
	"slices"

	"github.com/cpsolve/cpsolve/engine/internal/core"
)

// IntVar returns a new variable with the values lo to hi, inclusive. Its
// memory does not depend on the width of that range.
func (m *Model) IntVar(lo, hi int) Var {
	switch {
	case lo > hi:
		m.fail(fmt.Errorf("variable %d has the empty domain %d..%d", len(m.domains.List), lo, hi))
		lo, hi = 0, 0
	case lo < MinValue || hi > MaxValue:
		m.fail(fmt.Errorf("variable %d has the domain %d..%d, which goes beyond ±%d", len(m.domains.List), lo, hi, MaxValue))
		lo, hi = 0, 0
	}
	m.domains.AddRange(lo, hi, m.id)
	return Var{core.Var(len(m.domains.List) - 1), m.id}
}

// IntVars returns n new variables with the values lo to hi, inclusive.
func (m *Model) IntVars(n, lo, hi int) []Var {
	if n < 0 {
		m.fail(fmt.Errorf("cannot make %d variables", n))
		return nil
	}
	m.domains.List = slices.Grow(m.domains.List, n)
	vars := make([]Var, n)
	for i := range vars {
		vars[i] = m.IntVar(lo, hi)
	}
	return vars
}

// IntVarOf returns a new variable with just the given values, in any order.
func (m *Model) IntVarOf(values ...int) Var {
	if len(values) == 0 {
		m.fail(errors.New("IntVarOf was given no values, which is an empty domain"))
		return m.Const(0)
	}
	x := m.IntVar(slices.Min(values), slices.Max(values))
	if m.err == nil {
		m.domains.Restrict(values)
	}
	return x
}

// BoolVar returns a new variable that is 0 for false and 1 for true.
func (m *Model) BoolVar() Var { return m.IntVar(0, 1) }

// Const returns a new variable with one value.
func (m *Model) Const(value int) Var { return m.IntVar(value, value) }

// Bounds returns the least and greatest value that x was made with.
func (m *Model) Bounds(x Var) (lo, hi int) {
	if int(x.index) >= len(m.domains.List) {
		return 0, 0 // another model's variable, which Add will report
	}
	d := &m.domains.List[x.index]
	return d.Lo, d.Hi
}

// Size returns the number of values that x was made with.
func (m *Model) Size(x Var) int { return m.domains.Size(x.index) }

// Values yields the values that x was made with, in rising order.
func (m *Model) Values(x Var) iter.Seq[int] {
	return func(yield func(int) bool) {
		for v, hi := m.Bounds(x); v <= hi && yield(v); {
			v = m.domains.ValueFrom(x.index, v+1)
		}
	}
}
