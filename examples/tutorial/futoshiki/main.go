// Futoshiki fills a Latin square in which some cells must be less than a neighbour.
package main

import (
	"fmt"
	"strconv"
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

func read(line formats.Line) (p puzzles.Puzzle, err error) {
	words := strings.Fields(line.Text)
	var size int
	if !scan(words[0], 25, "%d", &size) {
		return p, line.Fault(0, "expected a size from 1 to 25", "")
	}
	var clues []grid.Region
	end := strings.Index(line.Text, words[0]) + len(words[0])
	for _, word := range words[1:] {
		var r, c, r2, c2, value int
		offset := end + strings.Index(line.Text[end:], word)
		end = offset + len(word)
		clue := grid.Region{Name: word, Position: line.At(offset), Source: line.Text}
		switch {
		case scan(word, size, "r%dc%d=%d", &r, &c, &value):
			clue.Kind, clue.Caption, clue.Cells = grid.Given, strconv.Itoa(value), []int{(r-1)*size + c - 1}
		case scan(word, size, "r%dc%d<r%dc%d", &r, &c, &r2, &c2) && (r-r2)*(r-r2)+(c-c2)*(c-c2) == 1:
			clue.Kind, clue.Caption, clue.Cells = grid.Between, "<", []int{(r-1)*size + c - 1, (r2-1)*size + c2 - 1}
		default:
			return p, line.Fault(offset, "this is not a clue that fits the grid", "write r2c3=4, or r1c1<r1c2 for neighbours")
		}
		clues = append(clues, clue)
	}
	p.Rules = func() (*engine.Model, puzzles.View) {
		m := engine.NewModel()
		g := grid.Latin(m, size)
		for _, clue := range clues {
			if x := g.Vars(clue.Cells...); clue.Kind == grid.Given {
				value, _ := strconv.Atoi(clue.Caption)
				g.AddClue(m, clue, x[0].Eq(value))
			} else {
				g.AddClue(m, clue, constraint.Compare(x[0], constraint.Lt, x[1]))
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
