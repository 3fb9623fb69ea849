package cages_test

import (
	"strings"
	"testing"

	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/formats/cages"
)

func FuzzGrid(f *testing.F) { fuzz(f, rows, "a a b", "##b", "a,a,b") }
func FuzzList(f *testing.F) { fuzz(f, " a1", "(1,1)", "r1c1 ", "1,2") }
func FuzzKeen(f *testing.F) { fuzz(f, "_5ab_") }
func FuzzData(f *testing.F) { fuzz(f, "cages:", `"cages"`) }

// fuzz starts from the spellings and refusals that contain one of the marks of a form.
func fuzz(f *testing.F, marks ...string) {
	add := func(text string) {
		for _, mark := range marks {
			if strings.Contains(text, mark) && len(text) < 1000 {
				f.Add(text, false)
				return
			}
		}
	}
	for _, text := range spellings {
		add(text)
	}
	for _, c := range refusals {
		add(c[0])
	}
	f.Fuzz(func(t *testing.T, text string, other bool) {
		puzzles, errs := readAll(text, cages.Options{Sums: other, Transpose: other})
		if len(puzzles)+len(errs) == 0 {
			t.Fatal("neither a puzzle nor an error")
		}
		for _, err := range errs {
			if shown := strings.ReplaceAll(formats.Describe(err), "\n", ""); shown != formats.Safe(shown) || !strings.HasPrefix(shown, "f:") {
				t.Fatalf("bad message %q", shown)
			}
		}
		for _, p := range puzzles {
			if names := p.Title + strings.Join(labels(p), ""); names != formats.Safe(names) {
				t.Fatalf("unsafe names %q", names)
			}
			format := cages.Grid
			if p.Values != nil {
				format = cages.YAML
			}
			if again := mustReadOne(t, write(t, format, p)); meaning(again) != meaning(p) {
				t.Fatalf("%s reads back as %s", meaning(p), meaning(again))
			}
		}
	})
}
