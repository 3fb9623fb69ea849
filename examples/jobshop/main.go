// Command jobshop schedules a flexible job shop: each step of a job runs on one of a few machines, each at its own speed.
//
//	jobshop [JOBS MACHINES]
package main

import (
	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
	"github.com/cpsolve/cpsolve/examples/internal/demo"
	"github.com/cpsolve/cpsolve/examples/internal/dice"
)

func shop(jobs, machines int) (m *engine.Model, span engine.Var) {
	m, roll, horizon := engine.NewModel(), dice.New(), jobs*machines*20
	span, tasks := m.IntVar(0, horizon), make([][]constraint.Interval, machines)
	for range jobs {
		var ready constraint.Expr
		for range machines {
			start, first, picks := m.IntVar(0, horizon), roll(machines), []engine.Lit{}
			m.Add(ready.Add(-1, start).Le(0))
			ready = constraint.SumOf(start)
			for i := range 1 + roll(3) {
				picked, length, machine := m.BoolVar().True(), 1+roll(20), (first+i)%machines
				tasks[machine] = append(tasks[machine], constraint.FixedInterval(start, length).If(picked))
				ready, picks = ready.AddLit(length, picked), append(picks, picked)
			}
			m.Add(constraint.ExactlyOne(picks...))
		}
		m.Add(ready.Add(-1, span).Le(0))
	}
	for _, machine := range tasks {
		m.Add(constraint.NoOverlap(machine...))
	}
	m.Minimize(span)
	return m, span
}

func main() {
	m, _ := shop(demo.Size(1, 15), demo.Size(2, 8))
	demo.Optimise(m, "makespan")
}
