package variant_test

import (
	"strings"
	"testing"

	"github.com/cpsolve/cpsolve/puzzles"
	"github.com/cpsolve/cpsolve/puzzles/variant"
)

func TestRulesSayWhereBoxesDifferFromTheKind(t *testing.T) {
	sudoku, futoshiki := variant.Reader(variant.Rules(), nil), variant.FutoshikiPlugin.Read
	for _, test := range []struct {
		read        puzzles.Reader
		boxes, want string
	}{
		{sudoku, "2x2", ""},
		{sudoku, "none", "This grid has no boxes."},
		{futoshiki, "2x2", "No number repeats in a heavily outlined box either."},
		{futoshiki, "none", ""},
	} {
		said := "no puzzle"
		for p, err := range test.read(strings.NewReader("variant-sudoku: 1\nsize: 4\nboxes: "+test.boxes+"\n"), "") {
			if err != nil {
				t.Fatal(err)
			}
			said = strings.Join(p.MoreRules(), " ")
		}
		if said != test.want {
			t.Errorf("boxes of %s: got %q, want %q", test.boxes, said, test.want)
		}
	}
}
