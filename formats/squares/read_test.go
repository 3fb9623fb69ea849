package squares_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/cpsolve/cpsolve/formats/squares"
	"github.com/cpsolve/cpsolve/puzzles/variant"
)

// summary gives each puzzle's size and sorted clues, or its fault.
func summary(towers bool, text string) string {
	read := squares.ReadFutoshiki
	if towers {
		read = squares.ReadSkyscrapers
	}
	var all []string
	for p, err := range read(strings.NewReader(text), "f", variant.Syntaxes(variant.Rules())) {
		var clues []string
		for _, c := range p.Clues {
			clues = append(clues, fmt.Sprint(c.Cells[:min(2, len(c.Cells))], c.Numbers))
		}
		slices.Sort(clues)
		all = append(all, fmt.Sprint(p.Size, p.BoxRows, clues, err))
	}
	return strings.Join(all, "\n")
}

var futoshikis = []string{
	". < .   .   2\n        v\n.   .   . > .\n^\n.   .   .   .\n\n.   1   .   .\n",
	"Monday\n4x4\n_<_ _ 2\n    V\n_ _ _>_\n∧\n_ _ _ _\n_ 1 _ _\n",
	"0<0-0-2\n- - v -\n0-0-0>0\n^ - - -\n0-0-0-0\n- - - -\n0-1-0-0\n",
	"[ ]<[ ] [ ] [2]\n         v\n[ ] [ ] [ ]>[ ]\n ^\n[ ] [ ] [ ] [ ]\n[ ] [1] [ ] [ ]\n",
	"+---+---+---+---+\n|   <   |   | 2 |\n+---+---+-v-+---+\n|   |   |   >   |\n+-^-+---+---+---+\n|   |   |   |   |\n+---+---+---+---+\n|   | 1 |   |   |\n+---+---+---+---+\n",
	",<,,,,,2\n,,,,v,,\n,,,,,>,\n^,,,,,,\n,,,,,,\n,,,,,,\n,,1,,,,\n",
	"\t<\t\t\t\t\t2\n\t\t\t\tv\t\t\n\t\t\t\t\t>\t\n^\t\t\t\t\t\t\n\t\t\t\t\t\t\n\t\t\t\t\t\t\n\t\t1\t\t\t\t\n",
	"...2\n....\n....\n.1..\n\nSigns:\nr1c1<r1c2, R1C3 > r2c3 > r2c4\nr2c1 < r3c1\n",
	"0 0 0 2\n0 0 0 0\n0 0 0 0\n0 1 0 0\n\n< 0 0\n0 0 >\n0 0 0\n0 0 0\n\n0 0 v 0\n^ 0 0 0\n0 0 0 0\n",
	"4:0,0L,0D,2,0,0,0R,0,0U,0,0,0,0,1,0,0,\n",
}

var skyscrapers = []string{
	"  2 . 1 .\n. . . . . 2\n3 . . . . .\n. . 1 . . .\n. . . . . 1\n  . 2 . .\n",
	"2 0 1 0\n0 0  0 0 0 2\n 3 0 0 0 0 0\n0 0 1 0 0 0\n0 0 0 0 0 1\n0 2 0 0\n",
	".2.1..\n.....2\n3.....\n..1...\n.....1\n..2...\n",
	"  2   1\n  . . . . 2\n3 . . . .\n  . 1 . .\n  . . . . 1\n    2\n",
	"    2   1\n  +---------+\n  | . . . . | 2\n3 | . . . . |\n  | . 1 . . |\n  | . . . . | 1\n  +---------+\n      2\n",
	",2,,1,,\n,,,,,2\n3,,,,,\n,,1,,,\n,,,,,1\n,,2,,,\n",
	"Top: 2 . 1 .\nleft: [0, 3, 0, 0]\nright 2..1\nbottom = - 2 - -\n\n....\n....\n.1..\n....\n",
	"4:2//1///2////3///2///1,i1f\n",
}

func TestFormsAgree(t *testing.T) {
	for want, forms := range map[string][]string{
		"4 0 [[{0 1} {0 0}] [] [{0 2} {1 2}] [] [{0 3}] [2] [{1 2} {1 3}] [] [{2 0} {1 0}] [] [{3 1}] [1]] <nil>":                             futoshikis,
		"4 0 [[{0 0} {1 0}] [2] [{0 2} {1 2}] [1] [{0 3} {0 2}] [2] [{1 0} {1 1}] [3] [{2 1}] [1] [{3 1} {2 1}] [2] [{3 3} {3 2}] [1]] <nil>": skyscrapers,
	} {
		for _, form := range forms {
			if got := summary(forms[0] == skyscrapers[0], form+"---\n"+form); got != want+"\n"+want {
				t.Errorf("%s\ngot %s", form, got)
			}
		}
	}
}

func TestFaultsAndDocuments(t *testing.T) {
	for _, c := range []struct {
		towers     bool
		text, want string
	}{
		{false, ". . . .\n v\n. . . .\n. . . .\n. . . .", `f:2:2: "v" does not line up`},
		{false, ". < . . .\n    v\n. . . .\n. . . .\n. . . .", `f:2:5: "v" does not line up`},
		{false, ".<...\n....\n....", "only 3 rows"},
		{false, ".<...\n....\n....\n....\n....", "f:5:1: this line is left over"},
		{false, "....<\n....\n....\n....", "f:1:5: this sign is not between"},
		{false, "4#123456789", "random seed"},
		{false, "variant-sudoku: 1\nsize: 4\n", "4 0 [] <nil>"},
		{true, "4 3 2 1 1 2 2 2 4 3 2 1 1 2 2 2", "do not say which side"},
		{true, strings.Replace(skyscrapers[0], "3 . ", "3 ", 1), "f:3:1: this line has 5 marks"},
		{true, strings.Replace(skyscrapers[4], "    2   1", "     2  1", 1), `f:1:6: "2" does not line up`},
		{true, "variant-sudoku: 1\nsize: 5\n---\ntop: 1 2 9 1", "f:4:10:"},
	} {
		if got := summary(c.towers, c.text); !strings.Contains(got, c.want) {
			t.Errorf("%s\ngot %s\nwant %s", c.text, got, c.want)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, text := range slices.Concat(futoshikis, skyscrapers) {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, towers := range []bool{false, true} {
			if got := summary(towers, text); strings.Contains(got, "0 0 [] <nil>") && !strings.Contains(got, "10 0 [] <nil>") {
				t.Errorf("an empty puzzle has no fault: %s", got)
			}
		}
	})
}
