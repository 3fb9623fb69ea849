package boards

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/cpsolve/cpsolve/formats/internal/areas"
	"github.com/cpsolve/cpsolve/formats/internal/scan"
)

var tooLargeNumber = fmt.Sprintf("the number is above the limit of %d", maxNumber)

func (p *parser) readCells(rows []*line, cells [][]word) {
	p.layout.Tokens = make([]Token, 0, len(rows)*p.layout.Columns)
	for i, l := range rows {
		for _, w := range cells[i] {
			text, ok := p.cellText(w.text)
			switch {
			case isTooLarge(normal(w.text)):
				p.faults.At(&l.Line, w.offset, tooLargeNumber, "")
			case !ok && text == "":
				p.faults.At(&l.Line, w.offset, "a cell cannot be blank", p.cellHint())
			case !ok:
				p.faults.At(&l.Line, w.offset, scan.Quote(w.text)+" is not a cell of this puzzle", p.cellHint())
			}
			p.layout.Tokens = append(p.layout.Tokens, l.token(text, w.offset))
		}
	}
	at := slices.IndexFunc(rows, func(l *line) bool { return l.class == hashRow })
	if at >= 0 && p.sizeLine == nil && slices.ContainsFunc(rows, func(l *line) bool { return strings.ContainsAny(l.Body, "xX") }) {
		p.unsure(rows[at], rows[at].Indent, "this line was read as a row, but could be a comment; write x for each #")
	}
}

func (p *parser) readLabels(rows []*line, cells [][]word) {
	l := p.layout
	regions, spellings := map[string]int{}, map[string]string{}
	var places []Token
	for i, row := range rows {
		for _, w := range cells[i] {
			label := w.text
			if n := normal(label); scan.IsNumber(n) {
				label = n
			}
			if isBlank(label) || strings.HasPrefix(label, "#") || label == "?" || scan.IsMissing(label) || strings.ContainsFunc(label, unicode.IsControl) {
				p.faults.At(&row.Line, w.offset, scan.Quote(w.text)+" is not the label of a region", "every cell needs one: a letter, a number or a word")
			}
			if _, seen := regions[label]; !seen {
				regions[label] = len(regions)
				if other, seen := spellings[strings.ToLower(label)]; seen && len(l.Notes) < mostNotes {
					p.unsure(row, w.offset, "%s and %s were read as two regions", scan.Quote(other), scan.Quote(label))
				}
				spellings[strings.ToLower(label)] = label
			}
			l.Labels = append(l.Labels, regions[label])
			places = append(places, row.token(label, w.offset))
		}
	}
	wordy := slices.DeleteFunc(slices.Clone(rows), func(row *line) bool { return row.spacing == unspaced || !p.hasProse(row.Body) })
	if len(wordy) == 1 && len(rows) > 2 && p.sizeLine == nil {
		p.unsure(wordy[0], wordy[0].Indent, `%s was read as a row of labels; if it is a title, write "title:" before it`, scan.Quote(wordy[0].Body))
	}
	p.noteSplitRegions(rows, cells, places)
	if l.Tokens == nil {
		for i := range places {
			places[i].Text = ""
		}
		l.Tokens = places
	}
}

const mostNotes = 5

func (p *parser) noteSplitRegions(rows []*line, cells [][]word, places []Token) {
	l := p.layout
	areaOf := l.areas(func(a, b int) bool { return l.Labels[a] == l.Labels[b] })
	firstArea, noted := map[int]int{}, map[int]bool{}
	for i, region := range l.Labels {
		if area, seen := firstArea[region]; !seen {
			firstArea[region] = areaOf[i]
		} else if area != areaOf[i] && !noted[region] && len(l.Notes) < mostNotes {
			noted[region] = true
			p.unsure(rows[i/l.Columns], cells[i/l.Columns][i%l.Columns].offset,
				"%s labels areas that do not touch, which were read as one region", scan.Quote(places[i].Text))
		}
	}
}

// areas numbers the connected areas of the board, in order of their first cells.
// Joined says whether two neighbours are in one area, and gets the earlier first.
func (l *Layout) areas(joined func(a, b int) bool) []int {
	forest := areas.New(l.Rows * l.Columns)
	for cell := range forest {
		if right := cell + 1; right%l.Columns > 0 && joined(cell, right) {
			forest.Join(cell, right)
		}
		if below := cell + l.Columns; below < len(forest) && joined(cell, below) {
			forest.Join(cell, below)
		}
	}
	return forest.Labels()
}
