package constraint

import (
	"errors"
	"slices"

	"github.com/cpsolve/cpsolve/engine"
)

// Predicate requires holds to return true for the values of vars, which it gets
// in the same order and must not keep. The engine calls it once at most one of
// vars is open, so several small predicates prune better than one large one.
func Predicate(holds func(values []int) bool, vars ...engine.Var) engine.Constraint {
	return &predicate{slices.Clone(vars), holds}
}

type predicate struct {
	vars  []engine.Var
	holds func([]int) bool
}

func (c *predicate) Scope() []engine.Var     { return c.vars }
func (c *predicate) Holds(values []int) bool { return c.holds(values) }

func (c *predicate) Validate(*engine.Model) error {
	if c.holds == nil {
		return errors.New("its function is nil")
	}
	return nil
}
