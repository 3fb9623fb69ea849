package constraint_test

import (
	"math"
	"math/big"
	"testing"

	"pgregory.net/rapid"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
	"github.com/cpsolve/cpsolve/engine/enginetest"
)

func TestProductAndSumPropagate(t *testing.T) {
	for _, domain := range [][2]int{{1, 12}, {-6, 6}, {engine.MinValue, engine.MaxValue}} {
		err := enginetest.Check(func(c *enginetest.Case) engine.Constraint {
			vars, target := c.Vars(c.Int(0, 5), domain[0], domain[1]), 1
			for _, x := range vars {
				lo, hi := c.Model().Bounds(x)
				target *= []int{lo, hi, c.Int(1, 4)}[c.Int(0, 2)]
			}
			if c.Int(0, 5) == 0 {
				return constraint.Sum(vars, c.Int(-3, 20))
			}
			return constraint.Product(vars, target)
		}, enginetest.WithTrials(600))
		if err != nil {
			t.Errorf("domain %v: %v", domain, err)
		}
	}
}

func TestProductHoldsExactly(t *testing.T) {
	factor := rapid.SampledFrom([]int{-1 << 32, -3, -1, 0, 1, 2, 1 << 31, 1 << 32, engine.MaxValue})
	rapid.Check(t, func(t *rapid.T) {
		values, exact, wrapped := rapid.SliceOfN(factor, 0, 5).Draw(t, "values"), big.NewInt(1), 1
		for _, value := range values {
			exact.Mul(exact, big.NewInt(int64(value)))
			wrapped *= value
		}
		for _, target := range []int{wrapped, -wrapped, math.MinInt} {
			want := exact.Cmp(big.NewInt(int64(target))) == 0
			if got := constraint.Product(engine.NewModel().IntVars(len(values), 0, 1), target).Holds(values); got != want {
				t.Fatalf("Holds is %v for the target %d", got, target)
			}
		}
	})
}
