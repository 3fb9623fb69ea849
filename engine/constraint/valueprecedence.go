package constraint

import (
	"slices"

	"github.com/cpsolve/cpsolve/engine"
)

// ValuePrecedence lets each value of chain but the first occur in vars only
// after the one before it has. Other values are free. Where the values are
// interchangeable, as colours or equal bins are, this keeps one of all the renamings of a solution.
func ValuePrecedence(vars []engine.Var, chain ...int) engine.Constraint {
	return &valuePrecedence{slices.Clone(vars), slices.Clone(chain)}
}

type valuePrecedence struct {
	vars  []engine.Var
	chain []int
}

func (c *valuePrecedence) Scope() []engine.Var { return c.vars }

func (c *valuePrecedence) Holds(values []int) bool {
	for k := 1; k < len(c.chain); k++ {
		if at := slices.Index(values, c.chain[k]); at >= 0 && !slices.Contains(values[:at], c.chain[k-1]) {
			return false
		}
	}
	return true
}

func (c *valuePrecedence) Post(setup *engine.Setup) {
	setup.Exact()
	for k := 1; k < len(c.chain); k++ {
		setup.Add(&valuePair{c.vars, c.chain[k-1], c.chain[k], setup.NewCells(1)}, engine.Cheap, engine.OnDomain, c.vars...)
	}
}

// A valuePair keeps one value from occurring until another has (Law and Lee's rules).
type valuePair struct {
	vars          []engine.Var
	before, after int
	passed        engine.Cell // how many variables at the start have lost both values
}

// Propagate notes twice the place of an occurrence that needs an earlier one, plus 1 if it is certain.
func (p *valuePair) Propagate(s *engine.Store) bool {
	passed := int(s.Get(p.passed))
	first := passed
	for ; first < len(p.vars); first++ {
		if s.Has(p.vars[first], p.after) {
			if s.Note(uint64(2 * first)); !s.Remove(p.vars[first], p.after) {
				return false
			}
		}
		if s.Has(p.vars[first], p.before) {
			break
		}
	}
	if first == len(p.vars) || s.Fixed(p.vars[first]) {
		s.Entailed()
		return true
	}
	if first != passed {
		s.Set(p.passed, uint64(first))
	}
	for i := first + 1; i < len(p.vars) && !s.Has(p.vars[i], p.before); i++ {
		if x := p.vars[i]; s.Fixed(x) && s.Min(x) == p.after {
			s.Note(uint64(2*i + 1))
			return s.Assign(p.vars[first], p.before)
		}
	}
	return true
}

func (p *valuePair) Explain(e *engine.Explanation) {
	place, certain := e.Note()/2, e.Note()%2 == 1
	if certain {
		e.Because(p.vars[place].Eq(p.after))
	}
	pruned, _, _ := e.Pruned()
	for _, x := range p.vars[:place] {
		if !certain || x != pruned {
			e.Because(x.Ne(p.before))
		}
	}
}
