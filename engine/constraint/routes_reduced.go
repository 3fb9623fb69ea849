package constraint

import (
	"math"

	"github.com/cpsolve/cpsolve/engine"
)

// reducedCosts prices leaving each node at its lightest arc, and entering it at
// the least weight that is then left on an arc. The prices add up to a lower
// bound, and an arc that weighs too much more than its two prices is ruled out.
//
// Such an arc sets no price, so an explanation finds the same prices again.
type reducedCosts struct {
	*routeCost
	taken             []guard
	states            []guardState // by arc
	leaving, entering []int        // by node: the price, or paid; 0 for the depot, which may have any number of arcs
}

const (
	paid     = -1 // the node has its arc
	unpriced = math.MaxInt
)

// price returns the least weight of routes with the arcs' states.
func (p *reducedCosts) price() (bound int) {
	arcs := p.routes.arcs
	for node := range p.leaving {
		p.leaving[node], p.entering[node] = unpriced, unpriced
	}
	for slot, state := range p.states {
		if state == guardOn {
			bound, p.leaving[arcs[slot].From], p.entering[arcs[slot].To] = bound+p.weights[slot], paid, paid
		}
	}
	p.leaving[depot], p.entering[depot] = 0, 0
	for slot, state := range p.states {
		if a := &arcs[slot]; state == guardOpen && p.entering[a.To] != paid {
			p.leaving[a.From] = min(p.leaving[a.From], p.weights[slot])
		}
	}
	for slot, state := range p.states {
		if a := &arcs[slot]; state == guardOpen && p.leaving[a.From] != paid {
			p.entering[a.To] = min(p.entering[a.To], p.weights[slot]-p.leaving[a.From])
		}
	}
	for _, prices := range [...][]int{p.leaving, p.entering} {
		for node, price := range prices {
			if price == unpriced {
				prices[node] = 0 // it has no arc left, which the routes themselves refuse
			}
			bound += max(prices[node], 0)
		}
	}
	return bound
}

// reduced returns what taking an arc adds to the bound, or 0 if another has its place.
func (p *reducedCosts) reduced(slot int) int {
	a := &p.routes.arcs[slot]
	if p.leaving[a.From] == paid || p.entering[a.To] == paid {
		return 0
	}
	return p.weights[slot] - p.leaving[a.From] - p.entering[a.To]
}

// Propagate notes 1 more than the arc that it rules out.
func (p *reducedCosts) Propagate(s *engine.Store) bool {
	for slot := range p.states {
		p.states[slot] = p.taken[slot].flagState(s)
	}
	slack := p.k - p.price()
	for _, t := range p.rest {
		slack -= absInt(t.coeff) * s.Least(t.view())
	}
	if slack < 0 {
		return false
	}
	for slot, state := range p.states {
		if state == guardOpen && p.reduced(slot) > slack {
			s.Note(uint64(slot + 1))
			s.Enforce(p.taken[slot].lit.Not()) // it is open, and has a variable to itself
		}
	}
	return true
}

func (p *reducedCosts) Explain(e *engine.Explanation) {
	for slot, a := range p.routes.arcs {
		switch {
		case e.IsTrue(a.Lit):
			p.states[slot] = guardOn
			e.Because(a.Lit)
		case e.IsTrue(a.Lit.Not()):
			p.states[slot] = guardOff
		default:
			p.states[slot] = guardOpen
		}
	}
	excess := p.price() - p.k - 1
	if e.Note() > 0 {
		excess += p.reduced(int(e.Note() - 1))
	}
	for _, t := range p.rest {
		e.BecauseLeast(t.view(), e.Least(t.view()))
		excess += absInt(t.coeff) * e.Least(t.view())
	}
	// A lost arc matters only if it would lower the bound, and by more than the excess.
	// Just one can leave a node, so all that do share an allowance. The depot has none.
	node, allowance := depot, 0
	for slot, a := range p.routes.arcs {
		if a.From != node {
			node, excess, allowance = a.From, excess-allowance, 0
		}
		switch saving := -p.reduced(slot); {
		case p.states[slot] != guardOff || saving <= allowance:
		case saving <= excess && node != depot:
			allowance = saving
		default:
			e.Because(a.Lit.Not())
		}
	}
}
