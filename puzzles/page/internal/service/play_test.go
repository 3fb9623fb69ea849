package service

import (
	"slices"
	"strings"
	"testing"

	"github.com/cpsolve/cpsolve/puzzles"
)

func TestHintsFinishEveryExample(t *testing.T) {
	eachExample(t, func(c *client, _ puzzles.Plugin, from source) {
		switch p := c.about("open", from).Puzzle; {
		case p == nil:
			c.Fatal("it does not open")
		case p.Board != nil:
			c.playBoard(from, p.Board.Entries, p.Picture)
		case p.Hand != nil:
			c.playHand(from)
		case from.Kind != "queens" && from.Kind != "arrange":
			c.Error("it cannot be played")
		}
	})
}

func (c *client) playBoard(from source, entries []entry, blank string) {
	values := make([]*int, len(entries))
	filled := func() object { return object{"source": from, "values": values, "stage": 3} }
	if r := c.ask("picture", filled()); r.Finished || r.Picture != blank {
		c.Errorf("with nothing filled in, finished is %v, and the picture is\n%s\nnot\n%s", r.Finished, r.Picture, blank)
	}
	for stage := 1; stage < 3; stage++ {
		if r := c.ask("hint", object{"source": from, "stage": stage}); r.Stage != stage || len(r.Changes) > 0 || r.Text == "" {
			c.Errorf("stage %d is %+v", stage, r)
		}
	}
	for r := c.ask("hint", filled()); r.Verdict != "finished"; r = c.ask("hint", filled()) {
		if len(r.Changes) == 0 {
			c.Fatalf("the hint changes nothing: %s", r.Text)
		}
		for _, change := range r.Changes {
			if e := entries[change.Entry]; values[change.Entry] != nil || e.Given != nil || !slices.Contains(e.Values, *change.Value) {
				c.Fatalf("the hint puts %d in %+v", *change.Value, e)
			}
			values[change.Entry] = change.Value
		}
	}
	for i, e := range entries {
		if len(e.Values) < 2 || len(e.Labels) != len(e.Values) || (e.Segment != nil) != (e.Type == "line" || e.Type == "side") {
			c.Errorf("the entry is %+v", e)
		}
		if e.Type != "digit" && values[i] != nil && *values[i] == 0 {
			values[i] = nil
		}
	}
	if r := c.ask("picture", filled()); !r.Finished || r.Picture != c.about("solve", from).Solution.Picture {
		c.Errorf("finished is %v, or the picture is not the solution's", r.Finished)
	}
	at := slices.IndexFunc(values, func(v *int) bool { return v != nil })
	values[at] = &entries[at].Values[(slices.Index(entries[at].Values, *values[at])+1)%len(entries[at].Values)]
	if r := c.ask("check", filled()); r.Verdict != "wrong" || !slices.Equal(r.Wrong, []int{at}) || c.ask("picture", filled()).Finished {
		c.Errorf("with entry %d wrong, the check says %s of %v", at, r.Verdict, r.Wrong)
	}
}

func (c *client) playHand(from source) {
	var hints []string
	for stage := 1; stage <= 3; stage++ {
		hints = append(hints, c.ask("hint", object{"source": from, "stage": stage}).Text)
	}
	if !strings.Contains(hints[1], "□") || !c.ask("answer", object{"source": from, "answer": hints[2]}).Right {
		c.Errorf("the hints are %q", hints)
	}
	if r := c.ask("answer", object{"source": from, "answer": "1+"}); r.Right || !strings.HasPrefix(r.Text, "Wrong: ") {
		c.Errorf("a bad answer gets %q", r.Text)
	}
}

func TestAHintLeavesANegativeNumberItsSign(t *testing.T) {
	c := newClient(t)
	for from, want := range map[*source]string{
		{Kind: "24", Text: "-4 -6"}:                                                  "with ×. Fill in □×(□) = 24.",
		{Kind: "24", Text: "-4 28", Flags: map[string]string{"ops": "+"}}:            "with +. Fill in □+□ = 24.",
		{Kind: "24", Text: "4 6 => -24", Flags: map[string]string{"negate": "true"}}: "with − and ×. Fill in −□×□ = -24.",
		{Kind: "24", Text: "-24", Flags: map[string]string{"negate": "true"}}:        "with −. Fill in −(□) = 24.",
	} {
		hint := func(stage int) string { return c.ask("hint", object{"source": from, "stage": stage}).Text }
		if got := hint(1) + " " + hint(2); !strings.HasSuffix(got, want) {
			t.Errorf("%s has the hints %q", from.Text, got)
		}
	}
}

func TestSegments(t *testing.T) {
	c := newClient(t)
	for _, test := range []struct {
		from source
		name string
		want [4]int
	}{
		{source{Kind: "slitherlink", Text: "2 2\n2 2\n2 2"}, "r1c2-n", [4]int{100, 0, 200, 0}},
		{source{Kind: "slitherlink", Text: "2 2\n2 2\n2 2"}, "r2c1-w", [4]int{0, 100, 0, 200}},
		{source{Kind: "shikaku", Text: "2 2\n2 .\n2 ."}, "r1c1-r1c2", [4]int{100, 0, 100, 100}},
		{source{Kind: "hashi", Text: "3 3\n1 . .\n. . .\n2 . 1"}, "r1c1-r3c1", [4]int{50, 50, 50, 250}},
	} {
		entries := c.about("open", test.from).Puzzle.Board.Entries
		s := entries[slices.IndexFunc(entries, func(e entry) bool { return e.Name == test.name })].Segment
		if got := [4]int{s.X1, s.Y1, s.X2, s.Y2}; got != test.want {
			t.Errorf("%s of %s is at %v, want %v", test.name, test.from.Kind, got, test.want)
		}
	}
}

func TestGivensAreOnlyThoseThatArePrinted(t *testing.T) {
	c := newClient(t)
	for from, want := range map[*source]string{
		{Kind: "sudoku", Text: "123.\n....\n....\n...."}:            "r1c1 r1c2 r1c3",
		{Kind: "kenken", Text: "ab\ncc\na=1 b=2 c=3+"}:              "",
		{Kind: "skyscrapers", Text: allPlugins[4].Examples[0].Text}: "r3c2",
	} {
		var given []string
		entries := c.about("open", *from).Puzzle.Board.Entries
		for _, e := range entries {
			if e.Given != nil {
				given = append(given, e.Name)
			}
			if !slices.Equal(e.Values, entries[0].Values) {
				t.Errorf("%s: %s has the values %v", from.Kind, e.Name, e.Values)
			}
		}
		if got := strings.Join(given, " "); got != want {
			t.Errorf("%s gives %q, want %q", from.Kind, got, want)
		}
	}
}

func TestPlayersDigitsDifferFromGivens(t *testing.T) {
	c := newClient(t)
	for _, kind := range []string{"sudoku", "futoshiki"} {
		values := make([]*int, 16)
		values[1] = new(2)
		played := c.ask("picture", object{"source": source{Kind: kind, Text: "1 . . .\n. . . .\n. . . .\n. . . ."}, "values": values}).Picture
		given := c.about("picture", source{Kind: kind, Text: "1 2 . .\n. . . .\n. . . .\n. . . ."}).Picture
		if _, text := c.elements(played); played == given || strings.Join(strings.Fields(text), "") != "12" {
			t.Errorf("%s: the picture is %s", kind, played)
		}
	}
}

func TestPencilMarks(t *testing.T) {
	c, from := newClient(t), source{Kind: "kenken", Text: allPlugins[0].Examples[0].Text}
	values, marks := make([]*int, 36), slices.Repeat([][]int{{1, 2, 3, 4, 5, 6}}, 36)
	filled := func() object { return object{"source": from, "values": values, "marks": marks, "stage": 3} }
	if c.ask("picture", filled()).Picture == c.about("picture", from).Picture {
		t.Error("the marks are not drawn")
	}
	strikes := 0
	for r := c.ask("hint", filled()); r.Verdict != "finished"; r = c.ask("hint", filled()) {
		if r.Verdict != "right" || len(r.Changes) == 0 {
			t.Fatal(r.Text)
		}
		for _, change := range r.Changes {
			if values[change.Entry] = change.Value; change.Value == nil {
				marks[change.Entry], strikes = change.Marks, strikes+1
			}
		}
	}
	marks[7], values[7] = []int{*values[7]%6 + 1}, nil
	if r := c.ask("check", filled()); strikes == 0 || !slices.Equal(r.Wrong, []int{7}) {
		t.Errorf("%d strikes, and then %q", strikes, r.Text)
	}
}

func TestPuzzlesWithoutOneSolution(t *testing.T) {
	c := newClient(t)
	several, none := source{Kind: "kenken", Text: "aa\nbb\na=3+ b=3+"}, source{Kind: "kenken", Text: "aa\nbb\na=3+\nb=4+"}
	for from, why := range map[*source]string{&several: "several solutions", &none: "o solution"} {
		for _, op := range []string{"check", "hint", "steps", "grade"} {
			if r := c.ask(op, object{"source": from, "stage": 1}); !strings.Contains(r.Text, why) {
				t.Errorf("%s says %q", op, r.Text)
			}
		}
	}
	for _, values := range [][]int{{1, 2, 2, 1}, {2, 1, 1, 2}} {
		if !c.ask("picture", object{"source": several, "values": values}).Finished || c.ask("picture", object{"source": none, "values": values}).Finished {
			t.Errorf("%v is misjudged", values)
		}
	}
	if r := c.about("unique", several); len(r.Solutions) != 2 || r.Solutions[0].Picture == c.about("solve", several).Solution.Picture {
		t.Errorf("unique gives %+v", r)
	}
	if r := c.about("explain", none); len(r.Clues) != 1 || r.Clues[0].Line != 4 || !r.Clues[0].Suspect || r.Picture == c.about("picture", none).Picture {
		t.Errorf("explain gives %q and %+v", r.Text, r.Clues)
	}
}

func TestDotsStayOnAFullBoardThatIsWrong(t *testing.T) {
	c, from := newClient(t), source{Kind: "nurikabe", Text: "2 2\n1 .\n. ."}
	values := make([]int, len(c.about("open", from).Puzzle.Board.Entries))
	if c.ask("picture", object{"source": from, "values": values}).Picture == c.about("picture", from).Picture {
		t.Error("the dots are not drawn")
	}
}
