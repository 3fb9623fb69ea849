package hands_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/formats/hands"
)

func Example() {
	text := "numbers\n3 3 8 8\na, j, q, k\n2,5,6,6 => 17\n4 five 6\n"
	for hand, err := range hands.Read(strings.NewReader(text), "hands.txt") {
		if err != nil {
			fmt.Println(err)
			continue
		}
		fmt.Println(hand.Numbers, hand.HasTarget, hand.Target)
	}
	// Output:
	// [3 3 8 8] false 0
	// [1 11 12 13] false 0
	// [2 5 6 6] true 17
	// hands.txt:5:3: "five" is neither a whole number nor a card
}

func show(hand hands.Hand, err error) string {
	switch {
	case err != nil:
		return err.Error()
	case hand.HasTarget:
		return fmt.Sprint(hand.Numbers, "=", hand.Target)
	}
	return fmt.Sprint(hand.Numbers)
}

func readAll(text string) (shown []string) {
	for hand, err := range hands.Read(strings.NewReader(text), "f") {
		shown = append(shown, show(hand, err))
	}
	return shown
}

func TestRead(t *testing.T) {
	for text, want := range map[string]string{
		"7":                               "[7]",
		"-3 −8 +1 0":                      "[-3 -8 1 0]",
		"A k  Q j 10":                     "[1 13 12 11 10]",
		"1,81,1,1=81":                     "[1 81 1 1]=81",
		"4, 6 => -24 # negate":            "[4 6]=-24",
		"4 6 -> 24":                       "[4 6]=24",
		"[3, 3, 8, 8]":                    "[3 3 8 8]",
		`"3","3.0","8","8",,`:             "[3 3 8 8]",
		"\ufeff# mine\r\n\r\n1;2\r\n;\r3": "[1 2] [3]",
		"1 2 3 4 5 6 7 8":                 "[1 2 3 4 5 6 7 8]",
		"9223372036854775807":             "[9223372036854775807]",

		"a,b,c,d\n1,2,3,4\na,b,c,d\n5,6,7,8":      "[1 2 3 4] [5 6 7 8]",
		"Hands for 24\n=====\n1 2 3":              "[1 2 3]",
		"Hands, easy\n1,2\n1,2,3\n4 5":            "[1 2] [1 2 3] [4 5]",
		"n1,n2,n3,target\n1,2,3,6\n1,2,,3":        "[1 2 3]=6 [1 2]=3",
		"Target: 10\n1 9\n2 3 => 6\nmake -4\n1 5": "[1 9]=10 [2 3]=6 [1 5]=-4",
		",0,1\n0,4,6\n1,3,8":                      "[4 6] [3 8]",
		"1 9\ngoal 10\n2 3":                       `[1 9] f:2:1: "goal" is neither a whole number nor a card [2 3]`,
		"a b c target\n1 2 3 6":                   "[1 2 3]=6",
		"id;a;b;solved by\n7;1;2;30":              "[1 2]",
		",first,second\n0,4,6":                    "[4 6]",
		"target\tnumbers\n24\t4 6":                "[4 6]=24",
		"numbers,target\n\"4,6\",24\n1,2,3 => 6":  "[4 6]=24 [1 2 3]=6",
		"Rank,Puzzles,AMT (s)\n1,1 1 4 6,4.4":     "[1 1 4 6]",
		"numbers,solution\n[4, 6],4*6=24":         "[4 6]",
		"| hand | goal |\n|--|--|\n| 4 6 | 24 |":  "[4 6]=24",

		"1\t2 \t−3":  "[1 2 -3]",
		"1,2, 3,\t4": "[1 2 3 4]",
		`"1",2,"3"`:  "[1 2 3]",
		"Game,First,Second,Third,Fourth\n7,3,3,8,8":     "[3 3 8 8]",
		"Round,Left,Right\n7,3,8":                       "[3 8]",
		"Game 1\n7 3 8":                                 "[7 3 8]",
		"a,b,Target_Number\n1,2,3":                      "[1 2]=3",
		"a,b,c\n1,2,3 => 6\n1,2,\n4 5 6":                "[1 2 3]=6 [1 2] [4 5 6]",
		"Target number: 10\n1 9\nThe target is 7.\n3 4": "[1 9]=10 [3 4]=7",
		"Make 24 with 4 cards\n4 6":                     "[4 6]",
		"As easy as pie\n4 6":                           "[4 6]",

		"1 2 3 4\t10":                      "f:1:8: the line mixes spaces with tabs, so it could have a column that is not part of the hand",
		"1\t3 −3 8 8":                      "f:1:4: the line mixes tabs with spaces, so it could have a column that is not part of the hand",
		"Zahlen;Ziel\n1 2 3 4;10":          "f:2:8: the line mixes spaces with semicolons, so it could have a column that is not part of the hand",
		"3 3 8 8 | 24":                     "f:1:8: the line mixes spaces with bars, so it could have a column that is not part of the hand",
		"3 3 8 8, 24":                      "f:1:8: the line mixes commas with other separators, so a comma could be part of a number or end a column",
		`"3,8",24`:                         "f:1:5: only part of the line is in quotation marks, so the rest could be another column",
		"id;Zahlen;Ziel\n1;4 6;10":         "f:2:3: this column has several numbers, so the others may not be part of the hand",
		"a,b,c,d\n1,2,3\n1,2,3,4,5":        "f:2:1: this line has 3 columns, but the header has 4 f:3:1: this line has 5 columns, but the header has 4",
		"Ks 3\n1":                          `f:1:1: "Ks" is neither a whole number nor a card [1]`,
		"Q♥\n1":                            `f:1:1: "Q♥" is neither a whole number nor a card [1]`,
		"jack\n1":                          `f:1:1: "jack" is neither a whole number nor a card [1]`,
		"Make 10 or else 12\n1 9\n1 9 = 8": "f:2:1: this hand's target is unclear: line 1 speaks of one, but does not plainly set it [1 9]=8",

		"":                      "f:1:1: no hand found: the input is empty",
		"x y z":                 "f:1:1: no hand found: this line has words, not numbers",
		"3 3 8 eight\n1":        `f:1:7: "eight" is neither a whole number nor a card [1]`,
		"A K Q Z\n1":            `f:1:7: "Z" is neither a whole number nor a card [1]`,
		"AKQJ\n1":               `f:1:1: "AKQJ" is neither a whole number nor a card [1]`,
		"1\nwords\n2":           `[1] f:2:1: "words" is neither a whole number nor a card [2]`,
		"1.5 2":                 `f:1:1: "1.5" is neither a whole number nor a card`,
		"1,000,2":               `f:1:3: "000" looks like part of a larger number`,
		"#N/A,3\n3,#REF!":       "f:1:1: \"#N/A\" is neither a whole number nor a card f:2:3: \"#REF!\" is neither a whole number nor a card",
		"a,b,goal\n,3,3":        "f:2:1: a number is missing from this column",
		"3,,8":                  "f:1:2: a number is missing between these separators",
		"3 8 (24)":              "f:1:4: a bracket stands in the middle of the hand",
		"1 2 3 4 5 6 7 8 9":     "f:1:17: the hand has more than 8 numbers",
		"9223372036854775808":   `f:1:1: "9223372036854775808" is too large`,
		"1 2 =>":                "f:1:7: the target is missing",
		"1 2 = 3 4":             `f:1:7: the target "3 4" is not one whole number within 64 bits`,
		"=> 3":                  "f:1:1: the hand has no numbers",
		"numbers,target\n1,2,3": "f:2:1: this line has 3 columns, but the header has 2",
		"1,500 2":               "f:1:6: the line mixes commas with other separators, so a comma could be part of a number or end a column",
		"1 \x1b[2J":             `f:1:3: "\x1b" is neither a whole number nor a card` + "\nf:1:4: a bracket stands in the middle of the hand",
	} {
		if got := strings.Join(readAll(text), " "); got != want {
			t.Errorf("%q:\ngot  %s\nwant %s", text, got, want)
		}
	}
}

func TestNotes(t *testing.T) {
	for text, want := range map[string]string{
		"Spiel,Links,Rechts\n7,3,8": `[f:1:1: note: columns with unknown names were taken as numbers of the hand: "Spiel", "Links", "Rechts"]`,
		"a,b,Ziel\n7,3,8":           `[f:1:1: note: columns with unknown names were ignored: "Ziel"]`,
		"king and queen first\n3 8": "[f:1:1: note: this line was taken as a title, not as a hand]",
		"Game,First,Second\n7,3,8":  "[]",
	} {
		for hand, err := range hands.Read(strings.NewReader(text), "f") {
			if got := fmt.Sprint(hand.Notes); err != nil || got != want {
				t.Errorf("%q: got %s, %v, want %s", text, got, err, want)
			}
		}
	}
}

func TestParse(t *testing.T) {
	for want, args := range map[string][]string{
		"[-3 8 1 1]":                             {"-3", "8", "1", "a"},
		"[2 5 6 6]=17":                           {"2,5,6,6", "=>", "17"},
		"arguments:1:1: the hand has no numbers": nil,
	} {
		if got := show(hands.Parse(args...)); got != want {
			t.Errorf("%q: got %s, want %s", args, got, want)
		}
	}
}

func TestPublicTable(t *testing.T) {
	text, err := os.ReadFile("../../../shared/puzzles/public/tree-of-thought/24.csv")
	if err != nil {
		t.Skip("the public hands are not here:", err)
	}
	lines := strings.Split(strings.TrimSpace(string(text)), "\n")[1:]
	for i, line := range lines {
		lines[i] = "[" + strings.Split(line, ",")[1] + "]"
	}
	if got := readAll(string(text)); len(got) != 1362 || !slices.Equal(got, lines) {
		t.Errorf("got %d hands, starting %v", len(got), got[:1])
	}
}

func FuzzRead(f *testing.F) {
	for _, seed := range []string{"3 3 8 8\n", "a,J,q => -4", "id,numbers,target\n1,\"4,6\",24\n", "a\tb\tgoal\n1\t2\t3"} {
		f.Add(seed)
	}
	for seed := range tables {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		results := 0
		for hand, err := range hands.Read(strings.NewReader(text), "f") {
			if results++; err != nil {
				if shown := strings.ReplaceAll(formats.Describe(err), "\n", ""); shown != formats.Safe(shown) {
					t.Fatalf("unsafe message %q", shown)
				}
				continue
			}
			if again := readAll(show(hand, nil)); !slices.Equal(again, []string{show(hand, nil)}) {
				t.Fatalf("%s reads back as %v", show(hand, nil), again)
			}
		}
		if results == 0 {
			t.Fatal("neither a hand nor an error")
		}
	})
}
