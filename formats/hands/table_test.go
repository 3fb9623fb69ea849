package hands_test

import (
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/cpsolve/cpsolve/formats/hands"
)

// withNotes shows each hand after the lines of its notes, which have a "?" if they are unsure.
func withNotes(text string) string {
	var shown []string
	for hand, err := range hands.Read(strings.NewReader(text), "f") {
		for _, note := range hand.Notes {
			if shown = append(shown, fmt.Sprint(note.Position.Line)); note.Unsure {
				shown[len(shown)-1] += "?"
			}
		}
		shown = append(shown, show(hand, err))
	}
	return strings.Join(shown, " ")
}

var tables = map[string]string{
	"4 6\n3 8 => 11\n":       "[4 6] [3 8]=11",
	"numbers\n4 6\n":         "[4 6]",
	"w,x,y,z\n3,3,8,8\n":     "[3 3 8 8]",
	"target: 10\n1 9\n2 5\n": "[1 9]=10 [2 5]=10",

	"numbers,t\n4 6,10\n":          "1? [4 6]=10",
	"n1;n2;tgt\n4;6;10\n":          "1? [4 6]=10",
	"a b T\n4 6 10\n":              "1? [4 6]=10",
	"numbers,result\n4 6,10\n":     "1? [4 6]=10",
	"cards,goal,total\n4 6,2,10\n": "[4 6]=2",
	"a,b,y\n4,6,10\n":              "1? [4 6 10]",
	"a,b,answer\n4,6,10\n3,8,11\n": "1? [4 6] [3 8]",
	"numbers,Ziel\n4 6,10\n":       "1? [4 6]",
	"numbers,rate\n4 6,99%\n":      "[4 6]",
	"# a,b,target\n4,6,10\n":       "1? [4 6 10]",

	"0,1,2,3\n3,3,8,8\n":                    "1? [3 3 8 8]",
	"0,1,2,3\n":                             "[0 1 2 3]",
	",0,1,2\n0,4.0,6.0,NaN\n,,,\nNaN,NaN\n": "[4 6]",
	"Unnamed: 0,a,b\n0,4,6\n":               "[4 6]",
	"#,a,b\n1,4,6\n":                        "[4 6]",
	"numbers,target\n4 6,NaN\n":             "[4 6]",
	"4.000e+00 6E+00\n":                     "[4 6]",

	"name,numbers,remark\nfirst round,4 6,a very easy one\nGame #2,3 8,x\n": "[4 6] [3 8]",
	"name,numbers\n\"stray,4 6\nb,3 8\n":                                    "[4 6] [3 8]",

	"Hands for 24\n4 6\n":                  "1 [4 6]",
	"No division\n4 6\n":                   "1? [4 6]",
	"Hands\nby me\n4 6\n":                  "2? [4 6]",
	"id,numbers,target\nby me\n1,4 6,10\n": "2? [4 6]=10",
	"make 9\nmake 10\n4 6\n":               "1? [4 6]=10",
	"target: 10\n1 9\nmake 12\n":           "[1 9]=10 f:3:1: this target has no hand below it",
}

func TestTables(t *testing.T) {
	for text, want := range tables {
		if got := withNotes(text); got != want {
			t.Errorf("%q:\ngot  %s\nwant %s", text, got, want)
		}
	}
	if got := withNotes("\"the\nname\",numbers\n\"a \"\"b\"\"\n\nc\",\"4,6\"\nd,x\n"); !strings.HasPrefix(got, "[4 6] f:6:3: ") {
		t.Errorf("after quoted line breaks, got %s", got)
	}
}

func TestTableFiles(t *testing.T) {
	for name, want := range map[string]string{
		"hands-quoted-newline.csv": "[3 3 8 8]=24 [2 5 6 6]=17",
		"hands-short-header.csv":   "1? [2 5 6 6]=17",
	} {
		text, err := os.ReadFile("testdata/" + name)
		if got := withNotes(string(text)); err != nil || got != want {
			t.Errorf("%s: got %s, %v, want %s", name, got, err, want)
		}
	}
}

func TestAClueIsNeverDropped(t *testing.T) {
	clues := []string{"use only + and -", "target: 77", "make 77 or else 78", "7 7 7", "7,7,7", "aces count 11"}
	for text := range tables {
		random := rand.New(rand.NewPCG(1, uint64(len(text))))
		for range 50 {
			lines := strings.Split(text, "\n")
			at, clue := random.IntN(len(lines)), clues[random.IntN(len(clues))]
			changed := strings.Join(slices.Insert(lines, at, clue), "\n")
			named := slices.Contains(strings.Fields(withNotes(changed)), fmt.Sprint(at+1, "?"))
			if !named && slices.Equal(readAll(changed), readAll(text)) {
				t.Errorf("line %d is dropped from %q", at+1, changed)
				break
			}
		}
	}
}

// waiting stands for a pipe on which nothing more has been typed.
type waiting struct{ t *testing.T }

func (w waiting) Read([]byte) (int, error) {
	w.t.Error("read beyond the hand")
	return 0, io.EOF
}

func TestReadDoesNotWait(t *testing.T) {
	for _, text := range []string{"0,1,2,3\n", "a,b,target\n4,6,10\n", "\"Mine\n4 6\n"} {
		for _, err := range hands.Read(io.MultiReader(strings.NewReader(text), waiting{t}), "f") {
			if err != nil {
				t.Error(err)
			}
			break
		}
	}
}
