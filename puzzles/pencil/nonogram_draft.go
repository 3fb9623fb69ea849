package pencil

import (
	"strconv"

	"github.com/cpsolve/cpsolve/formats/boards"
	"github.com/cpsolve/cpsolve/puzzles"
	"github.com/cpsolve/cpsolve/puzzles/board"
)

// Nonogram's sketch has 1 for a filled cell.
var nonogramDrafter = board.Drafter{
	Size: 15,
	// Two lines share one cell, so they force no more together than alone.
	Grades: []puzzles.Difficulty{puzzles.Easy, puzzles.Hard, puzzles.Extreme},
	Draw:   drawBlobs,
	Redraw: func(d *board.Draft, near board.Cell) { d.Sketch[near] ^= 1 },
	Write: func(d *board.Draft) {
		var margin [][]boards.Token
		for _, line := range d.Lines() {
			margin = append(margin, runLengths(d, line))
		}
		d.Left, d.Top = margin[:d.Rows:d.Rows], margin[d.Rows:]
	},
}

// drawBlobs lets the cells of random noise follow their neighbours. Fuller and smoother pictures are easier.
func drawBlobs(d *board.Draft) {
	filled, rounds := 0.55, 2
	if d.Difficulty > puzzles.Easy {
		filled, rounds = 0.47, 1
	}
	for _, c := range d.Shuffled(d.Cells())[:int(filled*float64(len(d.Cells())))] {
		d.Sketch[c] = 1
	}
	for range rounds {
		for _, c := range d.Shuffled(d.Cells()) {
			balance := 0
			for _, next := range d.Neighbours(c) {
				balance += 2*d.Sketch[next] - 1
			}
			if balance != 0 {
				d.Sketch[c] = min(max(balance, 0), 1)
			}
		}
	}
}

func runLengths(d *board.Draft, line []board.Cell) (tokens []boards.Token) {
	length := 0
	for i, c := range line {
		if length += d.Sketch[c]; length > 0 && (i+1 == len(line) || d.Sketch[line[i+1]] == 0) {
			tokens, length = append(tokens, boards.Token{Text: strconv.Itoa(length)}), 0
		}
	}
	if tokens == nil {
		return []boards.Token{{Text: "0"}}
	}
	return tokens
}
