package arith24

import (
	"context"
	"math/big"
	"math/bits"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/puzzles"
)

// A grading is a hand's difficulty, which is 0 if it has no solution, and its simplest solution.
type grading struct {
	difficulty puzzles.Difficulty
	simplest   string
}

// An effort is what a solution of the 24 game asks of a player.
type effort uint8

const (
	plain      effort = iota
	awkward           // it divides or overshoots; in a game of + and - alone, it subtracts
	remote            // it overshoots more than twice
	fractional        // a step is a fraction, in whatever order they are taken
)

// grade follows the table in docs/arithmetic.md.
func (g Game) grade(ctx context.Context, solve solver) (grading, error) {
	s, err := g.search()
	if err != nil {
		return grading{}, err
	}
	n := s.notation
	n.upright = true
	// Each further card makes solutions some times more plentiful.
	plenty := max(1, min(bits.OnesCount16(uint16(n.ops)), len(n.deck))-1) << (2 * max(0, len(n.deck)-4))
	bound := new(big.Int).SetUint64(max(magnitude(g.Target), magnitude(n.deck[0]), magnitude(n.deck[len(n.deck)-1])))
	var result grading
	least, count := fractional+1, 0
	for solution, err := range solve(ctx, s.fold.Model()) {
		if err != nil {
			return grading{}, err
		}
		found := s.fold.Decode(solution).State
		if e := n.effortOf(found.pool[0].code, bound); e < least {
			least, result.simplest = e, n.format(found)
		}
		if count++; least == plain && count >= plenty {
			break
		}
	}
	switch {
	case count == 0:
	case least == fractional, least == remote && count == 1 && (g.Whole || !n.ops.has(divide)):
		result.difficulty = puzzles.Extreme
	case least > plain && count < plenty:
		result.difficulty = puzzles.Hard
	case least > plain || count < plenty:
		result.difficulty = puzzles.Medium
	default:
		result.difficulty = puzzles.Easy
	}
	return result, nil
}

// effortOf looks only at complete sums and products, since a player chooses the order within one.
func (n *notation) effortOf(c code, bound *big.Int) (e effort) {
	if c.root() < add {
		return plain
	}
	switch value := n.deck.whole(c); {
	case value == nil:
		return fractional
	case value.CmpAbs(new(big.Int).Lsh(bound, 1)) > 0:
		e = remote
	case value.CmpAbs(bound) > 0, c.root() == divide, c.root() == subtract && !n.ops.inEffect(false).has(multiply):
		e = awkward
	}
	op := multiply
	if c.root() < multiply {
		op = add
	}
	direct, inverse := c.links(op, new(linkRoom))
	for _, l := range append(direct, inverse...) {
		e = max(e, n.effortOf(l.code, bound))
	}
	return e
}

// numbersNeeded is the fewest numbers that a round of each difficulty takes.
var numbersNeeded = [...]int{puzzles.Easy: 1, puzzles.Medium: 4, puzzles.Hard: 5, puzzles.Extreme: 6}

// rareSolutions is the most solutions that an extreme round has.
const rareSolutions = 2

// grade follows the table in docs/arithmetic.md.
func (c Countdown) grade(ctx context.Context, solve solver) (result grading, err error) {
	s, err := c.search()
	if err != nil {
		return grading{}, err
	}
	count := 0
	for solution, err := range solve(ctx, s.fold.Model(), engine.WithLimit(rareSolutions+1)) {
		if err != nil {
			return grading{}, err
		}
		if count++; count == 1 {
			found := s.fold.Decode(solution).State
			result = grading{puzzles.Extreme, s.notation.format(found)}
			for int(found.pool[0].cards) < numbersNeeded[result.difficulty] {
				result.difficulty--
			}
		}
		if result.difficulty < puzzles.Extreme {
			break
		}
	}
	if count > rareSolutions {
		result.difficulty = puzzles.Hard
	}
	return result, nil
}
