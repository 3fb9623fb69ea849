package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
)

const (
	kenkenData = "../../testdata/kenken/"
	publicData = "../../../shared/puzzles/public/"
)

type gridResult struct {
	Source, Status, Error string
	Solutions             [][][]int
	Count                 int
	Complete              bool
}

// solveGrids runs a command with --format json, and returns its results.
func solveGrids(t *testing.T, args ...string) (results []gridResult) {
	t.Helper()
	output, err := exec.Command("cpsolve", append(args, "--format", "json")...).Output()
	for line := range bytes.Lines(output) {
		var r gridResult
		if err := json.Unmarshal(line, &r); err != nil {
			t.Fatalf("%v in %s", err, line)
		}
		results = append(results, r)
	}
	if results == nil {
		t.Fatalf("%v: no output: %v", args, err)
	}
	return results
}

// asAnswer gives a result of --unique as a line of an answers file.
func (r gridResult) asAnswer() string {
	switch {
	case r.Count == 1 && r.Complete:
		return "1 " + strings.Trim(fmt.Sprint(slices.Concat(r.Solutions[0]...)), "[]")
	case r.Count == 2 || r.Complete:
		return strconv.Itoa(r.Count)
	}
	return r.Status + " " + r.Error
}

func expectAnswers(t *testing.T, results []gridResult, want []string) {
	t.Helper()
	if len(results) != len(want) {
		t.Fatalf("%d results, want %d", len(results), len(want))
	}
	for i, r := range results {
		if got := r.asAnswer(); got != want[i] {
			t.Errorf("%s: got %s, want %s", r.Source, got, want[i])
		}
	}
}

func lines(t *testing.T, path string) []string {
	t.Helper()
	text, err := os.ReadFile(path)
	if os.IsNotExist(err) && strings.HasPrefix(path, publicData) {
		t.Skip("other people's puzzles are not here: ", path)
	}
	if err != nil {
		t.Fatal(err)
	}
	return strings.Split(strings.TrimSpace(string(text)), "\n")
}

func glob(t *testing.T, pattern string) []string {
	t.Helper()
	paths, err := filepath.Glob(pattern)
	if len(paths) == 0 {
		t.Fatalf("no files match %s: %v", pattern, err)
	}
	return paths
}

func TestKeenAnswers(t *testing.T) {
	t.Parallel()
	want := lines(t, kenkenData+"keen-mixed.answers")
	expectAnswers(t, solveGrids(t, "kenken", "--unique", "--jobs", "1", kenkenData+"keen-mixed.txt"), want)
	expectAnswers(t, solveGrids(t, "kenken", "--unique", "--jobs", "4", kenkenData+"keen-mixed.ids"), want)
}

func TestBenchmarkPuzzlesAreUnique(t *testing.T) {
	t.Parallel()
	for command, path := range map[string]string{"kenken": kenkenData + "keen-9x9.txt", "sudoku": "../../testdata/sudoku/solo-9x9.txt"} {
		results := solveGrids(t, command, "--unique", path)
		if at := slices.IndexFunc(results, func(r gridResult) bool { return r.Count != 1 || !r.Complete }); at >= 0 || len(results) != 500 {
			t.Errorf("%s: %d results, of which number %d is not unique", path, len(results), at+1)
		}
	}
}

func TestTypedAndBrokenKenKen(t *testing.T) {
	t.Parallel()
	const wikipedia = "1 5 6 3 4 1 2 6 1 4 5 2 3 4 5 2 3 6 1 3 4 1 2 5 6 2 3 6 1 4 5 1 2 5 6 3 4"
	typed := append(glob(t, kenkenData+"typed/*"), kenkenData+"wikipedia.txt")
	expectAnswers(t, solveGrids(t, append([]string{"kenken", "--unique"}, typed...)...), slices.Repeat([]string{wikipedia}, len(typed)))

	broken := glob(t, kenkenData+"broken/*")
	results := solveGrids(t, append([]string{"kenken"}, broken...)...)
	if len(results) != len(broken) {
		t.Fatalf("%d results for %d files", len(results), len(broken))
	}
	for i, r := range results {
		if r.Status != "invalid" || !strings.HasPrefix(r.Error, broken[i]+":") {
			t.Errorf("%s: status %s, error %q", broken[i], r.Status, r.Error)
		}
	}
}

func TestPublicKenKen(t *testing.T) {
	t.Parallel()
	var paths, want []string
	for _, line := range lines(t, publicData+"kenken.answers") {
		path, answer, _ := strings.Cut(line, "\t")
		paths, want = append(paths, publicData+path), append(want, answer)
	}
	expectAnswers(t, solveGrids(t, append([]string{"kenken", "--unique"}, slices.Compact(paths)...)...), want)
}

func TestPublicSudokuCounts(t *testing.T) {
	t.Parallel()
	const path = publicData + "tdoku/test_puzzles"
	want := lines(t, path)
	results := solveGrids(t, "sudoku", "--count", path)
	if len(results) != len(want) {
		t.Fatalf("%d results, want %d", len(results), len(want))
	}
	for i, r := range results {
		if count := strings.Split(want[i], ":")[1]; strconv.Itoa(r.Count) != count || !r.Complete {
			t.Errorf("%s: %d solutions, want %s", r.Source, r.Count, count)
		}
	}
}
