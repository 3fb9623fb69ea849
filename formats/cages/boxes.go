package cages

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/cpsolve/cpsolve/formats/internal/scan"
	"github.com/cpsolve/cpsolve/internal/square"
)

// isGrouped reports whether a line could be labels that are run together within boxes, as in "aa|bb".
func (r *reader) isGrouped(l *line) bool {
	if l.kind != contentLine || r.width(l, looseRow) == len(l.Body) || r.width(l, looseRow) > MaxSize/2 || strings.Contains(l.Body, "=") || r.isCage(l) {
		return false
	}
	groups := r.cellsOf(l, looseRow)
	if len(groups) < 2 {
		return false
	}
	box := utf8.RuneCountInString(groups[0].label)
	return box > 1 && !slices.ContainsFunc(groups, func(group gridCell) bool { return utf8.RuneCountInString(group.label) != box })
}

// isProseBeside reports whether a line is words. Beside boxes of run-together
// labels, which look like words too, that takes more than letters and bars.
func (r *reader) isProseBeside(g grid, l *line) bool {
	return r.isProse(l) && (g.style != boxedRow || !r.isGrouped(l) && scan.Bars(l.Body) == "")
}

// checkBoxes refuses a square Killer grid that is drawn with its boxes on end.
// Any other pattern of bars and rules may be the borders of cages.
func (r *reader) checkBoxes(g grid) {
	height, width := square.BoxShape(g.width)
	if height == width || height == 1 || r.options.Transpose {
		return
	}
	rows := r.rowsOf(g)
	var rules []string
	barred, spaced := true, true
	rule := ""
	for _, l := range r.lines[g.first:g.next] {
		if !slices.Contains(rows, l) {
			if l.kind == ruleLine {
				rule = scan.Stroke(l.Body)
			}
			continue
		}
		if rule == "" && l.gap {
			rule = " "
		}
		rules, rule = append(rules, rule), ""
		cells := r.cellsOf(l, g.style)
		var bars, gaps []string
		for i, cell := range cells[1:] {
			between := l.Text[cells[i].offset+len(cells[i].label) : cell.offset]
			bars, gaps = append(bars, scan.Bars(between)), append(gaps, between)
		}
		barred, spaced = barred && scan.CutsEvery(bars, height), spaced && scan.CutsEvery(gaps, height)
	}
	if barred || spaced || scan.CutsEvery(rules[1:], width) {
		cause, hint := scan.TallBoxes(g.width)
		r.fault(rows[0], cause, hint)
	}
}
