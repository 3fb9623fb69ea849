package boards

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cpsolve/cpsolve/formats/internal/scan"
	"github.com/cpsolve/cpsolve/internal/lazy"
)

const sizeHint = `to be sure, start with the lines "height ROWS" and "width COLUMNS"`

var crossed = lazy.Regexp(`^(\d+) ?[xX×] ?(\d+)[,; ]*$`)

// sizeWords gives the numbers of a line that has the form of a size, or else nil.
func (p *parser) sizeWords(l *line) []word {
	if l.class != textLine {
		return nil
	}
	if at := crossed().FindStringSubmatchIndex(l.Body); at != nil {
		return []word{{l.Body[:at[3]], l.Indent}, {l.Body[at[4]:at[5]], l.Indent + at[4]}}
	}
	words := l.words
	for len(words) > 0 && words[len(words)-1].text == "" {
		words = words[:len(words)-1]
	}
	if len(words) == 1 { // "5 5" in one cell of a spreadsheet
		words = fields(l.Text, 0, ` ,;"`)
	}
	if len(words) < 2 || len(words) > 2+len(p.Settings) || slices.ContainsFunc(words, func(w word) bool { return !scan.IsNumber(normal(w.text)) }) {
		return nil
	}
	return words
}

// isSize reports whether the line at an index is a size. One that could be the first row is a size only if it fits the rows.
func (p *parser) isSize(at int) bool {
	l := p.peek(at)
	if p.sizeWords(l) == nil {
		return false
	}
	rows, _ := p.rowsAt(at + 1)
	if !p.couldLead(l, rows) {
		return true
	}
	height, width := p.fits(l, rows)
	return height && width
}

// fits reports which of the numbers on a line of a size's form agree with rows.
func (p *parser) fits(l *line, rows []*line) (height, width bool) {
	words := p.sizeWords(l)
	n := number(normal(words[0].text))
	return n == len(rows) || n*p.gridsWanted() == len(rows), number(normal(words[1].text)) == len(rows[0].cells())
}

// couldLead reports whether l would be a sound first row above rows.
func (p *parser) couldLead(l *line, rows []*line) bool {
	if !p.hasGrid() || len(rows) == 0 || l.spacing != rows[0].spacing || len(l.cells()) != len(rows[0].cells()) {
		return false
	}
	return !slices.ContainsFunc(l.cells(), func(w word) bool {
		if w.text == "" && (p.cell == nil || slices.ContainsFunc(rows, (*line).marksBlanks)) {
			return true
		}
		_, ok := p.cellText(w.text)
		return p.cell != nil && !ok
	})
}

func (p *parser) readSize(l *line) {
	if rows, _ := p.rowsAt(0); p.couldLead(l, rows) {
		p.unsure(l, l.Indent, "%s was read as the size, but could be the first row; %s", scan.Quote(l.Body), sizeHint)
	}
	words := p.sizeWords(l)
	p.setSize(l, words[0], &p.layout.Rows, "row")
	p.setSize(l, words[1], &p.layout.Columns, "column")
	for i, w := range words[2:] {
		p.set(p.Settings[i], normal(w.text), l, w.offset)
	}
}

func (p *parser) setSize(l *line, w word, size *int, noun string) {
	p.sizeLine = l
	text := normal(w.text)
	switch n := number(text); {
	case !scan.IsNumber(text) || n < 1 || n > MaxSize:
		p.abandon(l.Fault(w.offset, fmt.Sprintf("a board has 1 to %d %ss, not %s", MaxSize, noun, scan.Quote(w.text)), ""))
	case *size != 0 && *size != n:
		p.faults.At(&l.Line, w.offset, fmt.Sprintf("this says %s, but the puzzle has %d", scan.Count(n, noun), *size), "")
	default:
		*size = n
	}
}

func (p *parser) set(s Setting, text string, l *line, offset int) {
	n := number(text)
	flag, flagged := p.flags[s.Name]
	before, repeated := p.layout.Settings[s.Name]
	switch {
	case !scan.IsNumber(strings.TrimPrefix(text, "-")) || n < s.Min || n > s.Max:
		p.faults.At(&l.Line, offset, fmt.Sprintf("%s must be from %d to %d, not %s", s.Name, s.Min, s.Max, scan.Quote(text)), "")
	case flagged && flag != n:
		p.faults.At(&l.Line, offset, fmt.Sprintf("the puzzle gives %d for %s, but --%s gives %d", n, s.Name, s.Name, flag), "leave out the flag")
	case repeated && before != n:
		p.faults.At(&l.Line, offset, fmt.Sprintf("the puzzle gives both %d and %d for %s", before, n, s.Name), "")
	default:
		p.layout.Settings[s.Name] = n
	}
}

// fillSettings gives a value to each setting that the text left out.
func (p *parser) fillSettings() {
	for _, s := range p.Settings {
		if flag, flagged := p.flags[s.Name]; flagged {
			p.set(s, fmt.Sprint(flag), p.first, 0)
		} else if _, given := p.layout.Settings[s.Name]; !given {
			p.layout.Settings[s.Name] = s.Min
		}
	}
}

func (p *parser) readKeyword(l *line) {
	s, isSide := p.side(l.keyword)
	switch {
	case isSide:
		p.readSide(l, s)
	case l.keyword == "regions":
	case l.keyword == "title":
		p.readTitle(l)
	case l.keyword == "color" || l.keyword == "colour":
		p.abandon(l.Fault(l.Indent, noColours, ""))
	case len(l.words) != 1:
		p.abandon(l.Fault(l.Indent, scan.Quote(l.keyword)+" takes one number", ""))
	case l.keyword == "height":
		p.setSize(l, l.words[0], &p.layout.Rows, "row")
	case l.keyword == "width":
		p.setSize(l, l.words[0], &p.layout.Columns, "column")
	default:
		p.set(p.Settings[p.setting(l.keyword)], normal(l.words[0].text), l, l.words[0].offset)
	}
}
