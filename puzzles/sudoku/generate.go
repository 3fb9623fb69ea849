package sudoku

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/cpsolve/cpsolve/engine"
	format "github.com/cpsolve/cpsolve/formats/sudoku"
	"github.com/cpsolve/cpsolve/puzzles"
	"github.com/cpsolve/cpsolve/puzzles/internal/goal"
	"github.com/cpsolve/cpsolve/puzzles/internal/latin"
	"github.com/cpsolve/cpsolve/puzzles/internal/wish"
)

// maxTries is how many grids with blanks are judged for one puzzle, by size. It is a count
// and not a time, so that a seed always gives the same outcome. An extreme 6×6 is rare.
var maxTries = map[int]int{4: 20_000, 6: 1_000_000, 9: 400_000, 16: 40_000, 25: 20_000}

// fewestGivens is, by size, the least with which a Sudoku can have one solution. For the large sizes it is a lower bound.
var fewestGivens = map[int]int{4: 4, 6: 8, 9: 17, 16: 15, 25: 24}

var plainKind = goal.Kind{Boxes: true}

// wishes are the flags of the generator.
type wishes struct {
	symmetry  wish.Symmetry
	givens    wish.Range
	technique string
}

func generateFlags(flags *flag.FlagSet) puzzles.Generator {
	var w wishes
	w.symmetry.Declare(flags, "givens")
	flags.Var(&w.givens, "givens", "give `N` cells, or a range such as 28-32 (default by difficulty)")
	plainKind.Declare(flags, &w.technique)
	return w.generate
}

// settle returns the size and the goal of an order for Sudoku or Killer.
func settle(order puzzles.Order, kind goal.Kind, technique string) (size int, wanted goal.Goal, err error) {
	size, usual := cmp.Or(order.Size, 9), puzzles.Medium
	switch {
	case maxTries[size] == 0:
		return size, wanted, fmt.Errorf("the size must be 4, 6, 9, 16 or 25, not %d", size)
	case order.Operators != "":
		return size, wanted, errors.New("a Sudoku has no operators")
	case size == 4:
		usual = puzzles.Easy
	}
	wanted, err = kind.Goal(order.Difficulty, usual, technique)
	return size, wanted, cmp.Or(order.CheckSquare(), err)
}

func (w *wishes) generate(ctx context.Context, order puzzles.Order, random *rand.Rand) (made puzzles.Generated, err error) {
	s := setter{shuffler: shuffler{random: wish.Reseed(random, *w)}, givens: w.givens}
	if s.size, s.goal, err = settle(order, plainKind, w.technique); err != nil {
		return made, err
	}
	symmetry := cmp.Or(w.symmetry, wish.Rotational)
	if s.orbits, err = symmetry.Orbits(s.size, s.size); err != nil {
		return made, err
	}
	if err := s.checkPossible(symmetry); err != nil {
		return made, err
	}
	m, g := rules(s.size, nil)
	if s.state, err = latin.NewDraft(ctx, g.Reasoning(m)); err != nil {
		return made, err
	}
	for s.tries < maxTries[s.size] {
		values := s.attempt(ctx)
		if err := cmp.Or(s.err, ctx.Err()); err != nil {
			return made, err
		}
		if values == nil {
			continue
		}
		givens := s.givensOf(values)
		m, g := rules(s.size, givens)
		level, err := s.goal.Confirm(ctx, m, g)
		if err != nil {
			return made, err
		}
		if level != 0 {
			return publish(s.size, givens, level)
		}
	}
	return made, fmt.Errorf("found no %s in %d tries: %s", s.goal.Describe(s.size, "Sudoku"), maxTries[s.size], w.advice())
}

func (w *wishes) advice() string {
	other := "another seed"
	if w.symmetry != "none" {
		other = "--symmetry none"
	}
	switch {
	case w.givens.Max > 0:
		return fmt.Sprintf("allow other numbers of givens than %v, or try %s", w.givens, other)
	case w.technique != "":
		return "ask for a more common technique, or try " + other
	}
	return "ask for a larger size or another difficulty, or try " + other
}

// checkPossible refuses what is known not to exist.
func (s *setter) checkPossible(symmetry wish.Symmetry) error {
	cells := s.size * s.size
	switch {
	case s.size == 4 && s.goal.Least > puzzles.Easy:
		return fmt.Errorf("there is no %s: ask for a larger size", s.goal.Describe(s.size, "Sudoku"))
	case s.givens.Max == 0:
		return nil
	case s.givens.Max < fewestGivens[s.size]:
		return fmt.Errorf("no %d×%d Sudoku with fewer than %d givens has one solution", s.size, s.size, fewestGivens[s.size])
	case s.givens.Min >= cells:
		return fmt.Errorf("a %d×%d Sudoku has room for at most %d givens", s.size, s.size, cells-1)
	}
	possible := make([]bool, cells+1)
	possible[0] = true
	for _, orbit := range s.orbits {
		for n := cells; n >= len(orbit); n-- {
			possible[n] = possible[n] || possible[n-len(orbit)]
		}
	}
	if s.givens.Max = min(s.givens.Max, cells-1); !slices.Contains(possible[s.givens.Min:s.givens.Max+1], true) {
		return fmt.Errorf("%v givens cannot have %s symmetry on this grid: allow a range, or use --symmetry none", s.givens, symmetry)
	}
	return nil
}

func (s *setter) givensOf(values []int) (givens []format.Given) {
	for cell, value := range values {
		if value != 0 {
			givens = append(givens, format.Given{Row: cell / s.size, Column: cell % s.size, Value: value})
		}
	}
	return givens
}

func publish(size int, givens []format.Given, level puzzles.Difficulty) (puzzles.Generated, error) {
	var text strings.Builder
	err := format.Write(&text, format.Puzzle{Size: size, Givens: givens})
	return puzzles.Generated{
		Puzzle: puzzles.Puzzle{Rules: func() (*engine.Model, puzzles.View) { return rules(size, givens) }},
		Text:   strings.TrimSuffix(text.String(), "\n"), Difficulty: level,
	}, err
}
