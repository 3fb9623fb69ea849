package board_test

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
	"github.com/cpsolve/cpsolve/formats/boards"
	"github.com/cpsolve/cpsolve/puzzles"
	"github.com/cpsolve/cpsolve/puzzles/board"
)

// mines has clues that shape the board: a cell with a number holds no mine.
var mines = board.Kind{
	Name:   "mines",
	Syntax: boards.Syntax{Cell: "[0-8]"},
	Describe: func(b *board.Board) {
		mined := b.Shading(b.Blanks())
		for c, n := range b.Numbers() {
			around := b.Rectangle(c.Step(board.North).Step(board.West), c.Step(board.South).Step(board.East))
			b.Clue(c, constraint.CountOf(mined.Of(around...)...).Eq(n))
		}
	},
	Drafter: board.Drafter{Size: 6, Draw: func(d *board.Draft) {
		mined := d.Shuffled(d.Cells())[:d.Rows]
		for _, c := range d.Cells() {
			if !slices.Contains(mined, c) {
				around := slices.DeleteFunc(d.Near(c, 1), func(c board.Cell) bool { return !slices.Contains(mined, c) })
				d.Offer(c, strconv.Itoa(len(around)), "")
			}
		}
	}},
}

func TestCluesThatShapeTheBoardAreThinnedSoundly(t *testing.T) {
	for seed := range uint64(5) {
		made, err := mines.Plugin().Generate(t.Context(), puzzles.Order{Difficulty: puzzles.Easy}, rand.New(rand.NewPCG(seed, 0)))
		if err != nil {
			t.Fatal(err)
		}
		m, _ := made.Puzzle.Rules()
		if n, err := engine.Count(t.Context(), m, engine.WithLimit(2)); n != 1 || err != nil || strings.Count(made.Text, ".") <= 6 {
			t.Errorf("%d solutions, %v, in\n%s", n, err, made.Text)
		}
	}
}

func TestGeneratorSaysWhatItCannotMake(t *testing.T) {
	trivial := mines
	trivial.Drafter = board.Drafter{Draw: func(d *board.Draft) {
		for _, c := range d.Cells()[1:] {
			d.Give(c, "0")
		}
	}}
	for want, order := range map[string]puzzles.Order{
		"found no hard 4×5 mines: try another size, or ask for easy": {Size: 4, Columns: 5, Difficulty: puzzles.Hard},
		"from 4 to 40, not 5×41":                                     {Size: 5, Columns: 41},
		"no operators":                                               {Operators: "+"},
	} {
		if _, err := trivial.Plugin().Generate(t.Context(), order, rand.New(rand.NewPCG(1, 0))); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v gave %v, not %q", order, err, want)
		}
	}
}
