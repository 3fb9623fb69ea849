package sudoku

import (
	"fmt"
	"strings"

	"github.com/cpsolve/cpsolve/formats/internal/scan"
	"github.com/cpsolve/cpsolve/internal/square"
)

// checkBoxes refuses a full block that is drawn with other boxes than it would be solved with.
func (r *reader) checkBoxes(rows []line) {
	size := len(rows)
	height, width := square.BoxShape(size)
	var rules, gaps []string
	for i := range rows[1:] {
		l := &rows[i+1]
		rules, gaps = append(rules, l.rule), append(gaps, l.rule)
		if l.gap && l.rule == "" {
			gaps[i] = " "
		}
	}
	isTall := func(i int) bool {
		return scan.CutsEvery(rows[i].between(scan.Bars), height) || !rows[i].hasEmpty() && scan.CutsEvery(rows[i].between(strings.Clone), height)
	}
	if height != width && (scan.CutsEvery(rules, width) || scan.CutsEvery(gaps, width) || isTall(0) && isTall(1) && isTall(size-1)) {
		cause, hint := scan.TallBoxes(size)
		r.faults.At(&rows[0].Line, rows[0].Indent, cause, hint)
		return
	}
	misplaced := func(l *line, offset int, mark string) {
		cause := fmt.Sprintf("%s cuts through a box: a %d×%d grid has boxes %d tall and %d wide", mark, size, size, height, width)
		r.faults.At(&l.Line, offset, cause, "look for a misplaced cell or row; regions of other shapes are not supported")
	}
	// A Markdown table has a rule under its first row, whatever that holds.
	if strings.HasPrefix(rows[0].Body, "|") {
		rules[0] = rules[size-2]
	}
	if at := oddMark(rules, height); at >= 0 {
		misplaced(&rows[at+1], rows[at+1].Indent, "the rule above this row")
	}
	for i := range rows {
		if l := &rows[i]; scan.Bars(l.Body) != "" {
			if at := oddMark(l.between(scan.Bars), width); at >= 0 {
				misplaced(l, l.cells[at+1].offset, "the bar before this cell")
			}
		}
	}
}

// between gives the mark of what stands between each two cells of a row.
func (l *line) between(mark func(string) string) []string {
	marks := make([]string, len(l.cells)-1)
	for i, c := range l.cells[1:] {
		marks[i] = mark(l.Text[l.cells[i].end:c.offset])
	}
	return marks
}

// oddMark finds a mark that stands inside a box and is unlike others that do, or gives -1.
// Marks that stand everywhere say nothing of boxes.
func oddMark(marks []string, box int) int {
	usual := marks[0]
	for i, mark := range marks {
		if (i+1)%box != 0 && mark == "" {
			usual = ""
		}
	}
	for i, mark := range marks {
		if (i+1)%box != 0 && mark != usual {
			return i
		}
	}
	return -1
}
