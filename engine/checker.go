package engine

// maxCheckedValues is the largest domain that a checker filters value by value.
const maxCheckedValues = 1 << 12

// A checker propagates a constraint from Holds alone.
type checker struct {
	constraint Constraint
	scope      []Var
	values     []int
	filters    bool // whether to try each value of the last open variable
}

func newChecker(c Constraint, filters bool) *checker {
	scope := c.Scope()
	return &checker{c, scope, make([]int, len(scope)), filters}
}

func (c *checker) Propagate(s *Store) bool {
	var open Var
	for i, x := range c.scope {
		switch {
		case s.Fixed(x):
			c.values[i] = s.Min(x)
		case !c.filters || open != Var{} && open != x:
			return true
		default:
			open = x
		}
	}
	if open == (Var{}) {
		return c.constraint.Holds(c.values)
	}
	if s.Size(open) > maxCheckedValues {
		return true
	}
	for v := s.Min(open); v <= s.Max(open); v = s.Next(open, v) {
		for i, x := range c.scope {
			if x == open {
				c.values[i] = v
			}
		}
		if !c.constraint.Holds(c.values) && !s.Remove(open, v) {
			return false
		}
	}
	s.Entailed()
	return true
}

func (c *checker) Explain(e *Explanation) {
	pruned, _, _ := e.Pruned()
	for _, x := range c.scope {
		if x != pruned {
			e.Because(x.Eq(e.Min(x)))
		}
	}
}
