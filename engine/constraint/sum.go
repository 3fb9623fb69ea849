package constraint

import (
	"slices"

	"github.com/cpsolve/cpsolve/engine"
)

// Sum requires the values of vars to add up to total. It is [Linear] with every coefficient 1.
func Sum(vars []engine.Var, total int) engine.Constraint { return newSum(vars, total) }

func newSum(vars []engine.Var, total int) *linear {
	return &linear{slices.Repeat([]int{1}, len(vars)), slices.Clone(vars), Eq, total}
}
