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
	for i, place := range p.byValue {
		if i == 0 || c.values[place] != p.groups[len(p.groups)-1].value {
			p.groups = append(p.groups, lookupGroup{value: c.values[place], from: int32(i), residue: int32(i)})
		}
		p.groups[len(p.groups)-1].to = int32(i + 1)
	}
	// A result with many more values than the array is a quantity, in which holes only cost time.
	if p.cutsHoles = m.Size(result) <= 4*len(p.byValue)+64; p.cutsHoles {
		for v := range m.Values(result) {
			if rest := p.from(v); len(rest) == 0 || c.values[rest[0]] != v {
				setup.Clause(result.Ne(v))
			}
		}
	}
	p.passed, p.dead = setup.NewCells(2), setup.NewCells((len(p.groups)+63)/64)
	setup.Add(p, engine.Moderate, engine.OnDomain, result, index)
	setup.Idempotent()
}

// A lookup propagates result = values[index] where they are not both Words.
type lookup struct {
	result    operand
	index     engine.Var
	values    []int
	byValue   []int32 // the usable indexes, in rising order of their values
	groups    []lookupGroup
	passed    engine.Cell // how many groups are gone at the front, and then at the back
	dead      engine.Cell // a bit for each group in between that is gone
	cutsHoles bool
	work      int
}

// A lookupGroup is the run of byValue that has one value, with the place where an index was last found.
type lookupGroup struct {
	value             int
	from, to, residue int32
}

// from returns the indexes whose values are at least value.
func (p *lookup) from(value int) []int32 {
	i, _ := slices.BinarySearchFunc(p.byValue, value, func(index int32, value int) int { return cmp.Compare(p.values[index], value) })
	return p.byValue[i:]
}

func (p *lookup) Propagate(s *engine.Store) bool {
	p.work = 0
	ok := p.prune(s)
	s.Charge(8 * p.work)
	return ok
}

func (p *lookup) prune(s *engine.Store) bool {
	result := p.result.x
	first, last := int(s.Get(p.passed)), len(p.groups)-1-int(s.Get(p.passed+1))
	if lo, hi := s.Min(p.index), s.Max(p.index); lo == hi {
		s.Entailed()
		return s.SetMin(result, p.values[lo]) && s.SetMax(result, p.values[lo])
	}
	for ; ; first++ {
		if alive, ok := p.revise(s, first); !ok {
			return false
		} else if alive {
			break
		}
	}
	// From here on there is an index that stays, so nothing fails.
	for ; last > first; last-- {
		if alive, _ := p.revise(s, last); alive {
			break
		}
	}
	move(s, p.passed, first)
	move(s, p.passed+1, len(p.groups)-1-last)
	s.SetMin(result, p.groups[first].value)
	s.SetMax(result, p.groups[last].value)
	if !p.cutsHoles && s.Size(result) == s.Max(result)-s.Min(result)+1 {
		return true
	}
	for g := first + 1; g < last; g++ {
		cell, bit := p.dead+engine.Cell(g/64), uint64(1)<<(g%64)
		if s.Get(cell)&bit != 0 {
			continue
		}
		if alive, _ := p.revise(s, g); !alive {
			if s.Set(cell, s.Get(cell)|bit); p.cutsHoles {
				s.Remove(result, p.groups[g].value)
			}
		}
	}
	return true
}

// revise removes a group's indexes if the result lacks its value, and reports whether any is left.
func (p *lookup) revise(s *engine.Store, group int) (alive, ok bool) {
	g := &p.groups[group]
	possible := s.Has(p.result.x, g.value)
	if p.work++; possible && s.Has(p.index, int(p.byValue[g.residue])) {
		return true, true
	}
	// The indexes of a group are in rising order.
	lo, hi := int32(s.Min(p.index)), int32(s.Max(p.index))
	skipped, _ := slices.BinarySearch(p.byValue[g.from:g.to], lo)
	for at := g.from + int32(skipped); at < g.to && p.byValue[at] <= hi; at++ {
		p.work++
		switch i := int(p.byValue[at]); {
		case !s.Has(p.index, i):
		case possible:
			g.residue = at
			return true, true
		case !s.Remove(p.index, i):
			return false, false
		}
	}
	return false, true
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
