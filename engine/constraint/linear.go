package constraint

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/internal/intmath"
)

// maxLinearMagnitude leaves room for the difference of two sums.
const maxLinearMagnitude = 2 * engine.MaxValue

// Linear requires coeffs[0]*vars[0] + coeffs[1]*vars[1] + … to stand in the
// relation to k. It is refused if the magnitudes of its terms could add up to
// more than twice [engine.MaxValue].
func Linear(coeffs []int, vars []engine.Var, rel Relation, k int) engine.Constraint {
	return &linear{slices.Clone(coeffs), slices.Clone(vars), rel, k}
}

// Compare requires x to stand in the relation to y.
func Compare(x engine.Var, rel Relation, y engine.Var) engine.Constraint {
	return &linear{[]int{1, -1}, []engine.Var{x, y}, rel, 0}
}

type linear struct {
	coeffs []int
	vars   []engine.Var
	rel    Relation
	k      int
}

func (c *linear) Scope() []engine.Var { return c.vars }

func (c *linear) Holds(values []int) bool {
	total := 0
	for i, v := range values {
		total += c.coeffs[i] * v
	}
	return c.rel.holds(total, c.k)
}

func (c *linear) Validate(m *engine.Model) error {
	if len(c.coeffs) != len(c.vars) {
		return fmt.Errorf("it has %d coefficients for %d variables", len(c.coeffs), len(c.vars))
	}
	room := maxLinearMagnitude
	for i, x := range c.vars {
		lo, hi := m.Bounds(x)
		magnitude := max(hi, -lo)
		if magnitude == 0 {
			continue
		}
		if most := room / magnitude; c.coeffs[i] > most || c.coeffs[i] < -most {
			return fmt.Errorf("its sum could overflow at the term %d*%s: narrow the domains", c.coeffs[i], m.VarName(x))
		}
		room -= absInt(c.coeffs[i]) * magnitude
	}
	return c.rel.validate()
}

func (c *linear) negation() engine.Constraint { return &linear{c.coeffs, c.vars, c.rel.not(), c.k} }

func (c *linear) Post(setup *engine.Setup) {
	c.postGuarded(setup, guard{})
	setup.Exact()
}

func (c *linear) postGuarded(setup *engine.Setup, g guard) { c.normal(setup.Model()).post(setup, g) }

// A linearTerm is coeff*x.
type linearTerm struct {
	x     engine.Var
	coeff int
	width int // between its least and greatest value at the start
}

// view returns the variable with the sign of the coefficient.
func (t linearTerm) view() engine.View {
	if t.coeff < 0 {
		return t.x.View().Neg()
	}
	return t.x.View()
}

// A linearForm is a linear constraint at its simplest. Its relation is Eq, Ne
// or Le. Its terms come widest first, and have distinct variables that are no
// constants, and coefficients with no common divisor.
type linearForm struct {
	terms []linearTerm
	rel   Relation
	k     int
}

func (c *linear) normal(m *engine.Model) linearForm {
	f := linearForm{terms: make([]linearTerm, 0, len(c.vars)), rel: c.rel}
	constant, magnitude := 0, 0
	for i, x := range c.vars {
		lo, hi := m.Bounds(x)
		magnitude += absInt(c.coeffs[i]) * max(hi, -lo)
		if lo == hi {
			constant += c.coeffs[i] * lo
		} else {
			f.terms = append(f.terms, linearTerm{x: x, coeff: c.coeffs[i]})
		}
	}
	// Every k beyond the sum's reach means the same, and this one cannot overflow.
	f.k = min(max(c.k, -magnitude-1), magnitude+1) - constant
	f.mergeTerms()
	f.orient()
	f.reduce()
	reach := 0
	for i := range f.terms {
		t := &f.terms[i]
		lo, hi := m.Bounds(t.x)
		t.width = absInt(t.coeff) * (hi - lo)
		reach += absInt(t.coeff) * max(hi, -lo)
	}
	f.k = min(max(f.k, -reach-1), reach+1)
	slices.SortStableFunc(f.terms, func(a, b linearTerm) int { return cmp.Compare(b.width, a.width) })
	return f
}

func (f *linearForm) mergeTerms() {
	slices.SortFunc(f.terms, func(a, b linearTerm) int { return a.x.Index() - b.x.Index() })
	merged := f.terms[:0]
	for _, t := range f.terms {
		if last := len(merged) - 1; last >= 0 && merged[last].x == t.x {
			merged[last].coeff += t.coeff
		} else {
			merged = append(merged, t)
		}
	}
	f.terms = slices.DeleteFunc(merged, func(t linearTerm) bool { return t.coeff == 0 })
}

// orient turns Lt, Ge and Gt into Le.
func (f *linearForm) orient() {
	if f.rel == Ge || f.rel == Gt {
		for i := range f.terms {
			f.terms[i].coeff *= -1
		}
		f.k = -f.k
	}
	if f.rel == Lt || f.rel == Gt {
		f.k--
	}
	if f.rel != Eq && f.rel != Ne {
		f.rel = Le
	}
}

// reduce divides by the common divisor of the coefficients.
func (f *linearForm) reduce() {
	divisor := 0
	for _, t := range f.terms {
		divisor = intmath.GCD(divisor, t.coeff)
	}
	switch {
	case divisor <= 1:
	case f.rel != Le && f.k%divisor != 0:
		f.terms, f.k = nil, 1 // the sides can never be equal
	default:
		for i := range f.terms {
			f.terms[i].coeff /= divisor
		}
		f.k = intmath.FloorDiv(f.k, divisor)
	}
}

// post adds the cheapest propagators or clauses that suit the form.
func (f linearForm) post(setup *engine.Setup, g guard) {
	switch {
	case len(f.terms) == 0:
		if !f.rel.holds(0, f.k) {
			g.clause(setup)
		}
	case len(f.terms) == 1:
		g.clause(setup, f.terms[0].literal(f.rel, f.k))
	case f.rel == Le && (f.postClauses(setup, g) || f.postPrecedence(setup, g)):
	case f.postBinary(setup, g, false):
	case f.rel == Ne:
		f.postDisequality(setup, g)
	default:
		f.postBounds(setup, g)
	}
}

// literal returns "t rel k". Unless rel is Le, the coefficient must be ±1.
func (t linearTerm) literal(rel Relation, k int) engine.Lit {
	switch {
	case rel == Eq:
		return t.x.Eq(k * t.coeff)
	case rel == Ne:
		return t.x.Ne(k * t.coeff)
	case t.coeff > 0:
		return t.x.Le(intmath.FloorDiv(k, t.coeff))
	}
	return t.x.Ge(-intmath.FloorDiv(k, -t.coeff))
}

// postClauses posts an inequality that is one or two clauses in disguise, and reports whether it is.
func (f linearForm) postClauses(setup *engine.Setup, g guard) bool {
	m := setup.Model()
	greatest := func(t linearTerm) int {
		lo, hi := m.Bounds(t.x)
		return max(t.coeff*lo, t.coeff*hi)
	}
	excess := -f.k
	for _, t := range f.terms {
		excess += greatest(t)
	}
	switch last := f.terms[len(f.terms)-1]; {
	case excess <= 0:
	case !slices.ContainsFunc(f.terms, func(t linearTerm) bool { return absInt(t.coeff) < excess }):
		// It is enough that any one term is below its greatest value.
		lits := make([]engine.Lit, len(f.terms))
		for i, t := range f.terms {
			lits[i] = t.literal(Le, greatest(t)-1)
		}
		g.clause(setup, lits...)
	case len(f.terms) == 2 && m.Size(last.x) == 2:
		high := greatest(last)
		g.clause(setup, f.terms[0].literal(Le, f.k-(high-last.width)))
		g.clause(setup, f.terms[0].literal(Le, f.k-high), last.literal(Le, high-1))
	default:
		return false
	}
	return true
}

func absInt(n int) int { return max(n, -n) }
