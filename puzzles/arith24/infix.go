package arith24

import (
	"math/bits"
	"slices"
	"strconv"

	"github.com/cpsolve/cpsolve/formats/hands"
)

// A notation writes a term in infix, with only the operators that a game allows.
type notation struct {
	deck   deck
	ops    operators
	negate bool
	// upright turns differences round to keep steps from being negative, as in (3-1)*(13-1).
	upright bool
}

// A link is a term of a sum or a factor of a product, or its negative.
type link struct {
	code    code
	negated bool
}

func (c code) root() operator { return operator(c & 15) }

// operands splits a code that is no card.
func (c code) operands() (left, right code) {
	left = c >> 4
	for missing := 1; missing > 0; left >>= 4 {
		if missing--; left.root() >= add {
			missing += 2
		}
	}
	return left, c >> 4 & (1<<(tokenBits(c>>4)-tokenBits(left)) - 1)
}

func tokenBits(c code) int { return (bits.Len64(uint64(c)) + 3) &^ 3 }

func (c code) subtracts() bool {
	for ; c != 0; c >>= 4 {
		if c.root() == subtract {
			return true
		}
	}
	return false
}

// linkRoom holds the links of one chain, on its user's stack.
type linkRoom [2][hands.MaxNumbers]link

// links takes apart a chain of op, which is add or multiply, and of its inverse.
func (c code) links(op operator, room *linkRoom) (direct, inverse []link) {
	return c.appendLinks(op, room[0][:0], room[1][:0])
}

func (c code) appendLinks(op operator, direct, inverse []link) (_, _ []link) {
	if c.root() != op && c.root() != op+1 {
		return append(direct, link{code: c}), inverse
	}
	left, right := c.operands()
	direct, inverse = left.appendLinks(op, direct, inverse)
	if c.root() == op {
		direct, _ = right.appendLinks(op, direct, nil)
	} else {
		inverse, _ = right.appendLinks(op, inverse, nil)
	}
	return direct, inverse
}

// writable reports whether the operators can write c, which uses only those in effect.
func (n *notation) writable(c code) bool {
	if c.root() < add {
		return true
	}
	op := multiply
	if c.root() < multiply {
		op = add
	}
	direct, inverse := c.links(op, new(linkRoom))
	switch {
	case n.ops.has(op):
	case op == add && !n.negate && !c.subtracts():
		return false
	case op == multiply && len(inverse) == 0:
		return false
	case op == multiply && slices.ContainsFunc(n.zeroFirst(direct)[1:], n.isZero):
		return false // all factors but one end up in a divisor
	}
	return !slices.ContainsFunc(append(direct, inverse...), func(l link) bool { return !n.writable(l.code) })
}

func (n *notation) isZero(l link) bool { return n.deck.isZero(l.code) }

func (n *notation) zeroFirst(factors []link) []link {
	if i := slices.IndexFunc(factors, n.isZero); i > 0 {
		factors[0], factors[i] = factors[i], factors[0]
	}
	return factors
}

func (n *notation) format(s state) string {
	return string(n.write(make([]byte, 0, 64), link{s.pool[0].code, s.joins == negativeAnswer}))
}

func (n *notation) write(text []byte, l link) []byte {
	switch l.code.root() {
	case add, subtract:
		return n.writeSum(text, l)
	case multiply, divide:
		return n.writeProduct(text, l)
	}
	card := n.deck[l.code-1]
	if !l.negated {
		return writeNumber(text, card)
	}
	if atStart(text) {
		return writeNumber(append(text, '-'), card)
	}
	return append(writeNumber(append(text, "(-"...), card), ')')
}

func atStart(text []byte) bool { return len(text) == 0 || text[len(text)-1] == '(' }

// writeNumber uses brackets only to keep two signs from meeting.
func writeNumber(text []byte, number int64) []byte {
	if number >= 0 || atStart(text) {
		return strconv.AppendInt(text, number, 10)
	}
	return append(strconv.AppendInt(append(text, '('), number, 10), ')')
}

func (n *notation) writeSum(text []byte, sum link) []byte {
	plus, minus := sum.code.links(add, new(linkRoom))
	if sum.negated {
		plus, minus = minus, plus
	}
	if n.upright {
		plus, minus = n.moveNegatives(plus, minus)
		minus, plus = n.moveNegatives(minus, plus)
	}
	for len(plus) == 0 || len(minus) > 0 && !n.ops.has(subtract) {
		minus, plus = moveNegated(minus, plus)
	}
	if len(minus) == 0 && !n.ops.has(add) {
		plus, minus = moveNegated(plus, minus)
	}
	return n.writeChain(text, add, plus, minus)
}

// isUpsideDown reports whether l is negative, and the operators can write its negative with no unary minus.
func (n *notation) isUpsideDown(l link) bool {
	if !n.ops.has(add) || !n.ops.has(subtract) || !l.code.subtracts() {
		return false
	}
	num, den := n.deck.exactly(l.code)
	return num.Sign() != 0 && (num.Sign() != den.Sign()) != l.negated
}

func (n *notation) moveNegatives(from, to []link) (newFrom, newTo []link) {
	for _, l := range from {
		if n.isUpsideDown(l) {
			to = append(to, link{l.code, !l.negated})
		} else {
			newFrom = append(newFrom, l)
		}
	}
	return newFrom, to
}

// turnPairs turns negative factors round, two at a time.
func (n *notation) turnPairs(factors []link) {
	odd := -1
	for i, l := range factors {
		switch {
		case !n.isUpsideDown(l):
		case odd < 0:
			odd = i
		default:
			factors[odd].negated, factors[i].negated, odd = !factors[odd].negated, !l.negated, -1
		}
	}
}

// easiestToNegate prefers a link that needs no unary minus.
func easiestToNegate(links []link) int {
	return max(0, slices.IndexFunc(links, func(l link) bool { return l.code.subtracts() }))
}

func moveNegated(from, to []link) (newFrom, newTo []link) {
	i := easiestToNegate(from)
	to = append(to, link{from[i].code, !from[i].negated})
	return slices.Delete(from, i, i+1), to
}

func (n *notation) writeProduct(text []byte, product link) []byte {
	over, under := product.code.links(multiply, new(linkRoom))
	if product.negated || n.upright {
		all := slices.Concat(over, under)
		if all[easiestToNegate(all)].negated = product.negated; n.upright {
			n.turnPairs(all)
		}
		over, under = all[:len(over)], all[len(over):]
	}
	if !n.ops.has(multiply) {
		over = n.zeroFirst(over)
	}
	return n.writeChain(text, multiply, over, under)
}

// writeChain writes a+b+c-d-e, or a-(d-b-c)-e where op is not allowed; likewise for products.
func (n *notation) writeChain(text []byte, op operator, direct, inverse []link) []byte {
	text = n.writeLink(text, op, direct[0])
	if len(direct) == 1 || n.ops.has(op) {
		text = n.writeLinks(text, op, direct[1:])
		return n.writeLinks(text, op+1, inverse)
	}
	text = n.writeLink(append(text, (op+1).symbol(), '('), op, inverse[0])
	text = append(n.writeLinks(text, op+1, direct[1:]), ')')
	return n.writeLinks(text, op+1, inverse[1:])
}

func (n *notation) writeLinks(text []byte, op operator, links []link) []byte {
	for _, l := range links {
		text = n.writeLink(append(text, op.symbol()), op, l)
	}
	return text
}

func (n *notation) writeLink(text []byte, op operator, l link) []byte {
	if op >= multiply && l.code.root() >= add {
		return append(n.write(append(text, '('), l), ')')
	}
	return n.write(text, l)
}
