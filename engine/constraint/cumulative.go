package constraint

import (
	"cmp"
	"errors"
	"slices"

	"github.com/cpsolve/cpsolve/engine"
)

// A Demand is an interval that takes some of a [Resource] while it lasts.
type Demand struct {
	interval Interval
	amount   quantity
}

// Uses returns the demand that i takes amount of a resource.
func (i Interval) Uses(amount int) Demand { return Demand{i, quantity{fixed: amount}} }

// UsesVariable is like [Interval.Uses], with an amount that the search decides.
func (i Interval) UsesVariable(amount engine.Var) Demand { return Demand{i, variableQuantity(amount)} }

// Resource requires that at no time do the demands that are present take more
// than capacity, and that none of them has a negative length or amount.
//
// It reasons on the times that an interval covers wherever it starts, and on the
// work that must fit between two times. Its cost does not depend on the horizon.
func Resource(capacity int, demands ...Demand) engine.Constraint {
	return newCumulative(quantity{fixed: capacity}, slices.Clone(demands))
}

// VariableResource is like [Resource], with a capacity that the search decides. That cannot be negative.
func VariableResource(capacity engine.Var, demands ...Demand) engine.Constraint {
	return newCumulative(variableQuantity(capacity), slices.Clone(demands))
}

// A Task takes Usage of a resource at the times from Start to Start+Duration-1.
type Task struct{ Start, Duration, Usage engine.Var }

// Cumulative requires that at no time do tasks use more than capacity. No
// duration, usage or capacity may be negative. It is [VariableResource] for
// tasks that are given as variables.
func Cumulative(tasks []Task, capacity engine.Var) engine.Constraint {
	demands := make([]Demand, len(tasks))
	for i, t := range tasks {
		demands[i] = VariableInterval(t.Start, t.Duration).UsesVariable(t.Usage)
	}
	return newCumulative(variableQuantity(capacity), demands)
}

type cumulative struct {
	demands  []Demand
	capacity quantity
	scope    []engine.Var
}

func newCumulative(capacity quantity, demands []Demand) *cumulative {
	c := &cumulative{demands: demands, capacity: capacity}
	for _, d := range demands {
		c.scope = d.amount.appendScope(d.interval.appendScope(c.scope))
	}
	c.scope = capacity.appendScope(c.scope)
	return c
}

func (c *cumulative) Scope() []engine.Var { return c.scope }

func (c *cumulative) Holds(values []int) bool {
	type change struct{ time, load int }
	changes := make([]change, 0, 32)
	for _, d := range c.demands {
		p, rest := d.interval.placed(values)
		var amount int
		if amount, values = d.amount.value(rest); !p.present {
			continue
		}
		if p.length < 0 || amount < 0 {
			return false
		}
		changes = append(changes, change{p.start, amount}, change{p.start + p.length, -amount})
	}
	slices.SortFunc(changes, func(a, b change) int { return cmp.Or(cmp.Compare(a.time, b.time), cmp.Compare(a.load, b.load)) })
	load, peak := 0, 0
	for _, next := range changes {
		load += next.load
		peak = max(peak, load)
	}
	capacity, _ := c.capacity.value(values)
	return peak <= capacity
}

// horizon returns bounds on the times that any task can cover.
func (c *cumulative) horizon(m *engine.Model) (first, last int) {
	for i, d := range c.demands {
		earliest, latest := m.Bounds(d.interval.start)
		if _, longest := d.interval.length.bounds(m); i == 0 {
			first, last = earliest, latest+max(longest, 0)
		} else {
			first, last = min(first, earliest), max(last, latest+max(longest, 0))
		}
	}
	return first, last
}

func (c *cumulative) Validate(m *engine.Model) error {
	total, inRange := 0, c.capacity.inRange()
	for _, d := range c.demands {
		inRange = inRange && d.amount.inRange() && d.interval.length.inRange()
	}
	if !inRange {
		return errors.New("a fixed length, amount or capacity is negative, or so large that it could overflow")
	}
	for _, d := range c.demands {
		lo, hi := d.amount.bounds(m)
		if total += max(-lo, hi); total > engine.MaxValue {
			return errors.New("the sum of its usages could overflow")
		}
	}
	if first, last := c.horizon(m); max(last, 0)-min(first, 0) >= engine.MaxValue/(len(c.demands)+1) {
		return errors.New("its times are so far apart that they could overflow")
	}
	return nil
}

func (c *cumulative) Post(setup *engine.Setup) {
	setup.Exact()
	m := setup.Model()
	r := &resource{capacity: c.capacity.in(m)}
	r.capacity.postAtLeast(setup, 0)
	total := 0
	for _, d := range c.demands {
		t := resourceTask{d.interval, d.amount.in(m)}
		t.length = t.length.in(m)
		t.postAlone(setup, r.capacity)
		_, longest := t.length.bounds(m)
		if _, most := t.amount.bounds(m); longest > 0 && most > 0 {
			r.tasks, total = append(r.tasks, t), total+most
		}
	}
	if least, _ := r.capacity.bounds(m); total <= max(least, 0) {
		return
	}
	// Explanations take tasks in this order, and so need few.
	slices.SortStableFunc(r.tasks, func(a, b resourceTask) int {
		_, first := a.amount.bounds(m)
		_, second := b.amount.bounds(m)
		return cmp.Compare(second, first)
	})
	first, last := c.horizon(m)
	postTimeTable(setup, r, first)
	if last-first <= engine.MaxValue/total {
		postEnergy(setup, r, total)
	}
}
