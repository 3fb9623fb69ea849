package pencil

import (
	"strconv"
	"strings"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
	"github.com/cpsolve/cpsolve/formats/boards"
	"github.com/cpsolve/cpsolve/puzzles/board"
	"github.com/cpsolve/cpsolve/puzzles/diagram"
)

// Nonogram is a picture given by the runs in its lines.
var Nonogram = board.Kind{
	Name:    "nonogram",
	Summary: "Fill cells to match the runs in each line",
	Rules: "Fill cells to make a picture. The numbers beside a row or above a column are the lengths of its runs of filled cells, in order. " +
		"At least one empty cell lies between two runs.",
	Syntax: boards.Syntax{
		Margin: `\d{1,3}`, Expected: "the length of a run",
		Link: boards.LinkOf("nonogram", boards.Runs),
	},
	Describe: nonogram,
	Drafter:  nonogramDrafter,
}

func nonogram(b *board.Board) {
	filled := b.Marks(b.Cells(), diagram.Shade, "is filled", "is empty")
	b.Draw(func(d *diagram.Diagram) { d.BoxRows, d.BoxColumns = 5, 5 })
	margin := append(b.Left[:len(b.Left):len(b.Left)], b.Top...)
	for name, line := range b.Lines() {
		tokens := margin[0]
		if margin = margin[1:]; len(tokens) == 0 {
			continue
		}
		var lengths []int
		var texts []string
		for _, token := range tokens {
			if n, _ := strconv.Atoi(token.Text); n > 0 {
				lengths = append(lengths, n)
			}
			texts = append(texts, token.Text)
		}
		b.AddClue(board.Clue{
			Name: name, Phrase: "the " + strings.Join(texts, " ") + " of " + name, Cells: line,
			Position: tokens[0].Position, Source: tokens[0].Source,
		}, runs(filled.Of(line...), lengths))
	}
}

func runs(lits []engine.Lit, lengths []int) engine.Constraint {
	pattern := []int{0}
	for _, n := range lengths {
		for range n {
			pattern = append(pattern, 1)
		}
		pattern = append(pattern, 0)
	}
	var vars []engine.Var
	for _, l := range lits {
		vars = append(vars, l.Var())
	}
	return constraint.Regular(vars, 0, func(state, value int) (int, bool) {
		if state+1 < len(pattern) && pattern[state+1] == value {
			return state + 1, true
		}
		return state, value == 0 && pattern[state] == 0
	}, func(state int) bool { return state >= len(pattern)-2 })
}
