// Seating puts guests in a row so that no neighbours share an initial.
package main

import (
	"errors"
	"slices"
	"strings"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/arrange"
	"github.com/cpsolve/cpsolve/puzzles"
	"github.com/cpsolve/cpsolve/puzzles/cli"
)

var plugin = puzzles.Plugin{
	Name:    "seat",
	Usage:   "GUEST...",
	Summary: "Seat guests so that no neighbours share an initial",
	Parse:   parse,
}

func main() { cli.Main(plugin) }

func parse(guests []string) (puzzles.Puzzle, error) {
	if len(guests) == 0 || slices.Contains(guests, "") {
		return puzzles.Puzzle{}, errors.New("name the guests")
	}
	rows := arrange.Of(guests, len(guests), arrange.Permutation).
		Where(func(seated []string, next string) bool {
			return len(seated) == 0 || initial(seated[len(seated)-1]) != initial(next)
		})
	show := func(s engine.Solution) puzzles.Answer {
		row := rows.Decode(s)
		return puzzles.NewAnswer(strings.Join(row, " "), row)
	}
	return puzzles.Puzzle{Rules: func() (*engine.Model, puzzles.View) {
		return rows.Model(), puzzles.ViewFunc(show)
	}}, nil
}

func initial(name string) rune { return []rune(name)[0] }
