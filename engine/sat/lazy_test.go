package sat_test

import (
	"testing"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
	"github.com/cpsolve/cpsolve/engine/sat"
)

// Three rising values out of seven are 35 solutions, which makes an external solver split its region.
func TestLazyClausesServeEveryWayToSearch(t *testing.T) {
	eachSolver(t, []string{"embedded", "cadical"}, func(t *testing.T, solver sat.Solver) {
		m, backend := ascending(3, 7, true), engine.WithBackend(sat.Backend(solver))
		xs := m.Vars()
		count := func(options ...engine.Option) int64 {
			n, err := engine.Count(t.Context(), m, append(options, backend)...)
			if err != nil {
				t.Fatal(err)
			}
			return n
		}
		if got := count(); got != 35 {
			t.Errorf("%d solutions, want 35", got)
		}
		if got := count(engine.WithAssumptions(xs[0].Eq(3))); got != 6 {
			t.Errorf("%d solutions start with 3, want 6", got)
		}

		small := ascending(2, 4, true)
		var parts int64
		for shard := range 2 {
			n, err := engine.Count(t.Context(), small, backend, engine.WithShard(shard+1, 2))
			if parts += n; err != nil {
				t.Fatal(err)
			}
		}
		if parts != 6 {
			t.Errorf("the shards have %d solutions, want 6", parts)
		}

		total := constraint.SumOf(xs...).Var(m)
		m.Maximize(total)
		if best, found, err := engine.Best(t.Context(), m, backend); err != nil || !found || best.Value(total) != 5+6+7 {
			t.Errorf("the best is %v, found %v, error %v", best, found, err)
		}
	})
}
