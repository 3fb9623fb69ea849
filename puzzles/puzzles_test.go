package puzzles_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/puzzles"
)

// describe lists what a reader yields, as "LINE title" or the error.
func describe(read puzzles.Reader, input string) (got []string) {
	for p, err := range read(strings.NewReader(input), "f") {
		if err != nil {
			got = append(got, err.Error())
		} else {
			got = append(got, fmt.Sprint(p.Start.Line, " ", p.Title))
		}
	}
	return got
}

func joinLines(lines []formats.Line) (p puzzles.Puzzle, err error) {
	for _, line := range lines {
		p.Title += line.Text + "|"
		switch line.Text {
		case "bad":
			err = errors.New("unplaced")
		case "worse":
			err = line.Fault(2, "placed", "")
		}
	}
	return p, err
}

func TestLinesAndBlocks(t *testing.T) {
	blocks := puzzles.Blocks(joinLines)
	lines := puzzles.Lines(func(line formats.Line) (puzzles.Puzzle, error) { return joinLines([]formats.Line{line}) })
	for _, c := range []struct {
		read  puzzles.Reader
		input string
		want  []string
	}{
		{lines, "\ufeffa\r\n\n # note\n---\nbad\nb", []string{"1 a|", "f:5:1: unplaced", "6 b|"}},
		{lines, "# nothing\n", []string{"f:1:1: there is no puzzle in the input"}},
		{blocks, " \na\n \n# note\nb\n\n\nc\n---\nd\n", []string{"2 a| |b|", "8 c|", "10 d|"}},
		{blocks, "a\nworse\n\na\nbad\n\nb", []string{"f:2:3: placed", "f:4:1: unplaced", "7 b|"}},
		{blocks, strings.Repeat("1234567\n", 200_000) + "\nb", []string{"f:1:1: the puzzle is longer than the limit of 1048576 bytes", "200002 b|"}},
		{blocks, "a\n" + strings.Repeat("x", 300_000) + "\nb\n\nc", []string{"f:2:1: the line is longer than the limit of 262144 bytes", "5 c|"}},
	} {
		if got := describe(c.read, c.input); !slices.Equal(got, c.want) {
			t.Errorf("%.30q: got %q, want %q", c.input, got, c.want)
		}
	}
}

func TestAnObjectiveGivesTheBestAndIsNeverUnique(t *testing.T) {
	p := puzzles.Puzzle{Rules: func() (*engine.Model, puzzles.View) {
		m := engine.NewModel()
		x := m.IntVars(2, 1, 9)
		m.Branch(x, engine.InputOrder, engine.Ascending)
		m.Maximize(x[0])
		return m, puzzles.ViewFunc(func(s engine.Solution) puzzles.Answer { return puzzles.NewAnswer("", s.Value(x[0])) })
	}}
	var got []any
	request := puzzles.Request{Limit: 1, Each: func(a puzzles.Answer) bool {
		got = append(got, a.Data())
		return true
	}}
	result, err := puzzles.Solve(t.Context(), p, request)
	if err != nil || !slices.Equal(got, []any{9}) || result.Solutions != 1 || result.Complete {
		t.Errorf("got %v, %+v, %v", got, result, err)
	}
	request.Limit = 2
	if _, err := puzzles.Solve(t.Context(), p, request); err == nil {
		t.Error("a second solution was looked for")
	}
}
