package fzn

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/cpsolve/cpsolve/puzzles"
)

// TestMain lets the test binary stand in for cpsolve, so that MiniZinc can run it.
func TestMain(m *testing.M) {
	if len(os.Args) > 1 && os.Args[1] == "fzn" {
		os.Exit(command(context.Background(), os.Args[2:], puzzles.Streams{In: os.Stdin, Out: os.Stdout, Err: os.Stderr}))
	}
	os.Exit(m.Run())
}

func TestSignalEndsTheSearchCleanly(t *testing.T) {
	for _, signal := range []os.Signal{os.Interrupt, syscall.SIGTERM} {
		cmd := exec.CommandContext(t.Context(), os.Args[0], "fzn", "-i", "-s", "-")
		cmd.Stdin = strings.NewReader(pigeons())
		stdout, err := cmd.StdoutPipe()
		if err != nil || cmd.Start() != nil {
			t.Fatal("cannot start", err)
		}
		out := bufio.NewReader(stdout)
		if _, err := out.Peek(1); err != nil {
			t.Fatal(err)
		}
		if err := cmd.Process.Signal(signal); err != nil {
			t.Skip("this system cannot send the signal:", err)
		}
		text, _ := io.ReadAll(out)
		if err := cmd.Wait(); err != nil || !strings.HasPrefix(string(text), "holes = 40;\n"+solutionLine+"%%%mzn-stat") {
			t.Errorf("%v: %v, output %s", signal, err, text)
		}
	}
}

func installForMiniZinc(t *testing.T) {
	t.Helper()
	for _, program := range []string{"minizinc", "fzn-gecode"} {
		if _, err := exec.LookPath(program); err != nil && os.Getenv("CI") == "true" {
			t.Fatal(err)
		} else if err != nil {
			t.Skipf("%s is not installed; Debian has it in the packages minizinc and flatzinc", program)
		}
	}
	dir := filepath.Join(t.TempDir(), "with space")
	for range 2 { // the second replaces the first
		if err := run(t.Context(), []string{"--install", dir}, nil, io.Discard, io.Discard); err != nil {
			t.Fatal(err)
		}
	}
	// Gecode's own library suits only the MiniZinc that it was packaged with, so it gets the standard one.
	gecode, _ := exec.LookPath("fzn-gecode")
	configuration := fmt.Sprintf(`{"id": "test.reference", "name": "reference", "version": "1", "executable": %q, "stdFlags": ["-a"]}`, gecode)
	if err := os.WriteFile(filepath.Join(dir, "reference.msc"), []byte(configuration), 0o666); err != nil {
		t.Fatal(err)
	}
	t.Setenv("MZN_SOLVER_PATH", dir)
	t.Setenv("GORACE", "atexit_sleep_ms=0")
}

func minizinc(t *testing.T, args ...string) string {
	t.Helper()
	var stderr strings.Builder
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	cmd := exec.CommandContext(ctx, "minizinc", append([]string{"--output-mode", "dzn", "--non-unique"}, args...)...)
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("minizinc %v: %v\n%s", args, err, stderr.String())
	}
	return string(out)
}

func benchModel(name string) string {
	return filepath.Join("..", "..", "..", "..", "bench", "minizinc", name+".mzn")
}

func TestAllSolutionsEqualGecodes(t *testing.T) {
	installForMiniZinc(t)
	for _, args := range [][]string{
		{benchModel("magic_square"), "-Dsize=3"},
		{benchModel("langford"), "-Dsize=7"},
		{benchModel("langford"), "-Dsize=6"},
		{benchModel("nonogram"), "-Dsize=12"},
		{benchModel("quasigroup"), "-Dsize=7"},
		{benchModel("steiner_triples"), "-Dsize=7"},
		{"testdata/globals.mzn"},
		{"testdata/reified.mzn"},
	} {
		want, wantStatus := split(minizinc(t, append(args, "-a", "--solver", "test.reference")...))
		got, status := split(minizinc(t, append(args, "-a", "--solver", "cpsolve")...))
		if want = slices.Compact(want); !slices.Equal(got, want) || status != wantStatus || status == "" {
			t.Errorf("%v: %d solutions and %q; Gecode has %d and %q", args, len(got), status, len(want), wantStatus)
		}
	}
}

func TestOptimaEqualGecodes(t *testing.T) {
	installForMiniZinc(t)
	optimum := regexp.MustCompile(`_objective = -?\d+;\n-+\n=+\n$`)
	for name, size := range map[string]string{
		"golomb": "7", "job_shop": "4", "project": "8", "multi_knapsack": "15", "colouring": "20", "tour": "9", "roster": "4",
	} {
		args := []string{benchModel(name), "-Dsize=" + size, "--output-objective", "--solver"}
		want := optimum.FindString(minizinc(t, append(args, "test.reference")...))
		for _, solver := range [][]string{{"cpsolve"}, {"cpsolve", "-f", "-p", "2"}} {
			if got := optimum.FindString(minizinc(t, append(args, solver...)...)); got != want || want == "" {
				t.Errorf("%s, %v: %q; Gecode has %q", name, solver, got, want)
			}
		}
	}
}
