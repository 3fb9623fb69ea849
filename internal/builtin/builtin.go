// Package builtin lists the kinds of puzzle that both the command and the web page have.
package builtin

import (
	"slices"

	"github.com/cpsolve/cpsolve/puzzles"
	"github.com/cpsolve/cpsolve/puzzles/arith24"
	"github.com/cpsolve/cpsolve/puzzles/arrangement"
	"github.com/cpsolve/cpsolve/puzzles/kenken"
	"github.com/cpsolve/cpsolve/puzzles/pencil"
	"github.com/cpsolve/cpsolve/puzzles/queens"
	"github.com/cpsolve/cpsolve/puzzles/sudoku"
	"github.com/cpsolve/cpsolve/puzzles/variant"
)

// Plugins returns them in the order in which they are shown.
func Plugins() []puzzles.Plugin {
	return slices.Concat(
		[]puzzles.Plugin{kenken.Plugin, sudoku.Plugin, sudoku.KillerPlugin, variant.FutoshikiPlugin, variant.SkyscrapersPlugin},
		pencil.Plugins(),
		[]puzzles.Plugin{arith24.Plugin, arith24.CountdownPlugin, queens.Plugin, arrangement.Plugin},
	)
}
