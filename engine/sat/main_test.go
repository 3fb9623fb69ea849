package sat_test

import (
	"fmt"
	"os"
	"os/exec"
	"testing"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
	"github.com/cpsolve/cpsolve/engine/sat"
)

// TestMain lets the test binary be the child process.
func TestMain(m *testing.M) {
	if len(os.Args) == 2 && os.Args[1] == "serve" {
		if err := sat.Serve(os.Stdin, os.Stdout); err != nil {
			fmt.Fprintln(os.Stderr, err)
			os.Exit(1)
		}
		os.Exit(0)
	}
	m.Run()
}

func with(solver sat.Solver) engine.Option { return engine.WithBackend(sat.Backend(solver)) }

// need skips the test without a program, but CI must have them all.
func need(t *testing.T, program string) {
	t.Helper()
	if _, err := exec.LookPath(program); err != nil && os.Getenv("CI") == "true" {
		t.Fatalf("%s is not installed", program)
	} else if err != nil {
		t.Skipf("%s is not installed", program)
	}
}

var allSolvers = []string{"embedded", "child", "cadical", "picosat", "cryptominisat5"}

// eachSolver runs test with the named solvers, side by side.
func eachSolver(t *testing.T, names []string, test func(t *testing.T, solver sat.Solver)) {
	for _, name := range names {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			switch name {
			case "embedded":
				test(t, sat.Embedded())
			case "child":
				test(t, sat.Child(os.Args[0], "serve"))
			default:
				need(t, name)
				test(t, sat.External(name))
			}
		})
	}
}

func queens(n int) *engine.Model {
	m := engine.NewModel()
	straight, rising, falling := make([]int, n), make([]int, n), make([]int, n)
	for row := range n {
		rising[row], falling[row] = row, -row
	}
	m.Add(constraint.AllDifferentOffsets(m.IntVars(n, 0, n-1), straight, rising, falling))
	return m
}

// pigeons has no solution, and no SAT solver will live to prove it.
func pigeons() *engine.Model {
	m := engine.NewModel()
	holes := m.IntVars(21, 1, 20)
	for i, x := range holes {
		for _, y := range holes[:i] {
			m.Add(constraint.Compare(x, constraint.Ne, y))
		}
	}
	return m
}
