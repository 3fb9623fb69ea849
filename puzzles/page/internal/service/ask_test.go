package service

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/cpsolve/cpsolve/puzzles"
	"github.com/cpsolve/cpsolve/puzzles/cli"
)

// command returns what the command prints for a puzzle.
func (c *client) command(plugin puzzles.Plugin, from source, flags ...string) string {
	args := append([]string{"cpsolve", plugin.Name}, flags...)
	if plugin.Read == nil {
		args = append(args, strings.Fields(from.Text)...)
	}
	var out strings.Builder
	cli.Run(c.Context(), args, puzzles.Streams{In: strings.NewReader(from.Text), Out: &out}, plugin)
	return out.String()
}

func squeezed(text string) string { return strings.Join(strings.Fields(text), " ") }

func TestAnswersAreTheCommands(t *testing.T) {
	eachExample(t, func(c *client, plugin puzzles.Plugin, from source) {
		if from.Text == "20" {
			return // too many to count
		}
		agrees := func(text string, flags ...string) {
			c.Helper()
			if printed := c.command(plugin, from, flags...); text == "" || !strings.Contains(squeezed(printed), squeezed(text)) {
				c.Errorf("%v: %q is not in %.900q", flags, text, printed)
			}
		}
		for _, question := range c.about("open", from).Puzzle.Questions {
			switch r := c.ask(question, object{"source": from, "stage": 3}); question {
			case "solve":
				agrees(r.Solution.Text, "--all")
			case "count":
				agrees(fmt.Sprint("Total solutions: ", r.Count), "--all")
			case "unique":
				agrees(strings.TrimSuffix(r.Text, " What differs is lit."), "--unique")
			case "grade":
				if agrees("Grade: "+r.Grade, "--grade"); strings.Contains(c.Name(), ",_") && !strings.HasSuffix(c.Name(), r.Grade) {
					c.Errorf("the grade is %s", r.Grade)
				}
			case "steps":
				agrees(strings.Join(r.Steps, "\n"), "--steps")
			case "candidates":
				agrees(r.Text, "--candidates")
			}
		}
	})
}

func TestEverySolutionComesOnce(t *testing.T) {
	c := newClient(t)
	for _, from := range []source{{Kind: "queens", Text: "7"}, {Kind: "24", Text: "2 4 8 10"}, {Kind: "slitherlink", Text: "2 3\n. . .\n. . ."}} {
		var seen []string
		for more := true; more; {
			r := c.ask("solve", object{"source": from, "skip": len(seen)})
			seen, more = append(seen, r.Solution.Text), r.More
		}
		if count := c.about("count", from).Count; len(seen) != count || len(slices.Compact(slices.Sorted(slices.Values(seen)))) != count {
			t.Errorf("%s: %d solutions were shown, of %d: %q", from.Kind, len(seen), count, seen)
		}
		if r := c.ask("solve", object{"source": from, "skip": len(seen)}); r.Solution.Text != "" || r.More {
			t.Errorf("%s: past the last there is %q", from.Kind, r.Text)
		}
	}
}

func TestRemarksAreKept(t *testing.T) {
	if r := newClient(t).about("solve", source{Kind: "countdown", Text: "2 3 => 7"}); !strings.HasPrefix(r.Text, "No solution.\nClosest: ") {
		t.Error(r.Text)
	}
}

// This work is over before any timer, so its events come from the working goroutine, as WebAssembly needs.
func TestLongWorkTellsItsProgress(t *testing.T) {
	c := newClient(t)
	hard := source{Kind: "sudoku", Text: allPlugins[1].Examples[3].Text}
	requests := map[string]object{
		"steps": {"source": hard},
		"book":  {"book": object{"chapters": []object{{"kind": "akari", "size": 6, "count": 2}}}},
	}
	for op, fields := range requests {
		if c.ask(op, fields); len(c.events) == 0 {
			t.Errorf("%s has the events %v", op, c.events)
		}
	}
	for _, kind := range []string{"kenken", "sudoku", "killer", "masyu", "nurikabe"} {
		if c.ask("generate", object{"kind": kind, "size": 6, "grade": "hard", "seed": 1}); len(c.events) < 2 {
			t.Errorf("generating %s has the events %v", kind, c.events)
		}
	}
}

func TestAnEndlessCountTellsHowFarItIs(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	reply := New(allPlugins).Handle(ctx, []byte(`{"op": "count", "source": {"kind": "queens", "text": "20"}}`), func(event []byte) {
		if strings.Contains(string(event), "solutions so far") {
			stop()
		}
	})
	if !strings.HasPrefix(string(reply), `{"error"`) {
		t.Errorf("a count that was stopped gives %s", reply)
	}
}
