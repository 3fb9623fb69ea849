package sudoku

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"iter"
	"slices"
	"strconv"
	"strings"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/formats/cages"
	format "github.com/cpsolve/cpsolve/formats/sudoku"
	"github.com/cpsolve/cpsolve/puzzles"
	"github.com/cpsolve/cpsolve/puzzles/grid"
	"github.com/cpsolve/cpsolve/puzzles/variant"
)

const sudokuRules = "Fill the grid with the numbers from 1 to its size, so that none repeats in a row, a column or a heavily outlined box."

// Plugin is the sudoku command.
var Plugin = PluginWith()

// PluginWith returns the sudoku command with more rules for variant files. One with the name of a built-in rule replaces it.
func PluginWith(extra ...variant.Rule) puzzles.Plugin {
	reader := func(options *format.Options) puzzles.Reader {
		return withVariants(extra, func(r io.Reader, name string) iter.Seq2[puzzles.Puzzle, error] { return read(r, name, *options) })
	}
	return puzzles.Plugin{
		Name:    "sudoku",
		Group:   "Sudoku and KenKen",
		Title:   "Sudoku",
		Rules:   sudokuRules,
		Summary: "Solve Sudoku puzzles",
		Help: `A puzzle is one line, or a block of rows, with ".", "0" or "_" for a blank.
Values above 9 are letters from A, or numbers between spaces. Also read are
spreadsheets, Solo IDs, HoDoKu's lines, .sdk and .sdx files, and qqwing's output.
A variant is an f-puzzles link, or a YAML or JSON file with "variant-sudoku: 1".
With no FILE, or "-", standard input is read.`,
		Read:          reader(new(format.Options)),
		Generate:      new(wishes).generate,
		GenerateFlags: generateFlags,
		Examples:      examples,
		Sizes:         []int{9, 4, 6, 16},
		Sketcher:      &puzzles.Sketcher{Givens: true, Boxed: true, Text: writeSketch},
		Flags: func(flags *flag.FlagSet, p *puzzles.Plugin) {
			var options format.Options
			flags.Func("size", "read grids of `N` rows, where the file leaves that open: 4, 6, 9, 16 or 25", func(text string) (err error) {
				if options.Size, err = strconv.Atoi(text); err != nil || !slices.Contains([]int{4, 6, 9, 16, 25}, options.Size) {
					return errors.New("it must be 4, 6, 9, 16 or 25")
				}
				return nil
			})
			p.Read = reader(&options)
		},
	}
}

// writeSketch gives a row a line, which is easier to mend than the one line of a generated puzzle.
func writeSketch(sketch cages.Puzzle, givens []int) (string, error) {
	var rows []string
	for row := range slices.Chunk(givens, sketch.Size) {
		cells := slices.Repeat([]string{"."}, len(row))
		for i, value := range row {
			if value != 0 {
				cells[i] = strconv.Itoa(value)
			}
		}
		rows = append(rows, strings.Join(cells, " "))
	}
	return strings.Join(rows, "\n"), nil
}

func withVariants(extra []variant.Rule, other puzzles.Reader) puzzles.Reader {
	return func(r io.Reader, name string) iter.Seq2[puzzles.Puzzle, error] {
		return variant.Reader(slices.Concat(extra, variant.Rules()), other)(r, name)
	}
}

func read(r io.Reader, name string, options format.Options) iter.Seq2[puzzles.Puzzle, error] {
	return puzzles.Adapt(format.Read(r, name, options), func(p format.Puzzle) puzzles.Puzzle {
		size, givens := p.Size, p.Givens
		return puzzles.Puzzle{
			Rules: func() (*engine.Model, puzzles.View) { return rules(size, givens) },
			Start: p.Start, Title: p.Title, Notes: p.Notes, Remarks: findClash(size, givens),
		}
	})
}

// findClash names the first two givens that have one value in a row, a column or a box.
func findClash(size int, givens []format.Given) []puzzles.Remark {
	height, width := grid.BoxShape(size)
	var rows, columns, boxes [cages.MaxSize]uint32
	boxOf := func(g *format.Given) uint8 {
		return uint8(g.Row)/uint8(height)*uint8(height) + uint8(g.Column)/uint8(width)
	}
	for i := range givens {
		g := &givens[i]
		bit, box := uint32(1)<<g.Value, boxOf(g)
		if (rows[g.Row]|columns[g.Column]|boxes[box])&bit != 0 {
			earlier := slices.IndexFunc(givens, func(e format.Given) bool {
				return e.Value == g.Value && (e.Row == g.Row || e.Column == g.Column || boxOf(&e) == box)
			})
			return []puzzles.Remark{describeClash(&givens[earlier], g)}
		}
		rows[g.Row] |= bit
		columns[g.Column] |= bit
		boxes[box] |= bit
	}
	return nil
}

func describeClash(a, b *format.Given) puzzles.Remark {
	where := "box"
	if a.Row == b.Row {
		where = "row"
	} else if a.Column == b.Column {
		where = "column"
	}
	cells := []string{grid.CellName(a.Row, a.Column), grid.CellName(b.Row, b.Column)}
	return puzzles.Remark{
		Text:  fmt.Sprintf("The givens clash: %s and %s are both %d, in one %s.", cells[0], cells[1], a.Value, where),
		Field: "clash", Data: cells,
	}
}
