package engine

import (
	"errors"
	"fmt"
	"iter"
	"math/bits"
	"slices"
)

// A span is an inclusive range of values.
type span struct{ lo, hi int }

// A domain is a variable's values before any search.
type domain struct {
	span
	mask  uint64 // the values, counted from base, if they fit a word; else 0
	gaps  int32  // 1 + its place in Model.gaps, if it has gaps and fits no word
	maker uint32 // the model that made it, which tells a clone's variables from its sibling's
}

// base is the value of the mask's lowest bit.
func (d *domain) base() int {
	if d.lo >= 0 && d.hi < 64 {
		return 0
	}
	return d.lo
}

func newDomain(lo, hi int) domain {
	d := domain{span: span{lo, hi}}
	if hi-lo < 64 {
		d.mask = maskFrom(lo-d.base()) &^ maskFrom(hi-d.base()+1)
	}
	return d
}

// maskFrom has every bit from i upward set; i may be any number.
func maskFrom(i int) uint64 { return ^uint64(0) << uint(max(i, 0)) }

// maskAt has only bit i set, or none if a word has no such bit.
func maskAt(i int) uint64 { return 1 << uint(i) }

// IntVar returns a new variable with the values lo to hi, inclusive. Its
// memory does not depend on the width of that range.
func (m *Model) IntVar(lo, hi int) Var {
	switch {
	case lo > hi:
		m.fail(fmt.Errorf("variable %d has the empty domain %d..%d", len(m.domains), lo, hi))
		lo, hi = 0, 0
	case lo < MinValue || hi > MaxValue:
		m.fail(fmt.Errorf("variable %d has the domain %d..%d, which goes beyond ±%d", len(m.domains), lo, hi, MaxValue))
		lo, hi = 0, 0
	}
	d := newDomain(lo, hi)
	d.maker = m.id
	m.domains = append(m.domains, d)
	return m.varAt(int32(len(m.domains) - 1))
}

// IntVars returns n new variables with the values lo to hi, inclusive.
func (m *Model) IntVars(n, lo, hi int) []Var {
	if n < 0 {
		m.fail(fmt.Errorf("cannot make %d variables", n))
		return nil
	}
	m.domains = slices.Grow(m.domains, n)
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
	if m.err != nil {
		return x
	}
	d := &m.domains[x.index]
	if d.mask != 0 {
		d.mask = 0
		for _, v := range values {
			d.mask |= maskAt(v - d.base())
		}
	} else if gaps := gapsBetween(values); gaps != nil {
		m.gaps = append(m.gaps, gaps)
		d.gaps = int32(len(m.gaps))
	}
	return x
}

func gapsBetween(values []int) (gaps []span) {
	sorted := slices.Sorted(slices.Values(values))
	for i := 1; i < len(sorted); i++ {
		if sorted[i] > sorted[i-1]+1 {
			gaps = append(gaps, span{sorted[i-1] + 1, sorted[i] - 1})
		}
	}
	return gaps
}

// BoolVar returns a new variable that is 0 for false and 1 for true.
func (m *Model) BoolVar() Var { return m.IntVar(0, 1) }

// Const returns a new variable with one value.
func (m *Model) Const(value int) Var { return m.IntVar(value, value) }

// Bounds returns the least and greatest value that x was made with.
func (m *Model) Bounds(x Var) (lo, hi int) {
	d := &m.domains[x.index]
	return d.lo, d.hi
}

// Size returns the number of values that x was made with.
func (m *Model) Size(x Var) int {
	d := &m.domains[x.index]
	if d.mask != 0 {
		return bits.OnesCount64(d.mask)
	}
	size := d.hi - d.lo + 1
	for _, gap := range m.gapsOf(d) {
		size -= gap.hi - gap.lo + 1
	}
	return size
}

// Values yields the values that x was made with, in rising order.
func (m *Model) Values(x Var) iter.Seq[int] {
	return func(yield func(int) bool) {
		d := &m.domains[x.index]
		for v := d.lo; v <= d.hi && yield(v); {
			v = m.valueFrom(d, v+1)
		}
	}
}

// valueFrom returns d's least value that is at least v, or one above d.hi. It needs v ≥ d.lo.
func (m *Model) valueFrom(d *domain, v int) int {
	if d.mask != 0 {
		return d.base() + bits.TrailingZeros64(d.mask&maskFrom(v-d.base()))
	}
	if gap, ok := gapAround(m.gapsOf(d), v); ok {
		return gap.hi + 1
	}
	return v
}

func (m *Model) gapsOf(d *domain) []span {
	if d.gaps == 0 {
		return nil
	}
	return m.gaps[d.gaps-1]
}

func gapAround(gaps []span, v int) (span, bool) {
	i, found := slices.BinarySearchFunc(gaps, v, func(gap span, v int) int {
		return max(gap.lo-v, 0) + min(gap.hi-v, 0)
	})
	if !found {
		return span{}, false
	}
	return gaps[i], true
}
