package puzzles_test

import (
	"context"
	"fmt"
	"os"
	"strconv"
	"strings"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/puzzles"
	"github.com/cpsolve/cpsolve/puzzles/cli"
)

// A whole plug-in: the ways to throw a total with two dice.
func Example() {
	dice := puzzles.Plugin{Name: "dice", Read: puzzles.Lines(func(line formats.Line) (puzzles.Puzzle, error) {
		total, err := strconv.Atoi(line.Text)
		return puzzles.Puzzle{Rules: func() (*engine.Model, puzzles.View) {
			m := engine.NewModel()
			throw := m.IntVars(2, 1, 6)
			m.Add(constraint.Sum(throw, total))
			return m, puzzles.ViewFunc(func(s engine.Solution) puzzles.Answer {
				return puzzles.NewAnswer(fmt.Sprint(s.Values(throw)), s.Values(throw))
			})
		}}, err
	})}

	// A program would call cli.Main(dice).
	streams := puzzles.Streams{In: strings.NewReader("12\n13\n"), Out: os.Stdout}
	cli.Run(context.Background(), []string{"mine", "dice", "--all", "--format", "json"}, streams, dice)
	// Output:
	// {"puzzle":"dice","source":"stdin:1","solutions":[[6,6]],"status":"solved","count":1,"complete":true}
	// {"puzzle":"dice","source":"stdin:2","solutions":[],"status":"unsolvable","count":0,"complete":true}
}

// A puzzle that takes several searches: the fewest dice that can throw 14.
func ExampleSearch() {
	p := puzzles.Puzzle{Search: func(ctx context.Context, s *puzzles.Search) error {
		for n := 1; n <= 14; n++ {
			m := engine.NewModel()
			m.Add(constraint.Sum(m.IntVars(n, 1, 6), 14))
			for _, err := range s.Solve(ctx, m, engine.WithLimit(1)) {
				if err != nil || !s.Found(puzzles.NewAnswer(fmt.Sprint(n, " dice"), n)) {
					return err
				}
			}
		}
		return nil
	}}
	result, err := puzzles.Solve(context.Background(), p, puzzles.Request{Limit: 2, Each: func(a puzzles.Answer) bool {
		fmt.Println(a.Text())
		return true
	}})
	fmt.Println(result.Solutions, result.Complete, err)
	// Output:
	// 3 dice
	// 4 dice
	// 2 false <nil>
}
