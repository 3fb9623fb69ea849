package latin_test

import (
	"fmt"
	"testing"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
	"github.com/cpsolve/cpsolve/formats/boards"
	"github.com/cpsolve/cpsolve/puzzles/board"
	"github.com/cpsolve/cpsolve/puzzles/latin"
	"github.com/cpsolve/cpsolve/puzzles/steps"
)

// A KenKen is built as a board, with a helper variable in each cage, and gets the generic techniques too.
func TestBoardUsesTheTechniques(t *testing.T) {
	rules := map[string]int{}
	all := append(readCages("keen-mixed.txt"), readCages("keen-9x9.txt")[0])
	for i := len(all) - 1; i >= 0; i -= 19 {
		p := all[i]
		b := board.New(&boards.Layout{Rows: p.Size, Columns: p.Size, Tokens: make([]boards.Token, p.Size*p.Size)})
		digits := b.Digits(b.Cells(), 1, p.Size)
		for line := range p.Size {
			b.Rule(fmt.Sprint("row ", line+1), constraint.AllDifferent(digits.Of(b.Row(line)...)...))
			b.Rule(fmt.Sprint("column ", line+1), constraint.AllDifferent(digits.Of(b.Column(line)...)...))
		}
		for _, cage := range p.Cages {
			var vars []engine.Var
			for _, c := range cage.Cells {
				vars = append(vars, digits.At(board.Cell{Row: c.Row, Column: c.Column}))
			}
			helper := b.Model.IntVar(1, p.Size)
			same := constraint.Compare(helper, constraint.Eq, vars[0])
			vars[0] = helper
			b.AddClue(board.Clue{Name: cage.Name()}, same, arithmetic(cage.Op, int(cage.Target), vars))
		}
		b.Techniques(latin.Techniques)
		puzzle := b.Reasoning()
		open := len(puzzle.Entries)
		for step, err := range must(steps.New(puzzle, must(puzzle.Solutions(t.Context()))[0])).Steps(t.Context(), nil, nil) {
			open -= len(must(step, err).Filled())
			for _, d := range step.Deductions {
				rules[d.Technique]++
			}
		}
		if open != 0 {
			t.Errorf("puzzle %d: %d cells stay open", i, open)
		}
	}
	wantRules(t, rules, "Naked Single", "Hidden Single", "Clue Combinations", "Pointing Clue")
}
