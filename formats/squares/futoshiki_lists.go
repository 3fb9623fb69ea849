package squares

import (
	"slices"
	"strings"

	"github.com/cpsolve/cpsolve/formats/internal/scan"
	"github.com/cpsolve/cpsolve/formats/variants"
	"github.com/cpsolve/cpsolve/internal/lazy"
	"github.com/cpsolve/cpsolve/internal/square"
)

// readSignTables reads the form in which a table of the signs within rows follows the grid, and then one of those between rows.
func (p *parser) readSignTables() {
	n := p.puzzle.Size
	isTableRow := func(l *line, sign kind, width int) bool {
		return l.class == drawn && len(l.tokens) == width && !slices.ContainsFunc(l.tokens, func(t token) bool { return t.kind != sign && !t.isBlank() })
	}
	start := p.pastGap(0)
	if !isTableRow(p.peek(start), across, n-1) || !isTableRow(p.peek(start+1), across, n-1) {
		return
	}
	for _, table := range []struct {
		sign        kind
		down, right int
	}{{across, 0, 1}, {down, 1, 0}} {
		p.drop(p.pastGap(0))
		for r := range n - table.down {
			l := p.peek(0)
			if !isTableRow(l, table.sign, n-table.right) {
				if l.class == endOfFile {
					l = p.first
				}
				p.fault(l, l.Indent, "write 0 where there is no sign", "the grid needs %d lines of %d for < and >, and then %d lines of %d for ^ and v", n, n-1, n-1, n)
				return
			}
			for c, t := range p.take().tokens {
				if t.kind == table.sign {
					p.addSign(l, t, variants.Cell{Row: r, Column: c}, variants.Cell{Row: r + table.down, Column: c + table.right})
				}
			}
		}
	}
}

// mostClues is more than the largest grid has cells and sides between them.
const mostClues = 1000

var (
	chainPattern = lazy.Regexp(`(?i)^r\d+c\d+(?: *[<>] *r\d+c\d+)+`)
	linkPattern  = lazy.Regexp(`(?i)([<>]?) *(r\d+c\d+)`)
	listLabel    = lazy.Regexp(`^[\pL ]+:`)
)

// readList reads lines such as "r1c1 < r1c2 < r1c3, r2c1 > r3c1", perhaps under a heading.
func (p *parser) readList() {
	for !p.faults.Any() {
		at := p.pastGap(0)
		if l := p.peek(at); l.class == prose && !strings.ContainsAny(l.Body, "<>") {
			at = p.pastGap(at + 1)
		}
		if p.peek(at).class != listed {
			return
		}
		for range at {
			if l := p.take(); l.class == prose && listLabel().FindString(l.Body) != l.Body {
				p.unused.Add(&l.Line, "")
			}
		}
		p.readChains(p.take())
	}
}

func (p *parser) readChains(l *line) {
	text := l.Uncommented()
	for rest := text[len(listLabel().FindString(text)):]; ; {
		if rest = strings.TrimLeft(rest, ` ,;"-*`); rest == "" {
			return
		}
		start, chain := len(text)-len(rest), chainPattern().FindString(rest)
		if chain == "" {
			p.fault(l, start, listHint, "%s is not a sign between two cells", scan.Quote(rest))
			return
		}
		var last variants.Cell
		for i, m := range linkPattern().FindAllStringSubmatchIndex(chain, -1) {
			name := chain[m[4]:m[5]]
			r, c, _, _ := square.CutCell(name)
			if min(r, c) < 0 || max(r, c) >= p.puzzle.Size {
				p.fault(l, start+m[4], "rows and columns count from 1", "%s is outside the grid", scan.Quote(name))
				return
			}
			if len(p.puzzle.Clues) > mostClues {
				p.fault(l, start+m[0], "", "there are more than %d clues", mostClues)
				return
			}
			next := variants.Cell{Row: r, Column: c}
			if i > 0 {
				p.addSign(l, token{text: chain[m[2]:m[3]], offset: start + m[2]}, last, next)
			}
			last = next
		}
		rest = rest[len(chain):]
	}
}
