package grade_test

import (
	"context"
	"fmt"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
	"github.com/cpsolve/cpsolve/puzzles/grade"
	"github.com/cpsolve/cpsolve/puzzles/grid"
)

// A Latin square with signs between its cells.
func ExampleOf() {
	m := engine.NewModel()
	g := grid.Latin(m, 3)
	m.AddNamed("first", constraint.Compare(g.At(0, 0), constraint.Lt, g.At(0, 1)))
	m.AddNamed("second", constraint.Compare(g.At(0, 1), constraint.Lt, g.At(0, 2)))
	_, err := grade.Of(context.Background(), m, g)
	fmt.Println(err)

	m.AddNamed("third", constraint.Compare(g.At(1, 0), constraint.Lt, g.At(2, 0)))
	fmt.Println(grade.Of(context.Background(), m, g))
	// Output:
	// the puzzle has several solutions
	// easy <nil>
}
