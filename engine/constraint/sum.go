package constraint

import (
	"slices"

	"github.com/cpsolve/cpsolve/engine"
)

// Sum requires the values of vars to add up to total. It is [Linear] with every coefficient 1.
func Sum(vars []engine.Var, total int) engine.Constraint {
	return Linear(slices.Repeat([]int{1}, len(vars)), vars, Eq, total)
}
