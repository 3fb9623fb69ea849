package arith24

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/formats/hands"
	"github.com/cpsolve/cpsolve/puzzles"
)

// Grading a larger hand takes too long to try thousands.
const minDealt, maxDealt = 3, 6

// highestCards are tried in turn, since playing cards make few hands of some kinds: just 16 need fractions to make 24.
var highestCards = [...]int64{13, 20, 30, 50, 99}

// dealsPerDeck is how many hands are tried before the next of highestCards.
const dealsPerDeck = 600

// showTiles are the tiles of the television show.
var showTiles = [...]int64{1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9, 9, 10, 10, 25, 50, 75, 100}

// A challenge is a hand of either game, with its rules.
type challenge interface {
	notation() (notation, error)
	search() (search, error)
	hand() hands.Hand
	grade(ctx context.Context, solve solver) (grading, error)
	// restrictions are the ways in which the rules differ from the usual ones.
	restrictions() []string
}

func (g Game) hand() hands.Hand      { return hands.Hand{Numbers: g.Numbers, Target: g.Target} }
func (c Countdown) hand() hands.Hand { return hands.Hand{Numbers: c.Numbers, Target: c.Target} }

func (g Game) restrictions() []string {
	words := onlyOperators(g.Operators)
	if g.Whole {
		words = append(words, "no fractions")
	}
	if g.Negate {
		words = append(words, "unary minus allowed")
	}
	return words
}

func (c Countdown) restrictions() []string { return onlyOperators(c.Operators) }

func onlyOperators(text string) []string {
	if ops, err := parseOperators(text); err == nil && ops != allOperators {
		return []string{"only " + ops.String()}
	}
	return nil
}

func (f *gameFlags) generate(ctx context.Context, order puzzles.Order, random *rand.Rand) (puzzles.Generated, error) {
	target := int64(24)
	if f.target.given {
		target = f.target.value
	}
	return deal(ctx, order, 4, func(size, try int) challenge {
		highest := highestCards[try/dealsPerDeck]
		if order.Difficulty == puzzles.Easy && try < dealsPerDeck {
			highest = 10
		}
		cards := make([]int64, size)
		for i := range cards {
			cards[i] = 1 + random.Int64N(highest)
		}
		slices.Sort(cards)
		return Game{cards, target, cmp.Or(order.Operators, f.operators), f.negate, f.whole}
	})
}

func (f *targetFlag) generateRound(ctx context.Context, order puzzles.Order, random *rand.Rand) (puzzles.Generated, error) {
	if order.Difficulty <= puzzles.Extreme && order.Size >= minDealt && order.Size < numbersNeeded[order.Difficulty] {
		return puzzles.Generated{}, fmt.Errorf("a round needs at least %d numbers to be %v", numbersNeeded[order.Difficulty], order.Difficulty)
	}
	return deal(ctx, order, 6, func(size, _ int) challenge {
		round := Countdown{Target: 101 + random.Int64N(899), Operators: order.Operators}
		if f.given {
			round.Target = f.value
		}
		for _, i := range random.Perm(len(showTiles))[:size] {
			round.Numbers = append(round.Numbers, showTiles[i])
		}
		slices.Sort(round.Numbers)
		return round
	})
}

// deal draws hands until one has the difficulty that is ordered, or any if none is.
func deal(ctx context.Context, order puzzles.Order, usualSize int, draw func(size, try int) challenge) (puzzles.Generated, error) {
	size := cmp.Or(order.Size, usualSize)
	if size < minDealt || size > maxDealt || order.Square() != nil {
		return puzzles.Generated{}, fmt.Errorf("the size is the number of cards, from %d to %d", minDealt, maxDealt)
	}
	const tries = dealsPerDeck * len(highestCards)
	for try := range tries {
		c := draw(size, try)
		found, err := c.grade(ctx, engine.Solve)
		if err != nil {
			return puzzles.Generated{}, err
		}
		// A Countdown whose target is one of its tiles asks nothing.
		if strings.ContainsAny(found.simplest, "+-*/") && found.difficulty == cmp.Or(order.Difficulty, found.difficulty) {
			return generated(c, found), nil
		}
	}
	wanted := "solvable"
	if order.Difficulty != 0 {
		wanted = order.Difficulty.String()
	}
	return puzzles.Generated{}, fmt.Errorf("none of %d hands was %s: try another difficulty, size or target, or more operators", tries, wanted)
}

// generated makes a puzzle whose first answer is its simplest solution.
func generated(c challenge, found grading) puzzles.Generated {
	hand := c.hand()
	puzzle := newPuzzle(hand, hand.Target, func(ctx context.Context, s *puzzles.Search) error {
		if s.Limit() != 1 {
			_, err := report(ctx, s, c.search, hand.Target)
			return err
		}
		s.Found(puzzles.NewAnswer(fmt.Sprintf("%s = %d", found.simplest, hand.Target), found.simplest))
		return nil
	})
	text := puzzle.Title
	if words := strings.Join(c.restrictions(), ", "); words != "" {
		text, puzzle.Title = text+"  # "+words, text+" ("+words+")"
	}
	return puzzles.Generated{Puzzle: puzzle, Text: text, Difficulty: found.difficulty}
}
