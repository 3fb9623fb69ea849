// Package sattest has the SAT solvers count a sample of the models that a test makes.
package sattest

import (
	"os"
	"os/exec"
	"sync"
	"testing"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/sat"
)

const (
	// perGroup and mostCounted keep the tests quick: an external solver starts anew for each solution.
	perGroup    = 2
	mostCounted = 20
)

// A group is a test's models of one sort that have no solution, one, or several.
type group struct {
	test      *testing.T
	sort      string
	solutions int
}

var (
	mutex sync.Mutex
	seen  = map[group]int{}
)

// Count fails the test unless the embedded solver and CaDiCaL each find as many solutions as wanted.
// It checks only the first few models of each sort, and outside CI leaves out a CaDiCaL that is missing.
func Count(t *testing.T, sort string, m *engine.Model, want int) {
	t.Helper()
	g := group{t, sort, min(want, 2)}
	mutex.Lock()
	seen[g]++
	enough := seen[g] > perGroup
	mutex.Unlock()
	if enough {
		return
	}
	solvers := map[string]sat.Solver{"the embedded solver": sat.Embedded()}
	if _, err := exec.LookPath("cadical"); err == nil || os.Getenv("CI") == "true" {
		solvers["CaDiCaL"] = sat.External("cadical")
	}
	for name, solver := range solvers {
		got, err := engine.Count(t.Context(), m, engine.WithBackend(sat.Backend(solver)), engine.WithLimit(mostCounted))
		if err != nil || int(got) != min(want, mostCounted) {
			t.Fatalf("%s: %s counts %d of %d solutions, with error %v, in\n%v", sort, name, got, want, err, m)
		}
	}
}
