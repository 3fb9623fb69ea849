package formats_test

import (
	"cmp"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/cpsolve/cpsolve/formats/cages"
	"github.com/cpsolve/cpsolve/formats/hands"
	"github.com/cpsolve/cpsolve/formats/sudoku"
)

// The pages show one KenKen, one hand and a Sudoku of each of two sizes, in every form.
func TestTheManualsExamplesRead(t *testing.T) {
	for _, name := range []string{"formats.md", "formats-sudoku.md", "formats-hands.md"} {
		t.Run(name, func(t *testing.T) { checkExamples(t, "../docs/"+name) })
	}
}

func checkExamples(t *testing.T, path string) {
	page, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	pieces := strings.Split(string(page), "```")
	if len(pieces) < 3 {
		t.Fatal("the page has no examples")
	}
	for i := 1; i < len(pieces); i += 2 {
		kind, text, _ := strings.Cut(pieces[i], "\n")
		var got, want string
		switch kind = strings.TrimSpace(kind); kind {
		case "sudoku":
			got, want = asSudokuLine(t, text), "1..4......2..3..\n"
		case "hodoku":
			got, want = asSudokuLine(t, text), "6..2..14.1...8..7.9..4...28.8......3.....98...2.1..7...9......2.1..726...........\n"
		case "hands":
			got, want = firstHand(t, text), "[3 3 8 8]"
		default:
			got, want = asKeenID(t, text), "3:a_5ab_,a3m6s1d3a1\n"
		}
		if got != want {
			t.Errorf("%s: got %q, want %q", text, got, want)
		}
	}
}

func asKeenID(t *testing.T, text string) string {
	var out strings.Builder
	w, err := cages.NewWriter(&out, cages.Keen)
	if err != nil {
		t.Fatal(err)
	}
	for p, err := range cages.Read(strings.NewReader(text), "example", cages.Options{}) {
		if err == nil {
			err = w.Write(p)
		}
		if err != nil {
			t.Error(err)
		}
	}
	return out.String()
}

func asSudokuLine(t *testing.T, text string) string {
	var out strings.Builder
	for p, err := range sudoku.Read(strings.NewReader(text), "example", sudoku.Options{}) {
		if err == nil {
			err = sudoku.Write(&out, p)
		}
		if err != nil {
			t.Error(err)
		}
	}
	return out.String()
}

func firstHand(t *testing.T, text string) (first string) {
	for hand, err := range hands.Read(strings.NewReader(text), "example") {
		if err != nil || len(hand.Numbers) != 4 {
			t.Errorf("got %v, %v", hand.Numbers, err)
		}
		first = cmp.Or(first, fmt.Sprint(hand.Numbers))
	}
	return first
}
