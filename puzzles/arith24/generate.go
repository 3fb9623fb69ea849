package arith24

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/cpsolve/cpsolve/engine"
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

func (c *command) generate(ctx context.Context, order puzzles.Order, random *rand.Rand) (puzzles.Generated, error) {
	if tasks := c.tasks(); tasks != nil {
		return puzzles.Generated{}, fmt.Errorf("%s is for hands that exist, not for making them", tasks[0])
	}
	if order.Operators = cmp.Or(order.Operators, c.operators); c.countdown {
		return c.generateRound(ctx, order, random)
	}
	target := int64(usualTarget)
	if c.target.given {
		target = c.target.value
	}
	firstDeck := 0
	if order.Difficulty == puzzles.Extreme && random.IntN(4) == 0 {
		firstDeck = 1 + random.IntN(2) // or a long series would run out
	}
	return deal(ctx, order, 4, func(size, try int) challenge {
		highest := highestCards[max(firstDeck, try/dealsPerDeck)]
		if order.Difficulty == puzzles.Easy && try < dealsPerDeck {
			highest = 10
		}
		cards := make([]int64, size)
		for i := range cards {
			cards[i] = 1 + random.Int64N(highest)
		}
		slices.Sort(cards)
		return Game{cards, target, order.Operators, c.negate, c.whole}
	})
}

func (c *command) generateRound(ctx context.Context, order puzzles.Order, random *rand.Rand) (puzzles.Generated, error) {
	if order.Difficulty <= puzzles.Extreme && order.Size >= minDealt && order.Size < numbersNeeded[order.Difficulty] {
		return puzzles.Generated{}, fmt.Errorf("a round needs at least %d numbers to be %v", numbersNeeded[order.Difficulty], order.Difficulty)
	}
	return deal(ctx, order, 6, func(size, _ int) challenge {
		round := Countdown{Target: 101 + random.Int64N(899), Operators: order.Operators}
		if c.target.given {
			round.Target = c.target.value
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
	if size < minDealt || size > maxDealt || order.CheckSquare() != nil {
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
	puzzle := newPuzzle(c)
	puzzle.Search = func(ctx context.Context, s *puzzles.Search) error {
		if s.Limit() != 1 {
			return c.report(ctx, s)
		}
		s.Found(puzzles.NewAnswer(fmt.Sprintf("%s = %d", found.simplest, c.hand().Target), found.simplest))
		return nil
	}
	var briefs []string
	for _, r := range c.restrictions() {
		briefs = append(briefs, r.brief)
	}
	text := puzzle.Title
	if words := strings.Join(briefs, ", "); words != "" {
		text, puzzle.Title = text+"  # "+words, text+" ("+words+")"
	}
	return puzzles.Generated{Puzzle: puzzle, Text: text, Difficulty: found.difficulty}
}
