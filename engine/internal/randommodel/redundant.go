package randommodel

import (
	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
)

// Redundant returns a model with up to 12 variables, of the kind that presolve
// shrinks: many are copies of others or flags, and constraints come twice. Most such models have a solution.
func Redundant(seed uint64) *engine.Model {
	g := newGenerator(seed)
	for range g.between(2, 3) {
		g.addVar(g.between(2, 5))
	}
	for range g.between(2, 4) {
		g.addRange(0, 1)
	}
	planted := g.assignment()
	for range g.between(1, 5) {
		planted = append(planted, g.define(planted))
	}
	for wanted := g.between(1, 5); wanted > 0; {
		batch, met := g.redundancy(), true
		for _, c := range batch {
			met = met && holds(c, planted)
		}
		if met || g.oneIn(100) {
			g.model.Add(batch...)
			wanted--
		}
	}
	return g.model
}

func (g *generator) addRange(lo, hi int) engine.Var {
	var values []int
	for value := lo; value <= hi; value++ {
		values = append(values, value)
	}
	x := g.model.IntVar(lo, hi)
	g.vars, g.values = append(g.vars, x), append(g.values, values)
	return x
}

// define adds a variable that depends on earlier ones, and returns the value that suits theirs.
func (g *generator) define(planted []int) int {
	if y := g.anyVar(); g.oneIn(2) {
		sign, offset := 1, 0
		if g.oneIn(2) {
			sign, offset = 2*g.between(0, 1)-1, g.between(-2, 2)
		}
		value := sign*planted[y.Index()] + offset
		x := g.addRange(value-g.between(0, 3), value+g.between(0, 3))
		g.model.Add(constraint.Linear([]int{2, -2 * sign}, []engine.Var{x, y}, constraint.Eq, 2*offset))
		return value
	}
	if g.oneIn(3) {
		g.named = nil
	}
	if g.named == nil {
		g.named = [...]engine.Constraint{g.literal(), g.literal(), g.comparison(), g.logic()}[g.between(0, 3)]
	}
	value, flag := 0, g.addRange(0, 1).True()
	if g.oneIn(3) {
		flag = flag.Not()
	}
	if flag.Allows(1) == holds(g.named, planted) {
		value = 1
	}
	if l, ok := g.named.(engine.Lit); ok && g.oneIn(2) {
		g.model.Add(constraint.Implies(flag, l), constraint.Clause(flag, l.Not()))
	} else {
		g.model.Add(constraint.Iff(flag, g.named))
	}
	return value
}

func (g *generator) comparison() engine.Constraint {
	return constraint.Linear([]int{1, 2*g.between(0, 1) - 1}, g.someVars(2, 2), g.relation(), g.between(-1, 1))
}

// flags returns literals that are mostly on Booleans.
func (g *generator) flags(least, most int) (lits []engine.Lit) {
	for wanted := g.between(least, most); len(lits) < wanted; {
		if l := g.literal(); g.model.Size(l.Var()) == 2 && l.Allows(0) != l.Allows(1) || g.oneIn(8) {
			lits = append(lits, l)
		}
	}
	return lits
}

func (g *generator) logic() engine.Constraint {
	lits := g.flags(2, 4)
	switch g.between(0, 6) {
	case 0:
		return constraint.Clause(lits...)
	case 1:
		return constraint.Xor(lits...)
	case 2:
		return constraint.AtMostOne(lits...)
	case 3:
		return constraint.ExactlyOne(lits...)
	case 4:
		return constraint.CountOf(lits...).Compare(g.relation(), constraint.Expr{}.Plus(g.between(0, len(lits))))
	}
	sum := constraint.Expr{}.Add(g.between(-1, 1)*g.between(0, 1), g.anyVar())
	for _, l := range lits {
		sum = sum.AddLit(g.between(2, 3)*(2*g.between(0, 1)-1), l)
	}
	return sum.Compare(g.relation(), constraint.Expr{}.Plus(g.between(-3, 4)))
}

func (g *generator) redundancy() (batch []engine.Constraint) {
	c := [...]func() engine.Constraint{g.logic, g.logic, g.comparison, g.constraint}[g.between(0, 3)]()
	switch g.between(0, 7) {
	case 0:
		return []engine.Constraint{c, c}
	case 1:
		flagged := [...]func(engine.Lit, engine.Constraint) engine.Constraint{constraint.Implies, constraint.Iff}
		flags := g.flags(1, 2)
		return []engine.Constraint{flagged[g.between(0, 1)](flags[0], c), flagged[g.between(0, 1)](flags[len(flags)-1], c)}
	case 2:
		x := g.someVars(3, 3)
		other := g.anyVar()
		function := [...]func(result, a, b engine.Var) engine.Constraint{
			constraint.Times, constraint.Mod,
			func(result, a, b engine.Var) engine.Constraint { return constraint.Max(result, a, b) },
			func(result, a, b engine.Var) engine.Constraint { return constraint.Min(result, a, b) },
		}
		return []engine.Constraint{function[g.between(0, 3)](x[0], x[1], x[2]), function[g.between(0, 3)](other, x[1], x[2])}
	case 3:
		lits := g.flags(3, 5)
		for i, l := range lits {
			for _, other := range lits[:i] {
				if !g.oneIn(8) {
					batch = append(batch, constraint.Clause(l.Not(), other.Not()))
				}
			}
		}
		return batch
	case 4:
		return []engine.Constraint{foreign{c}}
	}
	return []engine.Constraint{c}
}

// foreign hides a constraint's type, as if it were a user's own.
type foreign struct{ engine.Constraint }
