package queens_test

import (
	"context"
	"fmt"

	"github.com/cpsolve/cpsolve/puzzles/queens"
)

func Example() {
	for board, err := range queens.Solve(context.Background(), 4) {
		fmt.Println(board, err)
	}
	fmt.Println(queens.Count(context.Background(), 8))
	// Output:
	// [1 3 0 2] <nil>
	// [2 0 3 1] <nil>
	// 92 <nil>
}
