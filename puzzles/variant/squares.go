package variant

import (
	"io"
	"iter"

	"github.com/cpsolve/cpsolve/formats/squares"
	"github.com/cpsolve/cpsolve/formats/variants"
	"github.com/cpsolve/cpsolve/puzzles"
)

// FutoshikiPlugin is the futoshiki command.
var FutoshikiPlugin = puzzles.Plugin{
	Name:    "futoshiki",
	Group:   "Sudoku and KenKen",
	Title:   "Futoshiki",
	Rules:   "Fill the grid with the numbers from 1 to its size, so that none repeats in a row or a column.",
	Summary: "Solve Futoshiki puzzles",
	Help: `A puzzle is a grid with "." for a blank, "<" and ">" between cells, and "^" and
"v" on lines between the rows. A sign points at the smaller number. Also read are
a grid and then a list such as r1c1<r1c2, spreadsheets, Unequal IDs, YAML and JSON.
With no FILE, or "-", standard input is read.`,
	Read: squareReader(squares.ReadFutoshiki),
	Examples: []puzzles.Example{{Title: "4×4", Text: `. < .   .   2
        v
.   .   . > .
^
.   .   .   .

2   1   .   4`}},
}

// SkyscrapersPlugin is the skyscrapers command.
var SkyscrapersPlugin = puzzles.Plugin{
	Name:  "skyscrapers",
	Group: "Sudoku and KenKen",
	Title: "Skyscrapers",
	Rules: "Fill the grid with the numbers from 1 to its size, so that none repeats in a row or a column. " +
		"Each is the height of a building, which hides the lower ones behind it.",
	Summary: "Solve Skyscrapers puzzles",
	Help: `A puzzle is a grid with its clues around it, and "." for a blank or a missing clue.
Also read are lines such as "top: 2 . 1 3", with bottom, left and right,
spreadsheets, Towers IDs, YAML and JSON.
With no FILE, or "-", standard input is read.`,
	Read: squareReader(squares.ReadSkyscrapers),
	Examples: []puzzles.Example{{Title: "4×4", Text: `  4 . 2 .
. . . . . 1
3 . . . . .
. . 4 . . .
. . . . . 2
  . 2 . .`}},
}

func squareReader(read func(io.Reader, string, []variants.Syntax) iter.Seq2[variants.Puzzle, error]) puzzles.Reader {
	return func(r io.Reader, name string) iter.Seq2[puzzles.Puzzle, error] {
		rules := Rules()
		return puzzles.Adapt(read(r, name, Syntaxes(rules)), func(p variants.Puzzle) puzzles.Puzzle {
			adapted := Puzzle(p, rules)
			if hasRegions(&p) {
				sayFirst(&adapted, "No number repeats in a heavily outlined box either.")
			}
			return adapted
		})
	}
}
