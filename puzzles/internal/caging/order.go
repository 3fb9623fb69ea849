// Package caging generates puzzles whose clues are cages: KenKen and Killer Sudoku.
package caging

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/formats/cages"
	"github.com/cpsolve/cpsolve/puzzles"
	"github.com/cpsolve/cpsolve/puzzles/grid"
	"github.com/cpsolve/cpsolve/puzzles/internal/goal"
	"github.com/cpsolve/cpsolve/puzzles/internal/wish"
)

// A Clue is what a cage shows.
type Clue struct {
	Op     cages.Op
	Target int
}

// An Order is the rules of a kind of puzzle, and what is asked of one.
type Order struct {
	Wishes
	// Name is the kind's, for messages.
	Name string
	Size int
	Goal goal.Goal
	// MaxCells is the most that the rules let a cage have.
	MaxCells int
	// Distinct says that no value repeats in a cage.
	Distinct bool
	// Solution returns a random one, row by row.
	Solution func(random *rand.Rand) []int
	// Clues lists those that a cage of two or more values could show. One that is listed twice is twice as likely.
	Clues func(values []int) []Clue
	// Makes judges the clues that are no sum or product.
	Makes func(op cages.Op, values []int, target int) bool
	// Rules builds a puzzle, which may have no cages, and Reading is how its plug-in reads one.
	Rules   func(p *cages.Puzzle) (*engine.Model, *grid.Grid)
	Reading cages.Options
	// MoreRules, if set, returns what a player of one puzzle must be told besides the kind's rules.
	MoreRules func(p *cages.Puzzle) []string
}

// Wishes are the flags that every kind with cages takes.
type Wishes struct {
	Symmetry wish.Symmetry
	CageSize wish.Range
	// OneCell is "yes", "no", or "" for cages of one cell only where they help.
	OneCell   string
	Technique string
}

// Declare adds the flags.
func (w *Wishes) Declare(flags *flag.FlagSet, kind goal.Kind) {
	kind.Declare(flags, &w.Technique)
	w.Symmetry.Declare(flags, "cages")
	flags.Var(&w.CageSize, "cage-size", "give each cage `N` cells, or a range such as 2-4")
	flags.Func("one-cell-cages", "whether cages of one cell occur: `yes|no` (default where they help)", func(text string) error {
		if w.OneCell = map[string]string{"yes": "yes", "true": "yes", "no": "no", "false": "no"}[strings.ToLower(text)]; w.OneCell == "" {
			return errors.New("it must be yes or no")
		}
		return nil
	})
}

// cageSizes settles how many cells a cage may have.
func (o *Order) cageSizes() (wish.Range, error) {
	// Sums of more cells than the limit have too many fillings for a person.
	usual, limit := 5, 6
	switch {
	case o.Size > 12:
		usual, limit = 3, 4
	case o.Size > 9:
		usual, limit = 4, 5
	case o.Size < 6 || o.Goal.Most == puzzles.Easy:
		usual = 4
	}
	limit = min(limit, o.MaxCells)
	sizes, cells := cmp.Or(o.CageSize, wish.Range{Min: 1, Max: min(usual, limit)}), o.Size*o.Size
	if o.OneCell == "no" {
		sizes.Min = max(sizes.Min, 2)
	}
	switch {
	case sizes.Max < 2 || sizes.Max > limit:
		return sizes, fmt.Errorf("the largest cage of this %d×%d %s may have %v cells, not %d", o.Size, o.Size, o.Name, wish.Range{Min: 2, Max: limit}, sizes.Max)
	case o.OneCell == "yes" && sizes.Min > 1:
		return sizes, fmt.Errorf("cages of one cell need --cage-size 1-%d", sizes.Max)
	case cells/sizes.Min*sizes.Max < cells:
		return sizes, fmt.Errorf("%d cells cannot be divided into cages of %v", cells, sizes)
	}
	return sizes, nil
}

func (o *Order) advice() string {
	if o.Technique != "" {
		return "ask for a more common technique, or another size or seed"
	}
	if o.Wishes != (Wishes{}) {
		return "allow more sizes of cage or less symmetry, or ask for another size or difficulty"
	}
	if o.MaxCells == 2 {
		return "ask for a larger size, another difficulty or more operators"
	}
	return "ask for a larger size or another difficulty"
}
