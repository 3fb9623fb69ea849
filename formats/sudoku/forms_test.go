package sudoku_test

import (
	"fmt"
	"io"
	"iter"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"pgregory.net/rapid"

	"github.com/cpsolve/cpsolve/formats/sudoku"
)

const (
	sample   = "6..2..14.1...8..7.9..4...28.8......3.....98...2.1..7...9......2.1..726..........."
	solution = "638297145142385976975461328781654293463729851529138764397846512814572639256913487"
)

var zeros = strings.ReplaceAll(sample, ".", "0")

func file(t testing.TB, name string) string {
	t.Helper()
	text, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// sheet writes the sample as a table, with each value in a format such as "%c.0".
func sheet(delimiter, blank, value string, indexed bool) string {
	var text string
	for row := range 9 {
		var cells []string
		if indexed {
			cells = append(cells, fmt.Sprint(row))
		}
		for _, c := range sample[9*row:][:9] {
			if cells = append(cells, blank); c != '.' {
				cells[len(cells)-1] = fmt.Sprintf(value, c)
			}
		}
		text += strings.Join(cells, delimiter) + "\n"
	}
	return text
}

// noted gives the line of each note, with a "?" if it is unsure.
func noted(puzzles iter.Seq2[sudoku.Puzzle, error]) string {
	var lines []string
	for p, err := range puzzles {
		if err != nil {
			lines = append(lines, "error")
		}
		for _, note := range p.Notes {
			if lines = append(lines, fmt.Sprint(note.Position.Line)); note.Unsure {
				lines[len(lines)-1] += "?"
			}
		}
	}
	return strings.Join(lines, " ")
}

func puzzlesOf(text string) iter.Seq2[sudoku.Puzzle, error] {
	return sudoku.Read(strings.NewReader(text), "f", sudoku.Options{})
}

// form is a file that holds the sample some number of times.
type form struct {
	text  string
	count int
	notes string
}

func forms(t testing.TB) []form {
	const header = "0,1,2,3,4,5,6,7,8\n"
	block, solved := layouts[0].write(sample, 9), layouts[0].write(solution, 9)
	var cells []string
	for i := range 81 {
		cells = append(cells, fmt.Sprint(i))
	}
	return []form{
		{sample + "\n" + sample + ":1:" + solution + "\n" + sample + " ED=1.2/1.2/1.2 easy\n", 3, ""},
		{block + "\nGrid 2\n" + layouts[5].write(sample, 9), 2, ""},
		{file(t, "long-header.csv"), 1, "1"},
		{file(t, "hodoku-plus.txt"), 1, "1"},
		{file(t, "candidates.sdx"), 1, "1 1"},
		{file(t, "solo-id.txt"), 1, ""},
		{file(t, "state.sdk"), 1, "11"},
		{file(t, "qqwing-one-line.txt"), 2, "2 3"},
		{file(t, "qqwing-compact.txt"), 2, "11 21"},
		{file(t, "qqwing-readable.txt"), 2, "13 25"},
		{file(t, "qqwing-csv.txt"), 2, "1 4"},

		{"," + header + sheet(",", "", "%c.0", true), 1, ""},
		{"Unnamed: 0," + header + sheet(",", "", "%c.0", true), 1, ""},
		{header + sheet(",", "NaN", "%c.0", false), 1, "1"},
		{strings.Repeat(header+sheet(",", "0", "%c", false), 2), 2, "1"},
		{"1,2,3,4,5,6,7,8,9\n" + sheet(",", "", "%c", false), 1, "1?"},
		{"Mine\nA,B,C,D,E,F,G,H,I\n" + sheet(",", `""`, `"%c"`, false), 1, "2"},
		{`"","V1","V2","V3","V4","V5","V6","V7","V8","V9"` + "\n" + sheet(",", "NA", "%c", true), 1, "1"},
		{`"` + strings.TrimSuffix(strings.ReplaceAll(sheet(",", "", "%c", false), "\n", "\"\n\""), `"`), 1, ""},
		{sheet(",", "·", "%c", false), 1, ""},
		{"puzzle,id\n" + zeros + ".0,1\n", 1, "1"},
		{sheet(";", "", "%c,0", false), 1, ""},
		{sheet("\t", "nan", "%c.00", false), 1, ""},
		{sheet(" ", "0.000e+00", "%c.000e+00", false), 1, ""},
		{"[" + sheet(" ", "0.", "%c.", false) + "]\n", 1, ""},
		{"," + strings.Join(cells, ",") + "\n7," + strings.Join(strings.Split(zeros, ""), ",") + "\n", 1, "1"},

		{"solution,puzzle\n" + solution + "," + sample + "\n,\n", 1, "1"},
		{solution + "," + sample + "\n", 1, ""},
		{"\"my\nname\",quiz\n\"a\n\nb\"," + sample + "\nNo #3,\"" + block + "\"\n", 2, "1"},
		{"puzzle,mystery\n" + strings.Repeat(sample+",x7\n", 500), 500, "1?"},
		{"Sudoku, by Susan\n" + sheet(",", "0", "%c", false), 1, ""},
		{"\"A stray mark\n" + sample + "\n", 1, ""},

		{"#ARuud\n#LEasy\n[Puzzle]\n" + block + "[PencilMarks]\n" + strings.Repeat(",,12,,,,,,\n", 9) + "[Puzzle]\n" + block, 2, "13"},
		{block + "\nSolution:\n" + solved, 1, "12"},
		{":0100:3:" + sample + ":312 412:315::\n", 1, "1?"},
		{strings.Replace(file(t, "candidates.sdx"), "3578", "78", 1), 1, "1 1?"},
		{strings.ReplaceAll(file(t, "candidates.sdx"), "\n", " ") + "\n", 1, "1 1"},
		{"3x3:" + zeros + "\n", 1, "1?"},
		{`{"puzzle": "` + sample + `", "solution": "` + solution + `"}` + "\n", 1, ""},

		{block + "Thanks\nand goodbye\n", 1, "10? 11?"},
		{strings.Repeat(sample+"\nRating 3\n", 2), 2, "4?"},
		{"Mine\nby me\n" + block, 1, "2?"},
		{"Knights may not touch\n" + block, 1, "1?"},
		{sample + " thermo r1c1 r1c2\n", 1, "1?"},
		{sample + " " + sample + "\n", 1, "1?"},
		{strings.Repeat(sample+" Golden Nugget\n", 3), 3, "1?"},
	}
}

func TestForms(t *testing.T) {
	for _, f := range forms(t) {
		expect(t, f.text, slices.Repeat([]string{sample}, f.count)...)
		if got := noted(puzzlesOf(f.text)); got != f.notes {
			t.Errorf("%s\ngot notes %q, want %q", f.text, got, f.notes)
		}
	}
}

func TestSpreadsheetFiles(t *testing.T) {
	floats := file(t, "sudoku-floats.csv")
	expect(t, floats, read(strings.ReplaceAll(floats, ".0", ""), 0)...)
	expect(t, file(t, "sudoku-nan.csv"), "53..7....6..195.....8....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79")
	expect(t, file(t, "sudoku-pandas-header-empty-row.csv"), "53..7....6..195....98....6.8...6...3.........7...2...6.6....28....419..5....8..79")
	if got := noted(puzzlesOf(file(t, "thermo-below.txt"))); got != "5?" {
		t.Errorf("got notes %q", got)
	}
}

func TestWhatIsNoHeaderOrSolution(t *testing.T) {
	expect(t, "0,1,2,3\n4,0,0,0\n0,0,0,0\n0,0,0,0\n", ".1234...........")
	expect(t, strings.Repeat("1,2,3,4\n3,,,\n,,,1\n,,2,\n", 2), "12343......1..2.", "12343......1..2.")
	wrong := solution[:79] + "78"
	expect(t, sample+"\n"+wrong, sample, wrong)
	expect(t, nine+"\n"+solution+"\n"+solution, nine, solution, solution)
	expect(t, sample+"\nPuzzle 2\n"+solution, sample, solution)
}

func TestSoloSizes(t *testing.T) {
	expect(t, "2x2:a1a2h3a4a", ".1.2........3.4.")
	expect(t, "2x3du:1a2_3d6a2c3f6c6a1d4_5a6", "1.23....6.2...3......6...6.1....45.6")
	expect(t, "4x4:16_1zzzzzzzzzs10", "G1"+strings.Repeat(".", 253)+"A")
	expect(t, "5x5:25"+strings.Repeat("z", 24), "P"+strings.Repeat(".", 624))
}

func TestRefusedForTheTrueCause(t *testing.T) {
	for text, cause := range map[string]string{
		"3x3x:c4b7_5e9":                                    "not of a plain one",
		"6j:d1f6_3a,_a_aa":                                 "not of a plain one",
		"3x3k:zzzc,a__,12a":                                "not of a plain one",
		"3x3du#12345":                                      "a random seed",
		"3x2:5c1e2c6_3d4_6c1e6c5":                          "boxes 3 tall and 2 wide",
		"3x4:zzzzzn":                                       "a 12×12 grid",
		"3x3:zz1":                                          "has 53 cells, but should have 81",
		"3:a_5ab_,a3m6s1d3a1":                              "Keen",
		"3x3::k:" + strings.Repeat("2304:", 81):            "a Killer Sudoku",
		":0000:x:" + sample[1:] + ":::":                    "HoDoKu's has 80 cells",
		strings.Repeat("123456789", 81):                    "pencil marks",
		"https://puzz.link/p?sudoku/9/9/g1g2h3":            "a link",
		`{"board": [[5, 3, 0], [6, 0, 0]]}`:                "JSON",
		"<sudoku>\n1 2 3 4 5\n</sudoku>":                   "XML",
		"quizzes,solutions\n" + zeros[1:] + "," + solution: "f:2:80: this line has 80 cells",
		zeros[1:] + "," + solution:                         "this field has 80 cells",
		"puzzle,id\n6.002E+80,1":                           "rounded",
		strings.Replace(sheet(",", "", "%c", false), "8", "8.5", 1):  `f:2:6: "8.5" is not a value`,
		strings.Replace(sheet(",", "", "%c", false), "8", "#N/A", 1): `f:2:6: "#N/A" is not a value`,
	} {
		if got := read(text, 0); len(got) != 1 || !strings.Contains(got[0], cause) {
			t.Errorf("%s\ngot %q, want %q", text, got, cause)
		}
	}
}

func TestAPlayersEntriesAreProgress(t *testing.T) {
	for name, want := range map[string]string{
		"state.sdk":       solution[:9] + sample[9:],
		"candidates.sdx":  "63" + sample[2:],
		"hodoku-plus.txt": solution[:20] + sample[20:],
	} {
		if got := shown(sudoku.ReadPartial(strings.NewReader(file(t, name)), "f", 9, nil)); !slices.Equal(got, []string{want}) {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
}

func TestAClueIsNeverDropped(t *testing.T) {
	all := slices.DeleteFunc(forms(t), func(f form) bool { return f.count > 3 || strings.Contains(f.text, "\"my\n") })
	clues := []string{"thermo r2c1 r2c2 r2c3", "r1c2=5", "cage 12: a1 a2", "a1 < b1", "Both diagonals hold 1 to 9", "3x3x:zzzc", "..3......", nine}
	rapid.Check(t, func(t *rapid.T) {
		for _, f := range all {
			lines := strings.Split(f.text, "\n")
			at := rapid.IntRange(0, len(lines)-1).Draw(t, "at")
			text := strings.Join(slices.Insert(lines, at, rapid.SampledFrom(clues).Draw(t, "clue")), "\n")
			named := slices.Contains(strings.Fields(noted(puzzlesOf(text))), fmt.Sprint(at+1, "?"))
			if !named && slices.Equal(read(text, 0), read(f.text, 0)) {
				t.Fatalf("line %d is dropped from\n%s", at+1, text)
			}
		}
	})
}

func TestNoFormWaits(t *testing.T) {
	for _, f := range forms(t) {
		count := 0
		for _, err := range sudoku.Read(io.MultiReader(strings.NewReader(f.text), waiting{t}), "f", sudoku.Options{}) {
			if count++; err != nil || count == f.count {
				break
			}
		}
		if count != f.count {
			t.Errorf("%s\ngot %d puzzles", f.text, count)
		}
	}
}

func TestLinesThatArriveLate(t *testing.T) {
	slowly := func(text string) []string {
		return shown(sudoku.Read(iotest.OneByteReader(strings.NewReader(text)), "f", sudoku.Options{}))
	}
	for _, name := range []string{"qqwing-one-line.txt", "qqwing-compact.txt", "qqwing-readable.txt", "qqwing-csv.txt"} {
		if got := slowly(file(t, name)); !slices.Equal(got, []string{sample, sample}) {
			t.Errorf("%s: got %q", name, got)
		}
	}
	if got := slowly(file(t, "thermo-below.txt")); len(got) != 2 || !strings.HasPrefix(got[1], "f:5:1: line 5 was not used") {
		t.Errorf("got %q", got)
	}
}

func TestLongFilesHaveFewNotes(t *testing.T) {
	var titled strings.Builder
	for i := range 3000 {
		fmt.Fprintf(&titled, "Puzzle %d of Sunday\n%s\n", i, sample)
	}
	if got := noted(puzzlesOf(titled.String())); got != "" {
		t.Errorf("titles got notes: %s", got)
	}
	for p, err := range puzzlesOf(sample + strings.Repeat("\nsome words", 5000)) {
		if err != nil || len(p.Notes) > 25 || !strings.Contains(fmt.Sprint(p.Notes), "to 5001") {
			t.Errorf("got %v", p.Notes)
		}
	}
}
