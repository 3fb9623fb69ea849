package cages

import (
	"fmt"
	"strings"
	"testing"
)

func TestPartialKillers(t *testing.T) {
	const grid = "aa..\n....\n..bb\n....\n"
	for text, want := range map[string]string{
		grid + "a=7 b=3":                             "true +7[r1c1 r1c2] +3[r3c3 r3c4];",
		grid + "a=? b = ?":                           "true ~0[r1c1 r1c2] ~0[r3c3 r3c4];",
		grid + "a=7 b=3\n\nr1c1=3 r2c1=1\nr4c4: 4":   "true +7[r1c1 r1c2] +3[r3c3 r3c4] =3[r1c1] =1[r2c1] =4[r4c4];",
		grid + "a=7":                                 `cage "b" has no clue`,
		grid + "a=7 b=3 c=?":                         `the clue for "c" is unused`,
		grid + "a=7 b=3 r5c1=1":                      "outside the 4×4 grid",
		grid + "a=7 b=3 r1c1=5":                      "a given must be from 1 to 4",
		"aa\n..\na=3 .=3":                            "false +3[r1c1 r1c2] +3[r2c1 r2c2];",
		"aa\nbb\na=3 b=3\nr1c1=1\nr1c2 r2c1 r2c2 =5": "false +3[r1c1 r1c2] +3[r2c1 r2c2];false =1[r1c1] +5[r1c2 r2c1 r2c2];",
		"size 4\n7 r1c1 r1c2\n3 r1c1":                "solved as a Killer with gaps",
		"size 4\n7 r1c1 r1c2\n3 r1c2 r1c3":           "is in two cages",
		"3 r1c1 r1c2\n1 r2c2":                        "no cage covers r2c1 of the 2×2 grid\n",
	} {
		var got strings.Builder
		for p, err := range Read(strings.NewReader(text), "f", Options{Sums: true, Partial: true}) {
			if err != nil {
				fmt.Fprintln(&got, err)
				continue
			}
			fmt.Fprint(&got, p.Partial)
			for _, c := range p.Cages {
				fmt.Fprintf(&got, " %v%d%v", c.Op, c.Target, c.Cells)
			}
			got.WriteString(";")
			for _, note := range p.Notes {
				got.WriteString(note.Text)
			}
		}
		if !strings.Contains(got.String(), want) {
			t.Errorf("%q: got %q, want %q", text, got.String(), want)
		}
	}
	for _, options := range []Options{{}, {Sums: true}} {
		for _, err := range Read(strings.NewReader(grid+"a=7+ b=3+"), "f", options) {
			if err == nil {
				t.Errorf("%+v reads a grid with gaps", options)
			}
		}
	}
}
