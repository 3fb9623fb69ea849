package cages

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/formats/internal/scan"
)

// What makes a Killer partial is always spelt out, so that a forgotten clue stays a fault.

// isGap reports whether a region is the cells that are in no cage.
func (t *labelTable) isGap(region *region) bool {
	return t.partial && region.label == "." && !region.mentioned
}

// cellOf gives the cell that a clue such as "r1c2=5" is the given of.
func (r *reader) cellOf(c *clue) (Cell, bool) {
	label, named := strings.CutPrefix(strings.ToLower(c.label), "r")
	row, column, _ := strings.Cut(label, "c")
	if !r.options.Partial || !named || !scan.IsNumber(row) || !scan.IsNumber(column) || c.op != 0 && c.op != Given || r.table.match(c.label) != nil {
		return Cell{}, false
	}
	return Cell{smallNumber(row) - 1, smallNumber(column) - 1}, true
}

// givensAt reports whether line i starts the givens of the grid above it, rather than a list of cages.
func (r *reader) givensAt(i int) bool {
	isGiven := func(l *line) bool {
		if len(r.cluesOf(l)) == 0 {
			return false
		}
		_, ok := r.cellOf(&l.clues[0])
		return ok
	}
	first := i
	for isGiven(r.peek(i)) {
		i = r.nextContent(i + 1)
		r.looks++
	}
	return i > first && !r.isCage(r.peek(i))
}

// addGivens makes a cage of each clue that names a cell.
func (r *reader) addGivens() {
	p := &r.puzzle
	for _, c := range r.pending {
		cell, ok := r.cellOf(c)
		if !ok {
			continue
		}
		value, _ := strconv.Atoi(c.digits)
		if min(cell.Row, cell.Column) < 0 || max(cell.Row, cell.Column) >= p.Size {
			r.faults.At(&c.line.Line, c.start, fmt.Sprintf("the cell %s is outside the %d×%d grid", scan.Quote(c.label), p.Size, p.Size), "")
		} else if value < 1 || value > p.Size {
			r.faults.At(&c.line.Line, c.targetAt, fmt.Sprintf("a given must be from 1 to %d", p.Size), "")
		}
		p.Partial = true
		p.Cages = append(p.Cages, Cage{Op: Given, Target: int64(value), Cells: []Cell{cell}, Position: c.line.At(c.start), Source: c.line.Source})
	}
}

// coverPartly is coverFaults for a list whose size and cells are beyond doubt. A gap may be a lost line, so it gets a note.
func (r *reader) coverPartly() formats.Faults {
	p := &r.puzzle
	overlaps, gaps := p.coverFaults()
	p.Partial = p.Partial || overlaps != nil || gaps != nil
	if gaps != nil {
		r.doubt(gaps.Position, gaps.Cause+", so it is solved as a Killer with gaps")
	}
	withoutGivens := *p
	withoutGivens.Cages = slices.DeleteFunc(slices.Clone(p.Cages), func(c Cage) bool { return c.Op == Given })
	overlaps, _ = withoutGivens.coverFaults()
	return overlaps
}
