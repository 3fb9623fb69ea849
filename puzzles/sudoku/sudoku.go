// Package sudoku solves Sudoku and Killer Sudoku, on grids of up to 25×25.
//
// Package formats/sudoku reads puzzles, [Solve] solves one, and [Plugin] is the
// command. For Killer they are package cages, [SolveKiller] and [KillerPlugin].
//
// That reader is also named sudoku, so the signatures here call it format:
//
//	import format "github.com/cpsolve/cpsolve/formats/sudoku"
package sudoku

import (
	"context"
	"fmt"
	"iter"
	"strconv"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/formats"
	format "github.com/cpsolve/cpsolve/formats/sudoku"
	"github.com/cpsolve/cpsolve/puzzles/grid"
)

// Solve yields each solution as a list of rows. It ends with an error if the
// puzzle is not valid, or if the search is cut short. The type
// format.Puzzle is the Puzzle of package formats/sudoku.
func Solve(ctx context.Context, p format.Puzzle, options ...engine.Option) iter.Seq2[[][]int, error] {
	m, g, err := Model(p)
	if err != nil {
		return failure(err)
	}
	return g.Solve(ctx, m, options...)
}

func failure(err error) iter.Seq2[[][]int, error] {
	return func(yield func([][]int, error) bool) { yield(nil, err) }
}

// Model returns a puzzle's rules and its grid, to count solutions, draw them, or
// add constraints. Each given is a clue named for its cell, such as "r1c2".
// The type format.Puzzle is the Puzzle of package formats/sudoku.
func Model(p format.Puzzle) (*engine.Model, *grid.Grid, error) {
	err := p.Validate()
	if err == nil {
		err = checkBoxes(p.Size, p.Start)
	}
	if err != nil {
		return nil, nil, err
	}
	m, g := rules(p.Size, p.Givens)
	return m, g, nil
}

// checkBoxes refuses a prime size, whose boxes would be no more than its rows.
func checkBoxes(size int, start formats.Position) error {
	if height, _ := grid.BoxShape(size); height > 1 {
		return nil
	}
	return &formats.Fault{
		Position: start,
		Cause:    fmt.Sprintf("a grid of %d×%d cannot be divided into boxes", size, size),
		Hint:     "Sudoku has sizes such as 4, 6, 9, 16 and 25",
	}
}

func rules(size int, givens []format.Given) (*engine.Model, *grid.Grid) {
	values := append(make([]int, 0, 9*9), make([]int, size*size)...) // on the stack for the usual size
	for i := range givens {
		values[givens[i].Row*size+givens[i].Column] = givens[i].Value
	}
	m, cells := buildModel(size, values)
	g := grid.New(size, cells)
	g.Boxed = true
	g.AddLater(grid.Given, describeGivens(size, givens))
	return m, g
}

func describeGivens(size int, givens []format.Given) iter.Seq[grid.Region] {
	return func(yield func(grid.Region) bool) {
		for _, given := range givens {
			r := grid.Region{
				Kind: grid.Given, Name: grid.CellName(given.Row, given.Column), Caption: strconv.Itoa(given.Value),
				Cells: []int{given.Row*size + given.Column}, Position: given.Position, Source: given.Source,
			}
			if !yield(r) {
				return
			}
		}
	}
}
