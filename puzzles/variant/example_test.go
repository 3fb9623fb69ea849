package variant_test

import (
	"context"
	"fmt"
	"log"
	"strings"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
	"github.com/cpsolve/cpsolve/formats/variants"
	"github.com/cpsolve/cpsolve/puzzles/guide"
	"github.com/cpsolve/cpsolve/puzzles/variant"
)

// A plug-in adds a rule to the table, and gives the reader to its puzzles.Plugin as Read.
func ExampleRule() {
	product := variant.Rule{
		Syntax: variants.Syntax{Name: "product", Shape: variants.Group, Fewest: 1, Most: 1},
		Says:   "The cells multiply to the number.",
		Means: func(g *variant.Grid, c variant.Clue) []engine.Constraint {
			return []engine.Constraint{constraint.Product(g.Of(c.Cells...), c.Numbers[0])}
		},
	}
	read := variant.Reader(append(variant.Rules(), product), nil)

	const file = `variant-sudoku: 1
size: 4
thermometer: r1c1-r1c3
product:
  - r1c1 r1c2 = 12
`
	for puzzle, err := range read(strings.NewReader(file), "mine.yaml") {
		if err != nil {
			log.Fatal(err)
		}
		g, err := guide.New(puzzle)
		if err != nil {
			log.Fatal(err)
		}
		why, err := g.Explain(context.Background())
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(why.Text)
	}
	// Output:
	// These clues cannot all hold; without any one of them, the rest can:
	//   the thermometer from r1c1 at mine.yaml:3:14: thermometer: r1c1-r1c3
	//   the 12 product at r1c1 in mine.yaml:5:5: - r1c1 r1c2 = 12
}
