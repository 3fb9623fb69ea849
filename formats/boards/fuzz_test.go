package boards

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/cpsolve/cpsolve/formats"
)

// FuzzRead checks that a text gives faults with places, or whole layouts that are read back as they are written.
func FuzzRead(f *testing.F) {
	for _, e := range slices.Concat(grids, margins, links) {
		f.Add(e.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, s := range syntaxes {
			for l, err := range s.Read(strings.NewReader(text), "file", nil) {
				if err != nil {
					if fault, ok := errors.AsType[*formats.Fault](err); !ok || fault.Position.Line == 0 {
						t.Fatalf("%v has no place", err)
					}
					continue
				}
				if l.Rows < 1 || l.Columns < 1 || len(l.Tokens) != l.Rows*l.Columns {
					t.Fatalf("%d by %d has %d tokens", l.Rows, l.Columns, len(l.Tokens))
				}
				l.Title = strings.Join(strings.Fields(l.Title), " ")
				got, want := outcome(s, s.Write(l), nil), brief(s, l)
				if s.Regions { // one that is in two parts still has its note
					got = strings.TrimRight(got, " ?")
				}
				if got != want {
					t.Fatalf("%q\n got %s\nwant %s", s.Write(l), got, want)
				}
			}
		}
	})
}
