package grid_test

import (
	"context"
	"fmt"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
	"github.com/cpsolve/cpsolve/puzzles/grid"
)

func Example() {
	m := engine.NewModel()
	g := grid.Latin(m, 2)
	cage := grid.Region{Kind: grid.Cage, Name: "diagonal", Caption: "4+", Cells: []int{0, 3}}
	g.AddClue(m, cage, constraint.Sum(g.Vars(cage.Cells...), 4))

	solution, err := engine.First(context.Background(), m)
	if err != nil {
		fmt.Println(err)
		return
	}
	answer := g.Show(solution)
	fmt.Println(answer.Text())
	fmt.Println(answer.Data())
	// Output:
	// +-----+-----+
	// |4+   |     |
	// |  2  |  1  |
	// +-----+-----+
	// |     |     |
	// |  1  |  2  |
	// +-----+-----+
	// [[2 1] [1 2]]
}
