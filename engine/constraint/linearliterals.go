package constraint

import (
	"cmp"
	"errors"
	"slices"

	"github.com/cpsolve/cpsolve/engine"
)

var errSumOverflows = errors.New("its sum could overflow: narrow the domains, or use smaller coefficients")

// overflowing stands for an expression whose own numbers overflow, so that the model refuses it.
type overflowing struct{}

func (overflowing) Scope() []engine.Var          { return nil }
func (overflowing) Holds([]int) bool             { return false }
func (overflowing) Validate(*engine.Model) error { return errSumOverflows }

// A literalSum is a linear constraint that also adds a weight for each true literal.
type literalSum struct {
	linear  linear
	weights []int
	lits    []engine.Lit
	scope   []engine.Var // those of linear, then those of lits
}

func newLiteralSum(c linear, weights []int, lits []engine.Lit) *literalSum {
	scope := slices.Clip(c.vars)
	for _, l := range lits {
		scope = append(scope, l.Var())
	}
	return &literalSum{c, weights, lits, scope}
}

func (c *literalSum) Scope() []engine.Var { return c.scope }

func (c *literalSum) Holds(values []int) bool {
	total := 0
	for i, coeff := range c.linear.coeffs {
		total += coeff * values[i]
	}
	for i, v := range values[len(c.linear.vars):] {
		if c.lits[i].Allows(v) {
			total += c.weights[i]
		}
	}
	return c.linear.rel.holds(total, c.linear.k)
}

// Validate allows half of what a linear constraint does, since a negated literal moves its weight into the constant.
func (c *literalSum) Validate(m *engine.Model) error {
	terms := flatSum{coeffs: c.linear.coeffs, vars: c.linear.vars}
	magnitude := 0
	for i, x := range terms.vars {
		lo, hi := m.Bounds(x)
		magnitude = terms.plus(magnitude, absInt(terms.times(terms.coeffs[i], max(hi, -lo))))
	}
	for _, weight := range c.weights {
		magnitude = terms.plus(magnitude, absInt(weight))
	}
	if terms.overflows || magnitude > engine.MaxValue {
		return errSumOverflows
	}
	return c.linear.rel.validate()
}

func (c *literalSum) negation() engine.Constraint {
	opposite := *c
	opposite.linear.rel = c.linear.rel.not()
	return &opposite
}

// A weightedLit adds its weight while it is true.
type weightedLit struct {
	lit    engine.Lit
	weight int
}

// split turns each literal that is a Boolean, or is decided, into a term of the linear part, and returns the others.
func (c *literalSum) split(m *engine.Model) (plain linear, others []weightedLit) {
	plain = c.linear
	plain.coeffs, plain.vars = slices.Clip(plain.coeffs), slices.Clip(plain.vars)
	plain.k = min(max(plain.k, engine.MinValue-1), engine.MaxValue+1)
	for i, l := range c.lits {
		lo, hi := m.Bounds(l.Var())
		weight := c.weights[i]
		if lo != hi && (lo != 0 || hi != 1) {
			others = append(others, weightedLit{l, weight})
			continue
		}
		if l.Allows(lo) {
			plain.k, weight = plain.k-weight, -weight
		}
		if l.Allows(lo) != l.Allows(hi) {
			plain.coeffs, plain.vars = append(plain.coeffs, weight), append(plain.vars, l.Var())
		}
	}
	return plain, others
}

func (c *literalSum) Post(setup *engine.Setup) { c.postGuarded(setup, guard{}) }

func (c *literalSum) postGuarded(setup *engine.Setup, g guard) {
	if c.isSmallCount() {
		setup.Exact()
		postSmallCount(setup, g, c.lits, c.linear.k)
		return
	}
	plain, others := c.split(setup.Model())
	setup.Exact()
	switch rel := plain.rel; {
	case len(others) == 0:
		plain.postGuarded(setup, g)
	case rel == Ne && g.present:
		postImplied(setup, g.lit, Predicate(c.Holds, c.scope...))
	case rel == Ne:
		setup.Post(Predicate(c.Holds, c.scope...))
	default:
		if rel != Ge && rel != Gt {
			postLiteralBound(setup, g, plain, others, 1)
		}
		if rel != Le && rel != Lt {
			postLiteralBound(setup, g, plain, others, -1)
		}
	}
}

// A literalBound propagates that its terms and literals, all of positive weight, come to at most k.
type literalBound struct {
	terms []linearTerm
	lits  []weightedLit // the heaviest first
	k     int
	guard guard
}

// postLiteralBound posts that sign times the sum is at most sign times k.
func postLiteralBound(setup *engine.Setup, g guard, plain linear, lits []weightedLit, sign int) {
	p := &literalBound{k: sign * plain.k, guard: g}
	if plain.rel == Lt || plain.rel == Gt {
		p.k--
	}
	for i, x := range plain.vars {
		if plain.coeffs[i] != 0 {
			p.terms = append(p.terms, linearTerm{x: x, coeff: sign * plain.coeffs[i]})
		}
	}
	for _, l := range lits {
		if l.weight *= sign; l.weight < 0 {
			l, p.k = weightedLit{l.lit.Not(), -l.weight}, p.k-l.weight
		}
		p.lits = append(p.lits, l)
	}
	slices.SortStableFunc(p.lits, func(a, b weightedLit) int { return cmp.Compare(b.weight, a.weight) })
	setup.Add(p, costOfScan(len(p.terms)+len(p.lits)), engine.OnDomain)
	for _, t := range p.terms {
		setup.WatchLeast(t.view())
	}
	for _, l := range p.lits {
		setup.Watch(engine.OnDomain, l.lit.Var())
	}
	g.watch(setup)
}

// Propagate notes 1 more than the place of what it prunes, among the terms and then the literals.
func (p *literalBound) Propagate(s *engine.Store) bool {
	state := p.guard.state(s)
	if state == guardOff {
		s.Entailed()
		return true
	}
	slack := p.k
	for _, t := range p.terms {
		slack -= absInt(t.coeff) * s.Least(t.view())
	}
	for _, l := range p.lits {
		if s.IsTrue(l.lit) {
			slack -= l.weight
		}
	}
	if slack < 0 {
		return p.guard.refute(s)
	}
	if state != guardOn {
		return true
	}
	for i, t := range p.terms {
		if step := slack / absInt(t.coeff); step < s.Max(t.x)-s.Min(t.x) {
			s.Note(uint64(1 + i))
			s.Raise(t.view().Neg(), -s.Least(t.view())-step) // the least value stays, so it cannot fail
		}
	}
	for i, l := range p.lits {
		if l.weight <= slack {
			break
		}
		if !s.IsTrue(l.lit) {
			s.Note(uint64(1 + len(p.terms) + i))
			s.Enforce(l.lit.Not())
		}
	}
	return true
}

func (p *literalBound) Explain(e *engine.Explanation) {
	pruned, excess := int(e.Note())-1, -p.k-1
	if pruned >= 0 {
		p.guard.cite(e)
	}
	for i, t := range p.terms {
		bound := e.Least(t.view())
		if i == pruned {
			bound = 1 - e.Needed(t.view().Neg())
		} else {
			e.BecauseLeast(t.view(), bound)
		}
		excess += absInt(t.coeff) * bound
	}
	for i, l := range p.lits {
		if len(p.terms)+i == pruned || e.IsTrue(l.lit) {
			excess += l.weight
		}
	}
	for i, l := range slices.Backward(p.lits) {
		switch {
		case len(p.terms)+i == pruned || !e.IsTrue(l.lit):
		case l.weight <= excess:
			excess -= l.weight
		default:
			e.Because(l.lit)
		}
	}
}
