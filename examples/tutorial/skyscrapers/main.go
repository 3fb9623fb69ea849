// Skyscrapers fills a Latin square with heights. A clue at the edge says how
// many towers can be seen from there.
package main

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/puzzles"
	"github.com/cpsolve/cpsolve/puzzles/cli"
	"github.com/cpsolve/cpsolve/puzzles/grid"
)

var plugin = puzzles.Plugin{
	Name:    "towers",
	Summary: "Solve Skyscrapers puzzles",
	Help:    "A puzzle is four lines of clues: top, bottom, left and right. 0 is no clue.",
	Read:    puzzles.Blocks(read),
}

func main() { cli.Main(plugin) }

var sides = []string{"top", "bottom", "left", "right"}

type city struct {
	size  int
	clues [4][]int // by side
	lines []formats.Line
}

func read(lines []formats.Line) (p puzzles.Puzzle, err error) {
	c := city{size: len(strings.Fields(lines[0].Text)), lines: lines}
	if len(lines) != len(sides) || c.size > 25 {
		return p, fmt.Errorf("expected four lines of up to 25 clues: %v", sides)
	}
	for side, line := range lines {
		for _, word := range strings.Fields(line.Text) {
			clue, err := strconv.Atoi(word)
			if err != nil || clue < 0 || clue > c.size {
				return p, line.Fault(0, fmt.Sprintf("%q is not a number from 0 to %d", word, c.size), "")
			}
			c.clues[side] = append(c.clues[side], clue)
		}
		if len(c.clues[side]) != c.size {
			return p, line.Fault(0, fmt.Sprintf("expected %d clues", c.size), "")
		}
	}
	return puzzles.Puzzle{Rules: c.rules}, nil
}

func (c city) rules() (*engine.Model, puzzles.View) {
	m := engine.NewModel()
	g := grid.Latin(m, c.size)
	for side, line := range c.lines {
		for i, count := range c.clues[side] {
			if count > 0 {
				name, cells := fmt.Sprint(sides[side], " ", i+1), c.seenFrom(side, i)
				clue := grid.Region{Name: name, Cells: cells, Position: line.At(0), Source: line.Text}
				g.AddClue(m, clue, visible{g.Vars(cells...), count})
			}
		}
	}
	return m, g
}

// seenFrom returns the cells before a side's clue, nearest first. Cells count row by row, from 0.
func (c city) seenFrom(side, i int) (cells []int) {
	for j := range c.size {
		if side < 2 {
			cells = append(cells, j*c.size+i)
		} else {
			cells = append(cells, i*c.size+j)
		}
	}
	if side%2 == 1 {
		slices.Reverse(cells)
	}
	return cells
}
