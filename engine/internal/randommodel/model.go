// Package randommodel makes seeded random models that mix the built-in
// constraints, and solves them by brute force, for tests of any way to search.
package randommodel

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/cpsolve/cpsolve/engine"
)

type generator struct {
	random *rand.Rand
	model  *engine.Model
	vars   []engine.Var
	values [][]int           // by variable
	named  engine.Constraint // what the latest flag stands for
}

func newGenerator(seed uint64) *generator {
	return &generator{random: rand.New(rand.NewPCG(seed, 1)), model: engine.NewModel()}
}

// Small returns a model with 3 to 6 variables and a few constraints. Domains
// have negative values, holes and distant outliers, but at most 6 values. Most
// such models have a solution.
func Small(seed uint64) *engine.Model {
	g := newGenerator(seed)
	for range g.between(3, 6) {
		g.addVar(g.between(1, 5))
	}
	planted := g.assignment()
	for wanted := g.between(1, 5); wanted > 0; {
		if c := g.constraint(); holds(c, planted) || g.oneIn(30) {
			g.model.Add(c)
			wanted--
		}
	}
	return g.model
}

// Hard returns a model with 11 variables and so many loose constraints that a
// few solutions are to be expected, and search meets real conflicts.
func Hard(seed uint64) *engine.Model {
	const samples = 40
	g := newGenerator(seed)
	freedom := 0.0 // the logarithm of the expected number of solutions
	for range 11 {
		g.addVar(g.between(3, 5))
	}
	var sample [samples][]int
	for i := range sample {
		sample[i] = g.assignment()
	}
	for _, values := range g.values {
		freedom += math.Log(float64(len(values)))
	}
	for freedom > 3 {
		c, passed := g.constraint(), 0
		for _, values := range sample {
			if holds(c, values) {
				passed++
			}
		}
		if share := float64(passed) / samples; share >= 0.55 && share < 0.95 && distinct(c.Scope()) >= 3 {
			g.model.Add(c)
			freedom += math.Log(share)
		}
	}
	return g.model
}

func distinct(vars []engine.Var) (n int) {
	for i, x := range vars {
		if slices.Index(vars, x) == i {
			n++
		}
	}
	return n
}

func (g *generator) between(lo, hi int) int { return lo + g.random.IntN(hi-lo+1) }
func (g *generator) oneIn(n int) bool       { return g.random.IntN(n) == 0 }

func (g *generator) addVar(size int) {
	values := g.random.Perm(size + g.between(0, 2))[:size]
	offset := g.between(-2, 0)
	for i := range values {
		values[i] += offset
	}
	if g.oneIn(4) {
		values[0] = []int{-70, 90, 1_000_000_000, -1_000_000_000}[g.between(0, 3)]
	}
	g.vars, g.values = append(g.vars, g.model.IntVarOf(values...)), append(g.values, values)
}

func (g *generator) assignment() []int {
	assignment := make([]int, len(g.vars))
	for i, x := range g.vars {
		assignment[i] = g.valueOf(x)
	}
	return assignment
}

func (g *generator) valueOf(x engine.Var) int {
	values := g.values[x.Index()]
	return values[g.random.IntN(len(values))]
}

func holds(c engine.Constraint, assignment []int) bool {
	return c.Holds(gather(nil, c.Scope(), assignment))
}

func gather(buffer []int, vars []engine.Var, assignment []int) []int {
	buffer = buffer[:0]
	for _, x := range vars {
		buffer = append(buffer, assignment[x.Index()])
	}
	return buffer
}

// Solutions returns the values of all of m's variables in each solution, in
// rising order. It relies on nothing but the constraints' Holds methods.
func Solutions(m *engine.Model) (solutions [][]int) {
	vars := m.Vars()
	due := make([][]engine.Constraint, len(vars)+1) // by how many variables must have a value first
	for _, c := range m.Constraints() {
		needed := 0
		for _, x := range c.Scope() {
			needed = max(needed, x.Index()+1)
		}
		due[needed] = append(due[needed], c)
	}
	assignment := make([]int, len(vars))
	var scoped []int
	var extend func(n int)
	extend = func(n int) {
		for _, c := range due[n] {
			if scoped = gather(scoped, c.Scope(), assignment); !c.Holds(scoped) {
				return
			}
		}
		if n == len(vars) {
			solutions = append(solutions, slices.Clone(assignment))
			return
		}
		for assignment[n] = range m.Values(vars[n]) {
			extend(n + 1)
		}
	}
	extend(0)
	return solutions
}
