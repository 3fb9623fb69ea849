package pencil

import (
	"fmt"

	"github.com/cpsolve/cpsolve/puzzles"
	"github.com/cpsolve/cpsolve/puzzles/board"
)

// Star Battle needs no sketch: random regions mostly have solutions, and moving
// a cell in which two of them differ rules out one and keeps the other.
var starBattleDrafter = board.Drafter{
	Check: func(d *board.Draft) error {
		stars := d.Settings["stars"]
		if least := 4*stars + 1; d.Rows != d.Columns || d.Rows < least {
			return fmt.Errorf("with --stars %d, the board must be a square of size %d or more", stars, least)
		}
		if stars > 1 && d.Difficulty == puzzles.Easy {
			return fmt.Errorf("with --stars %d, no region gives a star away by itself: ask for medium or hard", stars)
		}
		return nil
	},
	Draw:   func(d *board.Draft) { d.DrawRegions(d.Rows) },
	Redraw: (*board.Draft).MoveBorder,
}
