// Package arith24 solves the 24 game and Countdown: make a target out of a few
// numbers with + - * and /. Arithmetic is exact, whatever the size of the numbers.
//
// A solution is an ASCII infix expression, such as "8/(3-8/3)". Two expressions
// are one solution if they are the same algebraic function of the cards, equal
// cards being interchangeable.
package arith24

import (
	"cmp"
	"context"
	"errors"
	"iter"
	"math/big"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/arrange"
)

// A Game is a hand of the 24 game: each number is used exactly once, and steps
// may be fractions or negative.
type Game struct {
	// Numbers has 1 to 8 entries.
	Numbers []int64
	// Target is the number to make. It has no default.
	Target int64
	// Operators is some of "+-*/". Empty means all four.
	Operators string
	// Negate allows unary minus.
	Negate bool
	// Whole allows no step to be a fraction; zero and negative steps stay.
	// Operators that include "/" must then include "*".
	Whole bool
}

// Solve yields each distinct solution. A search that is cut short ends with an error.
func (g Game) Solve(ctx context.Context, options ...engine.Option) iter.Seq2[string, error] {
	return solve(ctx, g.search, options)
}

// First returns one solution, or [engine.ErrNoSolution].
func (g Game) First(ctx context.Context, options ...engine.Option) (string, error) {
	return first(ctx, g.search, options)
}

// Count returns the number of distinct solutions. With an error it is the number found so far.
func (g Game) Count(ctx context.Context, options ...engine.Option) (int64, error) {
	return count(ctx, g.search, options)
}

// gameRules is the fold of a Game. Its values are fractions that are never
// reduced, and wrap around at 2^64. What is equal stays equal under wrapping,
// so no solution is lost; what only looks equal fails an exact check at the end.
type gameRules struct {
	notation
	target int64
	exact  bool // nothing wraps
	whole  bool
	// Some functions cannot be written with the operators, though all their steps are in effect.
	restricted bool
}

func (g Game) notation() (notation, error) {
	cards, err := newDeck(g.Numbers)
	if err != nil {
		return notation{}, err
	}
	ops, err := parseOperators(cmp.Or(g.Operators, "+-*/"))
	if g.Whole && ops.has(divide) && !ops.has(multiply) {
		err = errors.New("with whole-number steps, the operators cannot have / without *")
	}
	return notation{cards, ops, g.Negate, g.Whole}, err
}

func (g Game) search() (search, error) {
	n, err := g.notation()
	if err != nil {
		return search{}, err
	}
	r := &gameRules{n, g.Target, n.deck.fitsWords(), g.Whole, n.ops != n.ops.inEffect(false)}
	answers := append(make([]move, 0, 32), move{}, move{reversed: true}) // the last term, and its negative
	moves := appendJoins(answers, len(n.deck), n.ops.inEffect(g.Negate))
	seed := state{n.deck.pool(), len(n.deck) - 1}
	return search{arrange.Fold(moves, arrange.PermutationWithRepetition, seed, r.step, answered), &r.notation}, nil
}

func (r *gameRules) step(s state, m move, _ int) (state, bool) {
	switch {
	case int(m.high) > s.joins:
		return state{}, false
	case m.op != 0:
		next, ok := r.join(s.pool, m)
		return state{next, s.joins - 1}, ok
	case s.joins > 0:
		return state{}, false
	case m.reversed:
		return state{s.pool, negativeAnswer}, r.solves(&s.pool[0], true)
	}
	return state{s.pool, answer}, r.solves(&s.pool[0], false)
}

func (r *gameRules) join(p pool, m move) (pool, bool) {
	var t term
	x, y := p.operands(m)
	if x == nil || !t.join(x, m.op, y) || t.code < p.newest().code {
		return nil, false
	}
	switch m.op {
	case add:
		t.num, t.den = x.num*y.den+y.num*x.den, x.den*y.den
	case subtract:
		t.num, t.den = x.num*y.den-y.num*x.den, x.den*y.den
	case multiply:
		t.num, t.den = x.num*y.num, x.den*y.den
	default:
		if y.num == 0 && (r.exact || y.signless || r.deck.isZero(y.code)) {
			return nil, false
		}
		t.num, t.den = x.num*y.den, x.den*y.num
		// A product divides last, so if any order of its steps is whole, this one is.
		if r.whole && !r.isWhole(&t) {
			return nil, false
		}
	}
	if len(p) <= 4 && !r.mayReach(p, m, &t) {
		return nil, false
	}
	return p.after(m, &t), true
}

func (r *gameRules) isWhole(t *term) bool {
	if r.exact {
		return int64(t.num)%int64(t.den) == 0
	}
	return r.deck.whole(t.code) != nil
}

// solves reports whether t, or else its negative, is exactly the target and can be written.
func (r *gameRules) solves(t *term, negated bool) bool {
	num := t.num
	if negated {
		if t.signless || !t.flips && !r.negate {
			return false
		}
		num = -num
	}
	switch {
	case num != uint64(r.target)*t.den:
		return false
	case r.exact && int64(num)/int64(t.den) != r.target, !r.exact && !r.isTarget(t.code, negated):
		return false
	}
	return !r.restricted || r.writable(t.code)
}

func (r *gameRules) isTarget(c code, negated bool) bool {
	num, den := r.deck.exactly(c)
	if negated {
		num.Neg(num)
	}
	return num.Cmp(den.Mul(den, big.NewInt(r.target))) == 0
}
