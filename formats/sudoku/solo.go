package sudoku

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/cpsolve/cpsolve/formats/internal/scan"
	"github.com/cpsolve/cpsolve/internal/square"
)

// soloID matches a box's height and width, the letters of variants, a symmetry and a difficulty, and the grid or a seed.
var soloID = pattern(`^(\d{1,2})(?:x(\d{1,2})|(j))((?:[jxka]|[rm]d?\d|d[a-z])*)([:#])([\w,]+)(?: |$)`)

// readSolo reads a game ID of Simon Tatham's Solo.
func (r *reader) readSolo(l *line) bool {
	m := soloID().FindStringSubmatch(l.Body)
	if m == nil {
		return false
	}
	height, _ := strconv.Atoi(m[1])
	width, _ := strconv.Atoi(m[2])
	size, variant, grid := height*width, m[3]+m[4], m[6]
	end := l.Indent + len(strings.TrimSuffix(m[0], " "))
	const plainOnly = "of Solo's IDs, only those of plain Sudoku are read"
	switch {
	case strings.Contains(variant, "k"):
		l.refuse(l.Indent, "this is a Solo ID of a Killer Sudoku, which is not read", plainOnly)
	case strings.Contains(variant, "j"):
		l.refuse(l.Indent, "this is a Solo ID of a jigsaw Sudoku, whose regions are not supported", plainOnly)
	case strings.Contains(variant, "x"):
		l.refuse(l.Indent, "this is a Solo ID of an X Sudoku, whose diagonals are not supported", plainOnly)
	case m[5] == "#" && size <= maxSize:
		l.refuse(l.Indent, "this is a random seed of Solo, from which only Solo can make the puzzle", `copy the game ID, which has ":" in place of "#"`)
	case m[5] == "#":
		return false
	default:
		cells, bad := soloCells(grid, end-len(grid))
		// A size may also stand before a puzzle that is spelt out, or before a title.
		if len(cells) != size*size && (r.wholeSize(len(grid)) > 0 && !strings.Contains(strings.ReplaceAll(grid, "__", ""), "a") || size > maxSize) {
			return false
		}
		switch tall, _ := square.BoxShape(max(size, 1)); {
		case !slices.Contains(r.sizes, size):
			l.refuse(l.Indent, fmt.Sprintf("this Solo ID is of a %d×%d grid", size, size), r.sizeHint())
		case r.boxed && height != tall:
			l.refuse(l.Indent, fmt.Sprintf("this Solo ID has boxes %d tall and %d wide, but a %d×%d grid is solved with boxes %d tall and %d wide", height, width, size, size, tall, size/tall), "")
		case bad >= 0:
			l.refuse(bad, scan.Quote(l.Text[bad:bad+1])+" has no place in the Solo ID of a plain Sudoku", "")
		case len(cells) != size*size:
			l.refuse(end-1, fmt.Sprintf("this Solo ID has %s, but should have %d", scan.Count(len(cells), "cell"), size*size), "")
		default:
			l.kind, l.cells = wholeLine, cells
			r.checkAside(l, end, max(end, len(l.Uncommented())))
		}
	}
	return true
}

// soloCells decodes a grid that starts at an offset: a letter is 1 to 26
// blanks, and "_" parts two numbers. It also gives the offset of any other character, or -1.
func soloCells(grid string, offset int) (cells []cell, bad int) {
	for at := 0; at < len(grid) && len(cells) < mostCells; at++ {
		switch c := grid[at]; {
		case c == '_':
		case c >= 'a' && c <= 'z':
			cells = append(cells, slices.Repeat([]cell{cellAt("", offset+at)}, int(c-'a')+1)...)
		case c >= '1' && c <= '9':
			digits := scan.Digits(grid[at:])
			cells = append(cells, cellAt(grid[at:at+digits], offset+at))
			at += digits - 1
		default:
			return cells, offset + at
		}
	}
	return cells, -1
}
