// Package goal says how hard a generated grid of digits must be: its grade, and a technique that it needs.
package goal

import (
	"cmp"
	"context"
	"flag"
	"fmt"
	"slices"
	"strings"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/puzzles"
	"github.com/cpsolve/cpsolve/puzzles/grid"
	"github.com/cpsolve/cpsolve/puzzles/internal/latin"
	"github.com/cpsolve/cpsolve/puzzles/internal/wish"
	"github.com/cpsolve/cpsolve/puzzles/steps"
)

// A Kind is what decides which techniques a puzzle can need.
type Kind struct {
	Boxes, Cages bool
	// Sums says that every cage is one.
	Sums bool
}

// techniques returns the names of those that can be the hardest that the kind needs.
func (k Kind) techniques() []string {
	return slices.DeleteFunc(latin.Names(), func(name string) bool {
		switch name {
		case "Naked Single", "Hidden Single":
			return k.Cages
		case "Pointing", "Claiming":
			return !k.Boxes
		case "Cage Combinations", "Pointing Cage", "Claiming Cage", "Rule of 45":
			return !k.Cages
		}
		return false
	})
}

// Declare adds the flag --technique, which sets a name as package latin spells it.
func (k Kind) Declare(flags *flag.FlagSet, technique *string) {
	flags.Func("technique", "make puzzles that need the technique of this `name`, such as X-Wing, and no harder one", func(text string) error {
		names := k.techniques()
		at := slices.IndexFunc(names, func(name string) bool { return wish.SameName(name, text) })
		if at < 0 {
			return fmt.Errorf("it must be one of %s", strings.Join(names, ", "))
		}
		*technique = names[at]
		return nil
	})
}

// A Goal is a range of grades, and a technique or "".
type Goal struct {
	Least, Most puzzles.Difficulty
	Technique   string
}

// Goal settles what is asked for, where either part may be left out. With neither, it is the usual grade.
func (k Kind) Goal(asked, usual puzzles.Difficulty, technique string) (Goal, error) {
	names, g := latin.Names(), Goal{Technique: technique}
	switch before := func(name string) bool { return slices.Index(names, technique) < slices.Index(names, name) }; {
	case asked > puzzles.Extreme:
		return g, fmt.Errorf("there is no %v", asked)
	case technique == "":
		g.Least = cmp.Or(asked, usual)
	case before("Pointing"):
		g.Least = puzzles.Easy
	case before("Claiming Cage") || k.Sums && before("X-Wing"):
		g.Least = puzzles.Medium
	case !before("Jellyfish") && technique != "Jellyfish":
		g.Least, g.Most = puzzles.Hard, puzzles.Extreme // hard where a short chain would do as well
	default:
		g.Least = puzzles.Hard
	}
	g.Most = max(g.Least, g.Most)
	switch {
	case asked == 0:
	case asked < g.Least || asked > g.Most:
		return g, fmt.Errorf("a puzzle whose hardest technique is %s is %s, not %v: leave out the difficulty", technique, g.grades(), asked)
	default:
		g.Least, g.Most = asked, asked
	}
	return g, nil
}

func (g Goal) grades() string {
	if g.Least == g.Most {
		return g.Least.String()
	}
	return fmt.Sprintf("%v or %v", g.Least, g.Most)
}

// Describe names a puzzle that meets the goal, as in "hard 9×9 Sudoku that needs X-Wing".
func (g Goal) Describe(size int, kind string) string {
	text := fmt.Sprintf("%s %d×%d %s", g.grades(), size, size, kind)
	if g.Technique != "" {
		text += " that needs " + g.Technique
	}
	return text
}

// IsOpenEnded reports whether a puzzle that reasoning cannot finish meets the goal, if it has one solution.
func (g Goal) IsOpenEnded() bool { return g.Most == puzzles.Extreme && g.Technique == "" }

// Reason takes a draft as far as the goal allows. It reports whether that finishes it, and whether it took enough to do so.
func (g Goal) Reason(d *latin.Draft) (solved, enough bool) {
	if g.Technique == "" {
		solved, hardest := d.Solve(min(g.Most, puzzles.Hard))
		return solved, hardest >= g.Least
	}
	enough = d.Needs(g.Technique)
	return d.Open() == 0, enough
}

// Confirm proves a puzzle unique, and returns its grade if the path that a player is shown meets the goal, or else 0.
func (g Goal) Confirm(ctx context.Context, m *engine.Model, cells *grid.Grid) (puzzles.Difficulty, error) {
	p := cells.Reasoning(m)
	solutions, err := p.Solutions(ctx)
	if err != nil || len(solutions) != 1 {
		return 0, err
	}
	r, err := steps.New(p, solutions[0])
	if err != nil {
		return 0, err
	}
	level, err := r.Grade(ctx)
	if err != nil || level < g.Least || level > g.Most {
		return 0, err
	}
	if g.Technique == "" {
		return level, nil
	}
	for step, err := range r.Steps(ctx, nil, nil) {
		if err != nil {
			return 0, err
		}
		if slices.ContainsFunc(step.Deductions, func(d steps.Deduction) bool { return d.Technique == g.Technique }) {
			return level, nil
		}
	}
	return 0, nil
}
