package sudoku

import (
	"context"
	"flag"
	"math/rand/v2"

	"github.com/cpsolve/cpsolve/formats/cages"
	"github.com/cpsolve/cpsolve/puzzles"
	"github.com/cpsolve/cpsolve/puzzles/internal/caging"
	"github.com/cpsolve/cpsolve/puzzles/internal/goal"
)

var killerKind = goal.Kind{Boxes: true, Cages: true, Sums: true}

func killerFlags(flags *flag.FlagSet) puzzles.Generator {
	var w caging.Wishes
	w.Declare(flags, killerKind)
	return killerGenerator(&w)
}

func killerGenerator(w *caging.Wishes) puzzles.Generator {
	return func(ctx context.Context, order puzzles.Order, random *rand.Rand) (puzzles.Generated, error) {
		size, wanted, err := settle(order, killerKind, w.Technique)
		if err != nil {
			return puzzles.Generated{}, err
		}
		return caging.Generate(ctx, caging.Order{
			Wishes: *w, Name: "Killer Sudoku", Size: size, Goal: wanted, MaxCells: size, Distinct: true,
			Solution: func(random *rand.Rand) []int { return shuffler{random, size}.fullGrid() },
			Clues:    sumOf, Rules: killerRules, Reading: cages.Options{Sums: true},
		}, random)
	}
}

func sumOf(values []int) []caging.Clue {
	clue := caging.Clue{Op: cages.Add}
	for _, value := range values {
		clue.Target += value
	}
	return []caging.Clue{clue}
}
