package fzn

import (
	"math/bits"
	"slices"

	"github.com/cpsolve/cpsolve/engine/constraint"
	"github.com/cpsolve/cpsolve/internal/intmath"
)

func (s span) magnitude() int { return max(-s.lo, s.hi) }
func (s span) negated() span  { return span{-s.hi, -s.lo} }
func within(reach int) span   { return span{-reach, reach} }

// nothing is where a join starts.
func nothing() span { return span{noUpper, noLower} }

func (n *inference) linear(c *call) {
	switch c.relation {
	case constraint.Eq:
		n.equal(c)
	case constraint.Ne:
		n.unequal(c)
	default:
		n.atMost(c, 1, 0)
	}
}

func (n *inference) notLinear(c *call) {
	switch c.relation {
	case constraint.Eq:
		n.unequal(c)
	case constraint.Ne:
		n.equal(c)
	default:
		n.atMost(c, -1, 1)
	}
}

func (n *inference) equal(c *call) {
	n.atMost(c, 1, 0)
	n.atMost(c, -1, 0)
}

// unequal can act only on the last open variable.
func (n *inference) unequal(c *call) {
	coeffs, refs, rest := c.terms()
	open := -1
	for i, r := range refs {
		switch s := n.of(r); {
		case s.lo == s.hi || coeffs[i] == 0:
			rest = plus(rest, multiply(-coeffs[i], s.lo))
		case open >= 0:
			return
		default:
			open = i
		}
	}
	switch {
	case open < 0:
		n.empty = n.empty || rest == 0
	case !infinite(rest) && rest%coeffs[open] == 0:
		value := rest / coeffs[open]
		n.avoid(refs[open], &intSet{span: span{value, value}})
	}
}

// atMost uses sign*sum ≤ sign*k - gap.
func (n *inference) atMost(c *call, sign, gap int) {
	coeffs, refs, k := c.terms()
	n.least = slices.Grow(n.least[:0], len(refs))
	least := n.least[:len(refs)]
	slack, unbounded := sign*k-gap, 0
	for i, r := range refs {
		s, coeff := n.of(r), sign*coeffs[i]
		if least[i] = min(multiply(coeff, s.lo), multiply(coeff, s.hi)); infinite(least[i]) {
			unbounded++
		} else {
			slack = plus(slack, -least[i])
		}
	}
	for i, r := range refs {
		limit := slack
		if !infinite(least[i]) {
			limit = plus(slack, least[i])
		}
		switch coeff := sign * coeffs[i]; {
		case infinite(limit) || unbounded > 1 || unbounded == 1 && !infinite(least[i]):
		case coeff > 0:
			n.narrow(r, span{noLower, intmath.FloorDiv(limit, coeff)})
		case coeff < 0:
			n.narrow(r, span{-intmath.FloorDiv(limit, -coeff), noUpper})
		}
	}
}

func (n *inference) abs(c *call) {
	x, result := c.args[0].ref, c.args[1].ref
	n.narrow(result, span{0, n.of(x).magnitude()})
	n.narrow(x, within(n.of(result).hi))
}

func (n *inference) times(c *call) {
	x, y, result := c.args[0].ref, c.args[1].ref, c.args[2].ref
	a, b, product := n.of(x), n.of(y), nothing()
	for _, corner := range []int{multiply(a.lo, b.lo), multiply(a.lo, b.hi), multiply(a.hi, b.lo), multiply(a.hi, b.hi)} {
		product = product.join(span{corner, corner})
	}
	square := x == y
	if square {
		product.lo = max(product.lo, 0)
	}
	n.narrow(result, product)
	nonzero := func(s span) bool { return s.lo > 0 || s.hi < 0 }
	if product = n.of(result); square || nonzero(product) || nonzero(b) {
		n.narrow(x, within(product.magnitude()))
	}
	if nonzero(product) || nonzero(a) {
		n.narrow(y, within(product.magnitude()))
	}
}

func (n *inference) div(c *call) {
	x, y, result := c.args[0].ref, c.args[1].ref, c.args[2].ref
	quotient := within(n.of(x).magnitude())
	if n.of(x).lo >= 0 && n.of(y).lo >= 0 {
		quotient.lo = 0
	}
	n.narrow(result, quotient)
	n.narrow(x, within(multiply(plus(n.of(result).magnitude(), 1), n.of(y).magnitude())))
}

func (n *inference) mod(c *call) {
	x, y := n.of(c.args[0].ref), n.of(c.args[1].ref)
	n.narrow(c.args[2].ref, within(y.magnitude()).meet(x.join(span{})))
}

func (n *inference) pow(c *call) {
	x, y, result := c.args[0].ref, c.args[1].ref, c.args[2].ref
	base, exponent := n.of(x), n.of(y)
	powers := within(raise(max(base.magnitude(), 1), max(exponent.hi, 0)))
	if base.lo >= 0 || exponent.lo == exponent.hi && exponent.lo%2 == 0 {
		powers.lo = 0
	}
	n.narrow(result, powers)
	powers = n.of(result)
	if exponent.lo > 0 {
		n.narrow(x, within(powers.magnitude()))
	}
	// Only bases beyond ±1 make the power depend on the exponent's size.
	if base.meet(within(1)).empty() || powers.meet(within(1)).empty() {
		if !infinite(powers.magnitude()) {
			n.narrow(y, span{noLower, bits.Len(uint(powers.magnitude()))})
		}
		if powers.meet(span{}).empty() {
			n.narrow(y, span{0, noUpper})
		}
	}
}

func (n *inference) maximum(c *call) { n.extremum(c, func(s span) span { return s }) }
func (n *inference) minimum(c *call) { n.extremum(c, span.negated) }

// extremum bounds a result that is the maximum of its operands, as seen through view.
func (n *inference) extremum(c *call, view func(span) span) {
	result, operands := c.args[0].ref, c.args[1].refs
	greatest := span{noLower, noLower}
	for _, r := range operands {
		n.narrow(r, view(span{noLower, view(n.of(result)).hi}))
		s := view(n.of(r))
		greatest = span{max(greatest.lo, s.lo), max(greatest.hi, s.hi)}
	}
	n.narrow(result, view(greatest))
}

func (n *inference) element(c *call) {
	index, array, result := c.args[0].ref, c.args[1], c.args[2].ref
	candidates := n.of(index).meet(span{1, len(array.ints) + len(array.refs)})
	indices, values := nothing(), nothing()
	for i := candidates.lo; i <= candidates.hi; i++ {
		var entry span
		if len(array.refs) > 0 {
			entry = n.of(array.refs[i-1])
		} else {
			entry = span{array.ints[i-1], array.ints[i-1]}
		}
		if entry = entry.meet(n.of(result)); !entry.empty() && n.domain(index).has(i) {
			indices, values = indices.join(span{i, i}), values.join(entry)
		}
	}
	n.narrow(index, indices)
	n.narrow(result, values)
	if indices.lo == indices.hi && len(array.refs) > 0 {
		n.narrow(array.refs[indices.lo-1], values)
	}
}

func (n *inference) table(c *call) {
	refs, cells := c.args[0].refs, c.args[1].ints
	for column, r := range refs {
		values := nothing()
		for i := column; i < len(cells); i += len(refs) {
			values = values.join(span{cells[i], cells[i]})
		}
		n.narrow(r, values)
	}
}

func (n *inference) count(c *call) { n.narrow(c.args[2].ref, span{0, len(c.args[0].refs)}) }

func (n *inference) circuit(c *call) {
	for _, r := range c.args[0].refs {
		n.narrow(r, span{c.args[1].value, c.args[1].value + len(c.args[0].refs) - 1})
	}
}
