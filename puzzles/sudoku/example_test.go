package sudoku_test

import (
	"context"
	"fmt"
	"log"
	"strings"

	"github.com/cpsolve/cpsolve/formats/cages"
	format "github.com/cpsolve/cpsolve/formats/sudoku"
	"github.com/cpsolve/cpsolve/puzzles/sudoku"
)

func ExampleSolve() {
	for puzzle, err := range format.Read(strings.NewReader("12..3..2.14.4..1"), "example", format.Options{}) {
		if err != nil {
			log.Fatal(err)
		}
		for rows, err := range sudoku.Solve(context.Background(), puzzle) {
			fmt.Println(rows, err)
		}
	}
	// Output: [[1 2 3 4] [3 4 1 2] [2 1 4 3] [4 3 2 1]] <nil>
}

func ExampleSolveKiller() {
	const text = "aabb\ncdde\ncffe\ngghh\na=3 b=7 c=5 d=5 e=5 f=5 g=7 h=3\n"
	for puzzle, err := range cages.Read(strings.NewReader(text), "example", cages.Options{Sums: true}) {
		if err != nil {
			log.Fatal(err)
		}
		count := 0
		for _, err := range sudoku.SolveKiller(context.Background(), puzzle) {
			if err != nil {
				log.Fatal(err)
			}
			count++
		}
		fmt.Println(count, "solutions")
	}
	// Output: 2 solutions
}
