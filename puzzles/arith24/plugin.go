package arith24

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"iter"
	"strconv"
	"strings"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/formats/hands"
	"github.com/cpsolve/cpsolve/puzzles"
)

// Plugin is the command "24".
var Plugin = puzzles.Plugin{
	Name:    "24",
	Usage:   "[NUMBER...] [=> TARGET]",
	Summary: "Make 24, or any target, from all the numbers of a hand",
	Help: `A hand has 1 to 8 whole numbers; A, J, Q and K are 1, 11, 12 and 13. Each is
used exactly once, and steps may be fractions. With no numbers, hands are read
from standard input, one a line.

  cpsolve 24 3 3 8 8
  cpsolve 24 '2,5,6,6 => 17' --all
  cpsolve 24 6 7 4 1 --check '4/(7/6-1)'`,
	Parse:    parseGame,
	Read:     readGames,
	Flags:    declareGameFlags,
	Generate: new(gameFlags).generate,
}

// gameFlags are what the flags of "24" say.
type gameFlags struct {
	target    targetFlag
	operators string
	negate    bool
	whole     bool
	answer    *string
}

func parseGame(args []string) (puzzles.Puzzle, error) {
	return converter(new(gameFlags).puzzle).parse(args)
}

func readGames(r io.Reader, name string) iter.Seq2[puzzles.Puzzle, error] {
	return converter(new(gameFlags).puzzle).read(r, name)
}

func declareGameFlags(flags *flag.FlagSet, plugin *puzzles.Plugin) {
	f := new(gameFlags)
	flags.Var(&f.target, "target", "the `number` to make, for a hand that names none (default 24)")
	flags.Func("ops", "the `operators` allowed (default '+-*/')", func(text string) error {
		f.operators = text
		_, err := parseOperators(text)
		return err
	})
	flags.BoolVar(&f.negate, "negate", false, "allow unary minus")
	flags.BoolVar(&f.whole, "whole", false, "allow no step to be a fraction")
	flags.Func("check", "say whether an `answer` is right, and do not solve", func(text string) error {
		f.answer = &text
		return nil
	})
	plugin.Parse, plugin.Read = converter(f.puzzle).parse, converter(f.puzzle).read
	plugin.Generate = f.generate
}

func (f *gameFlags) puzzle(hand hands.Hand) (puzzles.Puzzle, error) {
	target, ok := f.target.of(&hand)
	if !ok {
		target = 24
	}
	game := Game{hand.Numbers, target, f.operators, f.negate, f.whole}
	return newPuzzle(hand, target, func(ctx context.Context, s *puzzles.Search) error {
		if f.answer != nil {
			if s.Limit() != 1 {
				return errors.New("--check judges one answer, so it cannot go with --all, --limit, --count or --unique")
			}
			judge(s, game, *f.answer)
			return nil
		}
		_, err := report(ctx, s, game.search, target)
		return err
	}), nil
}

// A check is the verdict on a player's answer, for JSON and YAML.
type check struct {
	Answer string `json:"answer"`
	Right  bool   `json:"right"`
	Reason string `json:"reason,omitempty"`
}

func judge(s *puzzles.Search, game Game, answer string) {
	if err := game.Check(answer); err != nil {
		s.Judge(puzzles.Wrong, puzzles.Remark{Text: "Wrong: " + err.Error() + ".", Field: "check", Data: check{answer, false, err.Error()}})
		return
	}
	s.Judge(puzzles.Right, puzzles.Remark{Text: fmt.Sprintf("Right: it makes %d.", game.Target), Field: "check", Data: check{answer, true, ""}})
}

// A targetFlag is the value of --target, which need not be given.
type targetFlag struct {
	value int64
	given bool
}

func (f *targetFlag) String() string {
	if !f.given {
		return ""
	}
	return strconv.FormatInt(f.value, 10)
}

func (f *targetFlag) Set(text string) (err error) {
	if f.value, err = strconv.ParseInt(text, 10, 64); err != nil {
		return fmt.Errorf("%q is not a whole number that fits 64 bits", text)
	}
	f.given = true
	return nil
}

// of returns the hand's own target, or else the flag's.
func (f *targetFlag) of(hand *hands.Hand) (target int64, ok bool) {
	if !hand.HasTarget {
		return f.value, f.given
	}
	if f.given && f.value != hand.Target {
		text := fmt.Sprintf("the hand's own target, %d, is used in place of --target", hand.Target)
		hand.Notes = append(hand.Notes, formats.Note{Position: hand.Start, Text: text})
	}
	return hand.Target, true
}

// A converter makes either game's puzzle of a hand.
type converter func(hands.Hand) (puzzles.Puzzle, error)

func (convert converter) parse(args []string) (puzzles.Puzzle, error) {
	hand, err := hands.Parse(args...)
	if err != nil {
		return puzzles.Puzzle{Start: hand.Start}, err
	}
	return convert(hand)
}

func (convert converter) read(r io.Reader, name string) iter.Seq2[puzzles.Puzzle, error] {
	return func(yield func(puzzles.Puzzle, error) bool) {
		for hand, err := range hands.Read(r, name) {
			puzzle := puzzles.Puzzle{Start: hand.Start, Notes: hand.Notes}
			if err == nil {
				puzzle, err = convert(hand)
			}
			if !yield(puzzle, err) {
				return
			}
		}
	}
}

func newPuzzle(hand hands.Hand, target int64, search func(context.Context, *puzzles.Search) error) puzzles.Puzzle {
	var title strings.Builder
	for _, number := range hand.Numbers {
		title.WriteString(strconv.FormatInt(number, 10))
		title.WriteByte(' ')
	}
	if len(hand.Numbers) == 1 && hand.Numbers[0] != target {
		text := "this hand is just one number; put spaces or commas between numbers"
		hand.Notes = append(hand.Notes, formats.Note{Position: hand.Start, Text: text, Warning: true})
	}
	title.WriteString("=> " + strconv.FormatInt(target, 10))
	return puzzles.Puzzle{Search: search, Start: hand.Start, Title: title.String(), Notes: hand.Notes}
}

// report hands over a game's solutions, and says whether there was any.
func report(ctx context.Context, to *puzzles.Search, prepare func() (search, error), target int64) (solved bool, err error) {
	s, err := prepare()
	if err != nil {
		return false, err
	}
	for solution, err := range to.Solve(ctx, s.fold.Model()) {
		if err != nil {
			return solved, err
		}
		solved = true
		if !to.Found(equation{&s, solution, target}) {
			break
		}
	}
	return solved, nil
}

// An equation is a solution that is written only if it is shown.
type equation struct {
	search   *search
	solution engine.Solution
	target   int64
}

func (e equation) Text() string {
	return e.search.expression(e.solution) + " = " + strconv.FormatInt(e.target, 10)
}

func (e equation) Data() any { return e.search.expression(e.solution) }
