package constraint

import (
	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/internal/linearize"
	"github.com/cpsolve/cpsolve/engine/internal/presolve"
)

// maxComparedValues is the largest domain whose equality with another is written value by value.
const maxComparedValues = 12

type (
	rowSum     = linearize.Sum
	rowOperand = linearize.Operand
)

// A rowWriter writes linear rows that constraints imply. It passes over those that have none worth having.
type rowWriter struct {
	*linearize.Builder
	model  *engine.Model
	decode func(engine.Lit) presolve.Literal
}

func (rules) Linearize(m *engine.Model, b *linearize.Builder, decode func(engine.Lit) presolve.Literal) {
	w := rowWriter{b, m, decode}
	for _, c := range m.Constraints() {
		if b.Full() {
			return
		}
		w.writeIf(linearize.True, c)
	}
}

// MostlyLinear counts terms. Puzzles, which have their all-differents and tables, are not, nor are mere clauses.
func (rules) MostlyLinear(m *engine.Model) bool {
	sums, logic, others := 0, 0, 0
	for _, c := range m.Constraints() {
		switch c := c.(type) {
		case engine.Lit:
		case *clause:
			logic += len(c.lits)
		case *atMostOne:
			sums += len(c.lits)
		case *linear, *literalSum, *count, *binPacking:
			sums += len(c.Scope())
		case *reified:
			logic += len(c.vars)
		default:
			others += len(c.Scope())
		}
	}
	return sums > logic/4+4*others
}

func (w rowWriter) term(coeff int, x engine.Var) linearize.Term { return w.Var(x.Index()).Times(coeff) }

func (w rowWriter) literal(lit engine.Lit) (o rowOperand) {
	l := w.decode(lit)
	if l.Equal {
		o = w.Equal(int(l.Var), l.Value)
	} else {
		o = w.AtLeast(int(l.Var), l.Value)
	}
	if l.Negated {
		return o.Not()
	}
	return o
}

// writeIf writes what holds while the flag is true.
func (w rowWriter) writeIf(flag rowOperand, c engine.Constraint) {
	if flag == linearize.True.Not() {
		return
	}
	switch c := c.(type) {
	case engine.Lit:
		w.Clause(flag.Not(), w.literal(c))
	case *clause:
		w.writeClause(flag, c)
	case *atMostOne:
		if !c.negated {
			w.writeGroup(flag, c)
		}
	case *linear:
		w.writeLinear(flag, c)
	case *literalSum:
		sum := w.sumOf(&c.linear)
		for i, l := range c.lits {
			sum = append(sum, w.literal(l).Times(c.weights[i]))
		}
		w.relate(flag, sum, c.linear.rel)
	default:
		if flag == linearize.True {
			w.write(c)
		}
	}
}

func (w rowWriter) write(c engine.Constraint) {
	switch c := c.(type) {
	case *reified:
		if w.writeIf(w.literal(c.flag), c.inner); c.iff {
			w.writeIf(w.literal(c.flag).Not(), negationOf(c.inner))
		}
	case *xor:
		w.writeXor(c)
	case *distinctSum:
		w.writeLinear(linearize.True, c.sum)
	case interface{ writeRows(rowWriter) }:
		c.writeRows(w)
	}
}

func (w rowWriter) writeClause(flag rowOperand, c *clause) {
	literals := []rowOperand{flag.Not()}
	for _, l := range c.lits {
		if c.negated {
			w.Clause(flag.Not(), w.literal(l).Not())
		} else {
			literals = append(literals, w.literal(l))
		}
	}
	if !c.negated {
		w.Clause(literals...)
	}
}

func (w rowWriter) writeGroup(flag rowOperand, c *atMostOne) {
	sum, rel := rowSum{linearize.Constant(-1)}, Le
	for _, l := range c.lits {
		sum = append(sum, w.literal(l).Times(1))
	}
	if c.exactly {
		rel = Eq
	}
	w.relate(flag, sum, rel)
}

// writeXor rules out each even assignment of up to three literals.
func (w rowWriter) writeXor(c *xor) {
	if len(c.lits) > 3 {
		return
	}
	for assignment := range 1 << len(c.lits) {
		differs, odd := make([]rowOperand, len(c.lits)), false
		for i, l := range c.lits {
			if differs[i] = w.literal(l); assignment>>i&1 != 0 {
				differs[i], odd = differs[i].Not(), !odd
			}
		}
		if !odd {
			w.Clause(differs...)
		}
	}
}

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
			w.Postpone(func() { w.compareValues(flag, f.terms[0].x, f.terms[1].x, f.k*f.terms[0].coeff, f.rel) })
		}
	}
	if c.rel != Ne || w.hasEnd(c) {
		w.relate(flag, w.sumOf(c), c.rel)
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
