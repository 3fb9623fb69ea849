package sudoku

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cpsolve/cpsolve/formats/internal/scan"
	"github.com/cpsolve/cpsolve/formats/internal/solo"
	"github.com/cpsolve/cpsolve/internal/square"
)

// variantHint is for the codes that package variants reads.
const variantHint = "give it to cpsolve sudoku or cpsolve killer by itself, or in a file of such codes"

// readSolo reads a game ID of Simon Tatham's Solo.
func (r *reader) readSolo(l *line) bool {
	id, ok := solo.Parse(l.Body)
	if !ok {
		return false
	}
	height, width, size, grid := id.BoxRows, id.BoxColumns, id.Size(), id.Body
	end := l.Indent + id.Offset + len(grid)
	switch {
	case id.Seed && size <= maxSize:
		l.refuse(l.Indent, solo.SeedCause, solo.SeedHint)
	case !id.IsPlain():
		l.refuse(l.Indent, "this is a Solo ID of a jigsaw, X or Killer Sudoku, not of a plain one", variantHint)
	case id.Seed:
		return false
	default:
		cells, bad := solo.Cells(grid, end-len(grid), mostCells)
		// A size may also stand before a puzzle that is spelt out, or before a title.
		if len(cells) != size*size && (r.wholeSize(len(grid)) > 0 && !strings.Contains(strings.ReplaceAll(grid, "__", ""), "a") || size > maxSize) {
			return false
		}
		switch tall, _ := square.BoxShape(max(size, 1)); {
		case !slices.Contains(r.sizes, size):
			l.refuse(l.Indent, fmt.Sprintf("this Solo ID is of a %d×%d grid", size, size), r.sizeHint())
		case r.boxed && height != tall:
			l.refuse(l.Indent, fmt.Sprintf("this Solo ID has boxes %d tall and %d wide, but a %d×%d grid is solved with boxes %d tall and %d wide", height, width, size, size, tall, size/tall), variantHint)
		case bad >= 0:
			l.refuse(bad, scan.Quote(l.Text[bad:bad+1])+" has no place in the Solo ID of a plain Sudoku", "")
		case len(cells) != size*size:
			l.refuse(end-1, fmt.Sprintf("this Solo ID has %s, but should have %d", scan.Count(len(cells), "cell"), size*size), "")
		default:
			l.kind, l.cells = wholeLine, make([]cell, len(cells))
			for i, c := range cells {
				l.cells[i] = cellAt(c.Digits, c.Offset)
			}
			r.checkAside(l, end, max(end, len(l.Uncommented())))
		}
	}
	return true
}
