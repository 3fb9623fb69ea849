package cli

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"iter"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode"

	"go.yaml.in/yaml/v4"
	"pgregory.net/rapid"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/puzzles"
)

type ran struct {
	status           int
	output, messages string
}

// runPlugin runs a plug-in called p.
func runPlugin(plugin puzzles.Plugin, input string, args ...string) ran {
	var output, messages bytes.Buffer
	plugin.Name = "p"
	streams := puzzles.Streams{In: strings.NewReader(input), Out: &output, Err: &messages}
	status := Run(context.Background(), append([]string{"test", "p"}, args...), streams, plugin)
	return ran{status, output.String(), messages.String()}
}

// perLine makes a plug-in with one puzzle a line.
func perLine(parse func(text string) puzzles.Puzzle) puzzles.Plugin {
	return puzzles.Plugin{Read: puzzles.Lines(func(line formats.Line) (puzzles.Puzzle, error) { return parse(line.Text), nil })}
}

// upTo is the puzzle whose solutions are the numbers from 1 to n.
func upTo(n int, show func(value int) puzzles.Answer) puzzles.Puzzle {
	return puzzles.Puzzle{Rules: func() (*engine.Model, puzzles.View) {
		m := engine.NewModel()
		x := m.IntVar(1, n)
		m.Branch([]engine.Var{x}, engine.InputOrder, engine.Ascending)
		m.FixSearch()
		return m, puzzles.ViewFunc(func(s engine.Solution) puzzles.Answer { return show(s.Value(x)) })
	}}
}

func number(value int) puzzles.Answer { return puzzles.NewAnswer(strconv.Itoa(value), value) }

type panicky struct{}

func (panicky) Text() string                 { panic("boom") }
func (panicky) Data() any                    { panic("boom") }
func (panicky) MarshalJSON() ([]byte, error) { panic("boom") }

// panicsLate has a predicate that panics only after the engine has called in more workers.
func panicsLate() (*engine.Model, puzzles.View) {
	m := engine.NewModel()
	digits := m.IntVars(6, 0, 9)
	m.Branch(digits, engine.InputOrder, engine.Ascending)
	m.AddNamed("late", constraint.Predicate(func(values []int) bool {
		if values[0] == 9 {
			panic("boom")
		}
		return false
	}, digits...))
	return m, puzzles.ViewFunc(nil)
}

func TestAPanicFailsOnePuzzle(t *testing.T) {
	plugin := perLine(func(text string) puzzles.Puzzle {
		p := upTo(2, number)
		switch text {
		case "parse":
			panic("boom")
		case "rules":
			p.Rules = func() (*engine.Model, puzzles.View) { panic("boom") }
		case "search":
			p.Search = func(context.Context, *puzzles.Search) error { panic("boom") }
		case "show":
			p = upTo(2, func(int) puzzles.Answer { panic("boom") })
		case "answer":
			p = upTo(2, func(v int) puzzles.Answer { return []puzzles.Answer{number(v), panicky{}}[v-1] })
		case "remark":
			p.Remarks = []puzzles.Remark{{Field: "extra", Data: panicky{}}}
		case "worker":
			p.Rules = panicsLate
		}
		return p
	})
	for _, place := range []string{"parse", "rules", "search", "show", "answer", "remark", "worker"} {
		for _, jobs := range []string{"1", "4"} {
			r := runPlugin(plugin, "fine\n"+place+"\nfine\n", "--all", "--format", "json", "--jobs", jobs)
			var statuses []string
			for _, result := range decodeAll(t, json.NewDecoder(strings.NewReader(r.output))) {
				statuses = append(statuses, fmt.Sprint(result["status"]))
			}
			named := strings.HasPrefix(r.messages, "stdin:2:1: p: ") && strings.Contains(r.messages, "boom")
			if r.status != 2 || !named || !slices.Equal(statuses, []string{"solved", "invalid", "solved"}) {
				t.Errorf("panic in %s, --jobs %s: %+v", place, jobs, r)
			}
		}
	}
}

func TestFaultyPlugins(t *testing.T) {
	fine := func([]string) (puzzles.Puzzle, error) { return upTo(1, number), nil }
	for want, plugin := range map[string]puzzles.Plugin{
		"needs Read or Parse": {},
		"--all is one that":   {Parse: fine, Flags: func(flags *flag.FlagSet, _ *puzzles.Plugin) { flags.Bool("all", false, "") }},
		"in flags":            {Flags: func(*flag.FlagSet, *puzzles.Plugin) { panic("in flags") }},
		"in run":              {Run: func(context.Context, []string, puzzles.Streams) int { panic("in run") }},
		"(cli_test.go:":       {Parse: func(args []string) (puzzles.Puzzle, error) { return puzzles.Puzzle{Title: args[0]}, nil }},
		"in read":             {Read: func(io.Reader, string) iter.Seq2[puzzles.Puzzle, error] { panic("in read") }},
		"no puzzle in": {Read: func(io.Reader, string) iter.Seq2[puzzles.Puzzle, error] {
			return func(func(puzzles.Puzzle, error) bool) {}
		}},
		"neither Rules": {Parse: func([]string) (puzzles.Puzzle, error) { return puzzles.Puzzle{}, nil }},
		`field "count"`: {Parse: func([]string) (puzzles.Puzzle, error) {
			p := upTo(1, number)
			p.Remarks = []puzzles.Remark{{Field: "count"}}
			return p, nil
		}},
	} {
		if r := runPlugin(plugin, "", "--format", "json"); r.status != 2 || !strings.Contains(r.messages, want) {
			t.Errorf("want %q: %+v", want, r)
		}
	}
}

func TestPlainSubcommandGetsRawArguments(t *testing.T) {
	echo := puzzles.Plugin{Run: func(_ context.Context, args []string, streams puzzles.Streams) int {
		input, _ := io.ReadAll(streams.In)
		fmt.Fprintf(streams.Out, "%q %s", args, input)
		return 7
	}}
	if r := runPlugin(echo, "input", "-a", "--help", "--", "-3"); r != (ran{7, `["-a" "--help" "--" "-3"] input`, ""}) {
		t.Errorf("%+v", r)
	}
}

func decodeAll(t interface{ Fatal(...any) }, decoder interface{ Decode(any) error }) (results []map[string]any) {
	for {
		var result map[string]any
		if err := decoder.Decode(&result); errors.Is(err, io.EOF) {
			return results
		} else if err != nil {
			t.Fatal(err)
		}
		results = append(results, result)
	}
}

// Whatever text a plug-in hands over, JSON and YAML give it back, and no format prints a control character.
func TestAnyTextIsSafeAndSurvives(t *testing.T) {
	awkward := rapid.SampledFrom([]rune("\x00\x1b\r\n\t\x7f\u0085\u009b\u2028\u202e\ufeff\uffff\"\\#:-{}[]'é😀 no"))
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.StringOf(rapid.OneOf(awkward, rapid.Rune())).Draw(t, "text")
		plugin := perLine(func(string) puzzles.Puzzle {
			p := upTo(2, func(int) puzzles.Answer { return puzzles.NewAnswer(text, []string{text}) })
			p.Title, p.Notes = text, []formats.Note{{Text: text}}
			p.Remarks = []puzzles.Remark{{Text: text, Field: "no", Data: map[string]any{"key": text}}}
			return p
		})
		outputs := map[string]string{}
		for _, format := range []string{"text", "json", "yaml"} {
			r := runPlugin(plugin, "a\nb\n", "--all", "--format", format)
			if strings.ContainsFunc(r.output+r.messages, func(c rune) bool { return unicode.IsControl(c) && c != '\n' }) {
				t.Fatalf("%s has a control character: %q", format, r.output+r.messages)
			}
			outputs[format] = r.output
		}
		fromJSON := decodeAll(t, json.NewDecoder(strings.NewReader(outputs["json"])))
		fromYAML := decodeAll(t, yaml.NewDecoder(strings.NewReader(outputs["yaml"])))
		if len(fromJSON) != 2 || !reflect.DeepEqual(fromJSON[0]["solutions"], []any{[]any{text}, []any{text}}) ||
			!reflect.DeepEqual(fromJSON[1]["no"], map[string]any{"key": text}) || fmt.Sprint(fromJSON) != fmt.Sprint(fromYAML) {
			t.Fatalf("JSON gives %q, YAML %q", fromJSON, fromYAML)
		}
	})
}

func TestAFailedWriteIsReported(t *testing.T) {
	var messages bytes.Buffer
	full := writerFunc(func([]byte) (int, error) { return 0, errors.New("the disk is full") })
	endless := puzzles.Plugin{Name: "p", Parse: func([]string) (puzzles.Puzzle, error) { return upTo(1e9, number), nil }}
	status := Run(t.Context(), []string{"test", "p", "--all"}, puzzles.Streams{Out: full, Err: &messages}, endless)
	if status != 2 || messages.String() != "test: cannot write the output: the disk is full\n" {
		t.Errorf("exit %d: %s", status, &messages)
	}
}
