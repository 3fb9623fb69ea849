package constraint

import (
	"errors"
	"fmt"
	"slices"

	"github.com/cpsolve/cpsolve/engine"
)

// maxOrderedIntervals is the most intervals of which each pair gets a Boolean for its order.
const maxOrderedIntervals = 100

// NoOverlap requires that of any two intervals that are present, one ends by
// the time that the other starts, as on a machine that does one task at a time.
// So an interval of length 0 may touch another, but not lie inside it. A
// variable length cannot be negative while its interval is present.
func NoOverlap(intervals ...Interval) engine.Constraint {
	c := &noOverlap{intervals: slices.Clone(intervals)}
	for i := range intervals {
		c.scope = intervals[i].appendScope(c.scope)
	}
	return c
}

type noOverlap struct {
	intervals []Interval
	scope     []engine.Var
}

func (c *noOverlap) Scope() []engine.Var { return c.scope }

func (c *noOverlap) Holds(values []int) bool {
	var present []placement
	for i := range c.intervals {
		var p placement
		if p, values = c.intervals[i].placed(values); !p.present {
			continue
		}
		if p.length < 0 || slices.ContainsFunc(present, func(q placement) bool { return !p.precedes(q) && !q.precedes(p) }) {
			return false
		}
		present = append(present, p)
	}
	return true
}

func (c *noOverlap) Validate(m *engine.Model) error {
	furthest, total := 0, 0
	for i := range c.intervals {
		earliest, latest := m.Bounds(c.intervals[i].start)
		shortest, longest := c.intervals[i].length.bounds(m)
		furthest = max(furthest, -earliest, latest)
		if !c.intervals[i].length.varies && shortest < 0 {
			return fmt.Errorf("interval %d has the negative length %d", i, shortest)
		}
		if longest > engine.MaxValue-total-furthest {
			return errors.New("its times and lengths are so large that they could overflow")
		}
		total += max(longest, 0)
	}
	return nil
}

func (c *noOverlap) Post(setup *engine.Setup) {
	setup.Exact()
	for i := range c.intervals {
		c.intervals[i].forbidNegativeLength(setup)
	}
	if len(c.intervals) > 1 {
		postMachine(setup, c.intervals)
	}
}

// Expand gives each pair its order as a Boolean. Search does far better deciding and learning about those than about times.
func (c *noOverlap) Expand(m *engine.Model) (orders []engine.Constraint) {
	if len(c.intervals) > maxOrderedIntervals {
		return nil
	}
	for i, a := range c.intervals {
		for _, b := range c.intervals[:i] {
			aShortest, _ := a.length.bounds(m)
			bShortest, _ := b.length.bounds(m)
			// Two of length 0 can each precede the other, and so have no one order.
			if max(aShortest, bShortest) > 0 && !alwaysPrecedes(m, a, b) && !alwaysPrecedes(m, b, a) {
				orders = appendOrder(orders, m, a, b)
			}
		}
	}
	return orders
}

func alwaysPrecedes(m *engine.Model, a, b Interval) bool {
	_, latest := m.Bounds(a.start)
	_, longest := a.length.bounds(m)
	earliest, _ := m.Bounds(b.start)
	return latest+longest <= earliest
}

func appendOrder(orders []engine.Constraint, m *engine.Model, a, b Interval) []engine.Constraint {
	aFirst := m.BoolVar().True()
	bFirst := aFirst.Not()
	if a.optional || b.optional {
		bFirst = m.BoolVar().True()
		either := []engine.Lit{aFirst, bFirst}
		for _, i := range []Interval{a, b} {
			if i.optional {
				either = append(either, i.present.Not())
				orders = append(orders, Clause(aFirst.Not(), i.present), Clause(bFirst.Not(), i.present))
			}
		}
		orders = append(orders, Clause(either...), Clause(aFirst.Not(), bFirst.Not()))
	}
	return append(orders, Implies(aFirst, a.End().Compare(Le, b.Start())), Implies(bFirst, b.End().Compare(Le, a.Start())))
}
