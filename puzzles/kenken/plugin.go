package kenken

import (
	"flag"
	"io"
	"iter"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/formats/cages"
	"github.com/cpsolve/cpsolve/puzzles"
	"github.com/cpsolve/cpsolve/puzzles/internal/caging"
	"github.com/cpsolve/cpsolve/puzzles/internal/recage"
)

// Plugin is the kenken command.
var Plugin = puzzles.Plugin{
	Name:  "kenken",
	Group: "Sudoku and KenKen",
	Title: "KenKen",
	Rules: "Fill the grid with the numbers from 1 to its size, so that none repeats in a row or a column. " +
		"The numbers in a heavily outlined cage make the target in its corner by the operation shown. " +
		"To subtract or divide, start from the largest. A number may repeat in a cage.",
	Summary: "Solve KenKen puzzles",
	Help: `A puzzle is rows of cage labels, then a clue for each label:

  aab
  cdb
  cdd
  a=3+  b=3*  c=6*  d=6+

It may also be a grid with its clues inside, a grid of clues and a grid of labels,
one cage a line with its cells, a game ID of Keen, YAML or JSON.
"---" separates puzzles. With no FILE, or "-", standard input is read.`,
	Read:          func(r io.Reader, name string) iter.Seq2[puzzles.Puzzle, error] { return read(r, name, cages.Options{}) },
	Generate:      new(wishes).generate,
	GenerateFlags: generateFlags,
	Examples:      examples,
	Sizes:         []int{6, 3, 4, 5, 7, 8, 9},
	Sketcher:      &puzzles.Sketcher{Operators: []cages.Op{cages.Add, cages.Subtract, cages.Multiply, cages.Divide, cages.Any}, Text: caging.WriteSketch},
	Flags: func(flags *flag.FlagSet, p *puzzles.Plugin) {
		options := readingFlags(flags)
		p.Read = func(r io.Reader, name string) iter.Seq2[puzzles.Puzzle, error] { return read(r, name, *options) }
	},
}

// readingFlags declares the flags that say how to read a puzzle.
func readingFlags(flags *flag.FlagSet) *cages.Options {
	var options cages.Options
	flags.Func("values", "fill the grid with these `numbers`, such as 0..5 or 1,2,4,8, not 1 to its size", func(text string) (err error) {
		options.Values, err = cages.ParseValues(text)
		return err
	})
	flags.BoolVar(&options.Transpose, "transpose", false, "swap rows and columns")
	return &options
}

func read(r io.Reader, name string, options cages.Options) iter.Seq2[puzzles.Puzzle, error] {
	return puzzles.Adapt(cages.Read(r, name, options), func(p cages.Puzzle) puzzles.Puzzle {
		return puzzles.Puzzle{
			Rules: func() (*engine.Model, puzzles.View) { return rules(&p) },
			Repairs: func(conflict []string) iter.Seq[puzzles.Repair] {
				return recage.Repairs(&p, conflict, cages.Any, buildModel)
			},
			Start: p.Start, Title: p.Title, Notes: p.Notes,
			MoreRules: func() []string { return sayRules(&p) },
		}
	})
}
