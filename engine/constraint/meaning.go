package constraint

import (
	"slices"

	"github.com/cpsolve/cpsolve/engine"
)

// KnownDistinct is a constraint that keeps values apart, as [AllDifferent] does. Like
// [KnownSum] and [KnownProduct], it tells a solving technique what a constraint means,
// which Holds cannot in reasonable time. A plug-in's constraint may implement them too.
type KnownDistinct interface {
	// DistinctGroups returns sets of variables in which no value repeats, and
	// whether that is all that the constraint says.
	DistinctGroups() (groups [][]engine.Var, exact bool)
}

// KnownSum is a constraint that may fix the sum of its scope, as [Sum] does.
type KnownSum interface {
	// ScopeSum returns what the scope's values add up to, if the constraint says so.
	ScopeSum() (sum int, ok bool)
}

// KnownProduct is a constraint that fixes the product of its scope, as [Product] does.
type KnownProduct interface {
	// ScopeProduct returns what the scope's values multiply to.
	ScopeProduct() int
}

func (c *allDifferent) DistinctGroups() (groups [][]engine.Var, exact bool) {
	for _, list := range c.offsets {
		if len(list) > 0 && slices.Min(list) == slices.Max(list) {
			return [][]engine.Var{c.vars}, len(c.offsets) == 1
		}
	}
	return nil, false
}

func (c *linear) ScopeSum() (int, bool) {
	return c.k, c.rel == Eq && !slices.ContainsFunc(c.coeffs, func(coeff int) bool { return coeff != 1 })
}

func (c *distinctSum) ScopeSum() (int, bool) { return c.sum.ScopeSum() }

func (c *product) ScopeProduct() int { return c.target }
