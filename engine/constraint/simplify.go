package constraint

import (
	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/internal/presolve"
)

// Each pass over the constraints may allow another, but the search makes up for those left out.
const (
	maxRewrites        = 3
	maxDuplicatePasses = 3
)

// A simplifier makes a model smaller. Whatever it learns of the variables follows from the
// model, and stays in force, so any constraint may be rewritten by it at any time, or not at all.
type simplifier struct {
	*presolve.Task[engine.Constraint, engine.Lit]
	vars      []engine.Var
	defined   int // the changes that the definitions take in
	overflows bool
	literals  []presolve.Literal // scratch
	terms     []linearTerm       // scratch
}

func (rules) Simplify(m *engine.Model, task *presolve.Task[engine.Constraint, engine.Lit]) bool {
	s := &simplifier{Task: task, vars: m.Vars()}
	for _, c := range s.Constraints {
		s.claim(c)
	}
	// Most of what can be learned is in the shortest constraints, and then the others are rewritten only once.
	s.rewrite(isShort)
	for pass := 0; ; pass++ {
		for range maxRewrites {
			if !s.rewrite(nil) {
				break
			}
		}
		if s.over() || pass == maxDuplicatePasses || !s.removeDuplicates() {
			break
		}
	}
	if s.Refuted {
		s.Constraints = []engine.Constraint{never}
	} else if !s.over() {
		s.gatherCliques()
		s.eliminate()
	}
	return !s.overflows && !s.Stopped()
}

func (s *simplifier) over() bool { return s.Refuted || s.overflows || s.Stopped() }

func isShort(c engine.Constraint) bool {
	switch c := c.(type) {
	case engine.Lit:
		return true
	case *linear:
		return len(c.vars) <= 2 && c.rel == Eq
	case *reified:
		return len(c.vars) <= 2 && c.iff
	}
	return false
}

// rewrite simplifies the chosen constraints, or all, and reports whether that taught it anything.
func (s *simplifier) rewrite(chosen func(engine.Constraint) bool) bool {
	if s.over() {
		return false
	}
	if s.defined != s.Changes {
		s.defined = s.Changes
		s.Define()
	}
	before := s.Changes
	for i, c := range s.Constraints {
		if c != nil && (chosen == nil || chosen(c)) && !s.overflows {
			s.Constraints[i] = s.require(s.reduce(c))
		}
	}
	return s.Changes != before
}

// require learns from a reduced constraint that must hold, and returns what is left of it, or nil.
func (s *simplifier) require(c engine.Constraint) engine.Constraint {
	switch c := c.(type) {
	case engine.Lit:
		s.Assert(s.Decode(c))
		return nil
	case *clause:
		if c.negated {
			for _, l := range c.lits {
				s.Assert(s.Decode(l).Not())
			}
			return nil
		}
		s.Refuted = s.Refuted || len(c.lits) == 0
	case *xor:
		if len(c.lits) == 2 {
			s.Equate(s.Decode(c.lits[0]), s.Decode(c.lits[1]).Not())
			return nil
		}
	case *atMostOne:
		if len(c.lits) == 2 && c.exactly && !c.negated {
			return s.require(Xor(c.lits...))
		}
	case *reified:
		if l, ok := c.inner.(engine.Lit); ok && c.iff {
			s.Equate(s.Decode(c.flag), s.Decode(l))
			return nil
		}
	case *linear:
		return s.requireSum(c, s.sumOnRoots(c, nil, nil))
	case *literalSum:
		return s.requireSum(c, s.sumOnRoots(&c.linear, c.weights, c.lits))
	}
	return c
}

// eliminate adds what ties the variables that are still in use to those that stand for them.
func (s *simplifier) eliminate() {
	for _, c := range s.Constraints {
		if c != nil {
			for _, x := range c.Scope() {
				s.Keep(x.Index())
			}
		}
	}
	s.Eliminate(func(a, b presolve.Literal) {
		if a != presolve.True && b != presolve.True {
			s.Constraints = append(s.Constraints, &clause{lits: s.encodeOpen(a, b)})
		}
	}, func(v int, image presolve.Image) {
		s.Constraints = append(s.Constraints, &linear{[]int{1, -int(image.Sign)}, []engine.Var{s.vars[v], s.vars[image.Var]}, Eq, image.Offset})
	})
}

// encode needs a literal that is not decided.
func (s *simplifier) encode(l presolve.Literal) engine.Lit {
	lit := s.vars[l.Var].Ge(l.Value)
	if l.Equal {
		lit = s.vars[l.Var].Eq(l.Value)
	}
	if l.Negated {
		return lit.Not()
	}
	return lit
}

// encodeOpen leaves out the literals that are decided.
func (s *simplifier) encodeOpen(literals ...presolve.Literal) []engine.Lit {
	lits := make([]engine.Lit, 0, len(literals))
	for _, l := range literals {
		if !l.Decided() {
			lits = append(lits, s.encode(l))
		}
	}
	return lits
}
