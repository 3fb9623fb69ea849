package arith24

import (
	"context"
	"flag"
	"fmt"
	"io"
	"iter"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/formats/hands"
	"github.com/cpsolve/cpsolve/puzzles"
)

// CountdownPlugin is the command "countdown".
var CountdownPlugin = puzzles.Plugin{
	Name:    "countdown",
	Usage:   "[NUMBER...] --target TARGET",
	Summary: "Make a target from some of the numbers, or come as close as possible",
	Help: `There are 1 to 8 positive numbers. Each is used at most once, and every step
must give a positive whole number. Solutions with fewer numbers come first. With
no numbers, rounds are read from standard input, one a line.

  cpsolve countdown 1 3 7 10 25 50 --target 765
  cpsolve countdown '25 50 75 100 3 6 => 952' --all`,
	Parse:    parseRound,
	Read:     readRounds,
	Flags:    declareRoundFlags,
	Generate: new(targetFlag).generateRound,
}

func parseRound(args []string) (puzzles.Puzzle, error) {
	return converter(new(targetFlag).round).parse(args)
}

func readRounds(r io.Reader, name string) iter.Seq2[puzzles.Puzzle, error] {
	return converter(new(targetFlag).round).read(r, name)
}

func declareRoundFlags(flags *flag.FlagSet, plugin *puzzles.Plugin) {
	target := new(targetFlag)
	flags.Var(target, "target", "the `number` to make, for a round that names none")
	plugin.Parse, plugin.Read = converter(target.round).parse, converter(target.round).read
	plugin.Generate = target.generateRound
}

func (f *targetFlag) round(hand hands.Hand) (puzzles.Puzzle, error) {
	refuse := func(cause, hint string) (puzzles.Puzzle, error) {
		return puzzles.Puzzle{Start: hand.Start, Notes: hand.Notes}, &formats.Fault{Position: hand.Start, Source: hand.Source, Cause: cause, Hint: hint}
	}
	target, ok := f.of(&hand)
	if !ok {
		return refuse("there is no target", `give --target 765, or write "=> 765" after the numbers`)
	}
	round := Countdown{Numbers: hand.Numbers, Target: target}
	if _, err := round.notation(); err != nil {
		return refuse(err.Error(), "")
	}
	return newPuzzle(hand, target, round.report), nil
}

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
