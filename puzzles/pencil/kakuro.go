package pencil

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/cpsolve/cpsolve/engine/constraint"
	"github.com/cpsolve/cpsolve/formats/boards"
	"github.com/cpsolve/cpsolve/puzzles/board"
	"github.com/cpsolve/cpsolve/puzzles/diagram"
)

// Kakuro is a crossword of sums.
var Kakuro = board.Kind{
	Name:    "kakuro",
	Title:   "Kakuro",
	Summary: "Fill a crossword of sums with digits",
	Rules: "Write a digit from 1 to 9 in each white cell. No digit repeats within a run of white cells, across or down. " +
		"A number above a diagonal is the sum of the run to its right, and one below it is the sum of the run beneath. " +
		"A run with no number may have any sum.",
	Syntax: boards.Syntax{
		Cell: `x|\d{0,2}\\\d{0,2}`, Expected: `x for a block, or sums as DOWN\ACROSS`,
		Link: boards.LinkOf("kakuro", boards.Sums),
	},
	Check:    checkKakuro,
	Describe: kakuro,
	Drafter:  kakuroDrafter,
	Examples: kakuroExamples,
	DrawCell: func(d *diagram.Diagram, cell board.Cell, text string) {
		if text == "x" {
			d.Put(cell, diagram.Block)
			return
		}
		down, across, _ := strings.Cut(text, `\`)
		d.Split(cell, strings.TrimLeft(down, "0"), strings.TrimLeft(across, "0"))
	},
}

var kakuroWays = [...]struct {
	direction board.Direction
	name      string
}{{board.East, "across"}, {board.South, "down"}}

func kakuro(b *board.Board) {
	white := b.Blanks()
	digits := b.Digits(white, 1, 9)
	for _, first := range white {
		for _, way := range kakuroWays {
			head := first.Step(way.direction.Opposite())
			if b.IsBlank(head) {
				continue
			}
			run := digits.Of(b.Ray(head, way.direction, b.IsBlank)...)
			if len(run) > 1 {
				b.Rule("the run "+way.name+" from "+first.String(), constraint.AllDifferent(run...))
			}
			if sum := kakuroSum(b, head, way.direction); sum > 0 {
				place := head.String()
				phrase := "the " + strconv.Itoa(sum) + " " + way.name + " at " + place
				b.ClueAs(head, place+" "+way.name, phrase, constraint.DistinctSum(run, sum, run))
			}
		}
	}
}

// kakuroSum returns the sum that a cell gives in one direction. Like some files, it has 0 for none.
func kakuroSum(b *board.Board, cell board.Cell, way board.Direction) int {
	if !b.Has(cell) {
		return 0
	}
	text, across, _ := strings.Cut(b.Text(cell), `\`)
	if way == board.East {
		text = across
	}
	if text == "" || text == "x" {
		return 0
	}
	sum, _ := strconv.Atoi(text)
	return sum
}

func checkKakuro(b *board.Board) error {
	for cell := range b.Texts() {
		for _, way := range kakuroWays {
			if sum := kakuroSum(b, cell, way.direction); sum > 0 && !b.IsBlank(cell.Step(way.direction)) {
				return b.Fault(cell, fmt.Sprintf("the %d %s at %v has no white cell to add up", sum, way.name, cell), `Write the sum down first, as in DOWN\ACROSS.`)
			}
		}
	}
	return nil
}
