package squares

import (
	"slices"

	"github.com/cpsolve/cpsolve/formats/internal/scan"
	"github.com/cpsolve/cpsolve/formats/variants"
)

const (
	marginHint = "write the clues around the grid, with . for each blank and each missing clue"
	labelHint  = `write four lines, such as "top: 2 . 1 3", with bottom, left and right; they run left to right, and top to bottom`
)

type side int

// The sides, in the order of a Towers ID.
const (
	top side = iota
	bottom
	left
	right
)

var sideNames = map[string]side{
	"top": top, "up": top, "north": top, "bottom": bottom, "down": bottom, "south": bottom,
	"left": left, "west": left, "right": right, "east": right,
}

// addView adds the clue, if any, of row or column i on one side.
func (p *parser) addView(l *line, t token, s side, i int) {
	n := p.puzzle.Size
	at := func(depth int) variants.Cell {
		if s == bottom || s == right {
			depth = n - 1 - depth
		}
		if s == top || s == bottom {
			return variants.Cell{Row: depth, Column: i}
		}
		return variants.Cell{Row: i, Column: depth}
	}
	clue := variants.Clue{Rule: "skyscraper", Head: []variants.Cell{at(-1)}}
	for depth := range n {
		clue.Cells = append(clue.Cells, at(depth))
	}
	p.addNumber(l, t, clue)
}

func (p *parser) skyscrapers() {
	start := p.peek(0)
	block := p.takeBlock()
	switch {
	case p.faults.Any():
	case p.peek(p.pastGap(0)).class == labelled && (len(block) == 0 || isGivens(block)):
		p.readLabelled(block)
	case len(block) == 0:
		p.fault(start, start.Indent, marginHint, "there is no grid here")
	case len(block) == 1, len(block) == 4 && isGivens(block) && len(block[0].cells()) >= 4, len(block) == 4 && len(block[0].cells()) > 4:
		p.fault(block[0], block[0].Indent, labelHint, "these clues do not say which side each is on")
	default:
		p.readDrawn(block)
	}
}

// cells gives a line's numbers and blanks, among which are a spreadsheet's empty fields.
func (l *line) cells() []token { return only(l.withCompartments(), cell, emptyField) }

// isGivens reports whether lines are a square with nothing outside its frame.
func isGivens(block []*line) bool {
	return !slices.ContainsFunc(block, func(l *line) bool { return len(l.cells()) != len(block) })
}

// takeBlock takes the lines of a drawing, but for its rules. The clues above or below may be set off by a gap.
func (p *parser) takeBlock() (block []*line) {
	inBlock := func(l *line) bool { return l.class == drawn || l.isSheetRow() }
	for len(block) < mostLines {
		if next := p.pastGap(0); !inBlock(p.peek(0)) {
			isLone := inBlock(p.peek(next)) && !inBlock(p.peek(next+1)) && !sizePattern().MatchString(p.peek(next).Text)
			if len(block) == 0 || !inBlock(p.peek(next)) || (len(block) == 1) == isLone {
				break
			}
			p.drop(next)
		}
		if l := p.take(); p.allow(l, marginHint, cell, emptyField, bar) && !l.ruled {
			block = append(block, l)
		}
	}
	for len(block) > 0 && block[len(block)-1].isEmpty() && len(block) > len(block[0].cells()) {
		block = block[:len(block)-1]
	}
	if !slices.ContainsFunc(block, (*line).isWide) {
		for _, l := range block {
			l.splitDigits()
		}
	}
	return block
}

// readLabelled reads a line for each side. The givens, if any, come before or after them.
func (p *parser) readLabelled(givens []*line) {
	var sides [4]*line
	first := p.peek(p.pastGap(0))
	for at := p.pastGap(0); p.peek(at).class == labelled && !p.faults.Any(); at = p.pastGap(0) {
		l := p.peek(at)
		s, isSide := sideNames[l.label]
		if at > 0 && (isSide && sides[s] != nil || !isSide && givens != nil) {
			break
		}
		p.drop(at + 1)
		switch {
		case !isSide && givens == nil:
			givens = p.takeBlock()
		case !isSide || sides[s] != nil:
			p.fault(l, l.Indent, "put --- between puzzles", "the puzzle has had this line already")
		default:
			sides[s] = l
			p.readSide(l, s)
		}
	}
	if at := p.pastGap(0); givens == nil && p.peek(at).class == drawn {
		p.drop(at)
		givens = p.takeBlock()
	}
	if p.faults.Any() {
		return
	}
	if p.puzzle.Size == 0 {
		p.fault(first, first.Indent, labelHint, "there are no clues")
		return
	}
	if at := slices.Index(sides[:], nil); at >= 0 {
		p.unsure(first, first.Indent, "there is no line for the "+[...]string{"top", "bottom", "left", "right"}[at]+", which was taken to have no clues")
	}
	if givens != nil && (len(givens) != p.puzzle.Size || !isGivens(givens)) {
		p.fault(givens[0], givens[0].Indent, "write . for each blank; put --- between puzzles", "the givens are not %d rows of %[1]d", p.puzzle.Size)
		return
	}
	for r, l := range givens {
		for c, t := range l.cells() {
			p.addGiven(l, t, r, c)
		}
	}
}

func (p *parser) readSide(l *line, s side) {
	if !l.isWide() {
		l.splitDigits()
	}
	clues := l.cells()
	switch {
	case !p.allow(l, labelHint, cell, emptyField, bar):
	case p.puzzle.Size == 0 && !p.setSize(l, len(clues)):
	case len(clues) != p.puzzle.Size:
		p.fault(l, l.Indent, "write . for a missing clue", "this side has %s, but the first has %d", scan.Count(len(clues), "clue"), p.puzzle.Size)
	default:
		for i, t := range clues {
			p.addView(l, t, s, i)
		}
	}
}
