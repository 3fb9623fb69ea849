// Fragile is a page whose puzzles can bring the worker down.
package main

import (
	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/puzzles"
	"github.com/cpsolve/cpsolve/puzzles/page"
)

func main() { page.Main(puzzles.Plugin{Name: "fragile", Title: "Fragile", Read: puzzles.Lines(read)}) }

var hoard []byte

func read(line formats.Line) (puzzles.Puzzle, error) {
	switch line.Text {
	case "overflow":
		descend()
	case "exhaust":
		hoard = make([]byte, 1<<32-1<<20) // WebAssembly has 4 GiB in all
	}
	return puzzles.Puzzle{Rules: func() (*engine.Model, puzzles.View) {
		m := engine.NewModel()
		m.IntVar(1, 3)
		return m, puzzles.ViewFunc(func(engine.Solution) puzzles.Answer { return puzzles.NewAnswer("any", nil) })
	}}, nil
}

func descend() int { return descend() + 1 }
