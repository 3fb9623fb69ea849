package boards

import (
	"fmt"
	"slices"

	"github.com/cpsolve/cpsolve/formats/internal/scan"
	"github.com/cpsolve/cpsolve/internal/lazy"
)

const (
	marginHint = `clues follow a line "rows" or "columns", one line for each; write 0 for a line with none`
	noColours  = "colour nonograms are not supported"
)

var coloured = lazy.Regexp(`^\d+[a-z]$`)

func (p *parser) side(keyword string) (side, bool) {
	for _, s := range p.layout.sides() {
		if keyword == s.name || keyword == s.alias {
			return s, true
		}
	}
	return side{}, false
}

// readSide reads the clues of one side: one for each line after the keyword, or else a list on each line below it.
func (p *parser) readSide(head *line, s side) {
	clues := [][]Token{}
	switch {
	case !p.AllSides && s.name == s.alias:
		p.abandon(head.Fault(head.Indent, "this puzzle has clues only at the top and on the left", ""))
		return
	case len(head.words) > 0 && head.keyword != s.name:
		p.abandon(head.Fault(head.words[0].offset, "the clues start on the line below "+scan.Quote(head.keyword), ""))
		return
	case len(head.words) > 0:
		for _, w := range head.words[:min(len(head.words), MaxSize+1)] {
			clues = append(clues, p.readClues(head, []word{w}))
		}
	default:
		clues = p.readClueLines(s)
	}
	switch n := len(clues); {
	case p.abandoned:
	case n > MaxSize:
		p.abandon(head.Fault(head.Indent, fmt.Sprintf("the board has more than the limit of %d %ss", MaxSize, s.noun), ""))
	case n == 0:
		p.abandon(head.Fault(head.Indent, "no clues follow "+scan.Quote(head.keyword), marginHint))
	case *s.lines != 0 && n != *s.lines:
		p.faults.At(&head.Line, head.Indent, fmt.Sprintf("there are clues for %s, but the board has %d", scan.Count(n, s.noun), *s.lines), "")
	default:
		*s.lines = n
	}
	*s.clues = clues
}

// readClueLines takes a blank line for a line with no clues, as long as the size calls for more.
func (p *parser) readClueLines(s side) (clues [][]Token) {
	for len(clues) <= MaxSize && !p.abandoned {
		l := p.peek(0)
		isEmpty, wanted := l.class == blankLine || l.class == emptyRow, len(clues) < *s.lines
		isExtra := !wanted && (*s.lines == 0 || p.grids == p.gridsWanted()) && !p.hasProse(l.Body)
		if l.class == hashRow && p.grids == p.gridsWanted() {
			p.take()
			continue
		}
		if isEmpty && !wanted || !isEmpty && (l.class != textLine || !wanted && !isExtra) {
			break
		}
		clues = append(clues, p.readClues(p.take(), fields(p.uncommented(l.Text), 0, ` ,;"`)))
		if !isEmpty || len(clues) != *s.lines {
			continue
		}
		if next := p.peek(0).class; next != blankLine && next != emptyRow {
			p.unsure(l, 0, "this blank line was read as the last %s, with no clues; if that is right, write 0 on it", s.noun)
		}
	}
	return clues
}

func (p *parser) readClues(l *line, words []word) (clues []Token) {
	if len(words) > MaxSize || p.Single && len(words) > 1 {
		p.faults.At(&l.Line, words[1].offset, "there are too many clues for one line", "")
		return nil
	}
	for _, w := range words {
		switch text := normal(w.text); {
		case isBlank(text) && len(words) == 1, text == "0" && !p.Single:
		case isTooLarge(text):
			p.faults.At(&l.Line, w.offset, tooLargeNumber, "")
		case p.margin.MatchString(text):
			clues = append(clues, l.token(text, w.offset))
		case coloured().MatchString(text) && !p.Single:
			p.abandon(l.Fault(w.offset, scan.Quote(w.text)+" has a colour, and "+noColours, ""))
			return nil
		default:
			p.faults.At(&l.Line, w.offset, scan.Quote(w.text)+" is not a clue of this puzzle", p.clueHint())
		}
	}
	if clues == nil && !p.Single {
		return []Token{l.token("0", slices.Concat(words, []word{{}})[0].offset)}
	}
	return clues
}

func (g *grammar) clueHint() string {
	if g.cell != nil || g.Expected == "" {
		return ""
	}
	return "a clue is " + g.Expected
}
