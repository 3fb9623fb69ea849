// Command roster gives nurses early, late and night shifts, and breaks its soft rules as cheaply as it can.
//
//	roster [NURSES DAYS [MOST_SHORT]]
package main

import (
	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
	"github.com/cpsolve/cpsolve/examples/internal/demo"
	"github.com/cpsolve/cpsolve/examples/internal/dice"
)

const off, early, late, night = 0, 1, 2, 3

func roster(nurses, days, mostShort int) (*engine.Model, constraint.Expr) {
	m, roll, cost, cover := engine.NewModel(), dice.New(), constraint.Expr{}, make([][4]constraint.Expr, days)
	for range nurses {
		yesterday, works, nights := m.Const(off), []engine.Lit{}, constraint.Expr{}
		for day, today := range m.IntVars(days, off, night) {
			for shift := early; shift <= night; shift++ {
				cover[day][shift] = cover[day][shift].AddLit(1, today.Eq(shift))
				m.Add(constraint.Implies(today.Eq(shift), yesterday.Le(shift)))
			}
			yesterday, works, nights = today, append(works, today.Ne(off)), nights.AddLit(1, today.Eq(night))
			if day >= 2 {
				lone := m.BoolVar()
				m.Add(constraint.Clause(works[day-2], works[day-1].Not(), works[day], lone.True()))
				cost = cost.Add(3, lone)
			}
			if day >= 5 {
				m.Add(constraint.CountOf(works[day-5:]...).Le(5))
			}
			if roll(4) == 0 { // asks for the day off
				cost = cost.AddLit(1+roll(5), works[day])
			}
		}
		extraNights := m.IntVar(0, days)
		m.Add(constraint.CountOf(works...).Le(days*5/7), nights.Add(-1, extraNights).Le(days/7))
		cost = cost.Add(4, extraNights)
	}
	for _, day := range cover {
		for i, need := range []int{nurses / 3, nurses / 4, nurses / 6} {
			short := m.IntVar(0, min(need, mostShort))
			m.Add(day[early+i].Add(1, short).Ge(need))
			cost = cost.Add(20, short)
		}
	}
	m.Minimize(cost.Var(m))
	return m, cost
}

func main() {
	nurses := demo.Size(1, 12)
	m, _ := roster(nurses, demo.Size(2, 14), demo.Size(3, nurses))
	demo.Optimise(m, "cost")
}
