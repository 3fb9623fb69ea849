// Command web serves cpsolve's web page, or with --output writes it to a folder.
// docs/web.md is its manual.
package main

import (
	"slices"

	"github.com/cpsolve/cpsolve/puzzles"
	"github.com/cpsolve/cpsolve/puzzles/arith24"
	"github.com/cpsolve/cpsolve/puzzles/arrangement"
	"github.com/cpsolve/cpsolve/puzzles/kenken"
	"github.com/cpsolve/cpsolve/puzzles/page"
	"github.com/cpsolve/cpsolve/puzzles/pencil"
	"github.com/cpsolve/cpsolve/puzzles/queens"
	"github.com/cpsolve/cpsolve/puzzles/sudoku"
	"github.com/cpsolve/cpsolve/puzzles/variant"
)

func main() {
	page.Main(slices.Concat(
		[]puzzles.Plugin{kenken.Plugin, sudoku.Plugin, sudoku.KillerPlugin, variant.FutoshikiPlugin, variant.SkyscrapersPlugin},
		pencil.Plugins(),
		[]puzzles.Plugin{arith24.Plugin, arith24.CountdownPlugin, queens.Plugin, arrangement.Plugin},
	)...)
}
