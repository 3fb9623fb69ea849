package puzzletest_test

import (
	"fmt"

	"github.com/cpsolve/cpsolve/puzzles/puzzletest"
	"github.com/cpsolve/cpsolve/puzzles/queens"
)

func ExampleCheck() {
	err := puzzletest.Check(queens.Plugin,
		puzzletest.Sample{Args: []string{"4"}, Solutions: 2},
		puzzletest.Sample{Args: []string{"many"}, Bad: true},
		puzzletest.Sample{Args: []string{"6"}, Solutions: 5},
	)
	fmt.Println(err)
	// Output: queens, sample 3 (["6"]): it has 4 solutions, not 5
}
