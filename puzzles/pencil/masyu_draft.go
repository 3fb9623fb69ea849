package pencil

import (
	"github.com/cpsolve/cpsolve/puzzles/board"
)

var masyuDrafter = board.Drafter{Draw: (*board.Draft).DrawLoop, Redraw: (*board.Draft).BendLoop, Write: offerPearls}

func offerPearls(d *board.Draft) {
	for _, c := range d.Cells() {
		long := 0 // lines that go on through the next cell
		for _, way := range board.Directions {
			if d.Line(c, way) && d.Line(c.Step(way), way) {
				long++
			}
		}
		switch straight := d.Line(c, board.North) == d.Line(c, board.South); {
		case d.LineCount(c) > 0 && straight && long < 2:
			d.Offer(c, "w", "")
		case !straight && long == 2:
			d.Offer(c, "b", "")
		}
	}
}
