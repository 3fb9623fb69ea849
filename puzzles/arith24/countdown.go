package arith24

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"math"
	"math/bits"
	"slices"
	"sync/atomic"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/arrange"
)

// A Countdown is a numbers round: each number is used at most once, and every
// step must give a positive whole number.
type Countdown struct {
	// Numbers has 1 to 8 entries, all positive.
	Numbers []int64
	// Target is the positive number to make.
	Target int64
	// Operators is some of "+-*/", but not "-" without "+", or "/" without "*". Empty means all four.
	Operators string
}

// An Attempt is an expression that comes near a Countdown's target.
type Attempt struct {
	Value      uint64 `json:"value"`
	Expression string `json:"expression"`
}

// Solve yields each distinct solution, those with fewer numbers first.
// A search that is cut short ends with an error.
func (c Countdown) Solve(ctx context.Context, options ...engine.Option) iter.Seq2[string, error] {
	return solve(ctx, c.search, options)
}

// First returns a solution with the fewest numbers, or [engine.ErrNoSolution].
func (c Countdown) First(ctx context.Context, options ...engine.Option) (string, error) {
	return first(ctx, c.search, options)
}

// Count returns the number of distinct solutions. With an error it is the number found so far.
func (c Countdown) Count(ctx context.Context, options ...engine.Option) (int64, error) {
	return count(ctx, c.search, options)
}

// Closest returns an expression whose value is nearest the target, or equal to
// it, with the fewest numbers. With an error it is the nearest so far, if any.
// It ignores a limit among the options.
func (c Countdown) Closest(ctx context.Context, options ...engine.Option) (Attempt, error) {
	options = append(slices.Clip(options), engine.WithLimit(0))
	return c.closest(func(m *engine.Model) iter.Seq2[engine.Solution, error] { return engine.Solve(ctx, m, options...) })
}

// closest narrows the tolerance with each solution that it finds.
func (c Countdown) closest(solve func(*engine.Model) iter.Seq2[engine.Solution, error]) (best Attempt, err error) {
	bounded, rules, err := c.within(math.MaxInt64)
	if err != nil {
		return best, err
	}
	// Workers may have found a solution before the bound fell, so another fold decodes it.
	unbounded, _, _ := c.within(math.MaxInt64)
	for solution, err := range solve(bounded.fold.Model()) {
		if err != nil {
			return best, err
		}
		found := unbounded.fold.Decode(solution).State
		if value := found.pool[0].num; rules.near(value) {
			best = Attempt{value, rules.format(found)}
			if value == rules.target {
				break
			}
			rules.tolerance.Store(rules.distance(value) - 1)
		}
	}
	return best, nil
}

// countdownRules is the fold of a Countdown. A term's value is its num.
type countdownRules struct {
	notation
	target    uint64
	tolerance atomic.Uint64
}

// huge stands for a value beyond 64 bits, which is worked out from its code when needed.
const huge = 0

func (c Countdown) search() (search, error) {
	s, _, err := c.within(0)
	return s, err
}

func (c Countdown) notation() (notation, error) {
	cards, err := newDeck(c.Numbers)
	switch {
	case err != nil:
		return notation{}, err
	case cards[0] < 1:
		return notation{}, fmt.Errorf("the numbers in Countdown must be positive, and %d is not", cards[0])
	case c.Target < 1:
		return notation{}, fmt.Errorf("the target in Countdown must be positive, and %d is not", c.Target)
	}
	ops, err := parseOperators(cmp.Or(c.Operators, "+-*/"))
	if ops != ops.inEffect(false) {
		err = errors.New("the operators in Countdown cannot have - without +, or / without *")
	}
	return notation{deck: cards, ops: ops}, err
}

func (c Countdown) within(tolerance uint64) (search, *countdownRules, error) {
	n, err := c.notation()
	if err != nil {
		return search{}, nil, err
	}
	r := &countdownRules{notation: n, target: uint64(c.Target)}
	r.tolerance.Store(tolerance)
	// The first move says how many joins are to come, and the last which term is the answer.
	moves := make([]move, len(n.deck))
	for i := range moves {
		moves[i].low = uint8(i)
	}
	moves = appendJoins(moves, len(n.deck), n.ops)
	seed := state{n.deck.pool(), undecided}
	return search{arrange.Fold(moves, arrange.PermutationWithRepetition, seed, r.step, answered), &r.notation}, r, nil
}

func (r *countdownRules) step(s state, m move, _ int) (state, bool) {
	p := s.pool
	switch {
	case m.op != 0:
		if s.joins > 0 && int(m.high) < len(p) {
			return r.join(s, m)
		}
	case s.joins == undecided:
		return state{p, int(m.low)}, true
	case s.joins == 0 && int(m.low) < len(p):
		// After any join the answer is the newest term; before, it is the first of equal cards.
		t := &p[m.low]
		if t.cards == p.newest().cards && (m.low == 0 || p[m.low-1].code != t.code) && r.near(t.num) {
			return state{p[m.low : m.low+1], answer}, true
		}
	}
	return state{}, false
}

func (r *countdownRules) join(s state, m move) (state, bool) {
	p := s.pool
	x, y := p.operands(m)
	if x == nil {
		return state{}, false
	}
	// Each term made so far must become part of the answer, which takes a join.
	loose := 0
	for i := len(p) - 1; i >= 0 && p[i].op != 0; i-- {
		if i != int(m.low) && i != int(m.high) {
			loose++
		}
	}
	if m.op == subtract && r.less(x, y) {
		x, y = y, x
	}
	var t term
	if loose >= s.joins || !t.join(x, m.op, y) || t.code < p.newest().code || !r.compute(&t, x, y) {
		return state{}, false
	}
	if s.joins == 1 && !r.near(t.num) || s.joins == 2 && !r.mayReach(p, m, t.num) {
		return state{}, false
	}
	return state{p.after(m, &t), s.joins - 1}, true
}

func (r *countdownRules) less(x, y *term) bool {
	if x.num != huge || y.num != huge {
		return x.num-1 < y.num-1 // huge wraps round to the top
	}
	return r.deck.whole(x.code).Cmp(r.deck.whole(y.code)) < 0
}

// compute gives t its value, and reports whether that is a positive whole number.
func (r *countdownRules) compute(t, x, y *term) bool {
	if x.num != huge && y.num != huge {
		var ok bool
		t.num, ok = apply(x.num, t.op, y.num)
		return ok
	}
	if t.op == add || t.op == multiply {
		t.num = huge
		return true
	}
	value := r.deck.whole(t.code)
	if value == nil || value.Sign() <= 0 {
		return false
	}
	if t.num = huge; value.IsUint64() {
		t.num = value.Uint64()
	}
	return true
}

// apply returns x op y, and whether that is a positive whole number.
func apply(x uint64, op operator, y uint64) (result uint64, ok bool) {
	var overflow uint64
	switch op {
	case add:
		result, overflow = bits.Add64(x, y, 0)
	case multiply:
		overflow, result = bits.Mul64(x, y)
	case subtract:
		return x - y, x > y
	default:
		if x < y {
			return 0, false
		}
		return x / y, x%y == 0
	}
	if overflow != 0 {
		result = huge
	}
	return result, true
}

// mayReach reports whether the last join can bring a value near the target, with a term that m leaves.
func (r *countdownRules) mayReach(p pool, m move, value uint64) bool {
	for i := range p {
		if i == int(m.low) || i == int(m.high) {
			continue
		}
		x, y := max(value, p[i].num), min(value, p[i].num)
		if y == huge {
			return true
		}
		// Only an overflow can be wrong here, and only by looking near.
		if r.near(x+y) || r.near(x-y) || r.near(x*y) || x >= r.target-min(r.target, r.tolerance.Load()) && r.near(x/y) {
			return true
		}
	}
	return false
}

func (r *countdownRules) distance(value uint64) uint64 {
	return max(value, r.target) - min(value, r.target)
}

func (r *countdownRules) near(value uint64) bool {
	return value != huge && r.distance(value) <= r.tolerance.Load()
}
