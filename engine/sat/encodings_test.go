package sat_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
	"github.com/cpsolve/cpsolve/engine/internal/randommodel"
	"github.com/cpsolve/cpsolve/engine/sat"
)

// A drawing makes the variables of a random constraint, with few enough assignments for brute force.
type drawing struct {
	random      *rand.Rand
	model       *engine.Model
	assignments int
}

func (d *drawing) number(lo, hi int) int { return lo + d.random.IntN(hi-lo+1) }

func (d *drawing) variable(lo, hi int) engine.Var {
	if made := d.model.Vars(); len(made) > 0 && (d.assignments > 300 || d.number(0, 15) == 0) {
		return made[d.random.IntN(len(made))]
	}
	x := d.model.IntVarOf(d.number(lo, hi), d.number(lo, hi), d.number(lo, hi), d.number(lo, hi))
	d.assignments *= d.model.Size(x)
	return x
}

func several[T any](n int, draw func() T) []T {
	list := make([]T, n)
	for i := range list {
		list[i] = draw()
	}
	return list
}

func (d *drawing) variables(n, lo, hi int) []engine.Var {
	return several(n, func() engine.Var { return d.variable(lo, hi) })
}

func (d *drawing) lit() engine.Lit {
	if d.number(0, 7) == 0 {
		return d.variable(0, 3).Ge(2)
	}
	return d.variable(0, 1).Eq(d.number(0, 1))
}

func (d *drawing) edges(nodes int, lit func() engine.Lit) []constraint.Edge {
	return several(d.number(nodes-1, 2*nodes), func() constraint.Edge {
		a := d.number(0, nodes-1)
		return constraint.Edge{A: a, B: (a + d.number(1, nodes-1)) % nodes, Lit: lit()}
	})
}

func (d *drawing) interval() constraint.Interval {
	i := constraint.FixedInterval(d.variable(-1, 4), d.number(0, 3))
	if d.number(0, 2) == 0 {
		i = constraint.VariableInterval(d.variable(-1, 4), d.variable(-1, 3))
	}
	if d.number(0, 2) == 0 {
		return i.If(d.lit())
	}
	return i
}

// sum has a bound that some choice of its literals reaches.
func (d *drawing) sum(terms, heaviest int) engine.Constraint {
	sum, k := constraint.Expr{}.Add(d.number(-2, 2), d.variable(-2, 3)), 0
	for range terms {
		weight := d.number(-heaviest, heaviest)
		sum, k = sum.AddLit(weight, d.lit()), k+weight*d.number(0, 1)
	}
	return sum.Compare(constraint.Relation(d.number(0, 5)), constraint.Expr{}.Plus(k))
}

var drawnConstraints = map[string]func(d *drawing) engine.Constraint{
	"short sum": func(d *drawing) engine.Constraint { return d.sum(d.number(1, 7), 3) },
	"long sum":  func(d *drawing) engine.Constraint { return d.sum(18, 3000) },
	"AllDifferentExcept": func(d *drawing) engine.Constraint {
		return constraint.AllDifferentExcept(d.variables(d.number(0, 5), 0, 3), 0, d.number(0, 5))
	},
	"Inverse": func(d *drawing) engine.Constraint {
		n := d.number(1, 3)
		return constraint.InverseFrom(d.variables(n, 1, n+1), 0, d.variables(n, 0, n-1), 1)
	},
	"ValuePrecedence": func(d *drawing) engine.Constraint {
		return constraint.ValuePrecedence(d.variables(d.number(0, 5), 0, 3), d.random.Perm(4)[:d.number(0, 4)]...)
	},
	"GlobalCardinality": func(d *drawing) engine.Constraint {
		return constraint.GlobalCardinality(d.variables(d.number(0, 4), 0, 3), map[int]engine.Var{0: d.variable(-1, 3), 2: d.variable(0, 2)})
	},
	"BinPacking": func(d *drawing) engine.Constraint {
		return constraint.BinPacking(d.variables(3, 1, 3), several(3, func() int { return d.number(0, 3) }), d.variables(2, 0, 4), 1)
	},
	"NoOverlap": func(d *drawing) engine.Constraint {
		return constraint.NoOverlap(several(d.number(0, 4), d.interval)...)
	},
	"NoOverlap2D": func(d *drawing) engine.Constraint {
		return constraint.NoOverlap2D(several(d.number(1, 3), func() constraint.Rectangle { return constraint.Rectangle{X: d.interval(), Y: d.interval()} })...)
	},
	"Resource": func(d *drawing) engine.Constraint {
		return constraint.VariableResource(d.variable(-1, 4), several(d.number(0, 4), func() constraint.Demand {
			if d.number(0, 2) == 0 {
				return d.interval().UsesVariable(d.variable(-1, 3))
			}
			return d.interval().Uses(d.number(0, 3))
		})...)
	},
	"Subcircuit": func(d *drawing) engine.Constraint {
		n := d.number(0, 6)
		return constraint.Subcircuit(d.variables(n, 1, n+d.number(0, 1)), 1)
	},
	"Routes": func(d *drawing) engine.Constraint {
		n := d.number(2, 4)
		arcs := []constraint.Arc{{From: 1, To: 1, Lit: d.lit()}}
		for _, e := range d.edges(n, d.lit) {
			arcs = append(arcs, constraint.Arc{From: e.A, To: e.B, Lit: e.Lit}, constraint.Arc{From: e.B, To: e.A, Lit: d.lit()})
		}
		return constraint.Routes(n, arcs)
	},
	"Loop": func(d *drawing) engine.Constraint {
		n := d.number(2, 7)
		return constraint.Loop(n, d.edges(n, d.lit))
	},
	"Connected": func(d *drawing) engine.Constraint {
		nodes := several(d.number(2, 8), d.lit)
		return constraint.Connected(nodes, d.edges(len(nodes), func() (l engine.Lit) {
			if d.number(0, 4) == 0 {
				return d.lit()
			}
			return l
		}))
	},
	"Islands": func(d *drawing) engine.Constraint {
		nodes := several(d.number(2, 7), d.lit)
		roots := several(d.number(0, 2), func() constraint.Root {
			return constraint.Root{Node: d.number(0, len(nodes)-1), Size: d.variable(0, 4)}
		})
		return constraint.Islands(nodes, d.edges(len(nodes), func() (l engine.Lit) { return l })[:len(nodes)-1], roots...)
	},
}

func TestGlobalsAgreeWithBruteForce(t *testing.T) {
	for name, draw := range drawnConstraints {
		t.Run(name, func(t *testing.T) {
			solvable := 0
			for seed := range 80 * *effort {
				d := &drawing{rand.New(rand.NewPCG(seed, 1)), engine.NewModel(), 1}
				c := draw(d)
				if seed%5 == 0 {
					c = constraint.Implies(d.lit(), c)
				}
				m := d.model
				if m.Add(c); m.Err() != nil {
					continue
				}
				if want := randommodel.Solutions(m); len(want) <= 300 {
					checkSame(t, fmt.Sprint("seed ", seed), solutions(t, m, m.Vars(), with(sat.Embedded())), want)
					solvable += min(len(want), 1)
				}
			}
			if solvable < 15 {
				t.Errorf("only %d cases have a solution", solvable)
			}
		})
	}
}
