package fzn

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

func TestGraphsAgainstDecompositions(t *testing.T) {
	installForMiniZinc(t)
	for _, c := range []struct{ builtin, model string }{
		{"cpsolve_subcircuit", `include "subcircuit.mzn"; array [1..5] of var 1..5: x; constraint subcircuit(x); output [show(x)];`},
		{"cpsolve_subcircuit", `include "subcircuit.mzn"; array [-1..2] of var -1..2: x; constraint subcircuit(x) /\ x[0] != 0; output [show(x)];`},
		{"cpsolve_subcircuit", `include "circuit_opt.mzn"; array [1..4] of var opt 1..4: x; constraint circuit(x); output [show(x)];`},
		{"cpsolve_connected", `include "connected.mzn"; array [1..5] of var bool: n; array [1..6] of var bool: e;
			constraint connected([1, 2, 3, 3, 4, 5], [2, 3, 1, 4, 5, 4], n, e); output [show(n), show(e)];`},
		{"cpsolve_connected", `include "connected.mzn"; array [3..6] of var bool: n; array [1..2] of var bool: e;
			constraint connected([3, 4, 5], [4, 5, 6], n, [e[1], n[4] /\ n[5], not e[2]]); output [show(n), show(e)];`},
	} {
		file := modelFile(t, c.model)
		solutions := func(solver string) []string {
			found, _ := split(minizinc(t, "-a", "--solver", solver, file))
			return slices.Compact(found)
		}
		if got, want := solutions("cpsolve"), solutions("test.reference"); len(want) == 0 || !slices.Equal(got, want) {
			t.Errorf("%s\ngot %d solutions, want %d", c.model, len(got), len(want))
		}
		flat, err := exec.CommandContext(t.Context(), "minizinc", "-c", "--output-fzn-to-stdout", "--no-output-ozn", "--solver", "cpsolve", file).Output()
		if err != nil || !strings.Contains(string(flat), "constraint "+c.builtin) {
			t.Errorf("%s\ndoes not reach the solver as %s; error %v", c.model, c.builtin, err)
		}
	}
}

func TestConnectedRefusesBadEdges(t *testing.T) {
	for arguments, want := range map[string]string{
		"[1], [3], [a, a], [a]":    "does not exist",
		"[1, 2], [2], [a, a], [a]": "two ends",
	} {
		if _, stderr, status := solve(t.Context(), "var bool: a; constraint cpsolve_connected("+arguments+"); solve satisfy;"); status != 2 || !strings.Contains(stderr, want) {
			t.Errorf("%s: got %q and status %d, want %q", arguments, stderr, status, want)
		}
	}
}
