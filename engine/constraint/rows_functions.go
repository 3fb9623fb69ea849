package constraint

import (
	"math/bits"
	"slices"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/internal/linearize"
	"github.com/cpsolve/cpsolve/internal/intmath"
)

const (
	// maxEncodedValues is the largest domain that a constraint gives a literal for each value.
	maxEncodedValues = 300
	// maxIndexValues is the same for an index into constants, which needs no row for each.
	maxIndexValues = 1000
	// maxFactor keeps the product of two bounds, or of their differences, from overflowing.
	maxFactor = 1 << (bits.UintSize * 3 / 8)
	// maxTangents is how many rows bound a square from below.
	maxTangents = 32
)

func (w rowWriter) areFactors(vars ...engine.Var) bool {
	return !slices.ContainsFunc(vars, func(x engine.Var) bool {
		lo, hi := w.Bounds(x.Index())
		return max(-lo, hi) > maxFactor
	})
}

func (c *extremum) writeRows(w rowWriter) {
	sign := 1
	if c.least {
		sign = -1
	}
	operands := make([]linearize.Term, len(c.vars))
	for i, x := range c.vars {
		operands[i] = w.term(sign, x)
	}
	w.writeMaximum(operands[0], operands[1:])
}

func (w rowWriter) writeMaximum(result linearize.Term, operands []linearize.Term) {
	floor, negated := engine.MinValue, rowSum{result}.Times(-1)
	for _, t := range operands {
		lo, _, ok := w.Range(rowSum{t})
		if !ok {
			return
		}
		floor = max(floor, lo)
		w.Limit(negated.Plus(t))
	}
	// The result rises above the greatest least value by no more than all operands together rise.
	rises := rowSum{linearize.Constant(floor)}
	for _, t := range operands {
		if lo, hi, _ := w.Range(rowSum{t}); hi > floor {
			rises = append(rises, t, linearize.Constant(-lo))
		}
	}
	w.LazyLimit(rises.Times(-1).Plus(result))
}

func (c *arithmetic) writeRows(w rowWriter) {
	result, a, b := c.vars[0], c.vars[1], c.vars[2]
	aLo, aHi := w.Bounds(a.Index())
	bLo, bHi := w.Bounds(b.Index())
	switch {
	case c.op == opAbs:
		w.Limit(rowSum{w.term(1, a), w.term(-1, result)})
		w.Limit(rowSum{w.term(-1, a), w.term(-1, result)})
		if w.areFactors(a) {
			w.writeChord(result, a, absInt(aLo), absInt(aHi))
		}
	case !w.areFactors(a, b):
	case c.op == opTimes && a == b:
		w.writeChord(result, a, aLo*aLo, aHi*aHi)
		for at := aLo; at < aHi; at += 1 + (aHi-aLo)/maxTangents {
			w.LazyLimit(rowSum{w.term(2*at+1, a), linearize.Constant(-at * (at + 1)), w.term(-1, result)})
		}
	case c.op == opTimes:
		// McCormick: the product of the distances from a corner has a known sign.
		for _, corner := range [...]struct{ a, b, sign int }{{aLo, bLo, 1}, {aHi, bHi, 1}, {aLo, bHi, -1}, {aHi, bLo, -1}} {
			w.LazyLimit(rowSum{w.term(corner.b, a), w.term(corner.a, b), linearize.Constant(-corner.a * corner.b), w.term(-1, result)}.Times(corner.sign))
		}
	case c.op == opDiv && aLo >= 0 && bLo == bHi && bLo > 0:
		w.Limit(rowSum{w.term(bLo, result), w.term(-1, a)})
		w.Limit(rowSum{w.term(1, a), w.term(-bLo, result), linearize.Constant(1 - bLo)})
	}
}

// writeChord keeps a convex function of x below the line between its values at x's bounds.
func (w rowWriter) writeChord(result, x engine.Var, atLo, atHi int) {
	lo, hi := w.Bounds(x.Index())
	if divisor := intmath.GCD(hi-lo, atHi-atLo); lo < hi {
		run, rise := (hi-lo)/divisor, (atHi-atLo)/divisor
		w.LazyLimit(rowSum{w.term(run, result), w.term(-rise, x), linearize.Constant(rise*lo - run*atLo)})
	}
}

func (c *elementOf) writeRows(w rowWriter) {
	result, index := c.vars[0], c.vars[1].Index()
	sum := rowSum{w.term(-1, result)}
	for _, i := range w.Values(index, maxIndexValues) {
		value, _ := c.at(i)
		sum = append(sum, w.Equal(index, i).Times(value))
	}
	if len(sum) > 1 {
		w.Zero(sum)
		w.postpone(closing, func() { c.writeValues(w) })
	}
}

// writeValues ties each value of the result to the indexes that give it.
func (c *elementOf) writeValues(w rowWriter) {
	result, index := c.vars[0].Index(), c.vars[1].Index()
	values := w.Values(result, maxEncodedValues)
	if len(values) <= 2 || !w.Encoded(result) {
		return
	}
	sources := make([]rowSum, len(values))
	for _, i := range w.Values(index, maxIndexValues) {
		value, _ := c.at(i)
		if at, found := slices.BinarySearch(values, value); found {
			sources[at] = append(sources[at], w.Equal(index, i).Times(1))
		}
	}
	for at, value := range values {
		w.Zero(append(sources[at], w.Equal(result, value).Times(-1)))
	}
}

func (c *element) writeRows(w rowWriter) {
	result, index, array := c.vars[0], c.vars[1].Index(), c.vars[2:]
	indexes := w.Values(index, maxEncodedValues)
	if indexes == nil || indexes[0] < 0 || indexes[len(indexes)-1] >= len(array) {
		return
	}
	least, most := rowSum{w.term(-1, result)}, rowSum{w.term(1, result)}
	for _, i := range indexes {
		chosen := w.Equal(index, i)
		lo, hi := w.Bounds(array[i].Index())
		least, most = append(least, chosen.Times(lo)), append(most, chosen.Times(-hi))
		if lo < hi {
			w.relate(chosen, rowSum{w.term(1, result), w.term(-1, array[i])}, Eq)
		}
	}
	w.LazyLimit(least)
	w.LazyLimit(most)
}
