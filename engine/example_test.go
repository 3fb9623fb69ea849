package engine_test

import (
	"context"
	"fmt"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
)

// In which ways do stamps of 3 and 5 make 47?
func Example() {
	m := engine.NewModel()
	stamps := m.IntVars(2, 0, 100)
	m.Add(constraint.Expr{}.Add(3, stamps[0]).Add(5, stamps[1]).Eq(47))
	m.Branch(stamps, engine.InputOrder, engine.Ascending)
	for solution, err := range engine.Solve(context.Background(), m) {
		if err != nil {
			fmt.Println("the search was cut short:", err)
			return
		}
		fmt.Println(solution.Values(stamps))
	}
	// Output:
	// [4 7]
	// [9 4]
	// [14 1]
}

// What is the fewest stamps of 3 and 5 that make 47?
func ExampleBest() {
	m := engine.NewModel()
	threes, fives, total := m.IntVar(0, 100), m.IntVar(0, 100), m.IntVar(0, 200)
	m.Add(constraint.Linear([]int{3, 5}, []engine.Var{threes, fives}, constraint.Eq, 47))
	m.Add(constraint.Linear([]int{1, 1, -1}, []engine.Var{threes, fives, total}, constraint.Eq, 0))
	m.Minimize(total)
	best, found, err := engine.Best(context.Background(), m)
	if found {
		fmt.Println(best.Value(total), "stamps; proved best:", err == nil)
	}
	// Output: 11 stamps; proved best: true
}
