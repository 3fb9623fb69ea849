package flatzinc_test

import (
	"errors"
	"fmt"
	"io"
	"reflect"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/cpsolve/cpsolve/formats"
	fz "github.com/cpsolve/cpsolve/formats/flatzinc"
)

const sample = "\xef\xbb\xbf" + `% a comment
predicate p(array [int] of var int: x, 1..3: y) = let { var int: z; } in z < y \/ q(x, ";");
array [1..3] of int: c = [-1, 0x1F, 0o17,];
set of int: s = {3, 1};
var -2..2: x :: output_var :: path("a\"b");
var 0.5..1e+3: f;
array [1..2] of var set of {1,2}: a = [1..2, {}];
constraint p([1, x, c[2]], true) :: domain;
solve :: seq_search([int_search([x], first_fail)]) maximize x;
`

func readAll(r io.Reader) (items []fz.Item, err error) {
	for item, err := range fz.Read(r, "m.fzn") {
		if err != nil {
			return items, err
		}
		items = append(items, item)
	}
	return items, nil
}

func TestReadsEachKindOfItem(t *testing.T) {
	name := func(text string) fz.Expr { return fz.Expr{Kind: fz.Name, Text: text} }
	ints := func(kind fz.Kind, values ...int) fz.Expr { return fz.Expr{Kind: kind, Ints: values} }
	array := func(items ...fz.Expr) fz.Expr { return fz.Expr{Kind: fz.Array, Items: items} }
	call := func(text string, items ...fz.Expr) fz.Expr { return fz.Expr{Kind: fz.Call, Text: text, Items: items} }
	want := []fz.Item{
		{Kind: fz.Predicate, Name: "p"},
		{Kind: fz.Declaration, Name: "c", Type: fz.Type{Base: fz.Int, Array: true, Length: 3}, Value: ints(fz.IntArray, -1, 31, 15)},
		{Kind: fz.Declaration, Name: "s", Type: fz.Type{Base: fz.Set}, Value: ints(fz.Set, 3, 1)},
		{
			Kind: fz.Declaration, Name: "x", Type: fz.Type{Base: fz.Int, Variable: true, Domain: ints(fz.Range, -2, 2)},
			Annotations: []fz.Expr{name("output_var"), call("path", fz.Expr{Kind: fz.String, Text: `a\"b`})},
		},
		{Kind: fz.Declaration, Name: "f", Type: fz.Type{Base: fz.Float, Variable: true}},
		{
			Kind: fz.Declaration, Name: "a", Value: array(ints(fz.Range, 1, 2), ints(fz.Set)),
			Type: fz.Type{Base: fz.Set, Variable: true, Array: true, Length: 2, Domain: ints(fz.Set, 1, 2)},
		},
		{
			Kind: fz.Constraint, Name: "p", Annotations: []fz.Expr{name("domain")},
			Args: []fz.Expr{array(fz.Expr{Kind: fz.Int, Int: 1}, name("x"), fz.Expr{Kind: fz.Element, Text: "c", Int: 2}), {Kind: fz.Bool, Int: 1}},
		},
		{Kind: fz.Maximize, Value: name("x"), Annotations: []fz.Expr{call("seq_search", array(call("int_search", array(name("x")), name("first_fail"))))}},
	}
	got, err := readAll(strings.NewReader(sample))
	if err != nil || len(got) != len(want) {
		t.Fatalf("%d items, error %v", len(got), err)
	}
	for i := range want {
		want[i].Position = formats.Position{File: "m.fzn", Line: i + 2, Column: 1}
		if !reflect.DeepEqual(got[i], want[i]) {
			t.Errorf("got  %+v\nwant %+v", got[i], want[i])
		}
	}
}

func TestRefusesWithPlaceAndCause(t *testing.T) {
	for _, c := range [][2]string{
		{"", "1:1: the model has no solve item"},
		{"var 1..3: x\nsolve satisfy;", `2:1: expected ";", found "solve"`},
		{"var 3: x;", `1:6: expected ".."`},
		{"int: n;", `1:7: expected "=" and the parameter's value`},
		{"int: n = 99999999999999999999;", "1:10: the integer \"99999999999999999999\" does not fit"},
		{"int: n = 12ab;", `1:10: "12ab" is not a number`},
		{"constraint p(1 2);", `1:16: expected "," or ")"`},
		{"constraint p([1,", "1:17: expected a value, found the end of the file"},
		{"constraint x < y;", `1:14: unexpected character "<"`},
		{"solve :: a(\"é\n", "1:12: the string has no closing quote"},
		{"solve :: a(\"é\") best;", `1:17: expected "satisfy"`},
		{"solve satisfy; var bool: b;", `1:16: found "var" after the solve item`},
		{"array [0..2] of var int: a;", "indices must be 1..N"},
		{fmt.Sprintf("array [1..%d] of var int: a;", fz.MaxValues+1), "an array has more than"},
		{"solve :: " + strings.Repeat("[", fz.MaxDepth+2), "nest more than"},
		{strings.Repeat("x", fz.MaxTokenBytes+1), "1:1: a name, number or string is longer"},
		{strings.Repeat("1", fz.MaxTokenBytes+1), "1:1: a name, number or string is longer"},
	} {
		_, err := readAll(strings.NewReader(c[0]))
		if err == nil || !strings.Contains(err.Error(), c[1]) {
			t.Errorf("%.40q: got %v, want %s", c[0], err, c[1])
		}
	}
}

func TestYieldsItemsBeforeReadingOn(t *testing.T) {
	items, err := readAll(io.MultiReader(strings.NewReader("var bool: b;"), iotest.ErrReader(errors.New("disk on fire"))))
	if len(items) != 1 || err == nil || !strings.Contains(err.Error(), "1:13: cannot read: disk on fire") {
		t.Errorf("%d items, error %v", len(items), err)
	}
}

func FuzzRead(f *testing.F) {
	f.Add(sample)
	f.Add("var {1.0,2.5}: x = -1e-3; solve satisfy;")
	f.Fuzz(func(t *testing.T, text string) {
		items, err := readAll(strings.NewReader(text))
		var fault *formats.Fault
		if err == nil && items[len(items)-1].Kind < fz.Satisfy {
			t.Error("the reading ended with no solve item and no error")
		} else if err != nil && (!errors.As(err, &fault) || fault.Position.Line < 1 || fault.Position.Line > 1+strings.Count(text, "\n")) {
			t.Errorf("the error %v has no place in the text", err)
		}
		slow, slowErr := readAll(iotest.OneByteReader(strings.NewReader(text)))
		if !reflect.DeepEqual(items, slow) || !reflect.DeepEqual(err, slowErr) {
			t.Errorf("reading byte by byte gives another result: %v, then %v", err, slowErr)
		}
	})
}

func ExampleRead() {
	model := "var 1..9: x;\nconstraint int_le(x, 4);\nsolve maximize x;"
	for item, err := range fz.Read(strings.NewReader(model), "model.fzn") {
		if err != nil {
			fmt.Println(err)
		} else if item.Kind == fz.Constraint {
			fmt.Println(item.Position, item.Name, item.Args[0].Text, item.Args[1].Int)
		}
	}
	// Output: model.fzn:2:1 int_le x 4
}
