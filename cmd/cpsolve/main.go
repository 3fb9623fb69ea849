// Command cpsolve solves puzzles by constraint propagation and search.
// docs/cli.md is its manual.
package main

import (
	"github.com/cpsolve/cpsolve/cmd/cpsolve/internal/fzn"
	"github.com/cpsolve/cpsolve/internal/builtin"
	"github.com/cpsolve/cpsolve/puzzles/cli"
	"github.com/cpsolve/cpsolve/puzzles/kenken"
)

func main() {
	cli.Main(append(builtin.Plugins(), kenken.ConvertPlugin, fzn.Plugin)...)
}
