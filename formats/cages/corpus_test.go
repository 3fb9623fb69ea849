package cages_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/cpsolve/cpsolve/formats/cages"
)

const wikipediaAnswer = "1 5 6 3 4 1 2 6 1 4 5 2 3 4 5 2 3 6 1 3 4 1 2 5 6 2 3 6 1 4 5 1 2 5 6 3 4"

func TestTypedFilesAreTheReferencePuzzle(t *testing.T) {
	want := mustReadOne(t, fileText(t, testdata+"wikipedia.txt"))
	checkAnswer(t, want, wikipediaAnswer)
	paths, _ := filepath.Glob(testdata + "typed/*")
	if len(paths) == 0 {
		t.Fatal("no typed files")
	}
	for _, path := range paths {
		got := mustReadOne(t, fileText(t, path))
		if meaning(got) != meaning(want) || len(got.Notes) > 0 {
			t.Errorf("%s: got %s, notes %v", path, meaning(got), got.Notes)
		}
	}
}

func TestBrokenFilesAreRefusedWithTheirCause(t *testing.T) {
	for name, want := range map[string]string{
		"empty":              `f:1:1: no puzzle found: the input is empty`,
		"given-on-two-cells": `f:7:1: "=" gives the value of one cell, but cage "a" has 2 cells`,
		"huge-target":        `f:13:3: the target "99999999999999999999999" is too large: the limit is 9223372036854775807`,
		"missing-clue":       `f:4:5: missing clue: cage "k" has no clue`,
		"no-target":          `f:16:3: the clue for "j" has no target number`,
		"not-square":         `f:5:1: the grid is not square: it has 5 rows of 6 cells`,
		"ragged-row":         `f:3:6: this row has 5 cells, but the other rows have 6`,
		"repeated-clue":      `f:22:1: repeated clue: cage "a" already has one, on line 7`,
		"unknown-operator":   `f:13:6: unknown operator "&" in the clue for "g"`,
		"unused-clue":        `f:22:1: the clue for "z" is unused: the grid has no cell with that label`,
	} {
		puzzles, errs := readAll(fileText(t, testdata+"broken/"+name+".txt"), cages.Options{})
		if len(puzzles) != 0 || len(errs) != 1 || errs[0].Error() != want {
			t.Errorf("%s: got %d puzzles and %q, want %q", name, len(puzzles), errs, want)
		}
	}
}

func TestKeenBatchesMatchTheirAnswers(t *testing.T) {
	answers := strings.Split(strings.TrimSpace(fileText(t, testdata+"keen-mixed.answers")), "\n")
	text, ids := fileText(t, testdata+"keen-mixed.txt"), fileText(t, testdata+"keen-mixed.ids")
	for _, batch := range []string{text, ids, strings.ReplaceAll(text, "---\n", ""), strings.ReplaceAll(text, "---", "")} {
		puzzles := mustRead(t, batch)
		if len(puzzles) != len(answers) {
			t.Fatalf("got %d puzzles, want %d", len(puzzles), len(answers))
		}
		for i, p := range puzzles {
			checkAnswer(t, p, answers[i])
		}
	}
	if got := write(t, cages.Keen, mustRead(t, text)...); got != ids {
		t.Error("the IDs that we write differ from Keen's own")
	}
}

func TestLargeGrids(t *testing.T) {
	puzzles := mustRead(t, fileText(t, testdata+"large.txt"))
	if len(puzzles) != 20 || puzzles[19].Size != 16 {
		t.Fatalf("got %d puzzles", len(puzzles))
	}
}

func TestPublicFilesMatchTheirAnswers(t *testing.T) {
	index, err := os.ReadFile(public + "kenken.answers")
	if err != nil {
		t.Skip("the public puzzles are not here:", err)
	}
	answers := map[string][]string{}
	var names []string
	for line := range strings.Lines(string(index)) {
		name, answer, _ := strings.Cut(line, "\t")
		if answers[name] == nil {
			names = append(names, name)
		}
		answers[name] = append(answers[name], answer)
	}
	var joined string
	var all []string
	for _, name := range names {
		text := fileText(t, public+name)
		joined, all = joined+text+"\n", append(all, answers[name]...)
		checkBatch(t, text, answers[name])
	}
	checkBatch(t, joined, all)
}

func checkBatch(t *testing.T, text string, answers []string) {
	t.Helper()
	puzzles := mustRead(t, text)
	if len(puzzles) != len(answers) {
		t.Fatalf("got %d puzzles, want %d:\n%s", len(puzzles), len(answers), text)
	}
	for i, p := range puzzles {
		checkAnswer(t, p, answers[i])
	}
}

func BenchmarkRead9x9(b *testing.B) {
	text := fileText(b, testdata+"keen-9x9.txt")
	puzzles := 0
	b.ReportAllocs()
	for b.Loop() {
		for _, err := range cages.Read(strings.NewReader(text), "f", cages.Options{}) {
			if puzzles++; err != nil {
				b.Fatal(err)
			}
		}
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(puzzles), "ns/puzzle")
}
