package arith24

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"github.com/cpsolve/cpsolve/engine"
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
			return hintsFor(printedSigns.Replace(found.simplest), game.hand().Target), nil
		},
	}
	for _, number := range game.hand().Numbers {
		hand.Tiles = append(hand.Tiles, strconv.FormatInt(number, 10))
	}
	return hand
}

// hintsFor gives away a solution's signs, then its shape, and then its numbers.
func hintsFor(solution string, target int64) []string {
	var signs []string
	for _, sign := range []string{"+", "−", "×", "÷"} {
		if strings.Contains(solution, sign) {
			signs = append(signs, sign)
		}
	}
	first := "One number is enough."
	if signs != nil {
		numbers := strings.FieldsFunc(solution, func(r rune) bool { return !unicode.IsDigit(r) })
		first = fmt.Sprintf("One solution uses %d of the numbers, with %s.", len(numbers), prose.List(signs, "and"))
	}
	var shape []rune
	for _, r := range solution {
		if !unicode.IsDigit(r) {
			shape = append(shape, r)
		} else if len(shape) == 0 || shape[len(shape)-1] != '□' {
			shape = append(shape, '□')
		}
	}
	return []string{first, fmt.Sprintf("Fill in %s = %d.", string(shape), target), fmt.Sprintf("%s = %d", solution, target)}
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
