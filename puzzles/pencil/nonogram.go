package pencil

import (
	"slices"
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
	Title:   "Nonogram",
	Summary: "Fill cells to match the runs in each line",
	Rules: "Fill cells to make a picture. The numbers beside a row or above a column are the lengths of its runs of filled cells, in order. " +
		"At least one empty cell lies between two runs.",
	Syntax: boards.Syntax{
		Margin: `\d{1,3}`, Expected: "the length of a run",
		Link: boards.LinkOf("nonogram", boards.Runs),
	},
	Describe: nonogram,
	Drafter:  nonogramDrafter,
	Examples: nonogramExamples,
}

func nonogram(b *board.Board) {
	filled := b.Marks(b.Cells(), diagram.Shade, "is filled", "is empty")
	b.Draw(func(d *diagram.Diagram) { d.BoxRows, d.BoxColumns = 5, 5 })
	margin := slices.Concat(b.Left, b.Top)
	for name, line := range b.Lines() {
		tokens := margin[0]
		if margin = margin[1:]; len(tokens) == 0 {
			continue
		}
		vars := make([]engine.Var, len(line))
		for i, cell := range line {
			vars[i] = filled.At(cell).Var()
		}
		lengths, texts := make([]int, 0, len(tokens)), make([]string, 0, len(tokens))
		for _, token := range tokens {
			if n, _ := strconv.Atoi(token.Text); n > 0 {
				lengths = append(lengths, n)
			}
			texts = append(texts, token.Text)
		}
		b.AddClue(board.Clue{
			Name: name, Phrase: "the " + strings.Join(texts, " ") + " of " + name, Cells: line,
			Position: tokens[0].Position, Source: tokens[0].Source,
		}, constraint.Runs(vars, lengths...))
	}
}
