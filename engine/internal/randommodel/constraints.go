package randommodel

import (
	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
)

func (g *generator) anyVar() engine.Var { return g.vars[g.random.IntN(len(g.vars))] }

// someVars mostly avoids repeats, which make many constraints trivial.
func (g *generator) someVars(least, most int) []engine.Var {
	vars, order := make([]engine.Var, g.between(least, most)), g.random.Perm(len(g.vars))
	for i := range vars {
		if vars[i] = g.vars[order[i%len(order)]]; g.oneIn(10) {
			vars[i] = g.anyVar()
		}
	}
	return vars
}

func (g *generator) ints(n, lo, hi int) []int {
	values := make([]int, n)
	for i := range values {
		values[i] = g.between(lo, hi)
	}
	return values
}

func (g *generator) literal() engine.Lit {
	x := g.anyVar()
	v := g.valueOf(x)
	return [...]engine.Lit{x.Eq(v), x.Ne(v), x.Le(v), x.Ge(v), x.Lt(v), x.Gt(v)}[g.between(0, 5)]
}

func (g *generator) relation() constraint.Relation {
	return [...]constraint.Relation{constraint.Eq, constraint.Ne, constraint.Le, constraint.Lt, constraint.Ge, constraint.Gt}[g.between(0, 5)]
}

func (g *generator) constraint() engine.Constraint {
	switch g.between(0, 5) {
	case 0, 1:
		return constraint.Implies(g.literal(), g.constraint())
	case 2:
		return constraint.Iff(g.literal(), g.plain())
	}
	return g.plain()
}

var plainKinds = [...]func(g *generator, x []engine.Var) engine.Constraint{
	func(g *generator, _ []engine.Var) engine.Constraint { return g.literal() },
	func(g *generator, _ []engine.Var) engine.Constraint {
		return constraint.Clause(g.literal(), g.literal(), g.literal())
	},
	func(g *generator, x []engine.Var) engine.Constraint {
		return constraint.Compare(x[0], g.relation(), x[1])
	},
	func(g *generator, x []engine.Var) engine.Constraint {
		return constraint.Linear([]int{1, -1}, x[:2], g.relation(), g.between(-2, 2))
	},
	func(g *generator, x []engine.Var) engine.Constraint {
		x = x[:g.between(1, len(x))]
		return constraint.Linear(g.ints(len(x), -3, 3), x, g.relation(), g.between(-4, 4))
	},
	func(_ *generator, x []engine.Var) engine.Constraint { return constraint.Element(x[0], x[1], x[2:]) },
	func(g *generator, x []engine.Var) engine.Constraint {
		return constraint.ElementOf(x[0], x[1], g.ints(g.between(1, 5), -2, 3))
	},
	func(_ *generator, x []engine.Var) engine.Constraint { return constraint.Min(x[0], x[1:]...) },
	func(_ *generator, x []engine.Var) engine.Constraint { return constraint.Max(x[0], x[1:]...) },
	func(_ *generator, x []engine.Var) engine.Constraint { return constraint.Abs(x[0], x[1]) },
	func(_ *generator, x []engine.Var) engine.Constraint { return constraint.Times(x[0], x[1], x[2]) },
	func(_ *generator, x []engine.Var) engine.Constraint { return constraint.Div(x[0], x[1], x[2]) },
	func(_ *generator, x []engine.Var) engine.Constraint { return constraint.Mod(x[0], x[1], x[2]) },
	func(g *generator, x []engine.Var) engine.Constraint {
		return constraint.Count(x[0], g.valueOf(x[1]), x[1:]...)
	},
	func(g *generator, x []engine.Var) engine.Constraint {
		return constraint.Lex(x[:len(x)/2], g.relation(), x[len(x)/2:])
	},
	(*generator).regular,
	func(_ *generator, x []engine.Var) engine.Constraint { return constraint.AllDifferent(x...) },
	func(g *generator, x []engine.Var) engine.Constraint {
		return constraint.AllDifferentOffsets(x[:3], g.ints(3, -2, 2), g.ints(3, -2, 2))
	},
	func(_ *generator, x []engine.Var) engine.Constraint {
		return constraint.AllDifferentEach(x[:2], x[1:])
	},
	func(g *generator, x []engine.Var) engine.Constraint {
		return constraint.Circuit(x[:3], g.between(-1, 0))
	},
	func(g *generator, x []engine.Var) engine.Constraint {
		tasks := []constraint.Task{{Start: x[0], Duration: x[2], Usage: g.anyVar()}, {Start: x[1], Duration: g.anyVar(), Usage: x[2]}}
		return constraint.Cumulative(tasks, g.anyVar())
	},
	(*generator).table,
	func(g *generator, x []engine.Var) engine.Constraint { return constraint.Sum(x, g.between(-2, 5)) },
	func(g *generator, x []engine.Var) engine.Constraint {
		return constraint.DistinctSum(x, g.between(0, 7), x[:2], x[2:], x[1:])
	},
	func(g *generator, _ []engine.Var) engine.Constraint {
		return constraint.Xor(g.literal(), g.literal(), g.literal())
	},
	func(g *generator, x []engine.Var) engine.Constraint { return constraint.Product(x, g.between(-4, 6)) },
	func(g *generator, x []engine.Var) engine.Constraint {
		banned := g.between(0, 2)
		return constraint.Predicate(func(v []int) bool { return (v[0]+v[1]*v[2])%3 != banned }, x[:3]...)
	},
}

func (g *generator) plain() engine.Constraint {
	return plainKinds[g.random.IntN(len(plainKinds))](g, g.someVars(3, 5))
}

func (g *generator) regular(vars []engine.Var) engine.Constraint {
	const states, letters = 3, 4
	table, rejected := g.ints(states*letters, -1, 4*states), g.between(0, states)
	return constraint.Regular(vars, 0, func(state, value int) (int, bool) {
		after := table[state*letters+value&(letters-1)]
		return after % states, after >= 0
	}, func(state int) bool { return state != rejected })
}

func (g *generator) table(vars []engine.Var) engine.Constraint {
	vars = vars[:g.between(2, 3)]
	rows := make([][]int, []int{g.between(1, 8), g.between(30, 90)}[g.between(0, 1)])
	for i := range rows {
		for _, x := range vars {
			rows[i] = append(rows[i], g.valueOf(x))
		}
	}
	return constraint.Table(vars, constraint.NewTuples(rows))
}
