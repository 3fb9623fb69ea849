package kenken_test

import (
	"context"
	"fmt"
	"log"
	"strings"

	"github.com/cpsolve/cpsolve/formats/cages"
	"github.com/cpsolve/cpsolve/puzzles/kenken"
)

func ExampleSolve() {
	const text = "aab\ncdb\ncdd\na=3+ b=3* c=6* d=6+\n"
	for puzzle, err := range cages.Read(strings.NewReader(text), "example", cages.Options{}) {
		if err != nil {
			log.Fatal(err)
		}
		for rows, err := range kenken.Solve(context.Background(), puzzle) {
			fmt.Println(rows, err)
		}
	}
	// Output: [[1 2 3] [2 3 1] [3 1 2]] <nil>
}
