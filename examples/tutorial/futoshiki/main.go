// Futoshiki fills a Latin square in which some cells must be less than others.
package main

import (
	"fmt"
	"strings"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/puzzles"
	"github.com/cpsolve/cpsolve/puzzles/cli"
	"github.com/cpsolve/cpsolve/puzzles/grid"
)

var plugin = puzzles.Plugin{
	Name:    "futoshiki",
	Summary: "Solve Futoshiki puzzles",
	Help:    "A puzzle is one line: its size, then clues such as r1c1<r1c2 or r2c3=4.",
	Read:    puzzles.Lines(read),
}

func main() { cli.Main(plugin) }

// A clue says that a cell has a value, or if that is 0, is less than another.
type clue struct {
	text               string
	cell, other, value int
}

func read(line formats.Line) (p puzzles.Puzzle, err error) {
	words := strings.Fields(line.Text)
	var size int
	if !scan(words[0], 25, "%d", &size) {
		return p, line.Fault(0, "expected a size from 1 to 25", "")
	}
	var clues []clue
	for _, word := range words[1:] {
		var r, c, r2, c2, value int
		if !scan(word, size, "r%dc%d<r%dc%d", &r, &c, &r2, &c2) && !scan(word, size, "r%dc%d=%d", &r, &c, &value) {
			return p, line.Fault(strings.Index(line.Text, word), "this is not a clue that fits the grid", "")
		}
		clues = append(clues, clue{word, (r-1)*size + c - 1, (r2-1)*size + c2 - 1, value})
	}
	p.Rules = func() (*engine.Model, puzzles.View) {
		m := engine.NewModel()
		g := grid.Latin(m, size)
		for _, c := range clues {
			if c.value > 0 {
				m.AddNamed(c.text, g.Cells[c.cell].Eq(c.value))
			} else {
				m.AddNamed(c.text, constraint.Compare(g.Cells[c.cell], constraint.Lt, g.Cells[c.other]))
			}
		}
		return m, g
	}
	return p, nil
}

// scan reports whether all of word has the format, with numbers from 1 to limit.
func scan(word string, limit int, format string, numbers ...any) bool {
	_, err := fmt.Sscanf(word+"\n", format+"\n", numbers...)
	for _, n := range numbers {
		if n := *n.(*int); n < 1 || n > limit {
			return false
		}
	}
	return err == nil
}
