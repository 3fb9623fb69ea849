package cages_test

import (
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/cpsolve/cpsolve/formats/cages"
)

func TestOptions(t *testing.T) {
	sums, signed := cages.Options{Sums: true}, cages.Options{Values: []int{-1, 2}}
	for _, c := range []struct {
		text    string
		options cages.Options
		want    string
	}{
		{"aa\nb2\na=3\nb=1", sums, "3+[r1c1 r1c2] 1=[r2c1] 2=[r2c2]"},
		{"a 3\nb 3\naa\nbb", sums, "3+[r1c1 r1c2] 3+[r2c1 r2c2]"},
		{"3 a1 b1\n3 a2 b2", sums, "3+[r1c1 r1c2] 3+[r2c1 r2c2]"},
		{"3: 1 2\n3: 3 4", sums, "3+[r1c1 r1c2] 3+[r2c1 r2c2]"},
		{"3 = r1c1 r1c2\n3 = r2c1 r2c2", sums, "3+[r1c1 r1c2] 3+[r2c1 r2c2]"},
		{"aa\nbb\na=3\nb=2*", sums, `f:4:1: cage "b" has the operator "*", but this puzzle's clues are sums`},
		{"+3 a1 b1\n/2 a2 b2", cages.Options{Transpose: true}, "3+[r1c1 r2c1] 2/[r1c2 r2c2]"},
		{"aa\nbc\na=-2* b=-1= c=2", signed, "-2*[r1c1 r1c2] -1=[r2c1] 2=[r2c2]"},
		{"aa\nbc\na=-2* b=-1 c=2", signed, "f:3:9: with negative values, this - could be the operator or the target's sign"},
		{"aa\n0b\na=1+ b=1", cages.Options{Values: []int{0, 1}}, "1+[r1c1 r1c2] 0=[r2c1] 1=[r2c2]"},
		{clean, signed, "f:1:1: a 3×3 grid takes 3 values, but the list has 2"},
		{"values: [0, 1]\n" + document, signed, "f:1:1: the puzzle lists the values [0 1], but [-1 2] were asked for"},
	} {
		puzzles, errs := readAll(c.text, c.options)
		var got []string
		for _, p := range puzzles {
			got = append(got, meaning(p))
		}
		for _, err := range errs {
			got = append(got, err.Error())
		}
		if len(got) != 1 || got[0] != c.want {
			t.Errorf("%q:\ngot  %q\nwant %q", c.text, got, c.want)
		}
	}
}

func TestNotes(t *testing.T) {
	for text, want := range map[string]string{
		clean:                    "[]",
		"3+ r1c1 r1c2 r2c1 r2c2": "[]",
		"ab\nba\na=2+ b=4+":      `[f:3:1: warning: cage "a" is in separate pieces; it is solved as one cage f:3:6: warning: cage "b" is in separate pieces; it is solved as one cage]`,
		edit(clean, "3+", "3"):   "[f:4:1: note: no operator in 1 cage (a), so any of + - * / may be used (the no-op variant)]",
		list:                     "[f:1:4: note: in cells such as a1, the letter was read as the column and the number as the row; --transpose swaps rows and columns]",
		"+1 (0,0)":               "[f:1:4: note: cells were read as (row, column), counting from 0; --transpose swaps rows and columns]",
		"xyz\n" + clean:          "[f:1:1: note: this line was taken as a title, not as a row]",
	} {
		if got := fmt.Sprint(mustReadOne(t, text).Notes); got != want {
			t.Errorf("%q:\ngot  %s\nwant %s", text, got, want)
		}
	}
}

func TestTitlesLabelsAndPlaces(t *testing.T) {
	puzzles := mustRead(t, "# one\n.KK \"My \x1bone\"\naa\n1b\n\n a=3+ b=2\n\nKenKen\n"+list)
	var got []string
	for _, p := range puzzles {
		got = append(got, fmt.Sprintf("%s@%v", p.Title, p.Start))
		for _, cage := range p.Cages[:3] {
			got = append(got, fmt.Sprintf("%s@%v", cage.Label, cage.Position))
		}
	}
	const want = `[My \x1bone@f:2:1 a@f:6:2 r2c1@f:4:1 b@f:6:7 KenKen@f:8:1 r1c1@f:9:1 r1c3@f:10:1 r2c1@f:11:1]`
	if fmt.Sprint(got) != want || puzzles[0].Cages[0].Source != " a=3+ b=2" {
		t.Errorf("got %v", got)
	}
}

func TestParseValues(t *testing.T) {
	for text, want := range map[string]string{
		"0..5":        "[0 1 2 3 4 5]",
		"8, 1 2,4":    "[1 2 4 8]",
		"-2..-1,1..2": "[-2 -1 1 2]",
		"":            "no values",
		"1,1":         "the value 1 is listed twice",
		"5..0":        "the range 5..0 is empty",
		"1.5":         `"1.5" is neither`,
		"0..25":       "more than 25 values",
		"-9223372036854775808..9223372036854775807": "more than 25 values",
	} {
		values, err := cages.ParseValues(text)
		got := fmt.Sprint(values)
		if err != nil {
			got = err.Error()
		}
		if !strings.HasPrefix(got, want) {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}

func TestValidate(t *testing.T) {
	for want, spoil := range map[string]func(*cages.Puzzle){
		"size is 0":          func(p *cages.Puzzle) { p.Size = 0 },
		"listed twice":       func(p *cages.Puzzle) { p.Values = []int{1, 2, 2} },
		"has no cells":       func(p *cages.Puzzle) { p.Cages = append(p.Cages, cages.Cage{Op: cages.Add}) },
		"unknown operator":   func(p *cages.Puzzle) { p.Cages[0].Op = 0 },
		"two cages have the": func(p *cages.Puzzle) { p.Cages[0].Label = "b" },
		"outside the 3×3":    func(p *cages.Puzzle) { p.Cages[0].Cells[0].Row = -1 },
		"is in two cages":    func(p *cages.Puzzle) { p.Cages[0].Cells[0].Row = 1 },
		"no cage covers":     func(p *cages.Puzzle) { p.Cages = p.Cages[1:] },
	} {
		p := mustReadOne(t, clean)
		spoil(&p)
		if err := p.Validate(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestWriteSaysWhatDoesNotFit(t *testing.T) {
	for _, c := range []struct {
		text   string
		format cages.Format
		want   string
	}{
		{"values: 0..2\n" + clean, cages.Grid, "cannot carry the values [0 1 2]"},
		{clean + "values: 0..2\n", cages.Keen, "cannot carry the values [0 1 2]"},
		{document, cages.Keen, "sizes 3 to 9"},
		{edit(clean, "3+", "3"), cages.Keen, "needs an operator"},
		{edit(clean, "6*", "9999999999*"), cages.Keen, "takes targets from 0"},
		{"aaa\nbbb\nbbb\na=0- b=12+", cages.Keen, "two cells only"},
		{"aba\nbbb\nbbb\na=3+ b=15+", cages.Keen, "separate pieces"},
		{clean, "pdf", `unknown format "pdf"`},
	} {
		w, err := cages.NewWriter(io.Discard, c.format)
		if err == nil {
			err = w.Write(mustReadOne(t, c.text))
		}
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%q: got %v, want %q", c.text, err, c.want)
		}
	}
}
