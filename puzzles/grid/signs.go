package grid

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/cpsolve/cpsolve/formats"
)

// A sign is the caption of a [Between], on the right or the lower side of a cell.
type sign struct {
	cell  int
	below bool
	// caption reads from that cell to its neighbour.
	caption string
}

var mirrored = map[string]string{"<": ">", ">": "<"}

// signs returns at most one sign for each side.
func (g *Grid) signs() (signs []sign) {
	for _, r := range g.Regions() {
		if r.Kind != Between || r.Caption == "" {
			continue
		}
		first, second := slices.Min(r.Cells), slices.Max(r.Cells)
		s := sign{cell: first, below: second-first == g.Size, caption: r.Caption}
		if other := mirrored[s.caption]; other != "" && first != r.Cells[0] {
			s.caption = other
		}
		signs = slices.DeleteFunc(signs, func(old sign) bool { return old.cell == s.cell && old.below == s.below })
		signs = append(signs, s)
	}
	return signs
}

func (s sign) text() string {
	switch {
	case s.below && s.caption == "<":
		return "^"
	case s.below && s.caption == ">":
		return "v"
	}
	return formats.Safe(s.caption)
}

// withSigns draws as for cages, which leaves an edge between any two cells, and writes the signs over the edges.
func (d *drawing) withSigns() string {
	signs, margin := d.grid.signs(), 0
	for _, s := range signs {
		margin = max(margin, utf8.RuneCountInString(s.text())/2)
	}
	drawn, cellWidth := d.withCages(margin)
	var lines [][]rune
	for line := range strings.SplitSeq(drawn, "\n") {
		lines = append(lines, []rune(line))
	}
	size := d.grid.Size
	height, width := len(lines)/size, cellWidth+1 // of a cell and one edge
	for _, s := range signs {
		// The cell's lower right corner.
		y, x := (s.cell/size+1)*height, (s.cell%size+1)*width
		text := []rune(s.text())
		if s.below {
			x -= (cellWidth + len(text)) / 2
		} else {
			y, x = y-1, x-(len(text)-1)/2
		}
		copy(lines[y][x:], text)
	}
	text := make([]string, len(lines))
	for i, line := range lines {
		text[i] = string(line)
	}
	return strings.Join(text, "\n")
}
