package constraint

import (
	"errors"

	"github.com/cpsolve/cpsolve/engine"
)

// Implies requires c to hold if flag is true. Any constraint will do. For a
// literal, [Clause], [Compare] or [Linear], the flag becomes false as soon as
// c is seen to be impossible; for others, once all of c's variables are fixed.
func Implies(flag engine.Lit, c engine.Constraint) engine.Constraint {
	return newReified(flag, c, false)
}

// Iff requires c to hold if flag is true, and not to hold if it is false. Any
// constraint will do, but a false flag prunes well only for a literal,
// [Clause], [Compare], [Linear] or [Lex]. For others it waits until one
// variable is left open.
func Iff(flag engine.Lit, c engine.Constraint) engine.Constraint {
	return newReified(flag, c, true)
}

type reified struct {
	flag  engine.Lit
	inner engine.Constraint
	iff   bool
	vars  []engine.Var // the flag's, then the inner scope
}

func newReified(flag engine.Lit, inner engine.Constraint, iff bool) *reified {
	c := &reified{flag: flag, inner: inner, iff: iff}
	var scope []engine.Var
	if inner != nil {
		scope = inner.Scope()
	}
	c.vars = append(append(make([]engine.Var, 0, 1+len(scope)), flag.Var()), scope...)
	return c
}

func (c *reified) Scope() []engine.Var { return c.vars }

func (c *reified) Holds(values []int) bool {
	if c.flag.Allows(values[0]) {
		return c.inner.Holds(values[1:])
	}
	return !c.iff || !c.inner.Holds(values[1:])
}

func (c *reified) Validate(m *engine.Model) error {
	switch inner := c.inner.(type) {
	case nil:
		return errors.New("the constraint under its flag is nil")
	case engine.Validator:
		return inner.Validate(m)
	}
	return nil
}

func (c *reified) Post(setup *engine.Setup) {
	setup.Exact()
	if l, ok := c.inner.(*linear); ok && c.iff && len(l.vars) <= 3 {
		if f := l.normal(setup.Model()); f.postBinary(setup, newGuard(setup, c.flag), true) {
			return
		}
	}
	postImplied(setup, c.flag, c.inner)
	if c.iff {
		postImplied(setup, c.flag.Not(), negationOf(c.inner))
	}
}

func postImplied(setup *engine.Setup, flag engine.Lit, c engine.Constraint) {
	switch c := c.(type) {
	case engine.Lit:
		setup.Clause(flag.Not(), c)
	case interface{ postGuarded(*engine.Setup, guard) }:
		c.postGuarded(setup, newGuard(setup, flag))
	default:
		setup.PostIf(flag, c)
		scope := c.Scope()
		setup.Add(&verdict{newGuard(setup, flag), c, scope, make([]int, len(scope))}, engine.Moderate, engine.OnFixed, scope...)
	}
}

func negationOf(c engine.Constraint) engine.Constraint {
	switch c := c.(type) {
	case engine.Lit:
		return c.Not()
	case interface{ negation() engine.Constraint }:
		return c.negation()
	}
	return negated{c}
}

// negated is the opposite of a constraint, known by its Holds alone.
type negated struct{ inner engine.Constraint }

func (c negated) Scope() []engine.Var     { return c.inner.Scope() }
func (c negated) Holds(values []int) bool { return !c.inner.Holds(values) }

// A verdict turns a flag off once its constraint's variables are fixed and break it.
type verdict struct {
	guard      guard
	constraint engine.Constraint
	scope      []engine.Var
	values     []int
}

func (p *verdict) Propagate(s *engine.Store) bool {
	if p.guard.state(s) != guardOpen {
		s.Entailed()
		return true
	}
	for i, x := range p.scope {
		if !s.Fixed(x) {
			return true
		}
		p.values[i] = s.Min(x)
	}
	return p.constraint.Holds(p.values) || p.guard.refute(s)
}

func (p *verdict) Explain(e *engine.Explanation) {
	for _, x := range p.scope {
		e.Because(x.Eq(e.Min(x)))
	}
}
