// Package squares reads Futoshiki and Skyscrapers as people type them. Each
// becomes a [variants.Puzzle] with no boxes. docs/variants.md shows the forms.
package squares

import (
	"cmp"
	"fmt"
	"io"
	"iter"
	"strconv"
	"strings"

	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/formats/internal/scan"
	"github.com/cpsolve/cpsolve/formats/variants"
	"github.com/cpsolve/cpsolve/internal/lazy"
)

// ReadFutoshiki yields the puzzles in r, whose clues are of the rules "given" and
// "greater-than", or white dots for Unequal's Adjacent mode. For a bad one it yields
// a puzzle with only its Start and Title, and an error, and goes on.
// It also reads YAML and JSON as [variants.ReadUnboxed] does, with those syntaxes.
func ReadFutoshiki(r io.Reader, name string, syntaxes []variants.Syntax) iter.Seq2[variants.Puzzle, error] {
	return read(r, name, syntaxes, (*parser).futoshiki, (*parser).unequal)
}

// ReadSkyscrapers is like [ReadFutoshiki], with the rules "given" and "skyscraper".
func ReadSkyscrapers(r io.Reader, name string, syntaxes []variants.Syntax) iter.Seq2[variants.Puzzle, error] {
	return read(r, name, syntaxes, (*parser).skyscrapers, (*parser).towers)
}

func read(r io.Reader, name string, syntaxes []variants.Syntax, body func(*parser), id func(*parser, identifier)) iter.Seq2[variants.Puzzle, error] {
	return variants.ReadUnboxed(r, name, syntaxes, func(r io.Reader, name string) iter.Seq2[variants.Puzzle, error] {
		return func(yield func(variants.Puzzle, error) bool) {
			c := &cursor{lines: scan.NewSource(r, name)}
			for {
				p := &parser{cursor: c}
				if p.parse(body, id); p.first == nil || !yield(p.finish(syntaxes)) {
					return
				}
			}
		}
	})
}

// A parser reads one puzzle.
type parser struct {
	*cursor
	puzzle variants.Puzzle
	faults scan.Faults
	unused scan.Unused

	first, sizeLine *line
	stated          int // the size on sizeLine
}

var sizePattern = lazy.Regexp(`^(?i:(?:size|n) *[:=]? *)?([3-9]|1\d)(?: *[x× ] *(\d\d?))?$`)

func (p *parser) parse(body func(*parser), id func(*parser, identifier)) {
	for {
		l := p.peek(0)
		size := sizePattern().FindStringSubmatch(strings.TrimRight(l.Uncommented(), " "))
		switch {
		case l.class == endOfFile, l.class == separator && p.first != nil:
			if p.first != nil {
				p.fault(p.first, p.first.Indent, "", "%s is not a puzzle, and none follows it", scan.Quote(p.first.Body))
			}
			return
		case l.class == separator, l.isEmpty() && !p.startsSheet():
			p.take()
			continue
		}
		p.first = cmp.Or(p.first, l)
		switch {
		case l.class == unreadable:
			p.faults.Add(scan.AsFault(p.take().err))
			return
		case size != nil && l.class != gameID && p.sizeLine == nil && (size[2] == "" || size[2] == size[1]):
			p.sizeLine = p.take()
			p.stated, _ = strconv.Atoi(size[1])
		case l.class == prose && strings.ContainsAny(l.Body, "<>"):
			p.fault(p.take(), l.Indent, listHint, "%s cannot be read", scan.Quote(l.Body))
		case l.class == prose && p.puzzle.Title == "":
			p.puzzle.Title = p.take().Title()
		case l.class == prose:
			p.unused.Add(&p.take().Line, "")
		case l.class == gameID:
			p.readID(p.take(), id)
			return
		default:
			body(p)
			p.readRest(l)
			return
		}
	}
}

// startsSheet reports whether an empty row of a spreadsheet is the first of as many rows as it has fields.
func (p *parser) startsSheet() bool {
	n := len(p.peek(0).tokens)
	return n > 2 && p.sheetHeight() == n
}

func (p *parser) sheetHeight() (n int) {
	for n < mostLines && p.peek(n).isSheetRow() {
		n++
	}
	return n
}

func (l *line) isSheetRow() bool {
	return (l.class == drawn || l.class == blankLine) && len(l.tokens) > 0 && (l.tokens[0].from >= fieldWidth || strings.Contains(l.Source, "\t"))
}

// readRest deals with what follows a puzzle that started at the given line.
func (p *parser) readRest(start *line) {
	if p.peek(0) == start {
		p.take()
	}
	if l := p.peek(0); !p.faults.Any() && !l.isEmpty() && (l.class == drawn || l.class == listed) {
		p.fault(l, l.Indent, "put --- between puzzles", "this line is left over after a grid of %s", scan.Count(p.puzzle.Size, "row"))
	}
	if p.faults.Any() {
		p.skipRest()
		return
	}
	if l := p.peek(0); l.class == prose && p.peek(1).isEmpty() && !strings.ContainsAny(l.Body, "<>") {
		p.unused.Add(&p.take().Line, "")
	}
	end := p.pastGap(0)
	for ; end < mostLines && p.peek(end).class == prose; end = p.pastGap(end + 1) {
		if l := p.peek(end); strings.ContainsAny(l.Body, "<>") {
			p.fault(l, l.Indent, listHint, "%s cannot be read", scan.Quote(l.Body))
			p.drop(end + 1)
			return
		}
	}
	switch l := p.peek(end); l.class {
	case unreadable:
		p.faults.Add(scan.AsFault(l.err))
		p.drop(end + 1)
	case endOfFile, separator:
		for range end {
			if l := p.take(); l.class == prose {
				p.unused.Add(&l.Line, "")
			}
		}
	default:
	}
}

// skipRest drops lines up to where another puzzle surely starts. One empty line may be inside a puzzle.
func (p *parser) skipRest() {
	for {
		gap := p.pastGap(0)
		if next := p.peek(gap).class; gap > 1 || next == endOfFile || next == separator || next == gameID || next == prose && gap > 0 {
			return
		}
		p.drop(gap + 1)
	}
}

func (p *parser) finish(syntaxes []variants.Syntax) (variants.Puzzle, error) {
	if p.sizeLine != nil && !p.faults.Any() && p.stated != p.puzzle.Size {
		p.fault(p.sizeLine, p.sizeLine.Indent, "", "the size is given as %d, but the puzzle has %s", p.stated, scan.Count(p.puzzle.Size, "row"))
	}
	p.puzzle.Start = p.first.At(0)
	p.puzzle.Notes = append(p.puzzle.Notes, p.unused.Take()...)
	err := p.faults.Take()
	if err == nil {
		err = p.puzzle.Validate(syntaxes)
	}
	if err != nil {
		return variants.Puzzle{Start: p.puzzle.Start, Title: p.puzzle.Title}, err
	}
	return p.puzzle, nil
}

func (p *parser) fault(l *line, offset int, hint, format string, args ...any) {
	p.faults.At(&l.Line, min(offset, len(l.Text)), fmt.Sprintf(format, args...), hint)
}

func (p *parser) unsure(l *line, offset int, text string) {
	p.puzzle.Notes = append(p.puzzle.Notes, formats.Note{Position: l.At(offset), Text: text, Unsure: true})
}

// setSize reports whether a puzzle may have n rows.
func (p *parser) setSize(l *line, n int) bool {
	if n < variants.MinSize || n > variants.MaxSize {
		p.fault(l, l.Indent, "write . for each blank", "the puzzle has a size of %d, but sizes are from %d to %d", n, variants.MinSize, variants.MaxSize)
		return false
	}
	p.puzzle.Size = n
	return true
}

// allow reports whether a line has only tokens of the given kinds.
func (p *parser) allow(l *line, hint string, kinds ...kind) bool {
	for _, t := range l.tokens {
		if len(only([]token{t}, kinds...)) == 0 {
			p.fault(l, t.offset, hint, "%s cannot stand here", scan.Quote(t.text))
			return false
		}
	}
	return true
}

func (p *parser) add(l *line, offset int, clue variants.Clue) {
	clue.Position, clue.Source = l.At(min(offset, len(l.Text))), l.Source
	p.puzzle.Clues = append(p.puzzle.Clues, clue)
}

// addNumber adds a clue with the token's number, unless that is a blank.
func (p *parser) addNumber(l *line, t token, clue variants.Clue) {
	switch n := t.value(); {
	case n > p.puzzle.Size:
		p.fault(l, t.offset, "", "%s is more than the size of the puzzle, %d", scan.Quote(t.text), p.puzzle.Size)
	case n > 0:
		clue.Numbers = []int{n}
		p.add(l, t.offset, clue)
	}
}

func (p *parser) addGiven(l *line, t token, row, column int) {
	p.addNumber(l, t, variants.Clue{Rule: "given", Cells: []variants.Cell{{Row: row, Column: column}}})
}
