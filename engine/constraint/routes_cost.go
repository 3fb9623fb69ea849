package constraint

import (
	"slices"

	"github.com/cpsolve/cpsolve/engine"
)

// maxRouteCosts is the most sums for which one Routes constraint gets a bound.
const maxRouteCosts = 4

// impliedRouteCosts pairs routes with each sum that limits the weight of most of their arcs.
func impliedRouteCosts(m *engine.Model) (implied []engine.Constraint) {
	for _, c := range m.Constraints() {
		if r, ok := c.(*routes); ok {
			implied = append(implied, r.costsIn(m)...)
		}
	}
	return implied
}

func (c *routes) costsIn(m *engine.Model) (costs []engine.Constraint) {
	slots := map[engine.Var]int{}
	for slot, a := range c.arcs {
		lo, hi := m.Bounds(a.Lit.Var())
		if _, shared := slots[a.Lit.Var()]; shared || lo != hi && (lo != 0 || hi != 1) {
			return nil
		}
		if lo != hi {
			slots[a.Lit.Var()] = slot
		}
	}
	for _, other := range m.Constraints() {
		sum, ok := other.(*linear)
		if withLits, is := other.(*literalSum); is {
			plain, rest := withLits.split(m)
			sum, ok = &plain, len(rest) == 0
		}
		if !ok || 2*len(sum.vars) < len(slots) || sum.rel == Ne {
			continue
		}
		form := sum.normal(m)
		for _, sign := range [...]int{1, -1} {
			if cost := c.cost(m, slots, form, sign); cost != nil && len(costs) < maxRouteCosts && (sign > 0 || form.rel == Eq) {
				costs = append(costs, cost)
			}
		}
	}
	return costs
}

// cost returns sign*sum ≤ sign*k in terms of the arcs, or nil if it weighs too few of them.
func (c *routes) cost(m *engine.Model, slots map[engine.Var]int, sum linearForm, sign int) *routeCost {
	cost := &routeCost{routes: c, weights: make([]int, len(c.arcs)), k: sign * sum.k, vars: slices.Clip(c.scope)}
	weighed, magnitude := 0, 0
	for _, t := range sum.terms {
		lo, hi := m.Bounds(t.x)
		t.coeff, magnitude = sign*t.coeff, magnitude+absInt(t.coeff)*max(hi, -lo)
		slot, isArc := slots[t.x]
		if !isArc || c.arcs[slot].Lit.Allows(1) != (t.coeff > 0) || c.arcs[slot].Lit.Allows(0) == (t.coeff > 0) {
			cost.rest, cost.vars = append(cost.rest, t), append(cost.vars, t.x)
			continue
		}
		cost.weights[slot], cost.k, weighed = absInt(t.coeff), cost.k-min(t.coeff, 0), weighed+1
	}
	if 2*weighed <= len(slots) || magnitude > engine.MaxValue/4 {
		return nil
	}
	return cost
}

// A routeCost is routes whose arcs' weights, with some other terms, come to at most k. The
// sum alone takes each open arc to be free, though one must enter and one must leave each node.
type routeCost struct {
	routes  *routes
	weights []int // by arc; none is negative
	rest    []linearTerm
	k       int
	vars    []engine.Var // of the arcs, then of the rest
}

func (c *routeCost) Scope() []engine.Var { return c.vars }

func (c *routeCost) Holds(values []int) bool {
	total := 0
	for slot, a := range c.routes.arcs {
		if a.Lit.Allows(values[slot]) {
			total += c.weights[slot]
		}
	}
	for i, t := range c.rest {
		total += t.coeff * values[len(c.weights)+i]
	}
	return total <= c.k && c.routes.Holds(values)
}

func (c *routeCost) Post(setup *engine.Setup) {
	n := c.routes.nodes
	p := &reducedCosts{routeCost: c, states: make([]guardState, len(c.weights)), leaving: make([]int, n), entering: make([]int, n)}
	for _, a := range c.routes.arcs {
		p.taken = append(p.taken, newGuard(setup, a.Lit))
	}
	setup.Add(p, engine.Moderate, engine.OnFixed, c.routes.scope...)
	for _, t := range c.rest {
		setup.WatchLeast(t.view())
	}
	setup.Exact() // the model has the routes and the sum themselves
}
