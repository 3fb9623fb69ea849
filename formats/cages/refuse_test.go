package cages_test

import (
	"errors"
	"io"
	"strings"
	"testing"

	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/formats/cages"
)

const (
	list     = "+3 a1 b1\n*6 c1 c2\n-1 a2 a3\n/3 b2 b3\n+1 c3\n"
	keenID   = "3:a_5ab_,a3m6s1d3a1"
	document = "version: 1\nsize: 2\ncages:\n- {op: +, target: 3, cells: [r1c1, r1c2]}\n- {op: /, target: 2, cells: [r2c1, r2c2]}\n"
)

func edit(text, old, replacement string) string { return strings.Replace(text, old, replacement, 1) }

// refusals pairs a file with the start of each of its faults.
var refusals = [][]string{
	{"hello there", "f:1:1: no puzzle found"},
	{rows, "f:1:1: this grid has no clues"},
	{rows + "a - 3\nb - 6\nc - 1\nd - 3\ne - 1\n", `f:5:5: every clue has "-" before its target`},
	{clues, "f:1:1: these clues have no grid"},
	{"aaa|bbb\naaa|bbb\naaa|bbb\naaa|bbb\naaa|bbb\naaa|bbb\nbbb|aaa\na=63+ b=63+", "f:7:1: the grid is not square"},
	{"aa..\n....\n....\n....\na=3+", `f:1:3: missing clue: cage "." has no clue`},
	{"aa|bb\ncc|dd\n--+--\nee|f\nee|ff\na=3+ b=7+ c=7+ d=3+ e=9+ f=9+", "f:4:5: this row has 3 cells"},
	{"aa\ncdb\ncde\n" + clues, "f:1:3: this row has 2 cells"},
	{"aabb\ncdb\ncde\n" + clues, "f:1:4: this row has 4 cells"},
	{"aab\ncdb\ncdee\n" + clues, "f:3:4: this row has 4 cells"},
	{"a a b\nc d\nc d e\n" + clues, "f:2:4: this row has 2 cells"},
	{"1 1 2 2\n3 3 4\n5 5 6 6\n5 5 6 6\n1=3+ 2=3+ 3=3+ 4=1 5=9+ 6=9+", "f:2:6: this row has 3 cells"},
	{"aab\n" + clean, "f:4:1: the grid is not square: it has 4 rows of 3 cells"},
	{"aab\n\n" + clean, "f:1:1: this looks like a row"},
	{rows + "\ncde\n" + clues, "f:5:1: this looks like a row"},
	{clean + "cde\n", "f:9:1: this looks like a row"},
	{"4\n" + clean, "f:1:1: this line gives the size as 4"},
	{"3 6\n" + clean, "f:1:1: this line promises 6 cages"},
	{clean + "A=4+", "f:9:1: repeated clue"},
	{clean + "a 4 &", "f:9:5: unknown operator"},
	{clean + "z=", "f:9:3: the clue for \"z\" has no target"},
	{clean + "12+", "f:9:1: this clue has no label"},
	{clues + rows + "a=4+", "f:9:1: repeated clue"},
	{edit(clean, "aab", "aAb"), `f:1:2: missing clue: cage "A"`},
	{"Ab AB\nAb AB\nab=3+", "f:1:1: missing clue", "f:1:4: missing clue", "f:3:1: the clue for \"ab\" is unused"},
	{edit(clean, "3+", "3.5+"), "f:4:3: the target in the clue for \"a\" is not a whole number"},
	{edit(clean, "3+", "1.000*"), "f:4:3: the target in the clue for \"a\" is not a whole number"},
	{edit(clean, "3+", "1 2+"), "f:4:3: the target in the clue for \"a\" is not one number"},
	{edit(clean, "3+", "1e3+"), "f:4:3: the target in the clue for \"a\" is not one number"},
	{edit(clean, "3+", "3+*"), "f:4:5: the clue for \"a\" has two operators"},
	{edit(clean, "3+", "+3*"), "f:4:5: the clue for \"a\" has two operators"},
	{edit(clean, "3+", "-3+"), "f:4:1: cage \"a\" has a negative target"},
	{edit(clean, "3+", "3 pow"), "f:4:5: unknown operator \"pow\""},
	{edit(clean, "a=3+", "a 3 pow"), "f:4:5: unknown operator \"pow\""},
	{edit(clean, "3+", "3+ top left"), "f:4:6: unexpected \"top left\""},
	{edit(clean, "3+", "9223372036854775808+"), "f:4:3: the target"},
	{edit(clean, "d=3/", "d:3"), `f:7:3: the ":" in this clue could mean division`},
	{rows + "a+3 b*6 c=1 d/3 e=1", `f:4:9: "=" gives the value of one cell`},
	{rows + "a=3& b=6* c=- d=3/ z=1", "f:3:3: missing clue", "f:4:4: unknown operator", "f:4:13: the clue for \"c\" has no target", "f:4:20: the clue for \"z\" is unused"},
	{"aab\ncdb\ncd7\n" + edit(clues, "e=1=\n", ""), `f:3:3: "7" has no clue`},
	{"112\n342\n345\n1=3+ 2=6* 3=1- 5=1", `f:2:2: missing clue: cage "4"`},
	{"a\x1b\na\x1b\na=3+", `f:1:2: the label "\x1b" has a character that cannot be printed`},
	{"values: 0..3\n" + clean, "f:1:1: a 3×3 grid takes 3 values"},
	{strings.Repeat(strings.Repeat("a", 26)+"\n", 26) + "a=5+", "f:1:1: the grid has 26 rows, above the limit of 25"},

	{edit(list, "+1 c3\n", ""), "f:1:1: no cage covers r3c3"},
	{edit(list, "c3", "c2"), "f:1:1: no cage covers r3c3", "f:5:1: cell r2c3 is in two cages"},
	{list + "+1 c3", "f:6:1: cell r3c3 is in two cages"},
	{edit(list, "c3", "z3"), `f:5:4: the cell "z3" is outside the 3×3 grid`},
	{edit(list, "c3", "(3,3)"), "f:5:4: the cell \"(3,3)\" is not written in the same way"},
	{edit(list, "+3", "&3"), `f:1:1: "&" is neither an operator nor a cell`},
	{edit(list, "*6", "pow 6"), `f:2:1: "pow" is neither an operator nor a cell`},
	{edit(list, "*6", "*"), "f:2:1: this cage has no target"},
	{edit(list, "*6", "=6"), `f:2:1: "=" gives the value of one cell`},
	{list + "+4", "f:6:1: this cage has no cells"},
	{"4\n" + list, "f:1:1: no cage covers r1c4"},
	{"26\n" + list, "f:1:1: the grid's size is 26"},

	{edit(keenID, "_5", "_4"), "f:1:9: the Keen ID has too few walls"},
	{edit(keenID, "_5", "_99999999999999999999"), "f:1:4: the Keen ID has too many walls"},
	{edit(keenID, "a1", ""), "f:1:18: the Keen ID has 5 cages, but clues for only 4"},
	{keenID + "a1", "f:1:20: the Keen ID has more clues"},
	{edit(keenID, "m6", "q6"), "f:1:12: cannot read the clue"},
	{"3:a_5ab_", "f:1:9: the Keen ID has no clues"},
	{"99" + keenID, "f:1:1: the grid's size is 993"},
	{"6dn#123456789", "f:1:4: this is a random seed"},

	{edit(document, "version: 1", "version: 2"), `f:1:10: unknown version "2"`},
	{edit(document, "size: 2", "size: two"), "f:2:7: the size must be a whole number"},
	{edit(document, "size: 2", "size: 2\nsize: 2\ngivens: 1"), `f:3:1: the field "size" is repeated`, `f:4:1: unknown field "givens"`},
	{edit(document, "op: +", "op: pow"), `f:4:8: unknown operator "pow"`},
	{edit(document, "op: +", "op: *"), "f:4:9: not valid YAML"},
	{edit(document, "target: 3", "target: 3.5"), "f:4:19: the target must be a whole number"},
	{edit(document, "target: 3, ", ""), `f:4:3: this cage has no "target" field`},
	{edit(document, "r1c2", "top"), "f:4:36: cannot read this as a cell"},
	{edit(document, "r1c2", "r1c3"), `f:4:36: the cell "r1c3" is outside`},
	{`{"version":1,"size":2}`, `f:1:1: the puzzle has no "cages" field`},
	{`{"version":1,"cages":[`, "f:1:23: not valid JSON"},
	{"version: 1\ncages: " + strings.Repeat("[", 30) + strings.Repeat("]", 30), "f:2:27: the document is nested deeper"},
	{"version: 1\ncages: " + strings.Repeat("[", 20_000), "f:2:1: the document is nested deeper"},
	{"version: &a 1\ncages: [" + strings.Repeat("*a,", 1001) + "]", "f:2:3009: the document has more than the limit of 1000 aliases"},
	{"version: 1\ncages: &a [*a]", "f:2:8: expected a cage here"},
	{"version: 1\ncages: [" + strings.Repeat("1,", 60_000) + "]", "f:1:1: the document has more than the limit of 50000 values"},

	{rows + strings.Repeat("a", formats.MaxLineBytes+1) + "\n" + clues, "f:4:1: the line is longer than the limit"},
	{rows + strings.Repeat("a=3+\n", 30_000), "f:1:1: the puzzle is larger than the limit"},
}

func TestRefusals(t *testing.T) {
	for _, c := range refusals {
		text, want := c[0], c[1:]
		t.Run(want[0], func(t *testing.T) {
			// A bad puzzle must not cost the batch its next one.
			puzzles, errs := readAll(text+"\n---\n"+clean, cages.Options{})
			if len(puzzles) != 1 || len(errs) != 1 {
				t.Fatalf("got %d puzzles and %q", len(puzzles), errs)
			}
			faults, _ := errors.AsType[formats.Faults](errs[0])
			if len(faults) != len(want) {
				t.Fatalf("got %q", faults)
			}
			for i, fault := range faults {
				if !strings.HasPrefix(fault.Error(), want[i]) {
					t.Errorf("got %q, want %q", fault, want[i])
				}
			}
		})
	}
}

func TestBadPuzzleInBatchWithoutSeparators(t *testing.T) {
	line := write(t, cages.JSON, mustReadOne(t, clean))
	for _, c := range [][2]string{
		{clean, edit(clean, "b=6*\n", "")},
		{clean, edit(clean, "cdb", "cd")},
		{clean, edit(clean, "cde\n", "")},
		{clean, clean + "a=4+\n"},
		{clean, edit(clean, "e=1=", "e=")},
		{clues + rows, edit(clues, "b=6*\n", "") + rows},
		{"3\n" + list, "3\n" + edit(list, "+1 c3\n", "")},
		{keenID + "\n", keenID[2:] + "\n"},
		{keenID + "\n", keenID[:12] + "\n"},
		{line, line[:50] + "\n"},
	} {
		good, bad := c[0], c[1]
		if puzzles, errs := readAll(good+bad+good, cages.Options{}); len(puzzles) != 2 || len(errs) != 1 {
			t.Errorf("%s: got %d puzzles and %q", bad, len(puzzles), errs)
		}
	}
}

// endless repeats its text for ever.
type endless struct {
	text string
	at   int
}

func (e *endless) Read(p []byte) (int, error) {
	n := 0
	for n < len(p) {
		copied := copy(p[n:], e.text[e.at:])
		n, e.at = n+copied, (e.at+copied)%len(e.text)
	}
	return n, nil
}

func TestEndlessInputIsRefused(t *testing.T) {
	for _, text := range []string{"\x00", strings.Repeat("a", 1000), strings.Repeat("a=1+ ", 200) + "\n", strings.Repeat(" ", 1000) + "\n"} {
		errs := 0
		for _, err := range cages.Read(&endless{text: text}, "f", cages.Options{}) {
			if errs++; err == nil || errs > 2 {
				t.Fatalf("%.20q: result %d is %v", text, errs, err)
			}
		}
	}
}

// waiting stands for a pipe on which nothing more has been typed.
type waiting struct{ t *testing.T }

func (w waiting) Read([]byte) (int, error) {
	w.t.Error("read beyond the puzzle")
	return 0, io.EOF
}

func TestReadDoesNotWait(t *testing.T) {
	line := write(t, cages.JSON, mustReadOne(t, clean))
	for _, text := range []string{clean + "---\n", clues + rows + "---\r", list + "---\n", document + "---\n", keenID + "\n", line} {
		for _, err := range cages.Read(io.MultiReader(strings.NewReader(text), waiting{t}), "f", cages.Options{}) {
			if err != nil {
				t.Error(err)
			}
			break
		}
	}
}
