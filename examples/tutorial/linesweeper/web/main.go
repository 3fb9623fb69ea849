// Web is the puzzle's web page.
package main

import (
	"example.com/tutorial/linesweeper/sweep"
	"github.com/cpsolve/cpsolve/puzzles/page"
)

func main() { page.Main(sweep.Kind.Plugin()) }
