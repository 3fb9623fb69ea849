package main

import (
	"testing"

	"github.com/cpsolve/cpsolve/engine"
)

// The optima are those that CP-SAT proves for the same rules on Boolean shifts.
func TestSmallRostersCostWhatCPSATProves(t *testing.T) {
	for _, c := range []struct{ nurses, days, want int }{{4, 7, 3}, {4, 9, 3}} {
		m, cost := roster(c.nurses, c.days, c.nurses)
		if best, _, err := engine.Best(t.Context(), m); err != nil || cost.Value(best) != c.want {
			t.Errorf("%+v: %v", c, err)
		}
	}
}
