package main

import (
	"testing"

	"github.com/cpsolve/cpsolve/engine"
)

// The optima are those that CP-SAT proves for the same shops.
func TestSmallShopsTakeWhatCPSATProves(t *testing.T) {
	for _, c := range []struct{ jobs, machines, want int }{{4, 4, 59}, {7, 5, 83}} {
		m, span := shop(c.jobs, c.machines)
		if best, _, err := engine.Best(t.Context(), m); err != nil || best.Value(span) != c.want {
			t.Errorf("%+v: %v", c, err)
		}
	}
}
