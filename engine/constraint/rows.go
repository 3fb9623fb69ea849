package constraint

import (
	"slices"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/internal/linearize"
	"github.com/cpsolve/cpsolve/engine/internal/presolve"
)

type (
	rowSum     = linearize.Sum
	rowOperand = linearize.Operand
)

// A rowWriter writes linear rows that constraints imply. It passes over those that have none worth having.
type rowWriter struct {
	*linearize.Builder
	model  *engine.Model
	decode func(engine.Lit) presolve.Literal
	later  *[stages][]func()
}

// Some rows are worth having only on variables that have literals for their values anyway, so they wait for the others.
const (
	passingOn = iota // these give such literals to further variables
	closing
	stages
)

func (w rowWriter) postpone(stage int, write func()) { w.later[stage] = append(w.later[stage], write) }

func (rules) Linearize(m *engine.Model, b *linearize.Builder, decode func(engine.Lit) presolve.Literal) {
	w := rowWriter{b, m, decode, new([stages][]func())}
	for _, c := range m.Constraints() {
		if b.Full() {
			return
		}
		w.writeIf(linearize.True, c)
	}
	for _, write := range slices.Concat(w.later[:]...) {
		if !b.Full() {
			write()
		}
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
