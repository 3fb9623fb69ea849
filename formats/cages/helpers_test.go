package cages_test

import (
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/formats/cages"
)

const (
	testdata = "../../testdata/kenken/"
	public   = "../../../shared/puzzles/public/"
)

func fileText(t testing.TB, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func readAll(text string, options cages.Options) (puzzles []cages.Puzzle, errs []error) {
	for p, err := range cages.Read(strings.NewReader(text), "f", options) {
		if err != nil {
			errs = append(errs, err)
		} else {
			puzzles = append(puzzles, p)
		}
	}
	return puzzles, errs
}

type fataler interface {
	Helper()
	Fatalf(format string, args ...any)
}

func mustRead(t fataler, text string) []cages.Puzzle {
	t.Helper()
	puzzles, errs := readAll(text, cages.Options{})
	if len(errs) > 0 {
		t.Fatalf("refused:\n%s\n%s", text[:min(len(text), 2000)], formats.Describe(errs[0]))
	}
	return puzzles
}

func mustReadOne(t fataler, text string) cages.Puzzle {
	t.Helper()
	puzzles := mustRead(t, text)
	if len(puzzles) != 1 {
		t.Fatalf("got %d puzzles, want 1:\n%s", len(puzzles), text)
	}
	return puzzles[0]
}

// meaning spells out all of a puzzle that bears on its solutions.
func meaning(p cages.Puzzle) string {
	var parts []string
	for _, cage := range p.Cages {
		parts = append(parts, fmt.Sprintf("%d%v%v", cage.Target, cage.Op, cage.Cells))
	}
	return strings.Join(parts, " ")
}

// checkAnswer checks a line of an .answers file, a count and then a grid, against the cages.
func checkAnswer(t *testing.T, p cages.Puzzle, answer string) {
	t.Helper()
	fields := strings.Fields(answer)
	if fields[0] != "1" {
		return
	}
	if len(fields) != 1+p.Size*p.Size {
		t.Fatalf("%v: size %d, but the answer has %d cells", p.Start, p.Size, len(fields)-1)
	}
	for _, cage := range p.Cages {
		var values []int64
		for _, cell := range cage.Cells {
			value, _ := strconv.ParseInt(fields[1+cell.Row*p.Size+cell.Column], 10, 64)
			values = append(values, value)
		}
		if !holds(cage, values) {
			t.Errorf("%v: %v do not make %s", cage.Position, values, cage.Clue())
		}
	}
}

func holds(cage cages.Cage, values []int64) bool {
	sum, product, largest := int64(0), int64(1), slices.Max(values)
	for _, value := range values {
		sum, product = sum+value, product*value
	}
	switch cage.Op {
	case cages.Add, cages.Given:
		return sum == cage.Target
	case cages.Multiply:
		return product == cage.Target
	case cages.Subtract:
		return largest-(sum-largest) == cage.Target
	case cages.Divide:
		return largest == cage.Target*(product/largest)
	}
	return false
}

func write(t fataler, format cages.Format, puzzles ...cages.Puzzle) string {
	t.Helper()
	var out strings.Builder
	w, err := cages.NewWriter(&out, format)
	for _, p := range puzzles {
		if err == nil {
			err = w.Write(p)
		}
	}
	if err != nil {
		t.Fatalf("%v", err)
	}
	return out.String()
}
