package constraint_test

import (
	"testing"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
	"github.com/cpsolve/cpsolve/engine/enginetest"
)

func TestXorAgainstBruteForce(t *testing.T) {
	err := enginetest.Check(func(c *enginetest.Case) engine.Constraint {
		lits := make([]engine.Lit, c.Int(0, 4))
		for i := range lits {
			lits[i] = c.Lit()
		}
		return constraint.Xor(lits...)
	})
	if err != nil {
		t.Error(err)
	}
}

func TestXorMeansAnOddNumber(t *testing.T) {
	// x ≥ 1, x ≥ 2 and x ≥ 3 make x true literals.
	x := engine.NewModel().IntVar(0, 3)
	for v := range 4 {
		if got := constraint.Xor(x.Ge(1), x.Ge(2), x.Ge(3)).Holds([]int{v, v, v}); got != (v%2 == 1) {
			t.Errorf("%d true literals: %v", v, got)
		}
	}
}
