package arith24

import (
	"context"
	"fmt"
	"iter"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/formats/hands"
	"github.com/cpsolve/cpsolve/puzzles"
)

// CountdownPlugin is the command "countdown".
var CountdownPlugin = complete(puzzles.Plugin{
	Name:    "countdown",
	Usage:   "[NUMBER...] --target TARGET",
	Summary: "Make a target from some of the numbers, or come as close as possible",
	Title:   "Countdown",
	Rules: "Make the target, which follows the arrow, from the numbers before it, with + − × ÷ and brackets. " +
		"Use each number at most once: you need not use them all. Every step must give a positive whole number.",
	Help: `There are 1 to 8 positive numbers. Each is used at most once, and every step
must give a positive whole number. Solutions with fewer numbers come first. With
no numbers, rounds are read from standard input, one a line.

  cpsolve countdown 1 3 7 10 25 50 --target 765
  cpsolve countdown '25 50 75 100 3 6 => 952' --all
  cpsolve countdown '3 6 25 50 => 156' --check '3x50=150, 150+6=156'`,
	Examples: []puzzles.Example{{Title: "Easy", Text: "1 2 3 4 9 75 => 159"}, {Title: "Hard", Text: "1 4 6 8 9 10 => 315"}},
	Sizes:    []int{6, 4, 5},
}, true)

func (c Countdown) hand() hands.Hand { return hands.Hand{Numbers: c.Numbers, Target: c.Target} }

func (c Countdown) restrictions() []restriction { return onlyOperators(c.Operators) }

func (c Countdown) report(ctx context.Context, s *puzzles.Search) error {
	// For one solution, the search for the closest does both jobs.
	if s.Limit() != 1 {
		if solved, err := report(ctx, s, c.search, c.Target); solved || err != nil {
			return err
		}
	}
	best, err := c.closest(func(m *engine.Model) iter.Seq2[engine.Solution, error] { return s.Solve(ctx, m) })
	text := fmt.Sprintf("%s = %d", best.Expression, best.Value)
	switch {
	case best.Value == uint64(c.Target):
		s.Found(puzzles.NewAnswer(text, best.Expression))
	case err == nil:
		s.Remark(puzzles.Remark{Text: "Closest: " + text, Field: "closest", Data: best})
	case best.Value != 0:
		s.Remark(puzzles.Remark{Text: "Closest so far: " + text, Field: "closest", Data: best})
	}
	return err
}
