package engine_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
)

// A puzzle is a random model near the edge of being solvable, so that searches
// meet real conflicts, with domains of every kind that the store has.
type puzzle struct {
	*engine.Model
	vars   []engine.Var
	random *rand.Rand
}

func newPuzzle(seed uint64) puzzle {
	p := puzzle{Model: engine.NewModel(), random: rand.New(rand.NewPCG(seed, 1))}
	r := p.random
	stride := []int{1, 1, 3, 40, 1_000_000}[r.IntN(5)]
	for range 5 + r.IntN(5) {
		step, values := stride, []int{}
		if r.IntN(4) == 0 {
			step = 1
		}
		for v := -1; v < 2+r.IntN(3); v++ {
			values = append(values, v*step)
		}
		if r.IntN(6) == 0 {
			values = append(values, []int{70, -9000}[r.IntN(2)])
		}
		p.vars = append(p.vars, p.IntVarOf(values...))
	}
	most := []int64{1, 8, 40, 300}[r.IntN(4)]
	for count := most; count == most; count, _ = engine.Count(context.Background(), p.Model, engine.WithLimit(most)) {
		p.Add(p.constraint(), p.constraint())
	}
	return p
}

func (p puzzle) some(n int) (vars []engine.Var) {
	for _, i := range p.random.Perm(len(p.vars))[:n] {
		vars = append(vars, p.vars[i])
	}
	return vars
}

func (p puzzle) valueOf(x engine.Var) int {
	values := slices.Collect(p.Values(x))
	return values[p.random.IntN(len(values))]
}

func (p puzzle) literal() engine.Lit {
	x := p.some(1)[0]
	return []func(int) engine.Lit{x.Eq, x.Ne, x.Le, x.Ge}[p.random.IntN(4)](p.valueOf(x))
}

func (p puzzle) constraint() engine.Constraint {
	r := p.random
	vars := p.some(2 + r.IntN(2))
	switch r.IntN(6) {
	case 0:
		return constraint.AllDifferent(vars...)
	case 1:
		rows := make([][]int, 14*len(vars)*len(vars))
		for i := range rows {
			for _, x := range vars {
				rows[i] = append(rows[i], p.valueOf(x))
			}
		}
		return constraint.Table(vars, constraint.NewTuples(rows))
	case 2:
		return constraint.Clause(p.literal(), p.literal(), p.literal())
	case 3:
		return constraint.Linear([]int{1, -1, 1}[:len(vars)], vars, constraint.Le, p.valueOf(vars[0])+1)
	}
	salt := r.Uint64()
	return constraint.Predicate(func(values []int) bool {
		hash := salt
		for _, v := range values {
			hash = (hash ^ uint64(v)) * 0x9e3779b97f4a7c15
			hash ^= hash >> 29
		}
		return hash%10 < 7
	}, vars...)
}

// bruteForce lists the solutions in lexicographic order, from Holds alone.
func bruteForce(m *engine.Model) (solutions [][]int) {
	vars := m.Vars()
	due := make([][]engine.Constraint, len(vars))
	for _, c := range m.Constraints() {
		last := 0
		for _, x := range c.Scope() {
			last = max(last, x.Index())
		}
		due[last] = append(due[last], c)
	}
	var extend func(values []int)
	extend = func(values []int) {
		if len(values) == len(vars) {
			solutions = append(solutions, slices.Clone(values))
			return
		}
		for v := range m.Values(vars[len(values)]) {
			values := append(values, v)
			if !slices.ContainsFunc(due[len(values)-1], func(c engine.Constraint) bool { return !c.Holds(pick(values, c.Scope())) }) {
				extend(values)
			}
		}
	}
	extend(nil)
	return solutions
}

func pick(values []int, vars []engine.Var) (picked []int) {
	for _, x := range vars {
		picked = append(picked, values[x.Index()])
	}
	return picked
}

func sorted(solutions [][]int) [][]int {
	return slices.SortedFunc(slices.Values(solutions), slices.Compare)
}

func same(a, b [][]int) bool { return slices.EqualFunc(a, b, slices.Equal) }

// A way is one of the ways to search, which must all agree.
type way struct {
	name    string
	options []engine.Option
}

func (w way) with(more ...engine.Option) []engine.Option { return slices.Concat(w.options, more) }

func ways(seed uint64) []way {
	on, off := engine.WithLearning(engine.LearningOn), engine.WithLearning(engine.LearningOff)
	hurried, team := engine.Hurried(int64(seed%12)), engine.WithWorkers(3)
	all := []way{
		{"default", nil},
		{"off", []engine.Option{off}},
		{"on", []engine.Option{on, engine.WithSeed(seed)}},
		{"audit", []engine.Option{engine.WithAudit()}},
		{"hurried", []engine.Option{hurried}},
		{"hurried on", []engine.Option{hurried, on}},
		{"team", []engine.Option{hurried, team}},
		{"team on", []engine.Option{hurried, team, on}},
		{"team off", []engine.Option{hurried, team, off}},
	}
	for i := range all {
		all[i].name = fmt.Sprintf("seed %d, %s", seed, all[i].name)
	}
	return all
}
