// Package solo decodes the parts of a game ID of Simon Tatham's Solo, some of which his Keen and Towers share.
package solo

import (
	"strconv"
	"strings"

	"github.com/cpsolve/cpsolve/formats/internal/areas"
	"github.com/cpsolve/cpsolve/formats/internal/scan"
	"github.com/cpsolve/cpsolve/internal/lazy"
)

// An ID is a game ID or a random seed.
type ID struct {
	// BoxRows and BoxColumns multiply to the size, also in a jigsaw.
	BoxRows, BoxColumns       int
	Jigsaw, Diagonals, Killer bool
	Seed                      bool
	// Body is what follows the colon, and Offset is where it starts.
	Body   string
	Offset int
}

// SeedCause and SeedHint refuse a random seed.
const (
	SeedCause = "this is a random seed of Solo, from which only Solo can make the puzzle"
	SeedHint  = `copy the game ID, which has ":" in place of "#"`
)

// pattern matches a box's height and width, the letters of variants, a symmetry and a difficulty, and the grid or a seed.
var pattern = lazy.Regexp(`^(\d{1,2})(?:x(\d{1,2})|(j))((?:[jxka]|[rm]d?\d|d[a-z])*)([:#])([\w,]+)(?: |$)`)

// Parse reads the ID at the start of text.
func Parse(text string) (id ID, ok bool) {
	m := pattern().FindStringSubmatch(text)
	if m == nil {
		return ID{}, false
	}
	id = ID{BoxColumns: 1, Seed: m[5] == "#", Body: m[6], Offset: strings.Index(text, m[5]) + 1}
	id.BoxRows, _ = strconv.Atoi(m[1])
	if m[2] != "" {
		id.BoxColumns, _ = strconv.Atoi(m[2])
	}
	variant := m[3] + m[4]
	id.Jigsaw, id.Diagonals, id.Killer = strings.Contains(variant, "j"), strings.Contains(variant, "x"), strings.Contains(variant, "k")
	return id, true
}

// Size is the number of rows.
func (id ID) Size() int { return id.BoxRows * id.BoxColumns }

// IsPlain reports whether the ID names no variant.
func (id ID) IsPlain() bool { return !id.Jigsaw && !id.Diagonals && !id.Killer }

// A Cell has a number, or "" for a blank, and the offset where it is written.
type Cell struct {
	Digits string
	Offset int
}

// Cells decodes a grid that starts at an offset, up to about most cells: a letter is 1 to 26
// blanks, and "_" parts two numbers. It also gives the offset of any other character, or -1.
func Cells(grid string, offset, most int) (cells []Cell, bad int) {
	for at := 0; at < len(grid) && len(cells) < most; at++ {
		switch c := grid[at]; {
		case c == '_':
		case c >= 'a' && c <= 'z':
			for range c - 'a' + 1 {
				cells = append(cells, Cell{"", offset + at})
			}
		case c >= '1' && c <= '9':
			digits := scan.Digits(grid[at:])
			cells = append(cells, Cell{grid[at : at+digits], offset + at})
			at += digits - 1
		default:
			return cells, offset + at
		}
	}
	return cells, -1
}

// Edges is the number of edges between the cells of a square.
func Edges(size int) int { return 2 * size * (size - 1) }

// Edge gives the cells on either side of an edge. Those within rows come first, row by row, and then those within columns.
func Edge(edge, size int) (a, b int) {
	line, step := edge/(size-1), edge%(size-1)
	if line < size {
		return line*size + step, line*size + step + 1
	}
	column := line - size
	return step*size + column, (step+1)*size + column
}

// Areas decodes the walls of regions or cages, and gives each cell's area, counted from 0.
//
// After the last [Edge] comes one more wall. "_" is a wall, a to y are 1 to 25 open edges and a wall, and z is 25 open edges.
func Areas(walls string, size int) (labels []int, ok bool) {
	forest, edge := areas.New(size*size), 0
	for _, c := range walls {
		run := strings.IndexRune("_abcdefghijklmnopqrstuvwxyz", c)
		end := edge + min(run, 25)
		if run < 0 || end > Edges(size) {
			return nil, false
		}
		for ; edge < end; edge++ {
			forest.Join(Edge(edge, size))
		}
		if c != 'z' {
			edge++
		}
	}
	return forest.Labels(), edge == Edges(size)+1
}
