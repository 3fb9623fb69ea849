package fzn

import (
	"math"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
)

// maxPowerRows is the most pairs of base and exponent that are listed in a table.
const maxPowerRows = 1 << 12

func (b *binding) postPow(c *call) {
	vars := b.intVars(c.scalars())
	if multiply(b.model.Size(vars[0]), b.model.Size(vars[1])) > maxPowerRows {
		b.model.Add(powerConstraint(vars))
		return
	}
	var rows [][]int
	lo, hi := b.model.Bounds(vars[2])
	for base := range b.model.Values(vars[0]) {
		for exponent := range b.model.Values(vars[1]) {
			if result, ok := power(base, exponent); ok && lo <= result && result <= hi {
				rows = append(rows, []int{base, exponent, result})
			}
		}
	}
	b.model.Add(constraint.Table(vars, constraint.NewTuples(rows)))
}

// power takes a negative exponent as 1 div base^-exponent, as FlatZinc does. It is infinite on overflow.
func power(base, exponent int) (result int, defined bool) {
	switch {
	case exponent == 0 || base == 1 || base == -1 && exponent%2 == 0:
		return 1, true
	case base == 0 || base == -1:
		return base, base != 0 || exponent > 0
	case exponent < 0:
		return 0, true
	}
	for result = 1; exponent > 0 && !infinite(result); exponent-- {
		result = multiply(result, base)
	}
	return result, true
}

// A powerConstraint is a base, an exponent and their power. It reasons on their bounds.
type powerConstraint []engine.Var

func (c powerConstraint) Scope() []engine.Var { return c }

func (c powerConstraint) Holds(values []int) bool {
	result, ok := power(values[0], values[1])
	return ok && result == values[2]
}

func (c powerConstraint) Post(setup *engine.Setup) {
	setup.Add(c, engine.Cheap, engine.OnBounds, c...)
	setup.Exact()
}

func (c powerConstraint) Propagate(s *engine.Store) bool {
	var box powerBox
	for i, x := range c {
		box[i] = span{s.Min(x), s.Max(x)}
	}
	hull := powerBox{nothing(), nothing(), nothing()}
	box.eachPart(func(part powerBox) {
		for i, x := range c {
			for j, y := range c {
				if x == y {
					part[i] = part[i].meet(part[j]).meet(box[j])
				}
			}
			if part[i].empty() {
				return
			}
		}
		for i := range hull {
			hull[i] = hull[i].join(part[i])
		}
	})
	for i, x := range c {
		if hull[i].empty() || !s.SetMin(x, hull[i].lo) || !s.SetMax(x, hull[i].hi) {
			return false
		}
	}
	return true
}

func (c powerConstraint) Explain(e *engine.Explanation) {
	for _, x := range c {
		lo, hi := e.Root(x)
		if e.Min(x) > lo {
			e.Because(x.Ge(e.Min(x)))
		}
		if e.Max(x) < hi {
			e.Because(x.Le(e.Max(x)))
		}
	}
}

// A powerBox is the bounds of a base, an exponent and their power.
type powerBox [3]span

// eachPart visits boxes that together hold all of b's solutions. The part of each that lies in b is empty or tight.
func (b powerBox) eachPart(visit func(powerBox)) {
	bases, exponents, results := b[0], b[1], b[2]
	one := span{1, 1}
	visit(powerBox{bases, {}, one})
	visit(powerBox{{}, {1, noUpper}, {}})
	visit(powerBox{one, exponents, one})
	visit(powerBox{one.negated(), exponents.withParity(0), one})
	visit(powerBox{one.negated(), exponents.withParity(1), one.negated()})
	for _, sign := range [2]int{1, -1} {
		sizes := bases.signed(sign).meet(span{2, noUpper})
		if sizes.empty() {
			continue
		}
		visit(powerBox{sizes.signed(sign), {noLower, -1}, {}})
		// Powers of 2 or more outgrow every result within some 60 steps.
		for e := max(exponents.lo, 1); e <= exponents.hi && raise(sizes.lo, e) <= results.magnitude(); e++ {
			resultSign := raise(sign, e)
			wanted := results.signed(resultSign).meet(span{1, noUpper})
			if wanted.empty() {
				continue
			}
			if fit := sizes.meet(span{rootDown(wanted.lo-1, e) + 1, rootDown(wanted.hi, e)}); !fit.empty() {
				visit(powerBox{fit.signed(sign), {e, e}, span{raise(fit.lo, e), raise(fit.hi, e)}.signed(resultSign)})
			}
		}
	}
}

func (s span) signed(sign int) span {
	if sign < 0 {
		return s.negated()
	}
	return s
}

// withParity moves both ends inward to even numbers, for 0, or odd ones, for 1.
func (s span) withParity(parity int) span {
	return span{s.lo + (s.lo^parity)&1, s.hi - (s.hi^parity)&1}
}

// raise needs an exponent that is not negative.
func raise(base, exponent int) int {
	result, _ := power(base, exponent)
	return result
}

// rootDown returns the greatest number whose power is at most n, which must not be negative.
func rootDown(n, exponent int) int {
	if exponent == 1 {
		return n
	}
	root := int(math.Pow(float64(n), 1/float64(exponent))) + 1
	for raise(root, exponent) > n {
		root--
	}
	return root
}
