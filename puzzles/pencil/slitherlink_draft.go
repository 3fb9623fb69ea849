package pencil

import (
	"strconv"

	"github.com/cpsolve/cpsolve/puzzles/board"
)

var slitherlinkDrafter = board.Drafter{
	Draw:   (*board.Draft).DrawFence,
	Redraw: (*board.Draft).BendLoop,
	Write: func(d *board.Draft) {
		for _, c := range d.Cells() {
			d.Offer(c, strconv.Itoa(d.LineCount(c)), "")
		}
	},
}
