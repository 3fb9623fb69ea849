package cages_test

import (
	"strings"
	"testing"

	"github.com/cpsolve/cpsolve/formats/cages"
)

const (
	twoRows     = "3+[r1c1 r1c2] 3+[r2c1 r2c2]"
	threeGivens = "2=[r1c1] 3=[r1c2] 2-[r1c3 r2c3] 3*[r2c1 r3c1] 3+[r2c2 r3c2] 2=[r3c3]"
	smallKiller = "3+[r1c1 r1c2] 4+[r1c3 r2c3] 6+[r1c4 r2c4] 5+[r2c1 r3c1] 5+[r2c2 r3c2] 7+[r3c3 r3c4] 7+[r4c1 r4c2] 2=[r4c3] 1=[r4c4]"
)

// outcome gives the meaning of each puzzle, and then the errors, one a line.
func outcome(text string, options cages.Options) string {
	var parts []string
	puzzles, errs := readAll(text, options)
	for _, p := range puzzles {
		parts = append(parts, meaning(p))
	}
	for _, err := range errs {
		parts = append(parts, err.Error())
	}
	return strings.Join(parts, "\n")
}

// expect checks an outcome: all of a puzzle, or the start of an error.
func expect(t *testing.T, text string, options cages.Options, want string) {
	t.Helper()
	if got := outcome(text, options); got != want && (!strings.HasPrefix(want, "f:") || !strings.HasPrefix(got, want)) {
		t.Errorf("%s\ngot  %s\nwant %s", text, got, want)
	}
}

func TestCases(t *testing.T) {
	usual := meaning(mustReadOne(t, clean))
	for name, want := range map[string]string{
		"commented-answers.txt": usual + "\n" + usual,
		"dropped-line.kk":       "f:4:1: cell r1c1 is in two cages",
		"con-operator.kk":       threeGivens,
		"bare-given-first.txt":  threeGivens,
		"clues-in-grid.txt":     threeGivens,
		"killer-two-grids.txt":  smallKiller,
		"line.yaml":             "f:5:44: not valid YAML",
		"line3.json":            "f:5:3: not valid JSON",
		"slash.yaml":            "1=[r1c1]",
		"merge.yaml":            twoRows,
		"sq.yaml":               "1=[r1c1]",
	} {
		expect(t, fileText(t, testdata+"cases/"+name), cages.Options{Sums: strings.HasPrefix(name, "killer")}, want)
	}
}

func TestSpellingsOfAGiven(t *testing.T) {
	text := fileText(t, testdata+"cases/con-operator.kk")
	for word := range strings.FieldsSeq("con CON const constant eq equal val value none id given = ! . _") {
		expect(t, strings.ReplaceAll(text, "con", word), cages.Options{}, threeGivens)
	}
	expect(t, strings.ReplaceAll(text, "con", "pow"), cages.Options{}, `f:2:1: "pow" is neither an operator nor a cell`)
	expect(t, "+3 a1 b1\n+3 a2 b2\nodd 1 a1", cages.Options{}, `f:3:1: "odd" is neither an operator nor a cell`)
	expect(t, "+3 a1 b1\n+3 a2 b2\n=1 a1\n=2 b1", cages.Options{}, "f:3:1: cell r1c1 is in two cages")
	if got := outcome("odd 1 1\n5+ 2,3,4", cages.Options{}); !strings.Contains(got, `f:1:1: "odd" is neither`) {
		t.Errorf("got %s", got)
	}
}

func TestTwoGrids(t *testing.T) {
	const (
		sums   = "3 - 4 6\n5 5 - -\n- - 7 -\n7 - 2 1\n"
		labels = "1 1 2 3\n4 5 2 3\n4 5 6 6\n7 7 8 9\n"
		packed = "aabc\ndebc\ndeff\ngghi\n"
	)
	table := func(text, delimiter string) string { return strings.NewReplacer(" ", delimiter, "-", "").Replace(text) }
	for _, text := range []string{
		sums + labels, labels + sums, "4\n" + sums + "\n" + packed, "4x4\n" + sums + "4x4\n" + labels,
		sums + "---\n" + labels, sums + "=======\n" + labels, "Mine\nSums:\n" + sums + "Cages:\n" + packed, packed + "\n" + sums,
		strings.ReplaceAll(sums, "-", "0") + labels, strings.ReplaceAll(sums, "-", ".") + "# cages\n" + packed,
		table(sums+labels, ","), table(sums, ";") + ";;;\n" + table(labels, ";"), table(sums+labels, "\t"),
		strings.ReplaceAll(sums, "-", "NaN") + labels,
		"Sums\n" + sums + "Cage map\n" + labels,
		"3 3 4 6\n5 5 4 6\n5 5 7 7\n7 7 2 1\n" + labels,
		"3.0,NaN,4.0,6.0\n5.0,5.0,NaN,NaN\nNaN,NaN,7.0,NaN\n7.0,NaN,2.0,1.0\n" + table(labels, ","),
		"3 - | 4 6\n5 5 | - -\n----+----\n- - | 7 -\n7 - | 2 1\n\n" + labels,
	} {
		expect(t, text, cages.Options{Sums: true}, smallKiller)
		expect(t, text+"\n"+text, cages.Options{Sums: true}, smallKiller+"\n"+smallKiller)
	}
	for _, delimiter := range []string{" ", ",", "\t"} {
		text := "3 - 3 -\n- - - -\n9 - 9 -\n- - - -\n"
		if delimiter != " " {
			text = table(text, delimiter)
		}
		expect(t, text+"aabb\naabb\nccdd\nccdd", cages.Options{Sums: true},
			"3+[r1c1 r1c2 r2c1 r2c2] 3+[r1c3 r1c4 r2c3 r2c4] 9+[r3c1 r3c2 r4c1 r4c2] 9+[r3c3 r3c4 r4c3 r4c4]")
	}
	expect(t, sums+edit(labels, "6 6", "6"), cages.Options{Sums: true}, "f:7:1: this row has 3 cells")
	expect(t, sums+edit(labels, "7 7 8 9", ""), cages.Options{Sums: true}, "f:5:1: the grid is not square")
	expect(t, edit(sums, "3 -", "3 4")+labels, cages.Options{Sums: true}, "f:1:3: repeated clue")
	expect(t, edit(sums, "2 1", "2 -")+labels, cages.Options{Sums: true}, `f:8:7: missing clue: cage "9"`)
}

func TestCluesInsideAndFormsNotRead(t *testing.T) {
	text := fileText(t, testdata+"cases/clues-in-grid.txt")
	for bad, want := range map[string]string{
		edit(text, "r5.3+", "r5"):                             `f:2:7: missing clue: cage "r5"`,
		edit(text, "r5.3+", "r5.3%"):                          `f:2:7: unknown operator "%"`,
		edit(text, "r4,", "r4.4*,"):                           "f:3:1: repeated clue",
		edit(text, ",r6.2", ""):                               "f:3:1: this row has 2 cells",
		edit(text, "r4,r5,r6.2", ""):                          "f:1:1: the grid is not square",
		"3x3:k:2305:2305:4098:4098:1":                         "f:1:1: this is a Killer code",
		"2,3,a.2-\nb.3*,c.3+,a\nb,c,2":                        threeGivens,
		"1... aabc\n.... debc\n.... deff\n.... gghi\na=3 b=4": "f:1:1: this is a grid of givens",
		"+-----+-----+\n|3+   |3+   |\n|  1  |  2  |\n|     |     |\n|  2  |  1  |\n+-----+-----+": "f:2:1: this is a drawing",
		strings.Repeat("1.0", 27): "f:1:1: this is a Sudoku with no cages",
	} {
		expect(t, bad, cages.Options{}, want)
	}
}

func TestOneLineNeedsNoLineEnding(t *testing.T) {
	p := mustReadOne(t, clean)
	for _, format := range []cages.Format{cages.Keen, cages.JSON} {
		expect(t, strings.TrimSpace(write(t, format, p)), cages.Options{}, meaning(p))
	}
}

func TestBareSumsSurviveWriting(t *testing.T) {
	for _, text := range []string{fileText(t, testdata+"cases/killer-two-grids.txt"), "aabc\ndebc\ndeff\ngghi\na=3 b=4+ c=6 d=5 e=5 f=7 g=7 h=2 i=1"} {
		p := mustReadOne(t, text)
		for _, format := range []cages.Format{cages.Grid, cages.YAML, cages.JSON} {
			expect(t, write(t, format, p), cages.Options{Sums: true}, smallKiller)
			expect(t, write(t, format, p), cages.Options{}, meaning(p))
		}
	}
}
