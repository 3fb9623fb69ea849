package sat_test

import (
	"context"
	"fmt"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
	"github.com/cpsolve/cpsolve/engine/sat"
)

// Three different digits, in rising order, whose product is 84 and whose sum is 14.
func Example() {
	m := engine.NewModel()
	digits := m.IntVars(3, 1, 9)
	m.Add(
		constraint.Compare(digits[0], constraint.Lt, digits[1]),
		constraint.Compare(digits[1], constraint.Lt, digits[2]),
		constraint.Product(digits, 84),
		constraint.Sum(digits, 14),
	)
	// For CaDiCaL, use sat.External("cadical").
	backend := sat.Backend(sat.Embedded())
	for solution, err := range engine.Solve(context.Background(), m, engine.WithBackend(backend)) {
		if err != nil {
			fmt.Println(err)
			break
		}
		fmt.Println(solution.Values(digits))
	}
	// Output: [3 4 7]
}
