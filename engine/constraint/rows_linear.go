package constraint

import (
	"slices"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/internal/linearize"
)

// maxComparedValues is the largest domain whose equality with another is written value by value.
const maxComparedValues = 12

// sumOf returns the left side less the right.
func (w rowWriter) sumOf(c *linear) rowSum {
	sum := append(make(rowSum, 0, len(c.vars)+1), linearize.Constant(-c.k))
	for i, x := range c.vars {
		sum = append(sum, w.term(c.coeffs[i], x))
	}
	return sum
}

func (w rowWriter) writeLinear(flag rowOperand, c *linear) {
	if len(c.vars) <= 2 {
		switch f := c.normal(w.model); {
		case len(f.terms) == 1:
			w.writeIf(flag, f.terms[0].literal(f.rel, f.k))
			return
		case len(f.terms) == 2 && f.rel != Le && f.terms[0].coeff == -f.terms[1].coeff:
			w.postpone(closing, func() { w.compareValues(flag, f.terms[0].x, f.terms[1].x, f.k*f.terms[0].coeff, f.rel) })
		}
	}
	if flag == linearize.True && c.rel == Eq && (len(c.vars) == 2 || len(c.vars) == 3) {
		w.postpone(passingOn, func() { w.writeCoordinates(c) })
	}
	if c.rel != Ne || w.hasEnd(c) {
		w.relate(flag, w.sumOf(c), c.rel)
	}
}

// writeCoordinates finds an index into a matrix: a variable with literals for its values, each of which
// decides the one or two other variables. It ties the literals of those to the index's.
func (w rowWriter) writeCoordinates(c *linear) {
	f := c.normal(w.model)
	size := func(t linearTerm) int { return len(w.Values(t.x.Index(), maxIndexValues)) }
	if len(f.terms) < 2 || !slices.ContainsFunc(f.terms, func(t linearTerm) bool { return w.HasLiteral(t.x.Index()) }) {
		return
	}
	slices.SortStableFunc(f.terms, func(a, b linearTerm) int { return size(b) - size(a) })
	index, coordinates := f.terms[0], f.terms[1:]
	first, last := coordinates[0], coordinates[len(coordinates)-1]
	if size(last) == 0 || size(index) <= 2 || !w.Encoded(index.x.Index()) || len(coordinates) == 2 && size(first)*size(last) > 4*maxIndexValues {
		return
	}
	values := [2][]int{w.Values(first.x.Index(), maxIndexValues), {0}}
	if len(coordinates) == 2 {
		values[1] = w.Values(last.x.Index(), maxIndexValues)
	}
	places := map[int][2]int{} // by the index's term
	for i, a := range values[0] {
		for j, b := range values[1] {
			rest := f.k - first.coeff*a - last.coeff*b
			if _, ambiguous := places[rest]; ambiguous {
				return
			}
			places[rest] = [2]int{i, j}
		}
	}
	for side, t := range coordinates {
		sources := make([][]rowOperand, len(values[side]))
		for _, value := range w.Values(index.x.Index(), maxIndexValues) {
			if place, ok := places[index.coeff*value]; ok {
				sources[place[side]] = append(sources[place[side]], w.Equal(index.x.Index(), value))
			}
		}
		w.writeSources(t.x, values[side], sources, true)
	}
}

// hasEnd reports whether the right side is the least or the greatest value of the left.
func (w rowWriter) hasEnd(c *linear) bool {
	lo, hi := 0, 0
	for i, x := range c.vars {
		least, most := w.Bounds(x.Index())
		lo, hi = lo+min(c.coeffs[i]*least, c.coeffs[i]*most), hi+max(c.coeffs[i]*least, c.coeffs[i]*most)
	}
	return c.k == lo || c.k == hi
}

// compareValues writes x = y + offset, or ≠, on the literals of their values.
func (w rowWriter) compareValues(flag rowOperand, x, y engine.Var, offset int, rel Relation) {
	values := w.Values(x.Index(), maxComparedValues)
	if values == nil || w.Values(y.Index(), maxComparedValues) == nil || !w.Encoded(x.Index()) || !w.Encoded(y.Index()) {
		return
	}
	for _, value := range values {
		a, b := w.Equal(x.Index(), value), w.Equal(y.Index(), value-offset)
		if rel == Ne {
			w.Clause(flag.Not(), a.Not(), b.Not())
		} else {
			w.Clause(flag.Not(), a.Not(), b)
			w.Clause(flag.Not(), a, b.Not())
		}
	}
}

// relate writes that a sum stands in a relation to 0.
func (w rowWriter) relate(flag rowOperand, sum rowSum, rel Relation) {
	switch lo, hi, ok := w.Range(sum); {
	case !ok:
	case rel == Eq && flag == linearize.True:
		w.Zero(sum)
	case rel == Eq:
		w.LimitIf(flag, sum)
		w.LimitIf(flag, sum.Times(-1))
	case rel == Le:
		w.LimitIf(flag, sum)
	case rel == Ge:
		w.LimitIf(flag, sum.Times(-1))
	case rel == Lt || rel == Ne && hi == 0:
		w.LimitIf(flag, sum.Plus(linearize.Constant(1)))
	case rel == Gt || lo == 0:
		w.LimitIf(flag, sum.Times(-1).Plus(linearize.Constant(1)))
	}
}
