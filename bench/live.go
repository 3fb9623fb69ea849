package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"time"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
)

// liveSolver asks again and again for a solution in which three variables differ from the last.
func (b *bench) liveSolver() {
	const calls = 20
	for _, density := range []struct {
		name  string
		edges int
	}{{"easy", 20_000}, {"tight", 32_000}} {
		ctx, random := context.Background(), rand.New(rand.NewPCG(1, 1))
		m, nodes := colouring(random, 10_000, density.edges)
		solver := engine.NewSolver(m)
		last := must(solver.First(ctx))
		var live, fresh time.Duration
		for range calls {
			var changes []engine.Lit
			for range 3 {
				x := nodes[random.IntN(len(nodes))]
				changes = append(changes, x.Ne(last.Value(x)))
			}
			start := time.Now()
			last = must(solver.First(ctx, engine.WithAssumptions(changes...)))
			middle := time.Now()
			must(engine.First(ctx, m, engine.WithAssumptions(changes...)))
			live, fresh = live+middle.Sub(start), fresh+time.Since(middle)
			for _, l := range changes {
				agree("an assumption", fmt.Sprint(l.Allows(last.Value(l.Var()))), "true")
			}
		}
		work := fmt.Sprintf("Colouring 10,000 nodes again under new assumptions, %s", density.name)
		row(work, seconds(live/calls), "a new search", seconds(fresh/calls), ratio(fresh, live))
	}
}

// colouring is a random graph that four colours suffice for.
func colouring(random *rand.Rand, size, edges int) (*engine.Model, []engine.Var) {
	const colours = 4
	m := engine.NewModel()
	nodes := m.IntVars(size, 1, colours)
	for edges > 0 {
		if a, b := random.IntN(size), random.IntN(size); a%colours != b%colours {
			m.Add(constraint.Compare(nodes[a], constraint.Ne, nodes[b]))
			edges--
		}
	}
	return m, nodes
}
