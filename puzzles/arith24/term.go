package arith24

import (
	"fmt"
	"math"
	"slices"

	"github.com/cpsolve/cpsolve/formats/hands"
)

// Both games are folds over a pool of terms, in which a move joins two terms
// into one. The rules in this file let a fold build each algebraic function of
// the cards, up to its sign, by exactly one sequence of moves. So no work is
// done twice, and solutions are distinct with no need to remember them.
//
//   - A sum is a chain of terms in rising order, less at most one other such chain.
//   - A product is a chain of factors in rising order, over at most one other.
//   - Of x-y and y-x, a game makes only one.
//   - Terms are made in rising order, so independent moves cannot change places.
//   - Of equal terms in the pool, a move takes the first.

// A code spells an expression in postfix, four bits a token. Longer codes are
// greater, and equal cards have the same token.
type code uint64

// An operator is a token. The tokens below these are cards, from 1.
type operator uint8

const (
	add operator = hands.MaxNumbers + 1 + iota
	subtract
	multiply
	divide
)

// A term is an expression in the pool.
type term struct {
	code code
	// What the next link of this term's chain must at least be.
	last code
	// The value; each game says how.
	num, den uint64

	op    operator // at the root, or 0 for a card
	cards uint8
	// It has a subtraction, so its negative can be written too.
	flips bool
	// Swapping equal cards turns it into its own negative, as with (3-3)*8.
	signless bool
}

// signlessTerms is where signless terms begin in the order of a sum. To add one
// is the same as to subtract it, so they are only added, and after all else.
const signlessTerms code = 1 << 63

func (t *term) isSum() bool     { return t.op == add || t.op == subtract }
func (t *term) isProduct() bool { return t.op >= multiply }

func (t *term) lastOfSum() code {
	switch {
	case t.isSum():
		return t.last
	case t.signless:
		return t.code | signlessTerms
	}
	return t.code
}

func (t *term) lastOfProduct() code {
	if t.isProduct() {
		return t.last
	}
	return t.code
}

// join makes t the term x op y, all but its value, and reports whether the rules allow it.
func (t *term) join(x *term, op operator, y *term) (allowed bool) {
	signless := x.signless || y.signless
	switch op {
	case add:
		if y.isSum() || !x.isSum() && x.lastOfSum() > y.lastOfSum() {
			x, y = y, x
		}
		t.last, signless = y.lastOfSum(), x.signless && y.signless
		allowed = !y.isSum() && x.lastOfSum() <= t.last
	case subtract:
		t.last, signless = signlessTerms, x.code == y.code
		allowed = x.lastOfSum() < signlessTerms && y.lastOfSum() < signlessTerms
	case multiply:
		if y.isProduct() || !x.isProduct() && x.code > y.code {
			x, y = y, x
		}
		t.last = y.code
		allowed = !y.isProduct() && x.lastOfProduct() <= t.last
	default:
		t.last = math.MaxUint64
		allowed = x.op != divide && y.op != divide
	}
	t.code = (x.code<<((8*y.cards-4)&63)|y.code)<<4 | code(op)
	t.op, t.cards, t.signless = op, x.cards+y.cards, signless
	t.flips = op == subtract || x.flips || y.flips
	return allowed
}

// A pool is the terms not yet joined, in rising order. So the last one is the newest.
type pool []term

func (p pool) newest() *term { return &p[len(p)-1] }

// A move joins the terms at two places of the pool, low < high, as high op low.
// One with no operator is a game's own.
type move struct {
	low, high uint8
	op        operator
	reversed  bool // low op high
}

// appendJoins appends the moves that join two of n terms.
func appendJoins(moves []move, n int, ops operators) []move {
	moves = slices.Grow(moves, 5*n*(n-1)/2)
	for high := range uint8(n) {
		for low := range high {
			for op := add; op <= divide; op++ {
				if ops.has(op) {
					moves = append(moves, move{low, high, op, false})
				}
			}
			if ops.has(divide) {
				moves = append(moves, move{low, high, divide, true})
			}
		}
	}
	return moves
}

// operands returns the terms that m joins, or nil if an earlier move does the same.
func (p pool) operands(m move) (x, y *term) {
	x, y = &p[m.high], &p[m.low]
	switch {
	case m.low > 0 && p[m.low-1].code == y.code, m.high-1 > m.low && p[m.high-1].code == x.code:
		return nil, nil
	case !m.reversed:
		return x, y
	case x.code == y.code:
		return nil, nil
	}
	return y, x
}

// after returns the pool in which t replaces the terms that m joins.
func (p pool) after(m move, t *term) pool {
	next := make(pool, len(p)-1)
	n := 0
	for i := range p {
		if i != int(m.low) && i != int(m.high) {
			next[n] = p[i]
			n++
		}
	}
	next[n] = *t
	return next
}

// A deck is the cards in rising order. A card's token is 1 more than the first place of its value.
type deck []int64

func newDeck(numbers []int64) (deck, error) {
	if len(numbers) < 1 || len(numbers) > hands.MaxNumbers {
		return nil, fmt.Errorf("a hand has 1 to %d numbers, not %d", hands.MaxNumbers, len(numbers))
	}
	d := slices.Clone(numbers)
	slices.Sort(d)
	return d, nil
}

func (d deck) pool() pool {
	p := make(pool, len(d))
	for i, card := range d {
		p[i] = term{code: code(slices.Index(d, card) + 1), num: uint64(card), den: 1, cards: 1}
	}
	return p
}
