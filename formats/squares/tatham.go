package squares

import (
	"net/url"
	"strconv"
	"strings"

	"github.com/cpsolve/cpsolve/formats/internal/scan"
	"github.com/cpsolve/cpsolve/formats/internal/solo"
	"github.com/cpsolve/cpsolve/formats/variants"
	"github.com/cpsolve/cpsolve/internal/lazy"
)

// An identifier is a game ID of Simon Tatham's puzzles: the size, letters for options, a colon, and data.
type identifier struct {
	*line
	options, data string
	start         int // of the data, in the line
}

func (p *parser) readID(l *line, read func(*parser, identifier)) {
	m := idPattern().FindStringSubmatch(l.Body)
	size, _ := strconv.Atoi(m[1])
	data, err := url.PathUnescape(m[4])
	switch {
	case m[3] == "#" || m[3] == "%23":
		p.fault(l, l.Indent, "copy the ID from Game > Specific", "this is a random seed, which does not hold the puzzle")
	case err != nil:
		p.fault(l, l.Indent, "", "the ID has a broken %% escape")
	case p.setSize(l, size):
		read(p, identifier{l, m[2], data, strings.LastIndex(l.Text, m[4])})
	}
}

var unequalCell = lazy.Regexp(`^(\d+)([URDL]*)$`)

// unequal reads each cell's number, and the ways in which it is greater than its neighbour or, in Adjacent mode, one away.
func (p *parser) unequal(id identifier) {
	n, adjacent := p.puzzle.Size, strings.HasPrefix(id.options, "a") || strings.HasSuffix(id.options, "a")
	fields := strings.Split(strings.TrimSuffix(id.data, ","), ",")
	if len(fields) != n*n {
		hint := ""
		if strings.Contains(id.data, "/") {
			hint = "an ID of Towers is for the skyscrapers command"
		}
		p.fault(id.line, id.start, hint, "the ID has %s, but one of Unequal of this size has %d", scan.Count(len(fields), "cell"), n*n)
		return
	}
	dots, offset := map[[2]int]bool{}, id.start
	for i, field := range fields {
		m := unequalCell().FindStringSubmatch(field)
		if m == nil {
			p.fault(id.line, offset, "a cell is a number, and any of U, R, D and L", "%s is not a cell of Unequal", scan.Quote(field))
			return
		}
		here := variants.Cell{Row: i / n, Column: i % n}
		p.addGiven(id.line, token{text: m[1], offset: offset}, here.Row, here.Column)
		for k, way := range m[2] {
			step := map[rune]variants.Cell{'U': {Row: -1}, 'D': {Row: 1}, 'L': {Column: -1}, 'R': {Column: 1}}[way]
			next, at := variants.Cell{Row: here.Row + step.Row, Column: here.Column + step.Column}, offset+len(m[1])+k
			j := next.Row*n + next.Column
			switch pair := [2]int{min(i, j), max(i, j)}; {
			case min(next.Row, next.Column) < 0 || max(next.Row, next.Column) >= n:
				p.fault(id.line, at, "", "%c points out of the grid", way)
			case strings.ContainsRune(m[2][:k], way):
			case !adjacent:
				p.addSign(id.line, token{text: ">", offset: at}, here, next)
			case !dots[pair]:
				dots[pair] = true
				p.add(id.line, at, variants.Clue{Rule: "white-dot", Cells: []variants.Cell{here, next}})
			}
		}
		offset += len(field) + 1
	}
	if adjacent {
		p.add(id.line, id.Indent, variants.Clue{Rule: "all-white-dots"})
	}
}

// towers reads the clues of each side, and then the givens, where a letter is a run of blanks.
func (p *parser) towers(id identifier) {
	n := p.puzzle.Size
	margin, grid, hasGrid := strings.Cut(id.data, ",")
	clues := strings.Split(margin, "/")
	if len(clues) != 4*n {
		hint := ""
		if len(clues) == 1 && hasGrid {
			hint = "an ID of Unequal is for the futoshiki command, and one of Keen for kenken"
		}
		p.fault(id.line, id.start, hint, "the ID has %s, but one of Towers of this size has %d", scan.Count(len(clues), "clue"), 4*n)
		return
	}
	offset := id.start
	for i, clue := range clues {
		if clue != "" && !scan.IsNumber(clue) {
			p.fault(id.line, offset, "", "%s is not a clue of Towers", scan.Quote(clue))
		}
		p.addView(id.line, token{text: clue, offset: offset}, side(i/n), i%n)
		offset += len(clue) + 1
	}
	cells, bad := solo.Cells(grid, 0, n*n+1)
	for i, c := range cells {
		p.addGiven(id.line, token{text: c.Digits, offset: offset + c.Offset}, i/n, i%n)
	}
	if bad >= 0 {
		p.fault(id.line, offset+bad, "", "%s is not a grid of Towers", scan.Quote(grid[bad:]))
	} else if hasGrid && len(cells) != n*n {
		p.fault(id.line, offset, "", "the ID's givens do not make %d cells", n*n)
	}
}
