package constraint

import (
	"cmp"
	"slices"

	"github.com/cpsolve/cpsolve/engine"
)

// ElementOf requires result = values[index], with the index as in [Element].
func ElementOf(result, index engine.Var, values []int) engine.Constraint {
	return &elementOf{[2]engine.Var{result, index}, slices.Clone(values)}
}

type elementOf struct {
	vars   [2]engine.Var // the result and the index
	values []int
}

func (c *elementOf) Scope() []engine.Var { return c.vars[:] }

func (c *elementOf) Holds(values []int) bool {
	value, ok := c.at(values[1])
	return ok && value == values[0]
}

func (c *elementOf) at(index int) (value int, ok bool) {
	if index < 0 || index >= len(c.values) {
		return 0, false
	}
	return c.values[index], true
}

func (c *elementOf) Post(setup *engine.Setup) {
	setup.Exact()
	m, result, index := setup.Model(), c.vars[0], c.vars[1]
	if postMapping(setup, result, index, c.at) {
		return
	}
	first, last := confineIndex(setup, index, len(c.values))
	p := &lookup{result: newOperand(setup, result), index: index, values: c.values}
	lo, hi := m.Bounds(result)
	for i := first; i <= last; i++ {
		if v := c.values[i]; v < lo || v > hi || result == index && v != i {
			setup.Clause(index.Ne(i))
		} else {
			p.byValue = append(p.byValue, int32(i))
		}
	}
	if result == index {
		return
	}
	slices.SortStableFunc(p.byValue, func(a, b int32) int { return cmp.Compare(c.values[a], c.values[b]) })
	// A result with many more values than the array is a quantity, in which holes only cost time.
	p.cutsHoles = m.Size(result) <= 4*len(p.byValue)+64
	setup.Add(p, engine.Moderate, engine.OnDomain, result, index)
	setup.Idempotent()
}

// A lookup propagates result = values[index] where they are not both Words.
type lookup struct {
	result    operand
	index     engine.Var
	values    []int
	byValue   []int32 // the usable indexes, in rising order of their values
	cutsHoles bool
}

// from returns the indexes whose values are at least value.
func (p *lookup) from(value int) []int32 {
	i, _ := slices.BinarySearchFunc(p.byValue, value, func(index int32, value int) int { return cmp.Compare(p.values[index], value) })
	return p.byValue[i:]
}

func (p *lookup) Propagate(s *engine.Store) bool {
	result := p.result.x
	lo, hi, visited := engine.MaxValue, engine.MinValue, 0
	for i := s.Min(p.index); i <= s.Max(p.index); i = s.Next(p.index, i) {
		visited++
		if v := p.values[i]; s.Has(result, v) {
			lo, hi = min(lo, v), max(hi, v)
		} else if !s.Remove(p.index, i) {
			return false
		}
	}
	// From here on only values without an index go, and there is an index, so nothing fails.
	s.Charge(15 * visited)
	s.SetMin(result, lo)
	s.SetMax(result, hi)
	if !p.cutsHoles {
		return true
	}
	if s.Fixed(p.index) {
		return true
	}
	rest := p.from(lo)
	defer func(all int) { s.Charge(3 * (all - len(rest))) }(len(rest))
	for v := lo; v < hi; v = s.Next(result, v) {
		for p.values[rest[0]] < v || p.values[rest[0]] == v && !s.Has(p.index, int(rest[0])) {
			rest = rest[1:]
		}
		if p.values[rest[0]] != v {
			s.Remove(result, v)
		}
	}
	return true
}

func (p *lookup) Explain(e *engine.Explanation) {
	pruned, lo, hi := e.Pruned()
	if pruned == p.index {
		e.Because(p.result.x.Ne(p.values[lo]))
		return
	}
	// Every index whose value the result lacked had gone too, so the whole range has no index.
	first, last := e.Min(p.index), e.Max(p.index)
	below, above := engine.MinValue-1, engine.MaxValue+1 // the nearest such indexes beyond the bounds
	for _, place := range p.from(lo) {
		if p.values[place] > hi {
			break
		}
		switch i := int(place); {
		case i < first:
			below = max(below, i)
		case i > last:
			above = min(above, i)
		default:
			e.Because(p.index.Ne(i))
		}
	}
	e.Because(p.index.Gt(below))
	e.Because(p.index.Lt(above))
}
