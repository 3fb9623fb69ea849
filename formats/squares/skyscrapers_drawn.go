package squares

import (
	"slices"

	"github.com/cpsolve/cpsolve/formats/internal/scan"
)

// A drawing is a grid of Skyscrapers, parted from the clues around it.
type drawing struct {
	above, below []*line
	// The cells of all rows are empty if the inside of the grid is.
	rows        []row
	left, right [][]token
}

func (d *drawing) addRow(l *line, tokens []token, from, to int) {
	d.rows = append(d.rows, row{l, tokens[from:to]})
	d.left, d.right = append(d.left, tokens[:from]), append(d.right, tokens[to:])
}

func (p *parser) readDrawn(block []*line) {
	d := framed(block)
	if d == nil {
		d = counted(block)
	}
	if d == nil {
		d = p.aligned(block)
	}
	if d == nil {
		p.blame(block)
		return
	}
	if !p.setSize(block[0], len(d.rows)) {
		return
	}
	hollow := !slices.ContainsFunc(d.rows, func(r row) bool { return len(r.cells) > 0 })
	for r, read := range d.rows {
		if !hollow && len(read.cells) != len(d.rows) {
			p.fault(read.line, read.Indent, marginHint, "this row has %s, but there are %d rows", scan.Count(len(read.cells), "cell"), len(d.rows))
			return
		}
		for c, t := range read.cells {
			p.addGiven(read.line, t, r, c)
		}
		for i, clues := range [][]token{d.left[r], d.right[r]} {
			if len(clues) > 1 {
				p.fault(read.line, clues[1].offset, "", "a row has only one clue on each side")
			} else if len(clues) == 1 {
				p.addView(read.line, clues[0], left+side(i), r)
			}
		}
	}
	p.readMargin(d.above, top, d.rows, d.rows[:1])
	p.readMargin(d.below, bottom, d.rows, d.rows[len(d.rows)-1:])
}

// readMargin reads the clues above or below: by their order if each column has one, and else by where they stand.
func (p *parser) readMargin(lines []*line, s side, rows, nearest []row) {
	if len(lines) > 1 {
		p.fault(lines[1], lines[1].Indent, "", "a column has only one clue on each side")
	}
	if len(lines) != 1 {
		return
	}
	l, n := lines[0], len(rows)
	clues := l.cells()
	switch {
	case len(clues) == n+2:
		for _, corner := range []token{clues[0], clues[n+1]} {
			if corner.value() > 0 {
				p.fault(l, corner.offset, marginHint, "a clue cannot stand in a corner")
			}
		}
		clues = clues[1 : n+1]
	case l.isSheetRow() && len(clues) > 0 && clues[0].kind == emptyField && len(nearest[0].cells) > 0:
		clues = only(clues, cell)
	}
	taken := make([]bool, n)
	for c, t := range clues {
		if len(clues) != n {
			if c = p.columnOf(l, t, rows, nearest, marginHint); taken[c] && !p.faults.Any() {
				p.fault(l, t.offset, marginHint, "a column has only one clue on each side")
			}
		}
		taken[c] = true
		p.addView(l, t, s, c)
	}
}

// framed parts a drawing at the first and last bar of each row. It gives nil if no clue is outside a frame.
func framed(block []*line) *drawing {
	d, outside := &drawing{}, false
	for _, l := range block {
		bars := only(l.tokens, bar)
		switch cells := l.cells(); {
		case len(bars) >= 2 && d.below == nil:
			before := func(b token) int {
				return len(slices.DeleteFunc(slices.Clone(cells), func(t token) bool { return t.from > b.from }))
			}
			from, to := before(bars[0]), before(bars[len(bars)-1])
			d.addRow(l, cells, from, to)
			outside = outside || to-from < len(cells)
		case d.rows == nil:
			d.above, outside = append(d.above, l), true
		default:
			d.below, outside = append(d.below, l), true
		}
	}
	if d.rows == nil || !outside {
		return nil
	}
	// The bars may run on through the clues above and below.
	if n := len(d.rows) - 2; d.above == nil && d.below == nil && n > 0 && len(d.rows[1].cells) == n &&
		!slices.ContainsFunc(slices.Concat(d.left[0], d.right[0], d.left[n+1], d.right[n+1]), func(t token) bool { return t.value() > 0 }) {
		inner := func(l *line, r row) []*line { return []*line{{Line: l.Line, tokens: r.cells}} }
		return &drawing{inner(block[0], d.rows[0]), inner(block[n+1], d.rows[n+1]), d.rows[1 : n+1], d.left[1 : n+1], d.right[1 : n+1]}
	}
	return d
}

// counted parts a drawing whose rows all have a mark on both sides, with all their cells or none between.
func counted(block []*line) *drawing {
	if len(block) < 3 {
		return nil
	}
	last := len(block) - 1
	d, width := &drawing{above: block[:1], below: block[last:]}, len(block[1].cells())
	for _, l := range block[1:last] {
		cells := l.cells()
		if len(cells) != width || width != 2 && width != len(block) {
			return nil
		}
		d.addRow(l, cells, 1, width-1)
	}
	return d
}

// aligned parts a drawing with spaces for missing clues, if only one square of cells fits it.
func (p *parser) aligned(block []*line) *drawing {
	var found []*drawing
	for choice := range 8 {
		first, end, from := choice&1, len(block)-choice>>1&1, choice>>2
		if d := fit(block, first, end, from); d != nil {
			found = append(found, d)
		}
	}
	if len(found) != 1 {
		return nil
	}
	d := found[0]
	for r, read := range d.rows {
		if edge := read.cells[len(read.cells)-1]; len(d.right[r]) == 0 && edge.value() > 0 {
			p.unsure(read.line, edge.offset, "this was read as a given; if it is a clue, the row lacks a cell")
		}
	}
	return d
}

// fit takes block[first:end] for the rows, and the cell of index from for the first in the grid.
func fit(block []*line, first, end, from int) *drawing {
	d, n := &drawing{above: block[:first], below: block[end:]}, end-first
	if n < 1 || len(block[first].cells()) < from+n {
		return nil
	}
	corner, hasClue := block[first].cells()[from], n < len(block)
	for _, l := range block[first:end] {
		cells := l.cells()
		at := slices.IndexFunc(cells, corner.overlaps)
		if at < 0 || at > 1 || len(cells) < at+n || len(cells) > at+n+1 {
			return nil
		}
		d.addRow(l, cells, at, at+n)
		hasClue = hasClue || len(cells) > n
	}
	spans := columnSpans(d.rows)
	if spans == nil || !hasClue {
		return nil
	}
	// Blanks among the clues would show that spaces do not stand for missing ones, and so that a row is short.
	margin := slices.Concat(slices.Concat(d.left...), slices.Concat(d.right...))
	for _, l := range slices.Concat(d.above, d.below) {
		if slices.ContainsFunc(l.cells(), func(t token) bool { return !slices.ContainsFunc(spans, t.overlaps) }) {
			return nil
		}
		margin = append(margin, l.cells()...)
	}
	if slices.ContainsFunc(margin, token.isBlank) {
		return nil
	}
	return d
}

// blame points at the first line that does not fit a grid with a mark in every place around it.
func (p *parser) blame(block []*line) {
	for _, l := range block[1 : len(block)-1] {
		if n := len(l.cells()); n != len(block) {
			p.fault(l, l.Indent, marginHint, "this line has %s, but a drawing of %d lines needs %[2]d, with a clue at each end", scan.Count(n, "mark"), len(block))
			return
		}
	}
	p.fault(block[0], block[0].Indent, marginHint, "there is no grid here")
}
