package constraint

import (
	"slices"

	"github.com/cpsolve/cpsolve/engine"
)

// These methods tell solving paths what a constraint means, which Holds cannot
// in reasonable time. They are no part of the API.

// DistinctGroups returns sets of variables in which no value repeats, and
// whether that is all that the constraint says.
func (c *allDifferent) DistinctGroups() (groups [][]engine.Var, exact bool) {
	for _, list := range c.offsets {
		if len(list) > 0 && slices.Min(list) == slices.Max(list) {
			return [][]engine.Var{c.vars}, len(c.offsets) == 1
		}
	}
	return nil, false
}

// ScopeSum returns what the scope's values add up to, if the constraint says so.
func (c *linear) ScopeSum() (int, bool) {
	return c.k, c.rel == Eq && !slices.ContainsFunc(c.coeffs, func(coeff int) bool { return coeff != 1 })
}

func (c *distinctSum) ScopeSum() (int, bool) { return c.sum.ScopeSum() }

// ScopeProduct returns what the scope's values multiply to.
func (c *product) ScopeProduct() int { return c.target }
