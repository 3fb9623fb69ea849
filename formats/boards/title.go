package boards

import (
	"slices"
	"strings"

	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/formats/internal/scan"
	"github.com/cpsolve/cpsolve/internal/lazy"
)

var titled = lazy.Regexp(`^\s*(?i:title)[\s:=]+(?:"(.*)"|(.*?))\s*$`)

func (p *parser) readTitle(l *line) {
	if p.layout.Title != "" {
		p.unused.Add(&l.Line, "the puzzle has a title")
		return
	}
	if match := titled().FindStringSubmatch(l.Source); match != nil {
		p.layout.Title = formats.Safe(match[1] + strings.TrimRight(match[2], ",;"))
		return
	}
	p.layout.Title = l.Title()
	if next := p.peek(0); p.hasGrid() && p.sizeLine == nil && next.isRow() && l.spacing == next.spacing && len(next.cells()) == len(l.cells()) && !p.isSize(0) {
		p.unsure(l, l.Indent, `%s was read as a title, but is as wide as a row; to be sure, write "title:" before it`, scan.Quote(l.Body))
	}
}

var capitalised = lazy.Regexp(`^\p{Lu}\p{Ll}{2,}`)

// isTitle reports whether the line at an index is text about the puzzle.
func (p *parser) isTitle(at int) bool {
	l := p.peek(at)
	if l.class != textLine {
		return false
	}
	if !p.hasProse(l.Body) {
		return scan.IsCaption(strings.TrimRight(l.Body, ",;")) && slices.ContainsFunc(l.cells(), func(w word) bool { return !p.isCellLike(w.text) })
	}
	if !p.hasGrid() {
		return true
	}
	if p.wantsLabels() {
		return p.isTitleAmongLabels(l, p.peek(at+1))
	}
	return p.isTitleAmongCells(l, p.peek(at+1))
}

// isTitleAmongCells tells prose from a row with a mistake in it.
func (p *parser) isTitleAmongCells(l, next *line) bool {
	words := fields(l.Text, 0, ` ,;"`)
	named := len(words) > 0 && capitalised().MatchString(words[0].text) && !scan.IsMissing(words[0].text)
	switch {
	case l.spacing == delimited && l.words[0].text == "":
		return false
	case !named && next.isRow() && l.spacing == next.spacing && len(l.cells()) == len(next.cells()):
		return l.spacing != unspaced && !scan.IsMissing(l.words[0].text) && !slices.ContainsFunc(words, func(w word) bool { return p.isCellLike(w.text) })
	case l.spacing == unspaced:
		return strings.Count(l.Body, ".")+strings.Count(l.Body, "-") <= 1 || named
	}
	others := slices.DeleteFunc(slices.Clone(words), func(w word) bool { return p.isCellLike(w.text) })
	return 2*len(others) >= len(words) || named && len(words) <= 5
}

// isTitleAmongLabels is for where any word could be a label. A title is unlike the line below it.
func (p *parser) isTitleAmongLabels(l, next *line) bool {
	filled := slices.DeleteFunc(slices.Clone(l.words), func(w word) bool { return w.text == "" })
	switch {
	case l.spacing == unspaced:
		word := filled[0].text
		return capitalised().MatchString(word) && (next.spacing != unspaced || !strings.ContainsAny(next.Body, word) || len(next.Body) != len(word))
	case p.layout.Columns == len(filled):
		return false
	case !next.isRow() || next.class == emptyRow:
		return p.sizeLine == nil
	}
	shared := 0
	for _, w := range filled {
		if p.hasProse(w.text) && slices.ContainsFunc(next.words, func(below word) bool { return below.text == w.text }) {
			shared++
		}
	}
	return shared == 0 && (len(filled) != len(next.cells()) || l.spacing != next.spacing)
}
