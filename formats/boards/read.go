package boards

import (
	"cmp"
	"fmt"
	"io"
	"iter"
	"slices"

	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/formats/internal/scan"
)

// Read yields the layouts in r. For a bad one it yields a layout with only its
// Start and Title, and an error, and goes on. A syntax that is not valid gives one error.
// Settings has those that the user gave apart from the file, and may be nil.
func (s Syntax) Read(r io.Reader, name string, settings map[string]int) iter.Seq2[*Layout, error] {
	return func(yield func(*Layout, error) bool) {
		g, err := s.compile()
		if err != nil {
			yield(&Layout{Start: formats.Position{File: name}}, err)
			return
		}
		c := &cursor{grammar: g, lines: formats.NewLineReader(r, name), last: &line{}}
		for {
			p := parser{cursor: c, layout: &Layout{Settings: map[string]int{}}, flags: settings}
			if p.parse(); p.first == nil || !yield(p.finish()) {
				return
			}
			if p.abandoned {
				p.skipRest()
			}
		}
	}
}

// A parser reads one puzzle.
type parser struct {
	*cursor
	layout *Layout
	flags  map[string]int
	faults scan.Faults
	unused scan.Unused

	first     *line // where the puzzle starts
	sizeLine  *line // the last line that stated a size
	grids     int   // how many have been read
	linked    bool
	abandoned bool // the rest of the puzzle is still to be skipped
}

// parse takes lines up to the end of a puzzle.
func (p *parser) parse() {
	for !p.abandoned && !p.linked {
		l := p.peek(0)
		switch {
		case l.class == unreadable && p.hasBegun() && p.last.class != blankLine:
			p.abandon(p.take().fault)
		case l.class == endOfFile, p.isComplete() && !p.continues():
			return
		case l.class == separator && !p.isDashRow(l, nil):
			if p.hasBegun() {
				return
			}
			p.take()
		case l.class == blankLine, p.isFiller():
			p.take()
		case l.class == linkLine && p.hasBegun(), l.class == keywordLine && p.startsAnother(l):
			return
		default:
			p.first = cmp.Or(p.first, l)
			p.parsePart(l)
		}
	}
}

func (p *parser) parsePart(l *line) {
	switch {
	case l.class == unreadable:
		p.abandon(p.take().fault)
	case l.class == linkLine:
		p.readLink(p.take())
	case l.class == keywordLine:
		p.readKeyword(p.take())
	case p.grids == 0 && p.isTitle(0):
		p.readTitle(p.take())
	case !p.hasBegun() && p.isSize(0):
		p.readSize(p.take())
	case p.grids < p.gridsWanted():
		p.readGrid()
	default:
		p.abandon(l.Fault(l.Indent, scan.Quote(l.Body)+" belongs to no list of clues", marginHint))
	}
}

func (p *parser) gridsWanted() (n int) {
	if p.cell != nil {
		n++
	}
	if p.Regions {
		n++
	}
	return n
}

func (p *parser) hasClues() bool {
	return slices.ContainsFunc(p.layout.sides(), func(s side) bool { return *s.clues != nil })
}

// hasBegun reports whether more than a title has been read.
func (p *parser) hasBegun() bool { return p.sizeLine != nil || p.grids > 0 || p.hasClues() }

func (p *parser) isComplete() bool { return p.linked || p.lacks() == "" }

// lacks names what the puzzle still needs.
func (p *parser) lacks() string {
	switch {
	case p.grids == 0 && p.hasGrid():
		return "rows"
	case p.grids < p.gridsWanted():
		return "grid of regions"
	case p.margin == nil, p.AllSides && p.hasClues():
		return ""
	case p.layout.Left == nil:
		return `clues for its rows, under "rows" or "left"`
	case p.layout.Top == nil:
		return `clues for its columns, under "columns" or "top"`
	}
	return ""
}

// continues reports whether what comes next adds to a puzzle that could end here.
func (p *parser) continues() bool {
	if p.margin == nil && p.peek(0).class == blankLine {
		return false
	}
	at := p.skip(0, blankLine, emptyRow)
	l := p.peek(at)
	if l.class != keywordLine || p.startsAnother(l) {
		return false
	}
	s, isSide := p.side(l.keyword)
	return isSide && *s.clues == nil || at == 0 && p.setting(l.keyword) >= 0
}

// startsAnother reports whether a keyword gives again what the puzzle has had, after its rows or clues.
func (p *parser) startsAnother(l *line) bool {
	if s, isSide := p.side(l.keyword); isSide {
		return *s.clues != nil
	}
	return (p.grids > 0 || p.hasClues()) && p.sizeLine != nil &&
		(l.keyword == "title" || l.keyword == "width" && p.layout.Columns > 0 || l.keyword == "height" && p.layout.Rows > 0)
}

// isFiller reports whether the next line, which could be a row, is a comment or a gap.
func (p *parser) isFiller() bool {
	l := p.peek(0)
	if l.class != emptyRow && l.class != hashRow {
		return false
	}
	if p.grids == p.gridsWanted() {
		return true
	}
	if at := p.skip(0, emptyRow, hashRow); p.grids == 0 && !p.hasBegun() && (p.isTitle(at) || p.isSize(at)) {
		return true
	}
	rows, _ := p.rowsAt(0)
	return len(rows) == 0 || rows[0] != l
}

// abandon records a fault after which the puzzle's lines cannot be followed.
func (p *parser) abandon(fault *formats.Fault) {
	p.faults.Add(fault)
	p.abandoned = true
}

// skipRest drops lines up to where another puzzle surely starts. A blank line does not end a puzzle of several parts.
func (p *parser) skipRest() {
	for {
		switch l := p.peek(0); {
		case l.class == endOfFile, l.class == separator, l.class == linkLine:
			return
		case l.class == blankLine && p.margin == nil && p.gridsWanted() == 1:
			return
		}
		p.take()
	}
}

func (p *parser) unsure(l *line, offset int, format string, args ...any) {
	p.layout.Notes = append(p.layout.Notes, formats.Note{Position: l.At(offset), Text: fmt.Sprintf(format, args...), Unsure: true})
}

func (p *parser) finish() (*Layout, error) {
	l := p.layout
	l.Start = p.first.At(0)
	switch {
	case p.faults.Any():
	case !p.hasBegun() && !p.linked:
		p.faults.At(&p.first.Line, p.first.Indent, scan.Quote(p.first.Body)+" is not a puzzle, and none follows it", p.cellHint())
	case !p.isComplete():
		p.faults.At(&p.first.Line, p.first.Indent, "the puzzle has no "+p.lacks(), "")
	default:
		p.fillSettings()
	}
	if err := p.faults.Take(); err != nil {
		return &Layout{Start: l.Start, Title: l.Title}, err
	}
	if l.Tokens == nil {
		l.Tokens = make([]Token, l.Rows*l.Columns)
	}
	l.Notes = append(l.Notes, p.unused.Take()...)
	return l, nil
}

func (g *grammar) cellHint() string {
	switch {
	case g.cell == nil || g.Expected == "":
		return ""
	case g.Full:
		return "a cell is " + g.Expected
	}
	return "a cell is " + g.Expected + "; a blank is . or -"
}
