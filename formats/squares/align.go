package squares

import (
	"slices"
	"strings"

	"github.com/cpsolve/cpsolve/formats/internal/scan"
)

// columnOf gives the one column that a token lines up with, or records a fault.
// In a ragged grid, the rows next to it must agree.
func (p *parser) columnOf(l *line, t token, rows, nearest []row, hint string) int {
	if strings.Contains(l.Source, "\t") != strings.Contains(nearest[0].Source, "\t") {
		p.fault(l, t.offset, "use tabs in all lines or in none", "the column of %s depends on how wide a tab is", scan.Quote(t.text))
		return 0
	}
	if spans := columnSpans(rows); spans != nil {
		nearest = []row{{cells: spans}}
	}
	column := slices.IndexFunc(nearest[0].cells, t.overlaps)
	for _, r := range nearest {
		if column < 0 || slices.IndexFunc(r.cells, t.overlaps) != column || slices.ContainsFunc(r.cells[column+1:], t.overlaps) {
			p.fault(l, t.offset, hint, "%s does not line up with one column", scan.Quote(t.text))
			return 0
		}
	}
	return column
}

// columnSpans gives the width that each column's cells take up, or nil if the rows are ragged.
func columnSpans(rows []row) []token {
	spans := slices.Clone(rows[0].cells)
	for c := range spans {
		for _, r := range rows {
			spans[c].from, spans[c].to = min(spans[c].from, r.cells[c].from), max(spans[c].to, r.cells[c].to)
		}
		if c > 0 && spans[c-1].to > spans[c].from {
			return nil
		}
		// Leave room for a second digit.
		if len(spans) > 9 && spans[c].to-spans[c].from == 1 && (c == 0 || spans[c-1].to < spans[c].from-1) {
			spans[c].from--
		}
	}
	return spans
}
