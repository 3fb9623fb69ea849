package cages

import (
	"fmt"
	"slices"

	"github.com/cpsolve/cpsolve/formats/internal/scan"
)

// caged is a cell of a grid that holds its own clues.
type caged struct {
	gridCell
	line *line
	// clue has no digits if the cell has none.
	clue clue
	// sign is what follows the target, if that is no operator.
	sign string
	// dotted is set for "a.3+", which no other form has.
	dotted bool
}

// readClue reads "3+", "+3" or "3", and reports whether the text has a target.
func (c *caged) readClue(ts *tokens, text string, l *line, offset int) bool {
	ts.split(text)
	c.clue = clue{line: l, start: offset, targetAt: offset}
	i := 0
	if c.clue.op = ts.op(0); c.clue.op != 0 {
		c.clue.before, i = true, 1
	}
	if ts.at(i).kind != numberToken {
		return false
	}
	c.clue.digits, i = ts.word(i), ts.zeroDecimals(i+1)
	if c.clue.op == 0 && ts.op(i) != 0 {
		c.clue.op, i = ts.op(i), i+1
	}
	c.sign = text[ts.at(i).start:]
	return true
}

func (c caged) hasClue() bool { return c.clue.digits != "" }

// readCaged makes a puzzle of the rows on the lines from first up to next, and gives the number of lines used.
func (r *reader) readCaged(rows [][]caged, first, next int) int {
	if first > 0 && r.namesColumns(r.lines[first-1]) {
		first--
	}
	declared := r.readPreamble(r.lines[:first], "a title")
	for _, l := range r.lines[first:next] {
		if l.kind == contentLine && r.isWords(l) && !slices.ContainsFunc(rows, func(row []caged) bool { return row[0].line == l }) {
			r.leaveOut(l)
		}
	}
	used := r.readTail(next)
	r.puzzle.Size = len(rows[0])
	for _, row := range rows {
		if len(row) != r.puzzle.Size {
			r.fault(row[0].line, fmt.Sprintf("this row has %s, but the first has %d", scan.Count(len(row), "cell"), r.puzzle.Size), "every row of the grid must have the same length")
		}
	}
	if len(rows) != r.puzzle.Size {
		r.fault(rows[0][0].line, fmt.Sprintf("the grid is not square: it has %s of %d cells", scan.Count(len(rows), "row"), r.puzzle.Size), "a row may be missing")
	}
	var cages []*listed
	if !r.faults.Any() {
		cages = r.gatherCaged(rows)
	}
	if !r.faults.Any() {
		r.placeCages(cages, true)
		r.checkDeclared(declared, len(cages))
	}
	r.emit()
	return used
}

// readTail accounts for the lines from i on, unless they lead to another puzzle. It gives the number of lines used.
func (r *reader) readTail(i int) int {
	for j := i; ; j++ {
		l := r.peek(j)
		if l.stops() {
			r.passOver(i, j)
			return j + 1
		}
		if _, isGrid := r.gridAt(j); isGrid || r.isCagedAt(j) || r.dataAt(j) || r.keenAt(j) || r.listAt(j) {
			return i
		}
	}
}

// gatherCaged joins the cells that share a label. One of them has the clue, and others may repeat it.
func (r *reader) gatherCaged(rows [][]caged) (cages []*listed) {
	// As in a grid of labels, numbers are givens if no clue has a number for its label.
	numbered := slices.ContainsFunc(slices.Concat(rows...), func(c caged) bool { return c.hasClue() && scan.IsNumber(c.label) })
	byLabel := map[string]*listed{}
	for y, row := range rows {
		for x, c := range row {
			if value := smallNumber(c.label); !numbered && value >= 1 && value <= len(rows) {
				c.readClue(&r.tokens, c.label, c.line, c.offset)
				c.label = ""
			}
			cage := byLabel[c.label]
			if cage == nil || c.label == "" {
				cage = &listed{clue: clue{label: c.label, line: c.line, start: c.offset}}
				byLabel[c.label], cages = cage, append(cages, cage)
			}
			cage.cells = append(cage.cells, writtenCell{notation: namedCell, row: y, column: x, line: c.line, start: c.offset, text: c.label})
			if c.sign != "" {
				r.faults.At(&c.clue.line.Line, c.clue.start, "unknown operator "+scan.Quote(c.sign)+" in the clue for "+scan.Quote(c.label), operatorHint)
			}
			switch {
			case !c.hasClue():
			case cage.digits == "":
				cage.clue, cage.label = c.clue, c.label
			case cage.digits != c.clue.digits || cage.op != c.clue.op:
				cause := fmt.Sprintf("repeated clue: cage %s already has another, on line %d", scan.Quote(c.label), cage.line.Number)
				r.faults.At(&c.clue.line.Line, c.clue.start, cause, "keep one clue for each cage")
			}
		}
	}
	for _, cage := range cages {
		if cage.digits == "" {
			r.faults.At(&cage.line.Line, cage.start, "missing clue: cage "+scan.Quote(cage.label)+" has no clue", "put its clue in one of its cells")
		}
	}
	return cages
}

// isCagedAt reports whether a grid with its clues inside, or in a second grid, starts at line i.
func (r *reader) isCagedAt(i int) bool {
	rows, _ := r.cagedAt(i)
	return rows != nil
}

// cagedAt gives the rows of either form whose clues stand in cells, and the line after them.
func (r *reader) cagedAt(i int) ([][]caged, int) {
	if rows, next := r.inlineAt(i); rows != nil {
		return rows, next
	}
	return r.layersAt(i)
}
