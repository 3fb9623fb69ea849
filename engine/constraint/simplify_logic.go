package constraint

import (
	"reflect"
	"slices"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/internal/presolve"
)

// The constraints that are decided.
var (
	never  engine.Constraint = &clause{}
	always engine.Constraint = &clause{negated: true}
)

// reduce returns a constraint that means the same as c, given what is known. That is c itself if nothing is gained.
func (s *simplifier) reduce(c engine.Constraint) engine.Constraint {
	switch c := c.(type) {
	case engine.Lit:
		return s.constraintOf(s.Unfold(s.Decode(c)))
	case *clause:
		return s.reduceClause(c)
	case *xor:
		return s.reduceXor(c)
	case *atMostOne:
		return s.reduceGroup(c)
	case *reified:
		return s.reduceReified(c)
	case *linear:
		return s.reduceSum(c, c, nil, nil)
	case *literalSum:
		return s.reduceSum(c, &c.linear, c.weights, c.lits)
	}
	return s.rename(c)
}

func (s *simplifier) constraintOf(l presolve.Literal) engine.Constraint {
	if l.Decided() {
		return truth(l == presolve.True)
	}
	return s.encode(l)
}

func truth(holds bool) engine.Constraint {
	if holds {
		return always
	}
	return never
}

func negateIf(negate bool, c engine.Constraint) engine.Constraint {
	if negate {
		return negationOf(c)
	}
	return c
}

// unfold returns the open ones of lits, in scratch space, how many are true, and whether lits are as good.
func (s *simplifier) unfold(lits []engine.Lit) (open []presolve.Literal, held int, same bool) {
	open, same = s.literals[:0], true
	for _, lit := range lits {
		l := s.Unfold(s.Decode(lit))
		if same = same && int(l.Var) == lit.Var().Index(); !l.Decided() {
			open = append(open, l)
		} else if l == presolve.True {
			held++
		}
	}
	s.literals = open
	return open, held, same
}

func (s *simplifier) reduceClause(c *clause) engine.Constraint {
	open, held, same := s.unfold(c.lits)
	if held > 0 {
		return truth(!c.negated)
	}
	slices.SortFunc(open, presolve.Literal.Compare)
	open = slices.Compact(open)
	for i := 1; i < len(open); i++ {
		if open[i] == open[i-1].Not() {
			return truth(!c.negated)
		}
	}
	switch {
	case len(open) == 1:
		return s.encode(open[0].NotIf(c.negated))
	case same && len(open) == len(c.lits):
		return c
	}
	return &clause{s.encodeOpen(open...), c.negated}
}

func (s *simplifier) reduceXor(c *xor) engine.Constraint {
	open, held, same := s.unfold(c.lits)
	if len(open) == 0 {
		return truth(held%2 == 1)
	}
	switch open[0] = open[0].NotIf(held%2 == 1); {
	case len(open) == 1:
		return s.encode(open[0])
	case same:
		return c
	}
	return Xor(s.encodeOpen(open...)...)
}

func (s *simplifier) reduceGroup(c *atMostOne) engine.Constraint {
	switch open, held, same := s.unfold(c.lits); {
	case held > 1:
		return truth(c.negated)
	case held == 1:
		return s.reduceClause(&clause{s.encodeOpen(open...), !c.negated})
	case len(open) < 2 && c.exactly:
		return s.reduceClause(&clause{s.encodeOpen(open...), c.negated})
	case len(open) < 2:
		return truth(!c.negated)
	case len(open) == 2 && !c.exactly:
		return s.reduceClause(&clause{s.encodeOpen(open[0].Not(), open[1].Not()), c.negated})
	case same:
		return c
	default:
		return &atMostOne{s.encodeOpen(open...), c.exactly, c.negated}
	}
}

func (s *simplifier) reduceReified(c *reified) engine.Constraint {
	flag := s.Unfold(s.Decode(c.flag))
	switch {
	case flag == presolve.False && !c.iff:
		return always
	case flag.Decided():
		return s.reduce(negateIf(flag == presolve.False, c.inner))
	}
	reduced := s.reduce(c.inner)
	switch inner := reduced.(type) {
	case engine.Lit:
		if !c.iff {
			return s.reduceClause(&clause{lits: []engine.Lit{s.encode(flag.Not()), inner}})
		}
	case *clause:
		switch {
		case len(inner.lits) == 0 && (c.iff || !inner.negated):
			return s.encode(flag.NotIf(!inner.negated))
		case len(inner.lits) == 0:
			return always
		case !c.iff && !inner.negated:
			return s.reduceClause(&clause{lits: append(slices.Clip(inner.lits), s.encode(flag.Not()))})
		}
	case *linear:
		// Under a flag only x = y + c removes inner values, so x = c − y is no substitute for it.
		if was, ok := c.inner.(*linear); ok && isDifference(was) && len(inner.vars) == 2 && !isDifference(inner) {
			reduced = was
		}
	}
	// A constraint that is no pointer may not be comparable.
	if int(flag.Var) == c.flag.Var().Index() && reflect.TypeOf(reduced).Kind() == reflect.Pointer && reduced == c.inner {
		return c
	}
	return newReified(s.encode(flag), reduced, c.iff)
}

func isDifference(c *linear) bool {
	return len(c.vars) == 2 && c.coeffs[0] == -c.coeffs[1] && (c.rel == Eq || c.rel == Ne)
}
