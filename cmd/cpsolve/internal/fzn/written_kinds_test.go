package fzn

import (
	"math/rand/v2"
	"slices"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
)

// A drawing makes the arguments of random constraints.
type drawing struct {
	*rand.Rand
	m    *engine.Model
	pool []engine.Var
	next int
}

// x mostly goes round the variables, since repeats make many constraints trivial.
func (d *drawing) x() engine.Var {
	if d.next++; d.IntN(8) == 0 {
		d.next++
	}
	return d.pool[d.next%len(d.pool)]
}

func (d *drawing) n() int                   { return d.IntN(6) - 1 }
func (d *drawing) xs() []engine.Var         { return several(d.IntN(5), d.x) }
func (d *drawing) lits() []engine.Lit       { return several(d.IntN(5), d.lit) }
func (d *drawing) rel() constraint.Relation { return constraint.Relation(d.IntN(6)) }

func (d *drawing) lit() engine.Lit {
	x, v := d.x(), d.n()
	return [...]engine.Lit{x.Eq(v), x.Ne(v), x.Le(v), x.Ge(v), x.True(), x.False()}[d.IntN(6)]
}

func (d *drawing) expr() constraint.Expr {
	return constraint.SumOf(d.x()).Add(d.n()-2, d.x()).AddLit(d.n()-2, d.lits()...).Plus(d.n())
}

func (d *drawing) interval() constraint.Interval {
	i := constraint.FixedInterval(d.x(), d.IntN(3))
	if d.IntN(3) == 0 {
		i = constraint.VariableInterval(d.x(), d.x())
	}
	if d.IntN(3) == 0 {
		i = i.If(d.lit())
	}
	return i
}

// edges joins 4 nodes.
func (d *drawing) edges() []constraint.Edge {
	return several(d.IntN(7), func() constraint.Edge {
		ends := d.Perm(4)
		return constraint.Edge{A: ends[0], B: ends[1], Lit: d.lit()}
	})
}

func several[T any](n int, draw func() T) []T {
	items := make([]T, n)
	for i := range items {
		items[i] = draw()
	}
	return items
}

type rule = engine.Constraint

// constructors has a random call of each function and method of package constraint that returns a constraint.
var constructors = map[string]func(d *drawing) rule{
	"Abs":          func(d *drawing) rule { return constraint.Abs(d.x(), d.x()) },
	"Times":        func(d *drawing) rule { return constraint.Times(d.x(), d.x(), d.x()) },
	"Div":          func(d *drawing) rule { return constraint.Div(d.x(), d.x(), d.x()) },
	"Mod":          func(d *drawing) rule { return constraint.Mod(d.x(), d.x(), d.x()) },
	"Min":          func(d *drawing) rule { return constraint.Min(d.x(), append(d.xs(), d.x())...) },
	"Max":          func(d *drawing) rule { return constraint.Max(d.x(), append(d.xs(), d.x())...) },
	"Count":        func(d *drawing) rule { return constraint.Count(d.x(), d.n(), d.xs()...) },
	"Element":      func(d *drawing) rule { return constraint.Element(d.x(), d.x(), d.xs()) },
	"ElementOf":    func(d *drawing) rule { return constraint.ElementOf(d.x(), d.x(), several(d.IntN(5), d.n)) },
	"Product":      func(d *drawing) rule { return constraint.Product(d.xs(), d.n()) },
	"Sum":          func(d *drawing) rule { return constraint.Sum(d.xs(), d.n()) },
	"Compare":      func(d *drawing) rule { return constraint.Compare(d.x(), d.rel(), d.x()) },
	"Linear":       func(d *drawing) rule { return constraint.Linear(several(3, d.n), several(3, d.x), d.rel(), d.n()) },
	"Expr.Eq":      func(d *drawing) rule { return d.expr().Eq(d.n()) },
	"Expr.Ne":      func(d *drawing) rule { return d.expr().Ne(d.n()) },
	"Expr.Le":      func(d *drawing) rule { return d.expr().Le(d.n()) },
	"Expr.Lt":      func(d *drawing) rule { return d.expr().Lt(d.n()) },
	"Expr.Ge":      func(d *drawing) rule { return d.expr().Ge(d.n()) },
	"Expr.Gt":      func(d *drawing) rule { return d.expr().Gt(d.n()) },
	"Expr.Compare": func(d *drawing) rule { return d.expr().Compare(d.rel(), d.expr()) },
	"Clause":       func(d *drawing) rule { return constraint.Clause(d.lits()...) },
	"Xor":          func(d *drawing) rule { return constraint.Xor(d.lits()...) },
	"AtMostOne":    func(d *drawing) rule { return constraint.AtMostOne(d.lits()...) },
	"ExactlyOne":   func(d *drawing) rule { return constraint.ExactlyOne(d.lits()...) },
	"Implies":      func(d *drawing) rule { return constraint.Implies(d.lit(), d.lit()) },
	"Iff":          func(d *drawing) rule { return constraint.Iff(d.lit(), d.expr().Le(d.n())) },
	"Lex":          func(d *drawing) rule { return constraint.Lex(d.xs(), d.rel(), d.xs()) },
	"Circuit":      func(d *drawing) rule { return constraint.Circuit(d.xs(), d.IntN(2)) },
	"NoOverlap":    func(d *drawing) rule { return constraint.NoOverlap(several(d.IntN(4), d.interval)...) },

	"AllDifferent":     func(d *drawing) rule { return constraint.AllDifferent(d.xs()...) },
	"AllDifferentEach": func(d *drawing) rule { return constraint.AllDifferentEach(d.xs(), d.xs()) },
	"AllDifferentOffsets": func(d *drawing) rule {
		return constraint.AllDifferentOffsets(several(3, d.x), several(3, d.n), several(3, d.n))
	},
	"DistinctSum": func(d *drawing) rule {
		vars := several(3, d.x)
		return constraint.DistinctSum(vars, d.n(), vars[:2], vars[1:])
	},
	"Table": func(d *drawing) rule {
		return constraint.Table(several(2, d.x), constraint.NewTuples(several(d.IntN(14), func() []int { return several(2, d.n) })))
	},
	"Match": func(d *drawing) rule {
		vars := slices.DeleteFunc(d.xs(), func(x engine.Var) bool { lo, hi := d.m.Bounds(x); return lo < 0 || hi > 31 })
		rows := several(d.IntN(4), func() []uint32 { return several(len(vars), d.Uint32) })
		return constraint.Match(vars, constraint.NewPatterns(rows, d.IntN(len(vars)+1)))
	},
	"Regular": func(d *drawing) rule {
		table, rejected := several(20, d.n), d.n()
		return constraint.Regular(d.xs(), 2, func(state, value int) (int, bool) {
			return table[4*state+value&3], table[4*state+value&3] >= 0
		}, func(state int) bool { return state != rejected })
	},
	"Resource":         func(d *drawing) rule { return constraint.Resource(d.IntN(4), d.demands()...) },
	"VariableResource": func(d *drawing) rule { return constraint.VariableResource(d.x(), d.demands()...) },
	"NoOverlap2D": func(d *drawing) rule {
		return constraint.NoOverlap2D(several(d.IntN(4), func() constraint.Rectangle { return constraint.Rectangle{X: d.interval(), Y: d.interval()} })...)
	},
	"Cumulative": func(d *drawing) rule {
		task := func() constraint.Task { return constraint.Task{Start: d.x(), Duration: d.x(), Usage: d.x()} }
		return constraint.Cumulative(several(d.IntN(4), task), d.x())
	},
	"Subcircuit": func(d *drawing) rule { return constraint.Subcircuit(d.xs(), d.IntN(2)) },
	"Runs": func(d *drawing) rule {
		return constraint.Runs(d.xs(), several(d.IntN(2), func() int { return 1 + d.IntN(2) })...)
	},
	"Loop": func(d *drawing) rule { return constraint.Loop(4, d.edges()) },
	"Connected": func(d *drawing) rule {
		return constraint.Connected(several(4, d.lit), append(d.edges(), constraint.Edge{A: 0, B: 1})[d.IntN(2):])
	},
	"Islands": func(d *drawing) rule {
		roots := []constraint.Root{{Node: 0, Size: d.x()}, {Node: 3, Size: d.x()}}
		return constraint.Islands(several(4, d.lit), []constraint.Edge{{A: 0, B: 1}, {A: 1, B: 2}, {A: 2, B: 3}}, roots[d.IntN(2):]...)
	},
	"Routes": func(d *drawing) rule {
		var arcs []constraint.Arc
		for _, ends := range [][2]int{{0, 1}, {1, 0}, {1, 2}, {2, 1}, {2, 0}, {2, 2}} {
			arcs = append(arcs, constraint.Arc{From: ends[0], To: ends[1], Lit: d.lit()})
		}
		return constraint.Routes(3, arcs)
	},
	"AllDifferentExcept": func(d *drawing) rule { return constraint.AllDifferentExcept(d.xs(), several(1+d.IntN(2), d.n)...) },
	"ValuePrecedence":    func(d *drawing) rule { return constraint.ValuePrecedence(d.xs(), several(d.IntN(4), d.n)...) },
	"Inverse":            func(d *drawing) rule { return constraint.Inverse(several(2, d.x), several(2, d.x)) },
	"InverseFrom": func(d *drawing) rule {
		return constraint.InverseFrom(several(2, d.x), d.IntN(3), several(2, d.x), d.IntN(3))
	},
	"GlobalCardinality": func(d *drawing) rule {
		return constraint.GlobalCardinality(d.xs(), map[int]engine.Var{d.n(): d.x(), d.n(): d.x()})
	},
	"BinPacking": func(d *drawing) rule {
		return constraint.BinPacking(several(2, d.x), []int{d.IntN(3), 1}, several(d.IntN(4), d.x), d.IntN(2))
	},
	"Predicate": func(d *drawing) rule {
		return constraint.Predicate(func(v []int) bool { return (v[0]+v[1]*v[2])%3 != 1 }, several(3, d.x)...)
	},
}

func (d *drawing) demands() []constraint.Demand {
	return several(d.IntN(4), func() constraint.Demand {
		if d.IntN(2) == 0 {
			return d.interval().UsesVariable(d.x())
		}
		return d.interval().Uses(d.IntN(3))
	})
}
