package constraint

import (
	"slices"

	"github.com/cpsolve/cpsolve/engine"
)

// AllDifferentExcept requires vars to take different values, except that any
// number of them may take the values given, such as a 0 that stands for "none".
// It reasons as [AllDifferent] does on wide ranges.
func AllDifferentExcept(vars []engine.Var, values ...int) engine.Constraint {
	if len(values) == 0 {
		return AllDifferent(vars...)
	}
	return &allDifferentExcept{slices.Clone(vars), slices.Compact(slices.Sorted(slices.Values(values)))}
}

type allDifferentExcept struct {
	vars   []engine.Var
	except exemptions
}

func (c *allDifferentExcept) Scope() []engine.Var { return c.vars }

func (c *allDifferentExcept) Holds(values []int) bool {
	rest := slices.DeleteFunc(slices.Clone(values), c.except.has)
	slices.Sort(rest)
	return len(slices.Compact(rest)) == len(rest)
}

func (c *allDifferentExcept) Post(setup *engine.Setup) {
	setup.Exact()
	plain := allDifferent{vars: c.vars, offsets: [][]int{make([]int, len(c.vars))}}
	plain.postAnyWidth(setup, c.except)
}

// exemptions are the values that may repeat, in rising order. They never go with offsets.
type exemptions []int

func (values exemptions) has(value int) bool {
	_, found := slices.BinarySearch(values, value)
	return found
}

func (values exemptions) within(lo, hi int) exemptions {
	from, _ := slices.BinarySearch(values, lo)
	to, _ := slices.BinarySearch(values, hi+1)
	return values[from:to]
}

// offers reports whether x can still take one of the values.
func (values exemptions) offers(s *engine.Store, x engine.Var) bool {
	return len(values) > 0 && slices.ContainsFunc(values.within(s.Min(x), s.Max(x)), func(v int) bool { return s.Has(x, v) })
}

// offered reports whether it could at the time in question.
func (values exemptions) offered(e *engine.Explanation, x engine.Var) bool {
	return len(values) > 0 && slices.ContainsFunc(values.within(e.Min(x), e.Max(x)), func(v int) bool { return !e.IsTrue(x.Ne(v)) })
}
