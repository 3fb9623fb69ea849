package arith24

import (
	"context"
	"fmt"
	"strconv"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/formats/hands"
	"github.com/cpsolve/cpsolve/puzzles"
)

// Plugin is the command "24".
var Plugin = complete(puzzles.Plugin{
	Name:    "24",
	Usage:   "[NUMBER...] [=> TARGET]",
	Summary: "Make 24, or any target, from all the numbers of a hand",
	Title:   "The 24 Game",
	Rules: "Make the target, which follows the arrow, from all the numbers before it. Use each number exactly once, " +
		"in any order, with + − × ÷ and brackets. A step may give a fraction, unless the puzzle says otherwise.",
	Help: `A hand has 1 to 8 whole numbers; A, J, Q and K are 1, 11, 12 and 13. Each is
used exactly once, and steps may be fractions. With no numbers, hands are read
from standard input, one a line.

  cpsolve 24 3 3 8 8
  cpsolve 24 '2,5,6,6 => 17' --all
  cpsolve 24 6 7 4 1 --check '4/(7/6-1)'
  cpsolve 24 --whole --mark < answers.csv`,
	Examples: []puzzles.Example{{Title: "Easy", Text: "1 3 4 4 => 24"}, {Title: "Hard", Text: "3 12 13 13 => 24"}},
	Sizes:    []int{4, 3, 5, 6},
}, false)

const usualTarget = 24

func (g Game) hand() hands.Hand { return hands.Hand{Numbers: g.Numbers, Target: g.Target} }

func (g Game) restrictions() []restriction {
	all := onlyOperators(g.Operators)
	if g.Whole {
		all = append(all, restriction{"no fractions", "Every step must give a whole number."})
	}
	if g.Negate {
		all = append(all, restriction{"unary minus allowed", "A minus sign may also stand before a single number or bracket."})
	}
	return all
}

func onlyOperators(text string) []restriction {
	ops, err := parseOperators(text)
	if err != nil || ops == allOperators {
		return nil
	}
	signs := printedSigns.Replace(ops.String())
	return []restriction{{"only " + signs, "Only these signs may be used: " + signs + "."}}
}

func (g Game) report(ctx context.Context, s *puzzles.Search) error {
	_, err := report(ctx, s, g.search, g.Target)
	return err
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
