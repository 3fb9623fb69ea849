package variants

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/formats/internal/scan"
	"github.com/cpsolve/cpsolve/internal/lazy"
)

// A phrase is one line of a value in a document, with its place.
type phrase struct {
	text   string
	line   *scan.Line
	offset int
}

func (p phrase) fault(offset int, cause, hint string) *formats.Fault {
	return p.line.Fault(p.offset+offset, cause, hint)
}

var clueToken = lazy.Regexp(`(?i)r\d+c\d+|->|\d+|[a-z]+(-[a-z]+)*|[^\s,]`)

// A heading is the word for a step.
type heading struct {
	word string
	step Cell
}

var (
	sides     = []heading{{"left", Cell{0, 1}}, {"right", Cell{0, -1}}, {"top", Cell{1, 0}}, {"bottom", Cell{-1, 0}}}
	diagonals = []heading{{"down-right", Cell{1, 1}}, {"down-left", Cell{1, -1}}, {"up-right", Cell{-1, 1}}, {"up-left", Cell{-1, -1}}}
)

// example shows how a clue is written.
func (s Syntax) example() string {
	cells := map[Shape]string{
		Whole: s.Name, Single: "r1c1", Pair: "r1c1 r1c2", Corner: "r1c1:r2c2", Group: "r1c1 r1c2 r2c1", Line: "r1c1 r1c2 r2c3",
		Arrow: "r1c1 -> r1c2 r1c3", Copy: "r1c1 r1c2 -> r4c3 r4c4", Outside: "left 3", Diagonal: "r1c2 down-right",
	}[s.Shape]
	if s.Most > 0 {
		cells += " =" + strings.Repeat(" 4", max(1, s.Fewest))
	}
	return `write a clue such as "` + cells + `"`
}

// A clueParser reads one clue. After its first fault it sees no more tokens.
type clueParser struct {
	phrase
	syntax Syntax
	size   int
	rest   int // where the text after the token starts
	start  int
	token  string // in lower case, and empty at the end
	failed *formats.Fault
}

// parseClue reads a line. It gives several clues for several cells of a rule that takes one.
func parseClue(text phrase, s Syntax, size int) ([]Clue, *formats.Fault) {
	p := &clueParser{phrase: text, syntax: s, size: size}
	p.advance()
	c := Clue{Rule: s.Name, Position: p.line.At(p.offset + p.start), Source: p.line.Source}
	switch s.Shape {
	case Whole:
	case Outside:
		c.Head, c.Cells = p.outside()
	case Diagonal:
		c.Head, c.Cells = p.diagonal()
	case Arrow, Copy:
		if c.Head = p.cells(false, nil); !p.take("->") {
			p.expect(`"->"`)
		}
		c.Cells = p.cells(s.Shape == Arrow, c.Head)
	default:
		c.Cells = p.cells(s.Shape == Line, nil)
	}
	if p.take("=") || s.Shape == Whole && p.token != "" {
		for c.Numbers = []int{p.number()}; p.token != ""; {
			c.Numbers = append(c.Numbers, p.number())
		}
	}
	if p.token != "" {
		p.fail(p.start, "cannot read "+scan.Quote(p.text[p.start:])+" here", s.example())
	}
	if p.failed != nil {
		return nil, p.failed
	}
	if s.Shape == Corner {
		slices.SortFunc(c.Cells, Cell.compare)
	}
	clues := []Clue{c}
	if s.Shape == Single {
		clues = nil
		for cell := range slices.Chunk(c.Cells, 1) {
			c.Cells = cell
			clues = append(clues, c)
		}
	}
	if cause := s.check(c, size); cause != "" {
		return nil, &formats.Fault{Position: c.Position, Source: c.Source, Cause: cause, Hint: s.example()}
	}
	return clues, nil
}

func (p *clueParser) advance() {
	p.start, p.token = len(p.text), ""
	if at := clueToken().FindStringIndex(p.text[p.rest:]); at != nil && p.failed == nil {
		p.start, p.rest = p.rest+at[0], p.rest+at[1]
		p.token = strings.ToLower(p.text[p.start:p.rest])
	}
}

func (p *clueParser) take(token string) bool {
	if p.token != token {
		return false
	}
	p.advance()
	return true
}

func (p *clueParser) fail(offset int, cause, hint string) {
	if p.failed == nil {
		p.failed, p.token = p.fault(offset, p.syntax.Name+": "+cause, hint), ""
	}
}

func (p *clueParser) expect(what string) {
	p.fail(p.start, "expected "+what+" here", p.syntax.example())
}

func (p *clueParser) number() int {
	n, err := strconv.Atoi(p.token)
	if err != nil {
		p.expect(fmt.Sprintf("a number from 0 to %d", maxNumber))
	}
	p.advance()
	return n
}

func (p *clueParser) cell() Cell {
	c, ok := cellNamed(p.token)
	if !ok {
		p.expect("a cell")
		return Cell{}
	}
	if !c.within(p.size) {
		p.fail(p.start, c.offGrid(p.size), "r1c1 is the top left cell")
		return Cell{}
	}
	p.advance()
	return c
}

// cells reads a list. In a path, each cell touches the last, and the first touches one of from, if there are any.
func (p *clueParser) cells(path bool, from []Cell) (cells []Cell) {
	for cells == nil || p.token == "~" && path || isCellName(p.token) {
		jumps, at := !path || p.take("~"), p.start
		piece := p.piece(!path)
		if !jumps && !piece[0].follows(from) {
			p.fail(at, piece[0].name()+" does not touch "+from[len(from)-1].name(), `if the line is meant to jump, put "~" between them`)
		}
		if cells, from = append(cells, piece...), piece[len(piece)-1:]; len(cells) > maxClueCells {
			p.fail(at, fmt.Sprintf("the clue has more than the limit of %d cells", maxClueCells), "")
		}
	}
	return cells
}

// piece reads a cell, a rectangle, or a run with any number of turns.
func (p *clueParser) piece(mayBeRectangle bool) []Cell {
	cells := []Cell{p.cell()}
	if mayBeRectangle && p.take(":") {
		return cellsBetween(cells[0], p.cell())
	}
	// A dash after a space is more likely the next item of a list, indented too far.
	for len(cells) <= maxClueCells && p.token == "-" && p.text[p.start-1] != ' ' {
		p.advance()
		at, from := p.start, cells[len(cells)-1]
		to := p.cell()
		ray := from.ray(from.towards(to), p.size)
		end := slices.Index(ray, to)
		if end < 0 && from != to {
			p.fail(at, from.name()+" and "+to.name()+" are not in one row, column or diagonal", `a rectangle is written with a colon, as in "r1c1:r2c3"`)
		}
		cells = append(cells, ray[:end+1]...)
	}
	return cells
}

func (p *clueParser) heading(headings []heading, wanted string) Cell {
	for _, h := range headings {
		if p.take(h.word) {
			return h.step
		}
	}
	p.expect(wanted)
	return Cell{}
}

func (p *clueParser) outside() (head, cells []Cell) {
	step := p.heading(sides, "left, right, top or bottom")
	at, n := p.start, p.number()
	if n < 1 || n > p.size {
		p.fail(at, fmt.Sprintf("the rows and columns are 1 to %d", p.size), "")
	}
	place := map[int]int{-1: p.size, 0: n - 1, 1: -1}
	margin := Cell{place[step.Row], place[step.Column]}
	return []Cell{margin}, margin.ray(step, p.size)
}

func (p *clueParser) diagonal() (head, cells []Cell) {
	first := p.cell()
	step := p.heading(diagonals, "down-right, down-left, up-right or up-left")
	margin := first.less(step)
	return []Cell{margin}, margin.ray(step, p.size)
}
