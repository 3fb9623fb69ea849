package sudoku

import (
	"context"
	"fmt"
	"io"
	"iter"
	"strings"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/formats/cages"
	"github.com/cpsolve/cpsolve/formats/variants"
	"github.com/cpsolve/cpsolve/puzzles"
	"github.com/cpsolve/cpsolve/puzzles/grid"
	"github.com/cpsolve/cpsolve/puzzles/internal/caging"
	"github.com/cpsolve/cpsolve/puzzles/internal/recage"
	"github.com/cpsolve/cpsolve/puzzles/variant"
)

// KillerPlugin is the killer command.
var KillerPlugin = puzzles.Plugin{
	Name:    "killer",
	Group:   "Sudoku and KenKen",
	Title:   "Killer Sudoku",
	Rules:   sudokuRules + " The numbers in a dashed cage add up to the total in its corner, and none repeats in a cage.",
	Summary: "Solve Killer Sudoku puzzles",
	Help: `A puzzle is written as for kenken, with sums as its clues. Sudoku's boxes apply,
and no value repeats in a cage. A "." is a cell in no cage, "a=?" a cage with no
sum, and "r1c2=5" a given. Variant files and links are read as by sudoku.
With no FILE, or "-", standard input is read.`,
	Read:          withVariants(nil, readKiller),
	Generate:      killerGenerator(new(caging.Wishes)),
	GenerateFlags: killerFlags,
	Examples:      killerExamples,
	Sizes:         []int{9, 4, 6},
	Sketcher:      &puzzles.Sketcher{Operators: []cages.Op{cages.Add}, Boxed: true, Text: caging.WriteSketch},
}

// SolveKiller is [Solve] for Killer Sudoku, which package cages reads with the option Sums.
func SolveKiller(ctx context.Context, p cages.Puzzle, options ...engine.Option) iter.Seq2[[][]int, error] {
	m, g, err := KillerModel(p)
	if err != nil {
		return failure(err)
	}
	return g.Solve(ctx, m, options...)
}

// KillerModel is [Model] for Killer Sudoku. Each cage is a clue named for its label.
func KillerModel(p cages.Puzzle) (*engine.Model, *grid.Grid, error) {
	err := p.Validate()
	if err == nil {
		err = checkKiller(&p)
	}
	if err != nil {
		return nil, nil, err
	}
	m, g := killerRules(&p)
	return m, g, nil
}

// checkKiller refuses what KenKen may have but Killer may not.
func checkKiller(p *cages.Puzzle) error {
	for _, value := range p.Values {
		if value < 1 || value > p.Size {
			return &formats.Fault{Position: p.Start, Cause: fmt.Sprintf("the values of Killer Sudoku are 1 to %d", p.Size)}
		}
	}
	for _, cage := range p.Cages {
		if cage.Op != cages.Add && len(cage.Cells) > 1 {
			return &formats.Fault{Position: cage.Position, Source: cage.Source, Cause: "the clue " + cage.Clue() + " is not a sum"}
		}
	}
	return checkBoxes(p.Size, p.Start)
}

func killerRules(p *cages.Puzzle) (*engine.Model, *grid.Grid) {
	m, cells := buildKillerModel(p)
	g := grid.New(p.Size, cells)
	g.Boxed = true
	g.AddLater(grid.Cage, func(yield func(grid.Region) bool) {
		for r := range grid.Cages(p) {
			if r.Caption = strings.TrimSuffix(r.Caption, "+"); !yield(r) {
				return
			}
		}
	})
	return m, g
}

func readKiller(r io.Reader, name string) iter.Seq2[puzzles.Puzzle, error] {
	return func(yield func(puzzles.Puzzle, error) bool) {
		for p, err := range cages.Read(r, name, cages.Options{Sums: true, Partial: true}) {
			if err == nil && p.Partial {
				rules := variant.Rules()
				partial, err := variants.FromKiller(p, variant.Syntaxes(rules))
				if !yield(variant.Puzzle(partial, rules), err) {
					return
				}
				continue
			}
			if err == nil {
				err = checkKiller(&p)
			}
			puzzle := puzzles.Puzzle{
				Rules: func() (*engine.Model, puzzles.View) { return killerRules(&p) },
				Repairs: func(conflict []string) iter.Seq[puzzles.Repair] {
					return recage.Repairs(&p, conflict, cages.Add, buildKillerModel)
				},
				Start: p.Start, Title: p.Title, Notes: p.Notes,
			}
			if !yield(puzzle, err) {
				return
			}
		}
	}
}
