package sat_test

import (
	"context"
	"errors"
	"io"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/sat"
)

func TestQueensCountsAreThePublishedOnes(t *testing.T) {
	eachSolver(t, allSolvers, func(t *testing.T, solver sat.Solver) {
		counts := []int64{1, 0, 0, 2, 10, 4, 40, 92, 352}
		if strings.HasSuffix(t.Name(), "picosat") || strings.HasSuffix(t.Name(), "cryptominisat5") {
			counts = counts[:7] // each solution takes a process
		}
		for i, want := range counts {
			if got, err := engine.Count(t.Context(), queens(i+1), with(solver)); got != want || err != nil {
				t.Errorf("%d queens: got %d, %v; want %d", i+1, got, err, want)
			}
		}
	})
}

func TestFormulasWithNothingToSearch(t *testing.T) {
	eachSolver(t, allSolvers, func(t *testing.T, solver sat.Solver) {
		empty, constant, impossible, unprojected := engine.NewModel(), engine.NewModel(), engine.NewModel(), queens(5)
		constant.Const(3)
		impossible.Add(impossible.BoolVar().Eq(2))
		unprojected.Project()
		for m, want := range map[*engine.Model]int64{empty: 1, constant: 1, impossible: 0, unprojected: 1} {
			if got, err := engine.Count(t.Context(), m, with(solver)); got != want || err != nil {
				t.Errorf("%d variables: got %d, %v; want %d", len(m.Vars()), got, err, want)
			}
		}
	})
}

// Without the lock, gophersat's shared buffer gives false answers and data races.
func TestEmbeddedSearchesMayRunAtOnce(t *testing.T) {
	var searches sync.WaitGroup
	for range 4 {
		searches.Go(func() {
			if got, err := engine.Count(t.Context(), queens(8), with(sat.Embedded())); got != 92 || err != nil {
				t.Errorf("got %d, %v", got, err)
			}
		})
	}
	searches.Wait()
}

func TestCancellingStopsBetweenSolutions(t *testing.T) {
	eachSolver(t, allSolvers, func(t *testing.T, solver sat.Solver) {
		ctx, cancel := context.WithCancel(t.Context())
		defer cancel()
		var errs []error
		for _, err := range engine.Solve(ctx, queens(8), with(solver)) {
			cancel()
			errs = append(errs, err)
		}
		if len(errs) != 2 || errs[0] != nil || !errors.Is(errs[1], context.Canceled) {
			t.Errorf("got %v, want a solution and then the context's error", errs)
		}
	})
}

func TestADeadlineEndsAProcessInMidCall(t *testing.T) {
	eachSolver(t, allSolvers[1:], func(t *testing.T, solver sat.Solver) {
		ctx, cancel := context.WithTimeout(t.Context(), 200*time.Millisecond)
		defer cancel()
		if _, err := engine.First(ctx, pigeons(), with(solver)); !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("got %v", err)
		}
	})
}

func TestAFaultySolverIsAnErrorAndNeverAnAnswer(t *testing.T) {
	need(t, "sh")
	// The model is one Boolean variable: Boolean 1 is x0 = 0, and Boolean 2 is x0 = 1.
	for script, want := range map[string]string{
		"exit 0":                                       `no "s" line, and ended with exit status 0`,
		"exit 20":                                      `no "s" line, and ended with exit status 20`,
		"echo out of memory >&2; exit 1":               `exit status 1: "out of memory"`,
		"echo UNSAT; exit 20":                          `printed "UNSAT" but no "s" line`,
		"echo s UNKNOWN":                               `printed "s UNKNOWN"`,
		"echo s UNSATISFIABLE":                         "needs exit status 20",
		"echo s UNSATISFIABLE; exit 10":                "needs exit status 20",
		"echo s UNSATISFIABLE; kill -9 $$":             "needs exit status 20",
		"echo s UNSATISFIABLE; echo v 1 0; exit 20":    `also a "v" line`,
		"echo s SATISFIABLE; echo s UNSATISFIABLE":     `two "s" lines`,
		"echo s SATISFIABLE; exit 10":                  `no "v" line`,
		"echo s SATISFIABLE; echo v 1 -2 0; exit 20":   "exit status 20",
		"echo s SATISFIABLE; echo v 1 2 0; exit 10":    "false solution: it breaks clause 2",
		"echo s SATISFIABLE; echo v 0; exit 10":        "false solution: it breaks clause 1",
		"echo s SATISFIABLE; echo v 1 -2 0; exit 10":   "false solution: it repeats",
		"echo s SATISFIABLE; echo v 1 -1 0; exit 10":   "both values",
		"echo s SATISFIABLE; echo v 1 -2 3 0; exit 10": `"3", which is no literal`,
		"echo s SATISFIABLE; echo v 1 true 0; exit 10": `"true", which is no literal`,
		"while echo nonsense; do :; done":              `not a SAT solver's: "nonsense"`,
		"while printf %01000d 0; do :; done":           "cannot read its output",
	} {
		m := engine.NewModel()
		m.BoolVar()
		_, err := engine.Count(t.Context(), m, with(sat.External("sh", "-c", script)))
		if err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), `solver "sh"`) {
			t.Errorf("%s: got %v, want an error with %q", script, err, want)
		}
	}
}

func TestASolverThatCannotWorkIsAnError(t *testing.T) {
	need(t, "sh")
	missing := t.TempDir() + "/missing"
	for want, solver := range map[string]sat.Solver{
		"is nil":                    nil,
		"cannot run the SAT solver": sat.External(missing),
		"cannot start":              sat.Child(missing),
		`exit status 7: "crashed"`:  sat.Child("sh", "-c", "echo crashed >&2; exit 7"),
		`it printed "hello\n"`:      sat.Child("sh", "-c", "echo hello; cat >"+os.DevNull),
	} {
		if _, err := engine.Count(t.Context(), queens(4), with(solver)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}

func TestServeRefusesOtherInput(t *testing.T) {
	for _, input := range []string{"", "p cnf 1 1\n1 0\n", "cpsolve sat 1\n\x02\x04\x10\x00"} {
		if err := sat.Serve(strings.NewReader(input), io.Discard); err == nil {
			t.Errorf("%q was accepted", input)
		}
	}
}
