package variants

import (
	"errors"
	"fmt"
	"net/url"
	"strings"
	"testing"

	"github.com/cpsolve/cpsolve/formats"
)

// packedPuzzle is a 4×4 with a given, anti-king and a thermometer.
const packedPuzzle = "N4IgzglgXgpiBcAWANCALhNAbO8QFEA7AEzAH4ACREVAcwCcJiEBtF0ANwEMsBXXAIx0IHGIQRp6/AL7Jgs+XOkBdZOwUalq9Ut3ztiwxuWqQXQhgDWEQrQlSYqNAAsY9ALYB7dzDRvWoFg2MGCsLCAASgIAwgBMNJGxcSAmKtJAA==="

var codeSyntaxes = []Syntax{
	{"given", Single, 1, 1, false, ""},
	{"candidates", Single, 1, 16, false, ""},
	{"positive-diagonal", Whole, 0, 0, false, "diagonal+"},
	{"negative-diagonal", Whole, 0, 0, false, "diagonal-"},
	{"anti-king", Whole, 0, 0, false, "antiking"},
	{"non-consecutive", Whole, 0, 0, false, "nonconsecutive"},
	{"odd", Single, 0, 0, false, "odd"},
	{"white-dot", Pair, 0, 1, false, "difference"},
	{"black-dot", Pair, 0, 1, false, "ratio"},
	{"x", Pair, 0, 0, false, ""},
	{"v", Pair, 0, 0, false, ""},
	{"all-white-dots", Whole, 0, 16, false, ""},
	{"all-black-dots", Whole, 0, 16, false, ""},
	{"all-xv", Whole, 0, 2, false, ""},
	{"quadruple", Corner, 1, 4, false, "quadruple"},
	{"clone", Copy, 0, 0, false, "clone"},
	{"cage", Group, 0, 1, false, "killercage"},
	{"thermometer", Line, 0, 0, false, "thermometer"},
	{"whisper", Line, 0, 1, false, "whispers"},
	{"arrow", Arrow, 0, 0, false, "arrow"},
	{"little-killer", Diagonal, 1, 1, false, "littlekillersum"},
	{"sandwich", Outside, 1, 1, false, "sandwichsum"},
	{"of-a-plug-in", Line, 0, 0, false, "lockout"},
}

// summary gives the layout, the clues and the notes, with cells as row and column, or else the faults.
func summary(p Puzzle, err error) string {
	if err != nil {
		return err.Error()
	}
	text := fmt.Sprintf("%dx%d", p.BoxRows, p.BoxColumns)
	if p.Regions != nil {
		text = fmt.Sprint(p.Regions)
	}
	for _, clue := range p.Clues {
		text += "; " + clue.Rule
		for _, cell := range clue.Head {
			text += fmt.Sprintf(" (%d%d)", cell.Row+1, cell.Column+1)
		}
		for _, cell := range clue.Cells {
			text += fmt.Sprintf(" %d%d", cell.Row+1, cell.Column+1)
		}
		for _, n := range clue.Numbers {
			text += fmt.Sprint(" =", n)
		}
	}
	for _, note := range p.Notes {
		text += map[bool]string{false: "; note: ", true: "; unsure: "}[note.Unsure] + note.Text
	}
	return text
}

// expectSummary compares the whole text, or its start if want ends in an ellipsis.
func expectSummary(t *testing.T, input, got, want string) {
	t.Helper()
	if start, cut := strings.CutSuffix(want, "…"); got != want && (!cut || !strings.HasPrefix(got, start)) {
		t.Errorf("%s\ngot  %s\nwant %s", input, got, want)
	}
}

func codeCases() map[string]string {
	const linked = "2x2; given 11 =1; anti-king; thermometer 12 22"
	const fPuzzles = "https://www.f-puzzles.com/?load="
	return map[string]string{
		packedPuzzle:            linked,
		fPuzzles + packedPuzzle: linked,
		"  <" + fPuzzles + packedPuzzle + "> # mine":                                           linked,
		"f-puzzles.com/?load=" + url.QueryEscape(packedPuzzle):                                 linked,
		fPuzzles + url.QueryEscape(url.QueryEscape(packedPuzzle)):                              linked,
		fPuzzles + strings.ReplaceAll(packedPuzzle, "+", " "):                                  linked,
		"fpuz" + strings.ReplaceAll(packedPuzzle, "/", "-"):                                    linked,
		"https://sudokupad.app/fpuzzles" + packedPuzzle + "?setting=1":                         linked,
		"https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuzzles" + packedPuzzle + "&a=b": linked,

		packedPuzzle + " " + packedPuzzle:                    linked + "; unsure: the text after the link…",
		fPuzzles + packedPuzzle[:60]:                         "1:1: the link is damaged or cut short",
		fPuzzles:                                             "1:1: the link is damaged or cut short",
		"https://sudokupad.app/abc123":                       "1:1: this is a short link…",
		"https://f-puzzles.com/?id=abc123":                   "1:1: this is a short link…",
		"https://sudokupad.app/scl" + packedPuzzle:           "1:1: this link is in SudokuPad's own format, scl…",
		"https://sudokupad.app/?puzzleid=ctc" + packedPuzzle: "1:1: this link is in SudokuPad's own format, ctc…",

		"2x2::k:768:768:1793:0:0:0:1793:" + strings.Repeat("0:", 9): "2x2; cage 11 12 =3; cage 13 23 =7",
		"2x2:d:k:768:768" + strings.Repeat(":0", 14):                "2x2; positive-diagonal; negative-diagonal; cage 11 12 =3",
		"2x2::k:768:1024" + strings.Repeat(":0", 14):                "1:12: the Killer string gives one cage the sums 3 and 4",
		"2x2::k:768:x" + strings.Repeat(":0", 14):                   `1:12: "x" has no place in a Killer string`,
		"2x2:w:k:768":     `1:5: the Killer string has the unknown rule "w"`,
		"3x3::k:768:768:": "1:16: the Killer string has 2 cells, but should have 81",

		"2x2xdu:b4l3":                            "2x2; given 13 =4; given 44 =3; positive-diagonal; negative-diagonal",
		"3x2:5zi":                                "3x2; given 11 =5",
		"4j:p,l____________":                     "[0 0 0 0 1 1 1 1 2 2 2 2 3 3 3 3]…",
		"2x2k:p,aaa__baa__a__a__,3a8a4_6c9_6c4a": "2x2; cage 11 12 =3; cage 13 14 24 =8; cage 21 31 =4; cage 22 23 =6; cage 32 41 42 =9; cage 33 34 =6; cage 43 44 =4",
		"2x2k:p,aaa__baa__a__a__,p":              "1:1: the Solo ID gives the cage at r1c1 0 sums…",
		"4j:p,ab":                                "1:6: these walls of the Solo ID do not fit a 4×4 grid",
		"4j:p":                                   "1:4: this Solo ID has 1 part between commas, but should have 2",
		"2x2x:o":                                 "1:6: this part of the Solo ID has 15 cells, but should have 16",
		"5x5x:a":                                 "1:1: the grid is 25×25…",
		"3x3k#123":                               "1:1: this is a random seed…",
	}
}

func TestReadCode(t *testing.T) {
	for text, want := range codeCases() {
		if !IsCode(text) {
			t.Errorf("%s is not taken for a code", text)
		}
		expectSummary(t, text, summary(readCode(formats.Line{Number: 1, Text: text}, codeSyntaxes)), want)
	}
}

func TestOtherFormsAreNotCodes(t *testing.T) {
	for _, text := range []string{
		"", "size: 9", `{"size":4,"grid":[[1,2],[2,1]]}`, "3x3:zzzc", "2x3du:5zi", "3x3du#123", "3:a_5ab_,a3m6s1d3a1", "6x6: a title", strings.Repeat("1.0", 27),
		"https://puzz.link/p?sudoku/9/9/g1g2h3", "# https://sudokupad.app/abc123", "title: " + packedPuzzle,
	} {
		if IsCode(text) {
			t.Errorf("%q is taken for a code", text)
		}
	}
}

func FuzzReadCode(f *testing.F) {
	for text := range codeCases() {
		f.Add(text)
	}
	for fields := range fPuzzlesCases {
		f.Add(fPuzzlesJSON(4, "{}", fields))
	}
	f.Fuzz(func(t *testing.T, text string) {
		p, err := readCode(formats.Line{Text: text}, codeSyntaxes)
		if _, isFaults := errors.AsType[formats.Faults](err); !isFaults && (err != nil || p.Size < MinSize || p.Size > MaxSize) {
			t.Errorf("got size %d, %v", p.Size, err)
		}
	})
}
