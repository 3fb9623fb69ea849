// Package queens places N queens on an N×N board so that none attacks another.
//
// [Solve] lists the boards, [Count] counts them, and [Plugin] is the command.
package queens

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"strconv"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/puzzles"
)

// MaxSize is the number of rows of the largest board.
const MaxSize = 2000

// Plugin is the queens command.
var Plugin = puzzles.Plugin{
	Name:     "queens",
	Usage:    "[N]",
	Summary:  "Place N queens on a board so that none attacks another",
	Help:     "N is from 1 to 2000, and defaults to 8. Up to N=12, solutions come in lexicographic order.",
	Title:    "Queens",
	Rules:    "Place a queen in every row of a square board, so that no two share a column or a diagonal.",
	Parse:    parse,
	Examples: []puzzles.Example{{Title: "8 queens", Text: "8"}, {Title: "20 queens", Text: "20"}},
}

// Solve yields each way to place n queens. Up to n=12 they come in lexicographic
// order. It ends with an error if n is out of range, or the search is cut short.
func Solve(ctx context.Context, n int, options ...engine.Option) iter.Seq2[Board, error] {
	return func(yield func(Board, error) bool) {
		if err := checkSize(n); err != nil {
			yield(nil, err)
			return
		}
		m, columns := buildModel(n)
		for solution, err := range engine.Solve(ctx, m, options...) {
			var board Board
			if err == nil {
				board = solution.Values(columns)
			}
			if !yield(board, err) {
				return
			}
		}
	}
}

// Count returns the number of ways to place n queens. With an error it is the number found so far.
func Count(ctx context.Context, n int, options ...engine.Option) (int64, error) {
	if err := checkSize(n); err != nil {
		return 0, err
	}
	m, _ := buildModel(n)
	return engine.Count(ctx, m, options...)
}

func checkSize(n int) error {
	if n < 1 || n > MaxSize {
		return fmt.Errorf("the size must be from 1 to %d, not %d", MaxSize, n)
	}
	return nil
}

func parse(args []string) (p puzzles.Puzzle, err error) {
	n := 8
	if len(args) > 1 {
		return p, errors.New("there must be at most one argument, the size of the board")
	}
	if len(args) == 1 {
		if n, err = strconv.Atoi(args[0]); err != nil {
			return p, fmt.Errorf("the size must be a whole number from 1 to %d, not %q", MaxSize, args[0])
		}
	}
	p.Args = []string{strconv.Itoa(n)}
	p.Rules = func() (*engine.Model, puzzles.View) {
		m, columns := buildModel(n)
		return m, view(columns)
	}
	return p, checkSize(n)
}
