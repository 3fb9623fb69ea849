package main

import (
	"os"
	"os/exec"
	"testing"
)

// needSolver skips the test without an external solver, but CI must have it.
func needSolver(t *testing.T, program string) {
	t.Helper()
	if _, err := exec.LookPath(program); err != nil && os.Getenv("CI") == "true" {
		t.Fatalf("%s is not installed", program)
	} else if err != nil {
		t.Skipf("%s is not installed", program)
	}
}

func TestSATSolversAgreeWithTheEngineOnKenKen(t *testing.T) {
	run := func(t *testing.T, backend string) string {
		output, err := exec.Command("cpsolve", "kenken", "--unique", "--jobs=2", "--format=json", backend,
			"../../testdata/kenken/keen-mixed.txt", "../../testdata/kenken/mistyped-clue.txt").Output()
		if exitStatus(err) != 1 { // the mistyped clue has no solution
			t.Fatalf("%s: %v\n%s", backend, err, output)
		}
		return string(output)
	}
	want := run(t, "--backend=cp")
	for name, backend := range map[string]string{"gophersat": "--backend=sat", "cadical": "--sat-solver=cadical"} {
		t.Run(name, func(t *testing.T) {
			if name == "cadical" {
				needSolver(t, name)
			}
			if got := run(t, backend); got != want {
				t.Errorf("got\n%s\nwant\n%s", got, want)
			}
		})
	}
}
