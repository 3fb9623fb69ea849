package constraint

import (
	"math"
	"slices"

	"github.com/cpsolve/cpsolve/engine"
)

// An Expr is a linear expression: a constant, plus multiples of variables and
// of literals, which count 1 if true and 0 if false. The zero Expr is 0.
//
// An Expr never changes. Its methods return a new one, at a cost that does not
// grow with its length, so build a long one as a slice is built: e = e.Add(…).
type Expr struct{ last *addend }

// An addend is coeff * (vars + lits + inner + constant), added to the rest.
type addend struct {
	rest, inner     *addend
	coeff, constant int
	vars            []engine.Var
	lits            []engine.Lit
}

// SumOf returns the sum of vars.
func SumOf(vars ...engine.Var) Expr { return Expr{}.Add(1, vars...) }

// CountOf returns how many of lits are true.
func CountOf(lits ...engine.Lit) Expr { return Expr{}.AddLit(1, lits...) }

// Add returns e plus coeff times each of vars.
func (e Expr) Add(coeff int, vars ...engine.Var) Expr {
	return Expr{&addend{rest: e.last, coeff: coeff, vars: slices.Clone(vars)}}
}

// AddLit returns e plus coeff for each of lits that is true.
func (e Expr) AddLit(coeff int, lits ...engine.Lit) Expr {
	return Expr{&addend{rest: e.last, coeff: coeff, lits: slices.Clone(lits)}}
}

// AddExpr returns e plus coeff times other.
func (e Expr) AddExpr(coeff int, other Expr) Expr {
	return Expr{&addend{rest: e.last, coeff: coeff, inner: other.last}}
}

// Plus returns e plus a constant.
func (e Expr) Plus(constant int) Expr {
	return Expr{&addend{rest: e.last, coeff: 1, constant: constant}}
}

// Eq requires e = k.
func (e Expr) Eq(k int) engine.Constraint { return e.relate(Eq, k) }

// Ne requires e ≠ k.
func (e Expr) Ne(k int) engine.Constraint { return e.relate(Ne, k) }

// Le requires e ≤ k.
func (e Expr) Le(k int) engine.Constraint { return e.relate(Le, k) }

// Lt requires e < k.
func (e Expr) Lt(k int) engine.Constraint { return e.relate(Lt, k) }

// Ge requires e ≥ k.
func (e Expr) Ge(k int) engine.Constraint { return e.relate(Ge, k) }

// Gt requires e > k.
func (e Expr) Gt(k int) engine.Constraint { return e.relate(Gt, k) }

// Compare requires e to stand in the relation to other.
func (e Expr) Compare(rel Relation, other Expr) engine.Constraint {
	return e.AddExpr(-1, other).relate(rel, 0)
}

// Var adds a variable to m that always equals e, for a place that wants a
// variable, such as [engine.Model.Minimize] or [Max]. Its bounds follow from those of e's terms.
func (e Expr) Var(m *engine.Model) engine.Var {
	sum := e.flatten()
	if len(sum.vars) == 1 && len(sum.lits) == 0 && sum.coeffs[0] == 1 && sum.constant == 0 {
		return sum.vars[0]
	}
	lo, hi := sum.bounds(m)
	x := m.IntVar(lo, hi)
	m.Add(e.Add(-1, x).Eq(0))
	return x
}

// Value returns what e comes to in a solution.
func (e Expr) Value(s engine.Solution) int {
	sum := e.flatten()
	total := sum.constant
	for i, x := range sum.vars {
		total += sum.coeffs[i] * s.Value(x)
	}
	for i, l := range sum.lits {
		if s.IsTrue(l) {
			total += sum.weights[i]
		}
	}
	return total
}

func (e Expr) relate(rel Relation, k int) engine.Constraint {
	sum := e.AddExpr(-1, Expr{}.Plus(k)).flatten()
	if sum.overflows {
		return overflowing{}
	}
	c := linear{sum.coeffs, sum.vars, rel, -sum.constant}
	if len(sum.lits) == 0 {
		return &c
	}
	return newLiteralSum(c, sum.weights, sum.lits)
}

// A flatSum is an expression multiplied out, with its terms in the order added.
type flatSum struct {
	coeffs    []int
	vars      []engine.Var
	weights   []int
	lits      []engine.Lit
	constant  int
	overflows bool
}

func (e Expr) flatten() (sum flatSum) {
	type scaled struct {
		*addend
		factor int
	}
	// A stack, since an expression may be nested as deep as it is long.
	for stack := []scaled{{e.last, 1}}; len(stack) > 0; {
		top := stack[len(stack)-1]
		if stack = stack[:len(stack)-1]; top.addend == nil {
			continue
		}
		coeff := sum.times(top.coeff, top.factor)
		sum.constant = sum.plus(sum.constant, sum.times(coeff, top.constant))
		for _, x := range slices.Backward(top.vars) {
			sum.coeffs, sum.vars = append(sum.coeffs, coeff), append(sum.vars, x)
		}
		for _, l := range slices.Backward(top.lits) {
			sum.weights, sum.lits = append(sum.weights, coeff), append(sum.lits, l)
		}
		stack = append(stack, scaled{top.rest, top.factor}, scaled{top.inner, coeff})
	}
	slices.Reverse(sum.coeffs)
	slices.Reverse(sum.vars)
	slices.Reverse(sum.weights)
	slices.Reverse(sum.lits)
	return sum
}

// bounds returns the least and the greatest value. After an overflow they lie beyond what a variable can take.
func (sum *flatSum) bounds(m *engine.Model) (lo, hi int) {
	lo, hi = sum.constant, sum.constant
	for i, x := range sum.vars {
		least, most := m.Bounds(x)
		a, b := sum.times(sum.coeffs[i], least), sum.times(sum.coeffs[i], most)
		lo, hi = sum.plus(lo, min(a, b)), sum.plus(hi, max(a, b))
	}
	for _, weight := range sum.weights {
		lo, hi = sum.plus(lo, min(weight, 0)), sum.plus(hi, max(weight, 0))
	}
	if sum.overflows {
		return math.MinInt, math.MaxInt
	}
	return lo, hi
}

func (sum *flatSum) times(a, b int) int {
	product := a * b
	sum.overflows = sum.overflows || a != 0 && (product/a != b || product == math.MinInt)
	return product
}

func (sum *flatSum) plus(a, b int) int {
	total := a + b
	sum.overflows = sum.overflows || total > a != (b > 0) || total == math.MinInt
	return total
}
