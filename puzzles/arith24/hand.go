package arith24

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/formats/hands"
	"github.com/cpsolve/cpsolve/internal/lazy"
	"github.com/cpsolve/cpsolve/puzzles"
	"github.com/cpsolve/cpsolve/puzzles/internal/prose"
)

var printedSigns = strings.NewReplacer("-", "−", "*", "×", "/", "÷")

// playable offers a game as tiles to type.
func playable(game challenge) puzzles.Hand {
	hand := puzzles.Hand{
		Target: strconv.FormatInt(game.hand().Target, 10),
		Signs:  append(strings.Fields(printedSigns.Replace(game.signs().String())), "(", ")"),
		Mark: func(answer string) (bool, string) {
			v := game.mark(answer)
			return v.fault == nil, v.sentence(game.hand().Target)
		},
		Hints: func(ctx context.Context) ([]string, error) {
			found, err := game.grade(ctx, engine.Solve)
			if err != nil || found.difficulty == 0 {
				return nil, err
			}
			return hintsFor(found.simplest, game.hand()), nil
		},
	}
	for _, number := range game.hand().Numbers {
		hand.Tiles = append(hand.Tiles, strconv.FormatInt(number, 10))
	}
	return hand
}

// signedNumber matches a number, and with it a minus that is not a subtraction.
var signedNumber = lazy.Regexp(`(^-|\(-)?\d+`)

// hintsFor gives away a solution's signs, then its shape, and then its numbers.
func hintsFor(solution string, hand hands.Hand) []string {
	left := slices.Clone(hand.Numbers)
	shape := printedSigns.Replace(signedNumber().ReplaceAllStringFunc(solution, func(match string) string {
		// The minus of a negative tile is no sign for the player to add.
		number := strings.TrimPrefix(match, "(")
		if at := slices.IndexFunc(left, func(n int64) bool { return strconv.FormatInt(n, 10) == number }); at >= 0 {
			left = slices.Delete(left, at, at+1)
		} else {
			number = strings.TrimPrefix(number, "-")
		}
		return strings.TrimSuffix(match, number) + "□"
	}))
	signs := slices.DeleteFunc([]string{"+", "−", "×", "÷"}, func(sign string) bool { return !strings.Contains(shape, sign) })
	first := "One number is enough."
	if len(signs) > 0 {
		first = fmt.Sprintf("One solution uses %d of the numbers, with %s.", strings.Count(shape, "□"), prose.List(signs, "and"))
	}
	return []string{first, fmt.Sprintf("Fill in %s = %d.", shape, hand.Target), fmt.Sprintf("%s = %d", printedSigns.Replace(solution), hand.Target)}
}

func (g Game) signs() operators {
	n, _ := g.notation()
	if g.Negate {
		return n.ops | 1<<subtract
	}
	return n.ops
}

func (c Countdown) signs() operators {
	n, _ := c.notation()
	return n.ops
}
