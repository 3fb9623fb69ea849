package service

import (
	"encoding/binary"
	"math"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/cpsolve/cpsolve/puzzles"
)

func TestEveryKindHasAnExample(t *testing.T) {
	c := newClient(t)
	kinds := c.ask("kinds", object{}).Kinds
	if len(kinds) != len(allPlugins)-1 {
		t.Errorf("there are %d kinds", len(kinds))
	}
	for _, k := range kinds {
		inWords := slices.Contains([]string{"24", "countdown", "arrange", "rising"}, k.Name)
		if r := c.ask("example", object{"kind": k.Name}); r.Text == "" || (r.Picture == "") != inWords {
			t.Errorf("%s has the example %.80q with the picture %.40q", k.Name, r.Text, r.Picture)
		}
	}
	bare := allPlugins[0]
	bare.Examples = nil
	c.service.plugins = append(c.service.plugins[:0:0], bare)
	if first := c.ask("example", object{"kind": bare.Name}); first.Picture == "" || first.Text != c.ask("example", object{"kind": bare.Name}).Text {
		t.Errorf("the generated example is %q", first.Text)
	}
}

func TestFaultsHaveTheirPlaces(t *testing.T) {
	c := newClient(t)
	from := source{Kind: "akari", Text: ". . .\n. . .\n. 1 .\n---\n. .\n. .\n. q\n"}
	for index, opens := range []bool{true, false} {
		from.Index = index
		r := c.about("open", from)
		if (r.Puzzle != nil) != opens || len(r.Messages) != 1 || r.Messages[0].Line != 7 || r.Messages[0].Column != 3 || r.Messages[0].Source != ". q" {
			t.Errorf("puzzle %d has the messages %+v", index, r.Messages)
		}
	}
	if e := c.send("solve", object{"source": from}).Error; e == nil || e.Faults[0].Line != 7 {
		t.Errorf("solving it gives %+v", e)
	}
	for _, text := range []string{"", "panic"} {
		if r := c.about("open", source{Kind: "rising", Text: text}); r.Puzzle != nil || len(r.Messages) != 1 {
			t.Errorf("%q gives %+v", text, r.Messages)
		}
	}
}

func TestFilesAreDecoded(t *testing.T) {
	const text = "title: Café\nsize: 2\n"
	c := newClient(t)
	for _, order := range []binary.AppendByteOrder{binary.LittleEndian, binary.BigEndian} {
		var file []byte
		for _, unit := range utf16.Encode([]rune("\ufeffaa\r\nbb\r\na=2× b=2÷\r\n")) {
			file = order.AppendUint16(file, unit)
		}
		if r := c.ask("open", object{"source": source{Kind: "kenken"}, "bytes": file}); r.Text != "aa\nbb\na=2× b=2÷\n" || r.Puzzle == nil {
			t.Errorf("%v gives %q and %+v", order, r.Text, r.Messages)
		}
	}
	if r := c.ask("open", object{"source": source{}, "bytes": []byte(strings.ReplaceAll(text, "é", "\xe9"))}); r.Text != text {
		t.Errorf("Windows-1252 gives %q", r.Text)
	}
}

func TestOtherKindsAreFound(t *testing.T) {
	r := newClient(t).about("open", source{Kind: "sudoku", Text: "https://puzz.link/p?masyu/3/3/000"})
	if !slices.Equal(r.OtherKinds, []string{"masyu", "rising"}) {
		t.Errorf("the other kinds are %q", r.OtherKinds)
	}
}

func TestAKindIsSureOnlyForAProperPuzzle(t *testing.T) {
	c := newClient(t)
	c.service.plugins = slices.DeleteFunc(slices.Clone(allPlugins), func(p puzzles.Plugin) bool { return p.Name == rising.Name })
	const proper, numbered = "ab\ncc\na=1 b=2 c=2*\n", "4 6\n0 0 0 1\n2 2 3 1\n4 2 1 1\n4 2 5 5\n0 * 24\n1 + 10\n2 * 24\n3 + 3\n4 - 1\n5 / 4\n"
	for _, test := range []struct{ name, text, offered, sure string }{
		{"a proper puzzle", proper, "kenken", "kenken"},
		{"a line that is not used", proper + "Good luck!", "kenken", "kenken"},
		{"a bad puzzle among good ones", proper + "---\nab\nc\n---\n" + proper, "kenken", ""},
		{"rows that are also hands", numbered + "Good luck!", "kenken", "kenken"},
		{"two kinds", allPlugins[2].Examples[0].Text, "kenken killer", ""},
		{"a Killer with no clues", "aaaa\nbbbb\ncccc\ndddd", "starbattle", ""},
		{"nothing but empty lines", strings.Repeat("\n", maxTextBytes), "", ""},
	} {
		if r := c.about("open", source{Text: test.text}); strings.Join(r.OtherKinds, " ") != test.offered || r.Kind != test.sure {
			t.Errorf("%s reads as %q, and surely as %q", test.name, r.OtherKinds, r.Kind)
		}
	}
}

func TestAPuzzleKeepsItsHeader(t *testing.T) {
	c := newClient(t)
	own := c.about("open", source{Kind: "24", Text: "target,numbers\n10,2 5\n12,3 4\n", Index: 1}).Puzzle.Source
	if own.Text != "target,numbers\n12,3 4" {
		t.Errorf("the second hand is %q", own.Text)
	}
	const text = "Whole numbers only\n3 3 8 8\n1 5 5 5\n"
	for index := range 2 {
		if r := c.about("open", source{Kind: "24", Text: text, Index: index}); len(r.Messages) != 1 || r.Messages[0].Severity != "warning" {
			t.Errorf("hand %d has the messages %+v", index, r.Messages)
		}
	}
	if r := c.about("open", c.about("open", source{Kind: "24", Text: text}).Puzzle.Source); len(r.Messages) != 1 || r.Text == text {
		t.Errorf("alone, the first is %q, with the messages %+v", r.Text, r.Messages)
	}
}

func TestAFlagIsNotAnItem(t *testing.T) {
	if r := newClient(t).about("open", source{Kind: "arrange", Text: "A B C --length 2"}); r.Puzzle != nil || !strings.Contains(r.Messages[0].Cause, "--length") {
		t.Errorf("it opens with the messages %+v", r.Messages)
	}
}

func TestAPuzzleIsCutOutOfItsText(t *testing.T) {
	c := newClient(t)
	for _, plugin := range allPlugins {
		if plugin.Read == nil {
			continue
		}
		text := plugin.Examples[0].Text
		for index := range 3 {
			whole := source{Kind: plugin.Name, Text: strings.Repeat(text+"\n---\n", 3), Index: index}
			if own := c.about("open", whole).Puzzle.Source; own.Text != text || own.Index != 0 {
				t.Errorf("puzzle %d of %s is %q", index, plugin.Name, own.Text)
			}
		}
	}
}

func TestMarkupStaysText(t *testing.T) {
	const markup = `<b>&amp;</b>`
	c := newClient(t)
	from := source{Kind: "kenken", Text: `{"title": "` + markup + `", "size": 2, "cages": [
		{"label": "<i>", "op": "+", "target": 3, "cells": ["r1c1", "r1c2"]}, {"label": "<b>", "op": "+", "target": 4, "cells": ["r2c1", "r2c2"]}]}`}
	opened := c.about("open", from)
	if opened.Puzzle == nil || opened.Puzzle.Title != markup {
		t.Fatalf("it opens as %+v", opened)
	}
	explained := c.about("explain", from)
	if names, _ := c.elements(opened.Puzzle.Picture + explained.Picture); slices.Contains(names, "b") || slices.Contains(names, "i") || !strings.Contains(explained.Text, "<b>") {
		t.Errorf("the pictures have %q, and the text is %q", names, explained.Text)
	}
	if e := c.about("open", source{Kind: "rising", Text: markup + " b"}).Puzzle.Board.Entries[0]; e.Name != markup {
		t.Errorf("the entry is %q", e.Name)
	}
}

func TestAbsurdRequestsGetAMessage(t *testing.T) {
	c, good := newClient(t), source{Kind: "kenken", Text: "ab\ncc\na=1 b=2 c=3+"}
	flagged := func(kind, name, value string) object {
		return object{"source": source{Kind: kind, Text: "1 2", Flags: map[string]string{name: value}}}
	}
	cage := func(cells ...object) object {
		return object{"kind": "kenken", "sketch": object{"size": 4, "cages": []object{{"cells": cells}}}}
	}
	chapter := func(fields object) object { return object{"book": object{"chapters": []object{fields}}} }
	for op, requests := range map[string][]object{
		"dance":   {{}},
		"example": {{"kind": "kenken", "index": -1}, {"kind": "queens", "index": 9}, {"kind": "convert"}},
		"open": {
			{"source": source{Kind: "nothing"}}, {"source": 7}, {"source": good, "bytes": "!"}, {"source": good, "bytes": make([]byte, 99)},
			{"source": source{Kind: "kenken", Index: -1}}, {"source": source{Kind: "kenken", Index: math.MaxInt}},
			flagged("kenken", "output", "x"), flagged("kenken", "values", "0..99999999999"), flagged("kenken", "transpose", "perhaps"),
			flagged("arrange", "length", "99999999999"), flagged("starbattle", "stars", "-1"), flagged("24", "ops", "^"), flagged("24", "mark", "true"),
		},
		"solve": {
			{"source": good, "skip": -1}, {"source": good, "skip": 1e15}, {"source": source{Kind: "queens", Text: "99999999"}},
			{"source": source{Kind: "kenken", Text: good.Text, Index: math.MaxInt}}, {"source": source{Kind: "kenken", Text: good.Text, Index: math.MinInt}},
			{"source": source{Kind: "sudoku", Text: strings.Repeat("\n", maxTextBytes+1)}},
		},
		"picture": {
			{"source": good, "values": []int{1}}, {"source": good, "values": []int{1, 2, 2, 9}}, {"source": good, "values": []float64{1, 2, 2, 1.5}},
			{"source": good, "values": []int{1, 2, 2, math.MinInt}}, {"source": good, "marks": [][]int{{1}}}, {"source": good, "marks": [][]int{{}, {}, {}, {-1}}},
		},
		"hint":   {{"source": good}, {"source": good, "stage": 4}, {"source": source{Kind: "queens"}, "stage": 1}},
		"check":  {{"source": source{Kind: "24", Text: "4 6"}}},
		"answer": {{"source": good}},
		"generate": {
			{"kind": "queens"}, {"kind": "kenken", "size": -1}, {"kind": "kenken", "size": 1e9}, {"kind": "akari", "size": 1e9}, {"kind": "sudoku", "size": 7},
			{"kind": "24", "grade": "mild"}, {"kind": "24", "seed": -1}, {"kind": "killer", "flags": object{"jobs": "9"}},
		},
		"sketch": {
			{"kind": "akari"}, {"kind": "kenken", "sketch": object{"size": 1e9}}, cage(), cage(object{"row": 4}), cage(object{"column": -1}), cage(object{}, object{}),
			{"kind": "sudoku", "sketch": object{"size": 4, "givens": []object{{"value": 5}}}},
		},
		"book": {
			{}, {"book": object{}}, chapter(object{"kind": "kenken", "count": 1e9}), chapter(object{"kind": "kenken", "count": 1, "perPage": -1}),
			chapter(object{"kind": "nothing", "count": 1}), {"yaml": []byte("version: 1\nchapters: [{kind: sudoku, file: mine.txt}]")},
		},
	} {
		for i, fields := range requests {
			if e := c.send(op, fields).Error; e == nil || len(e.Message) < 10 || strings.Contains(strings.ToLower(e.Message), "panic") {
				t.Errorf("%s, request %d gives %+v", op, i, e)
			}
		}
	}
	if reply := c.service.Handle(t.Context(), []byte("{"), nil); !strings.Contains(string(reply), "damaged") {
		t.Errorf("half a request gives %s", reply)
	}
}
