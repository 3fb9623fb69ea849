package constraint

import (
	"slices"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/internal/presolve"
)

// maxCostMagnitude leaves a search room to add up the terms of a cost in other ways.
const maxCostMagnitude = engine.MaxValue / 8

var _ presolve.CostRules[*engine.Model, engine.Constraint, engine.Var, engine.Lit] = rules{}

func (rules) Linear(coeffs []int, vars []engine.Var, k int, equal bool) engine.Constraint {
	if equal {
		return &linear{coeffs, vars, Eq, k}
	}
	return &linear{coeffs, vars, Le, k}
}

// A definition is a sum that is at most 0, or equal to it.
type definition struct {
	flatSum
	equal, used bool
}

// A costExpansion replaces variables by the sums that define them.
type costExpansion struct {
	model       *engine.Model
	definitions map[engine.Var][]*definition // of which it has a coefficient of ±1
	sum         flatSum
}

func (rules) CostSum(m *engine.Model, x engine.Var, sign int) presolve.CostSum[engine.Var, engine.Lit] {
	e := costExpansion{model: m, definitions: map[engine.Var][]*definition{}}
	for _, c := range m.Constraints() {
		switch c := c.(type) {
		case *linear:
			e.note(c, nil)
		case *literalSum:
			plain, others := c.split(m)
			e.note(&plain, others)
		}
	}
	e.sum = flatSum{coeffs: []int{sign}, vars: []engine.Var{x}}
	for i := 0; i < len(e.sum.vars) && !e.sum.overflows; i++ {
		e.expand(i)
	}
	if !e.fits() {
		return presolve.CostSum[engine.Var, engine.Lit]{Coeffs: []int{sign}, Vars: []engine.Var{x}}
	}
	merged := (&linear{e.sum.coeffs, e.sum.vars, Eq, 0}).distinctTerms()
	sum := presolve.CostSum[engine.Var, engine.Lit]{Constant: e.sum.constant, Weights: e.sum.weights, Lits: e.sum.lits}
	for _, t := range merged {
		sum.Coeffs, sum.Vars = append(sum.Coeffs, t.coeff), append(sum.Vars, t.x)
	}
	return sum
}

func (c *linear) distinctTerms() []linearTerm {
	f := linearForm{terms: make([]linearTerm, len(c.vars))}
	for i, x := range c.vars {
		f.terms[i] = linearTerm{x: x, coeff: c.coeffs[i]}
	}
	f.mergeTerms()
	return f.terms
}

func (e *costExpansion) note(c *linear, lits []weightedLit) {
	if c.rel == Ne || c.k < engine.MinValue || c.k > engine.MaxValue {
		return
	}
	sign := 1
	if c.rel == Ge || c.rel == Gt {
		sign = -1
	}
	d := &definition{flatSum{constant: -sign * c.k}, c.rel == Eq, false}
	if c.rel == Lt || c.rel == Gt {
		d.constant++
	}
	for _, t := range c.distinctTerms() {
		d.coeffs, d.vars = append(d.coeffs, sign*t.coeff), append(d.vars, t.x)
		if absInt(t.coeff) == 1 {
			e.definitions[t.x] = append(e.definitions[t.x], d)
		}
	}
	for _, l := range lits {
		d.weights, d.lits = append(d.weights, sign*l.weight), append(d.lits, l.lit)
	}
}

// expand adds to the sum a multiple of a definition that cancels its term i.
func (e *costExpansion) expand(i int) {
	sum := &e.sum
	x, coeff := sum.vars[i], sum.coeffs[i]
	d := e.definitionOf(x, coeff, i == 0)
	if d == nil {
		return
	}
	factor := -coeff * d.coeffOf(x)
	d.used, sum.coeffs[i], sum.constant = true, 0, sum.plus(sum.constant, sum.times(factor, d.constant))
	for j, y := range d.vars {
		if y != x {
			sum.coeffs, sum.vars = append(sum.coeffs, sum.times(factor, d.coeffs[j])), append(sum.vars, y)
		}
	}
	for j, l := range d.lits {
		sum.weights, sum.lits = append(sum.weights, sum.times(factor, d.weights[j])), append(sum.lits, l)
	}
}

func (d *definition) coeffOf(x engine.Var) int {
	at, _ := slices.BinarySearchFunc(d.vars, x, func(a, b engine.Var) int { return a.Index() - b.Index() })
	return d.coeffs[at]
}

// definitionOf returns the equation that bounds coeff*x best from below, or for the
// objective itself its only inequality. One of several would be just a part of a maximum.
func (e *costExpansion) definitionOf(x engine.Var, coeff int, objective bool) (best *definition) {
	lo, hi := e.model.Bounds(x)
	if hi-lo < 2 && !objective {
		return nil
	}
	sign, least := 1, lo
	if coeff < 0 {
		sign, least = -1, -hi
	}
	var inequalities []*definition
	var bestLeast int
	for _, d := range e.definitions[x] {
		if d.used || !d.equal {
			if objective && d.coeffOf(x) == -sign {
				inequalities = append(inequalities, d)
			}
			continue
		}
		// A sum with a lower bound than x has, such as a difference that is never negative, would start further from the optimum.
		if bound := e.leastBy(d, x, sign); (objective || bound >= least) && (best == nil || bound > bestLeast) {
			best, bestLeast = d, bound
		}
	}
	if best == nil && len(inequalities) == 1 {
		return inequalities[0]
	}
	return best
}

// leastBy returns the least value of sign*x that the bounds of an equation's other terms allow.
func (e *costExpansion) leastBy(d *definition, x engine.Var, sign int) int {
	lo, hi := d.bounds(e.model)
	least, most := e.model.Bounds(x)
	if sign < 0 {
		most = -least
	}
	if d.overflows {
		return 2 * engine.MinValue
	}
	if d.coeffOf(x) == sign {
		return most - hi
	}
	return most + lo
}

func (e *costExpansion) fits() bool {
	sum := &e.sum
	magnitude := absInt(sum.constant)
	for i, x := range sum.vars {
		lo, hi := e.model.Bounds(x)
		magnitude = sum.plus(magnitude, absInt(sum.times(sum.coeffs[i], max(hi, -lo, 1))))
	}
	for _, weight := range sum.weights {
		magnitude = sum.plus(magnitude, absInt(weight))
	}
	return !sum.overflows && magnitude <= maxCostMagnitude
}
