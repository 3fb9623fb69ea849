package constraint_test

import (
	"context"
	"fmt"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
)

// A Golomb ruler has no two pairs of marks the same distance apart.
func Example_golombRuler() {
	const n, longest = 8, 63
	m := engine.NewModel()
	marks := m.IntVars(n, 0, longest)
	m.Add(marks[0].Eq(0))
	var distances []engine.Var
	for j := range marks {
		for i := range j {
			// The j-i gaps between these marks all differ, so they add up to at least 1+2+…
			d := m.IntVar((j-i)*(j-i+1)/2, longest)
			m.Add(constraint.Linear([]int{1, -1, -1}, []engine.Var{marks[j], marks[i], d}, constraint.Eq, 0))
			distances = append(distances, d)
		}
	}
	m.Add(constraint.AllDifferent(distances...))
	m.Add(constraint.Compare(distances[0], constraint.Lt, distances[len(distances)-1])) // not also its mirror image
	m.Branch(marks, engine.InputOrder, engine.Ascending)
	m.Minimize(marks[n-1])

	var report engine.Report
	best, _, err := engine.Best(context.Background(), m, engine.WithReport(&report))
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println(best.Values(marks), "proved shortest:", report.Complete)
	// Output: [0 1 4 9 15 22 32 34] proved shortest: true
}

// Each job takes its steps in order, and each machine does one step at a time.
func Example_jobShop() {
	const horizon = 100_000
	type step struct{ machine, duration int }
	jobs := [][]step{
		{{0, 3000}, {1, 2000}, {2, 2000}},
		{{0, 2000}, {2, 1000}, {1, 4000}},
		{{1, 4000}, {2, 3000}},
	}
	type task struct {
		start    engine.Var
		duration int
	}
	endsBy := func(t task, time engine.Var) engine.Constraint {
		return constraint.Linear([]int{1, -1}, []engine.Var{t.start, time}, constraint.Le, -t.duration)
	}

	m := engine.NewModel()
	finish := m.IntVar(0, horizon)
	onMachine := map[int][]task{}
	for _, job := range jobs {
		times := append(m.IntVars(len(job), 0, horizon), finish)
		for i, s := range job {
			t := task{times[i], s.duration}
			m.Add(endsBy(t, times[i+1]))
			for _, other := range onMachine[s.machine] {
				first := m.BoolVar()
				m.Add(constraint.Implies(first.True(), endsBy(t, other.start)))
				m.Add(constraint.Implies(first.False(), endsBy(other, t.start)))
			}
			onMachine[s.machine] = append(onMachine[s.machine], t)
		}
	}
	m.Minimize(finish)

	best, _, err := engine.Best(context.Background(), m)
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println("all done at", best.Value(finish))
	// Output: all done at 11000
}

// Five days, with never two off in a row and exactly two off in all.
func ExampleRegular() {
	const off, on = 0, 1
	m := engine.NewModel()
	days := m.IntVars(5, off, on)
	m.Add(constraint.Regular(days, on,
		func(yesterday, today int) (int, bool) { return today, yesterday == on || today == on },
		func(int) bool { return true }))
	m.Add(constraint.Count(m.Const(2), off, days...))
	fmt.Println(engine.Count(context.Background(), m))
	// Output: 6 <nil>
}
