package variants_test

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"iter"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/formats/sudoku"
	"github.com/cpsolve/cpsolve/formats/variants"
	"github.com/cpsolve/cpsolve/puzzles/variant"
)

var syntaxes = variant.Syntaxes(variant.Rules())

const head = "variant-sudoku: 1\nsize: 4\n"

// cluesOf gives each clue as its rule, head, cells and numbers.
func cluesOf(p variants.Puzzle) (clues []string) {
	for _, c := range p.Clues {
		clues = append(clues, strings.NewReplacer("{", "", "}", ";").Replace(fmt.Sprint(c.Rule, c.Head, c.Cells, c.Numbers)))
	}
	return clues
}

func first(text string) (variants.Puzzle, error) {
	for p, err := range variants.Read(strings.NewReader(text), "f", syntaxes) {
		return p, err
	}
	return variants.Puzzle{}, io.EOF
}

var accepted = map[string]string{
	"cage: R1C1,r1c2=3":                             "cage[] [0 0; 0 1;] [3]",
	"cage: [r1c1:r2c2, r4c4-r4c4]":                  "cage[] [0 0; 0 1; 1 0; 1 1;] [] cage[] [3 3;] []",
	"renban: |\n  r1c1r1c2 # a\n  r2c1 r2c2":        "renban[] [0 0; 0 1;] [] renban[] [1 0; 1 1;] []",
	"whisper: r3c3-r1c1-r1c2 ~ r4c4":                "whisper[] [2 2; 1 1; 0 0; 0 1; 3 3;] []",
	"thermometer: r1c4-r4c1":                        "thermometer[] [0 3; 1 2; 2 1; 3 0;] []",
	"arrow: r1c2 r1c1 -> r2c3":                      "arrow[0 1; 0 0;] [1 2;] []",
	"odd:\u00a0r1c1\neven:\n\u00a0-\u00a0r1c2\n```": "odd[] [0 0;] [] even[] [0 1;] []",
	"odd: r1c1 r3c3":                                "odd[] [0 0;] [] odd[] [2 2;] []",
	"quadruple: r2c2:r1c1 = 1, 2":                   "quadruple[] [0 0; 0 1; 1 0; 1 1;] [1 2]",
	"sandwich: bottom 2 = 0":                        "sandwich[4 1;] [3 1; 2 1; 1 1; 0 1;] [0]",
	"x-sum: right 1 = 3":                            "x-sum[0 4;] [0 3; 0 2; 0 1; 0 0;] [3]",
	"little-killer: r2c1 up-right = 5":              "little-killer[2 -1;] [1 0; 0 1;] [5]",
	"rules: [anti-king, all-xv = 5]":                "anti-king[] [] [] all-xv[] [] [5]",
	"anti-king: false\nall-xv: [5, 10]":             "all-xv[] [] [5 10]",
	"givens: [0001, ...., . . . ., 2.|..]":          "given[] [0 3;] [1] given[] [3 0;] [2]",
	"regions: aaab abbb cccd cddd\nx:":              "",
	"odd: &cells r1c1\nminimum: *cells":             "odd[] [0 0;] [] minimum[] [0 0;] []",
}

func TestClues(t *testing.T) {
	for text, want := range accepted {
		p, err := first(head + text)
		if got := strings.Join(cluesOf(p), " "); err != nil || got != want {
			t.Errorf("%q: got %q, %v, want %q", text, got, err, want)
		}
	}
}

var refused = map[string]string{
	"thermo: r1c1 r1c2":                        `did you mean "thermometer"`,
	"rules: [antiknight]":                      `did you mean "anti-knight"`,
	"rules: [cage]":                            "f:3:9: cage is not a rule for the whole grid",
	"x: r1c1 r1c2\nX: r2c1 r2c2":               `f:4:1: the key "x" is repeated`,
	"cage:\n  - r1c1 r1c5 = 3":                 "f:4:10: cage: cell r1c5 is outside",
	"renban: |\n  r1c1 r1c2\n  r2c1 r2c3":      "f:5:8: renban: r2c3 does not touch r2c1",
	"arrow: r1c1 -> r3c3":                      "does not touch",
	"renban:\n  r1c1 r1c2\n  r2c1 r2c2":        "YAML joins these lines",
	"renban:\n  - r1c1 r1c2\n   - r2c1 r2c2":   "cannot read",
	"cage: [r1c1, r1c2 = 3]":                   "the commas make this cell a clue",
	"cage: r1c1-r2c3":                          "not in one row, column or diagonal",
	"cage: r1c1 r1c1":                          "listed twice",
	"sum: r1c1 r1c2":                           "1 number, not 0",
	"given: r1c1 = 5":                          "5 is outside the limits of 1 to 4",
	"v: r1c1 r2c2":                             "share a side",
	"little-killer: r2c2 up-left = 3":          "from edge to edge",
	"sandwich: left 5 = 3":                     "are 1 to 4",
	"anti-king:":                               "true or false",
	"boxes: 2x3":                               "do not have 4 cells",
	"regions: aaaa abbb cccd cddd":             "has 5 cells, not 4",
	"givens: |\n  ....\n  ...\n  ....\n  ....": "f:5:3: this row has 3 cells",
	"cage: &a [*a]":                            "expected a line of text",
	"odd: [&a " + strings.Repeat("r1c1", 999) + strings.Repeat(", *a", 999) + "]": "longer than the limit",
}

func TestFaults(t *testing.T) {
	for text, want := range refused {
		if _, err := first(head + text); err == nil || !strings.Contains(formats.Describe(err), want) {
			t.Errorf("%.60q: got %v, want %q", text, err, want)
		}
	}
	if _, err := first("variant-sudoku: 2\nnew: true"); err == nil || !strings.Contains(err.Error(), `unknown version "2"`) {
		t.Errorf("got %v", err)
	}
}

func TestMixedFile(t *testing.T) {
	const classic, solo = "1..4......2..3..\n", "2x2x:1b4l\n"
	text := classic + solo + "# a remark\n" + classic + "Sunday\n" + solo + "Monday: https://f-puzzles.com/?id=1\n" + classic +
		"anti-king: true\n" + head + "---\n" + "{\"size\": 4,\n\"variant-sudoku\": 1}\n" + classic + "size: 4\nanti-king: true\n"
	want := []string{"classic 1", "variant 2", "classic 4", "variant 6 Sunday", "bad 7", "classic 8", "variant 9", "variant 13", "classic 15", "bad 16"}
	describe := func(kind string) func(variants.Puzzle) string {
		return func(p variants.Puzzle) string {
			return strings.TrimSpace(fmt.Sprint(kind, " ", p.Start.Line, " ", p.Title))
		}
	}
	other := func(r io.Reader, name string) iter.Seq2[string, error] {
		return func(yield func(string, error) bool) {
			for p, err := range sudoku.Read(r, name, sudoku.Options{Size: 4}) {
				if !yield(describe("classic")(variants.FromSudoku(p)), err) {
					return
				}
			}
		}
	}
	var got []string
	for p, err := range variants.ReadMixed(strings.NewReader(text), "f", syntaxes, describe("variant"), other) {
		if err != nil {
			p = "bad " + strings.Fields(p)[1]
		}
		got = append(got, p)
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	for _, whole := range []string{classic, "title: a\n" + classic, solo, head + "---\n", `{"variant-sudoku":1,"size":4}` + "\n"} {
		rest := &tripwire{}
		for _, err := range variants.ReadMixed(io.MultiReader(iotest.OneByteReader(strings.NewReader(whole)), rest), "f", syntaxes, describe(""), other) {
			if err != nil || rest.read {
				t.Errorf("%q: got %v, and waited for more: %v", whole, err, rest.read)
			}
			break
		}
	}
}

func TestMissingVersion(t *testing.T) {
	const givens = "givens: |\n  1..4\n  ....\n  ..2.\n  .3..\n"
	classic := func(r io.Reader, name string) iter.Seq2[variants.Puzzle, error] {
		return func(yield func(variants.Puzzle, error) bool) {
			for p, err := range sudoku.Read(r, name, sudoku.Options{}) {
				if !yield(variants.FromSudoku(p), err) {
					return
				}
			}
		}
	}
	const fault, note = `f:1:1: the key "variant-sudoku" is missing`, `begins with "variant-sudoku: 1"`
	for text, want := range map[string]string{
		"size: 4\n" + givens + "thermometer:\n  - r1c2 r1c3\n":    fault,
		"arrow:\n  - r4c1 -> r3c2 r3c3\n" + givens + "size: 4\n":  fault,
		"size: 4\nanti-king: true\n\n# the end\n":                 fault,
		`{"size":4,"givens":"1..4......2..3..","anti-king":true}`: fault,
		"size: 4\n" + givens + "anti-king: true\n":                fault,
		"size: 4\nrules: [anti-king]\n" + givens:                  fault,
		// These state no rule that a variant has.
		"size: 4\n" + givens: note,
		"size: 4\nrules: the usual, with no twist\n" + givens: note,
	} {
		var got []string
		for p, err := range variants.ReadMixed(strings.NewReader(text), "f", syntaxes, func(p variants.Puzzle) variants.Puzzle { return p }, classic) {
			got = append(got, fmt.Sprint(err, p.Notes))
		}
		if len(got) != 1 || !strings.Contains(got[0], want) {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestBracketsInQuotesCloseNothing(t *testing.T) {
	p, err := first("{variant-sudoku: 1, title: 'a }',\n size: 4}\n")
	if err != nil || p.Title != "a }" {
		t.Errorf("got %q, %v", p.Title, err)
	}
}

type tripwire struct{ read bool }

func (w *tripwire) Read([]byte) (int, error) {
	w.read = true
	return 0, io.EOF
}

func TestTheManualHasEveryRule(t *testing.T) {
	page, err := os.ReadFile("../../docs/variants.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, s := range syntaxes {
		_, rest, _ := strings.Cut(string(page), "| `"+s.Name+": ")
		value, _, _ := strings.Cut(rest, "`")
		if p, err := first("variant-sudoku: 1\nsize: 9\n" + s.Name + ": " + value); err != nil || len(p.Clues) == 0 {
			t.Errorf("%s: got %d clues, %v", s.Name, len(p.Clues), err)
		}
	}
}

// FuzzRead checks that what is read is written and read back the same.
func FuzzRead(f *testing.F) {
	for _, cases := range []map[string]string{accepted, refused} {
		for text := range cases {
			f.Add(head + text[:min(len(text), 100)])
		}
	}
	f.Add(`{"variant-sudoku":1,"title":"a: \"b\" #c","size":6,"boxes":"3x2","clone":["r1c1 -> r2c2"],"given":["r1c1 = 1","r1c1 = 2"]}`)
	essence := func(p variants.Puzzle) string {
		return fmt.Sprint(p.Title, p.Size, p.BoxRows, p.BoxColumns, p.Regions, slices.Sorted(slices.Values(cluesOf(p))))
	}
	f.Fuzz(func(t *testing.T, text string) {
		for p, err := range variants.Read(strings.NewReader(text), "f", syntaxes) {
			if err != nil {
				if _, ok := errors.AsType[formats.Faults](err); !ok {
					t.Fatalf("%v has no place", err)
				}
				continue
			}
			for _, write := range []func(io.Writer, variants.Puzzle, []variants.Syntax) error{variants.WriteYAML, variants.WriteJSON} {
				var out bytes.Buffer
				if err := write(&out, p, syntaxes); err != nil {
					t.Fatal(err)
				}
				if again, err := first(out.String()); err != nil || essence(again) != essence(p) {
					t.Fatalf("%s: got %s, %v, want %s", &out, essence(again), err, essence(p))
				}
			}
		}
	})
}

func TestABadClassicPuzzleConverts(t *testing.T) {
	if err := variants.FromSudoku(sudoku.Puzzle{}).Validate(syntaxes); err == nil || !strings.Contains(err.Error(), "size is 0") {
		t.Errorf("got %v", err)
	}
}
