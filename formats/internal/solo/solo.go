// Package solo decodes the parts of a game ID of Simon Tatham's Solo.
package solo

import (
	"strconv"
	"strings"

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

// Areas decodes the walls of regions or cages, and gives each cell's area, counted from 0.
//
// The edges within rows come first, row by row, then those within columns, then one more wall.
// "_" is a wall, a to y are 1 to 25 open edges and a wall, and z is 25 open edges.
func Areas(walls string, size int) (areas []int, ok bool) {
	across := size * (size - 1)
	joined := make([][]int, size*size)
	edge := 0
	for _, c := range walls {
		run := strings.IndexRune("_abcdefghijklmnopqrstuvwxyz", c)
		end := edge + min(run, 25)
		if run < 0 || end > 2*across {
			return nil, false
		}
		for ; edge < end; edge++ {
			line, place := edge%across/(size-1), edge%(size-1)
			a, step := line*size+place, 1
			if edge >= across {
				a, step = place*size+line, size
			}
			joined[a], joined[a+step] = append(joined[a], a+step), append(joined[a+step], a)
		}
		if c != 'z' {
			edge++
		}
	}
	return components(joined), edge == 2*across+1
}

func components(joined [][]int) []int {
	areas, seen := make([]int, len(joined)), make([]bool, len(joined))
	count := 0
	var flood func(cell int)
	flood = func(cell int) {
		areas[cell], seen[cell] = count, true
		for _, next := range joined[cell] {
			if !seen[next] {
				flood(next)
			}
		}
	}
	for cell := range joined {
		if !seen[cell] {
			flood(cell)
			count++
		}
	}
	return areas
}
