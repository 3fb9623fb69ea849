package pencil

import (
	"slices"
	"strconv"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
	"github.com/cpsolve/cpsolve/formats/boards"
	"github.com/cpsolve/cpsolve/puzzles/board"
	"github.com/cpsolve/cpsolve/puzzles/diagram"
)

// Nurikabe shades a sea around islands.
var Nurikabe = board.Kind{
	Name:    "nurikabe",
	Summary: "Shade a sea around the islands",
	Rules: "Shade cells to make one connected sea, with no 2×2 square of it. Each island that is left holds one number, " +
		"which says how many cells it has, or one ?, which allows any size.",
	Syntax: boards.Syntax{
		Cell: `\?|[1-9]\d{0,4}`, Expected: "a number from 1, or ?",
		Link: boards.LinkOf("nurikabe", boards.Numbers),
	},
	Describe: nurikabe,
	Drafter:  nurikabeDrafter,
}

func nurikabe(b *board.Board) {
	sea := b.Marks(b.Blanks(), diagram.Shade, "is sea", "is land")
	sea.Connected("the rule that the sea stays connected")
	land := sea.Not()
	for square := range b.Squares() {
		b.Rule("the rule against a pool at "+square[0].String(), constraint.Clause(land.Of(square...)...))
	}
	owners := map[board.Cell][]engine.Lit{}
	for root, text := range b.Texts() {
		n, err := strconv.Atoi(text)
		if err != nil {
			n = len(b.Cells())
		}
		cells, far, at := []board.Cell{root}, []int{1}, map[board.Cell]int{root: 0}
		for i := 0; i < len(cells) && far[i] < n; i++ {
			for _, c := range b.Neighbours(cells[i]) {
				if _, seen := at[c]; !seen && b.IsBlank(c) && !slices.ContainsFunc(b.Neighbours(c), func(c board.Cell) bool { return c != root && !b.IsBlank(c) }) {
					at[c], cells, far = len(cells), append(cells, c), append(far, far[i]+1)
				}
			}
		}
		var in []engine.Lit
		var edges []constraint.Edge
		for _, c := range cells {
			in = append(in, b.Model.BoolVar().True())
			owners[c] = append(owners[c], in[len(in)-1])
		}
		rules := []engine.Constraint{in[0]}
		for i, c := range cells {
			for _, next := range b.Neighbours(c) {
				lits := []engine.Lit{in[i].Not(), sea.At(next)}
				if j, ok := at[next]; ok {
					if lits = append(lits, in[j]); i < j {
						edges = append(edges, constraint.Edge{A: i, B: j})
					}
				}
				rules = append(rules, constraint.Clause(lits...))
			}
		}
		if err == nil {
			rules = append(rules, constraint.CountOf(in...).Eq(n))
		}
		b.Clue(root, append(rules, constraint.Connected(in, edges))...)
	}
	for _, c := range b.Cells() {
		b.Rule("the islands that can reach "+c.String(), constraint.ExactlyOne(append(owners[c], sea.At(c))...))
	}
}
