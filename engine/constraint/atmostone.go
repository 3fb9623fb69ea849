package constraint

import (
	"slices"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/cnf"
)

// maxPairwise is the longest at-most-one that is posted as a clause for each pair.
const maxPairwise = 6

// AtMostOne allows at most one of lits to be true. One that is listed twice counts twice.
func AtMostOne(lits ...engine.Lit) engine.Constraint { return &atMostOne{lits: slices.Clone(lits)} }

// ExactlyOne requires one of lits to be true, and no more. With none, there is no solution.
func ExactlyOne(lits ...engine.Lit) engine.Constraint {
	return &atMostOne{lits: slices.Clone(lits), exactly: true}
}

type atMostOne struct {
	lits    []engine.Lit
	exactly bool
	negated bool
}

func (c *atMostOne) Scope() []engine.Var { return (&clause{lits: c.lits}).Scope() }

func (c *atMostOne) Holds(values []int) bool {
	count := 0
	for i, l := range c.lits {
		if l.Allows(values[i]) {
			count++
		}
	}
	return (count == 1 || count == 0 && !c.exactly) != c.negated
}

func (c *atMostOne) negation() engine.Constraint { return &atMostOne{c.lits, c.exactly, !c.negated} }

func (c *atMostOne) Post(setup *engine.Setup) {
	c.postGuarded(setup, guard{})
	setup.Exact()
}

func (c *atMostOne) postGuarded(setup *engine.Setup, g guard) {
	if c.exactly != c.negated {
		g.clause(setup, c.lits...)
	}
	switch short := len(c.lits) <= maxPairwise; {
	case short && c.negated:
		c.eachNotAlone(func(lits []engine.Lit) { g.clause(setup, lits...) })
	case short:
		for i, l := range c.lits {
			for _, other := range c.lits[:i] {
				g.clause(setup, l.Not(), other.Not())
			}
		}
	case c.negated && c.exactly:
		c.count(Ne).postGuarded(setup, g)
	case c.negated:
		c.count(Gt).postGuarded(setup, g)
	case g.present:
		c.count(Le).postGuarded(setup, g)
	default:
		postExclusion(setup, c.lits)
	}
}

// count compares the number of true literals with 1.
func (c *atMostOne) count(rel Relation) *literalSum {
	return newLiteralSum(linear{rel: rel, k: 1}, slices.Repeat([]int{1}, len(c.lits)), c.lits)
}

// eachNotAlone yields for each literal the clause that it is not the only true one.
func (c *atMostOne) eachNotAlone(yield func([]engine.Lit)) {
	lits := slices.Clone(c.lits)
	for i, l := range c.lits {
		lits[i] = l.Not()
		yield(lits)
		lits[i] = l
	}
}

func (c *atMostOne) Encode(b *cnf.Builder) {
	if c.exactly != c.negated {
		b.Post(&clause{lits: c.lits})
	}
	if c.negated {
		c.eachNotAlone(func(lits []engine.Lit) { b.Post(&clause{lits: lits}) })
		return
	}
	lits := make([]cnf.Lit, len(c.lits))
	for i, l := range c.lits {
		lits[i] = b.Lit(l)
	}
	b.AtMostOne(lits...)
}

// An exclusion waits for one literal to become true, and makes the others false.
type exclusion struct{ lits []engine.Lit }

func postExclusion(setup *engine.Setup, lits []engine.Lit) {
	setup.Add(&exclusion{lits}, engine.Cheap, engine.OnDomain)
	setup.Track()
	for _, l := range lits {
		// Most literals become false, and a Boolean that does need not wake the propagator.
		switch lo, hi := setup.Model().Bounds(l.Var()); {
		case hi > lo+1:
			setup.Watch(engine.OnDomain, l.Var())
		case l.Allows(hi):
			setup.WatchLeast(l.Var().View())
		default:
			setup.WatchLeast(l.Var().View().Neg())
		}
	}
}

func (p *exclusion) Propagate(s *engine.Store) bool {
	for _, chosen := range s.Changed() {
		if !s.IsTrue(p.lits[chosen]) {
			continue
		}
		s.Note(uint64(chosen))
		s.Entailed()
		for i, l := range p.lits {
			if i != int(chosen) && !s.Enforce(l.Not()) {
				return false
			}
		}
		break
	}
	return true
}

func (p *exclusion) Explain(e *engine.Explanation) { e.Because(p.lits[e.Note()]) }
