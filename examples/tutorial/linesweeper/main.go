// Linesweeper is the puzzle's command.
package main

import (
	"example.com/tutorial/linesweeper/sweep"
	"github.com/cpsolve/cpsolve/puzzles/cli"
)

func main() { cli.Main(sweep.Kind.Plugin()) }
