// Command delivery plans the shortest rounds for two vans, which must reach each customer within a time window.
package main

import (
	"context"
	"fmt"
	"log"
	"math"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
)

const vans, unloading = 2, 10

// The first stop is the depot. A van that is early waits.
var stops = []struct{ x, y, opens, closes int }{
	{40, 40, 0, 400}, {22, 75, 30, 110}, {36, 26, 200, 290}, {21, 45, 10, 90}, {45, 35, 250, 340}, {55, 20, 120, 210},
	{33, 64, 60, 160}, {70, 50, 20, 100}, {55, 45, 0, 60}, {26, 59, 40, 150}, {40, 66, 110, 200}, {55, 65, 150, 240},
	{12, 20, 220, 320}, {62, 35, 60, 170}, {62, 77, 170, 280}, {72, 24, 90, 180}, {21, 36, 260, 350}, {44, 9, 150, 260},
}

func main() {
	m := engine.NewModel()
	var arrival []engine.Var // at the depot: when the vans are back
	for _, stop := range stops {
		arrival = append(arrival, m.IntVar(stop.opens, stop.closes))
	}
	var arcs []constraint.Arc
	var cost, rounds constraint.Expr
	for from, a := range stops {
		for to, b := range stops {
			if from == to {
				continue
			}
			taken, drive := m.BoolVar().True(), int(math.Round(math.Hypot(float64(a.x-b.x), float64(a.y-b.y))))
			leaves := constraint.SumOf(arrival[from]).Plus(unloading)
			if from == 0 {
				leaves, rounds = constraint.Expr{}, rounds.AddLit(1, taken)
			}
			m.Add(constraint.Implies(taken, leaves.Plus(drive).Compare(constraint.Le, constraint.SumOf(arrival[to]))))
			arcs, cost = append(arcs, constraint.Arc{From: from, To: to, Lit: taken}), cost.AddLit(drive, taken)
		}
	}
	m.Add(constraint.Routes(len(stops), arcs), rounds.Le(vans))
	m.Minimize(cost.Var(m))
	plan, _, err := engine.Best(context.Background(), m)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("driving", cost.Value(plan))
	for _, arc := range arcs {
		if plan.IsTrue(arc.Lit) {
			fmt.Println("from", arc.From, "to", arc.To, "at", plan.Value(arrival[arc.To]))
		}
	}
}
