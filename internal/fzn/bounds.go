package fzn

import "github.com/cpsolve/cpsolve/engine/constraint"

func (s span) magnitude() int { return max(-s.lo, s.hi) }
func (s span) negated() span  { return span{-s.hi, -s.lo} }
func within(reach int) span   { return span{-reach, reach} }

// nothing is where a join starts.
func nothing() span { return span{noUpper, noLower} }

func (n *inference) linear(c *call) {
	if c.relation != constraint.Ne {
		n.atMost(c, 1)
	}
	if c.relation == constraint.Eq {
		n.atMost(c, -1)
	}
}

// atMost uses sign*sum ≤ sign*k.
func (n *inference) atMost(c *call, sign int) {
	coeffs, refs, k := c.terms()
	least := make([]int, len(refs))
	slack, unbounded := sign*k, 0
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
			n.narrow(r, span{noLower, divideDown(limit, coeff)})
		case coeff < 0:
			n.narrow(r, span{-divideDown(limit, -coeff), noUpper})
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
	square := n.root(x) == n.root(y)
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
	base, exponent := n.of(c.args[0].ref), n.of(c.args[1].ref)
	reach, _ := power(max(base.magnitude(), 1), max(exponent.hi, 0))
	n.narrow(c.args[2].ref, within(reach))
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
	array, values := c.args[1], nothing()
	for _, value := range array.ints {
		values = values.join(span{value, value})
	}
	for _, r := range array.refs {
		values = values.join(n.of(r))
	}
	n.narrow(c.args[0].ref, span{1, len(array.ints) + len(array.refs)})
	n.narrow(c.args[2].ref, values)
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
