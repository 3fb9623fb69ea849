package steps_test

import (
	"context"
	"fmt"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/puzzles"
	"github.com/cpsolve/cpsolve/puzzles/steps"
)

// sandwich is for a row in which no three neighbours are alike.
var sandwich = steps.Technique{Rule: "sandwich", Name: "Sandwich", Difficulty: puzzles.Easy, Find: func(s *steps.State) bool {
	for middle := 1; middle+1 < len(s.Puzzle().Entries); middle++ {
		for value := range 2 {
			if !s.Filled(middle) && !s.Can(middle-1, value) && !s.Can(middle+1, value) {
				s.Fill(middle, value)
				return s.Conclude(func(w *steps.Why) {
					w.Uses(middle-1, middle+1)
					w.Reasons("no three alike")
					w.Say("a cell between two that are alike must differ")
				})
			}
		}
	}
	return false
}}

// row returns a puzzle of cells that are shaded or white, with just the given techniques.
func row(length int, techniques ...steps.Technique) steps.Puzzle {
	p := steps.Puzzle{Model: engine.NewModel(), OwnTechniquesOnly: true}
	p.Techniques = func(*steps.State) ([]steps.Technique, error) { return techniques, nil }
	for column := range length {
		name := fmt.Sprint("r1c", column+1)
		p.Entries = append(p.Entries, steps.Entry{
			Var: p.Model.IntVar(0, 1), Name: name, Column: column,
			Say: func(value int) string { return name + [...]string{" is white", " is shaded"}[value] },
		})
	}
	return p
}

func ExampleTechnique() {
	r, err := steps.New(row(3, sandwich), []int{1, 0, 1})
	if err != nil {
		panic(err)
	}
	for step, err := range r.Steps(context.Background(), []int{0, 2}, nil) {
		if err != nil {
			panic(err)
		}
		fmt.Println(step.Text(1))
	}
	// Output:
	// 1. r1c2 is white (easy)
	//      A cell between two that are alike must differ (r1c1 is shaded; r1c3 is shaded), so r1c2 is white.
}
