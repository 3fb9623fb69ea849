package sudoku

import (
	"context"
	"flag"
	"math/rand/v2"

	"github.com/cpsolve/cpsolve/formats/cages"
	"github.com/cpsolve/cpsolve/puzzles"
	"github.com/cpsolve/cpsolve/puzzles/internal/caging"
)

func killerFlags(flags *flag.FlagSet) puzzles.Generator {
	var w caging.Wishes
	w.Declare(flags)
	return killerGenerator(&w)
}

func killerGenerator(w *caging.Wishes) puzzles.Generator {
	return func(ctx context.Context, order puzzles.Order, random *rand.Rand) (puzzles.Generated, error) {
		size, level, err := settle(order)
		if err != nil {
			return puzzles.Generated{}, err
		}
		return caging.Generate(ctx, caging.Order{
			Wishes: *w, Name: "Killer Sudoku", Size: size, Level: level, MaxCells: size, Distinct: true,
			Solution: func(random *rand.Rand) []int { return (&setter{random: random, size: size}).fullGrid() },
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
