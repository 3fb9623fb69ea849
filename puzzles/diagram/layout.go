package diagram

import "unicode/utf8"

// A place is where a row or a column starts on the screen, and where the grid line before it is, or else -1.
type place struct{ start, line int }

func (t *page) column(c int) place { return t.columns[c+t.margin.left] }

func (t *page) row(r int) place { return t.rows[r+t.margin.top] }

func (t *page) framed() bool { return t.Ruling == Solid || t.Ruling == Dashed }

// gridLine returns what runs all along line i of those around n cells.
func (t *page) gridLine(i, n, box int) (s side) {
	if t.tabular || t.framed() && (i == 0 || i == n) {
		s = wallSide
	}
	switch {
	case box < 1 || i%box != 0:
		return s
	case t.Caged:
		return s | boxSide
	}
	return wallSide
}

func (t *page) chooseCellWidth() {
	t.cellWidth, t.inset = t.textWidth+1, 1
	if !t.lattice && !t.bracketRoom {
		return
	}
	spare := 0 // on either side of the brackets
	if t.sidesHighlighted && t.bracketRoom {
		spare = 1
	}
	for _, text := range t.signs {
		spare = max(spare, utf8.RuneCountInString(text)/2)
	}
	t.cellWidth = t.textWidth + 2 + 2*spare
	if t.captioned {
		t.cellWidth = max(t.cellWidth, t.captionWidth, 4)
		t.cellWidth += (t.cellWidth - t.textWidth) % 2 // so that texts stand in the very middle
	}
	t.inset = (t.cellWidth - t.textWidth) / 2
}

// layOut gives each row and column its place, and clears a screen that holds them.
func (t *page) layOut() {
	t.chooseCellWidth()
	height, gap, marginWidth, indent := 1, 0, t.marginTextWidth+1, 0
	if t.captioned {
		height++
	}
	if t.bracketRoom {
		marginWidth++
	}
	if !t.lattice && !t.bracketRoom {
		gap = 1 // such cells have a space only before their text
	}
	if t.sidesHighlighted {
		indent = 1
	}
	t.columns = t.placeAll(t.columns[:0], axis{t.margin.left, t.Columns, t.margin.right, t.BoxColumns, t.cellWidth, marginWidth, gap, indent})
	t.rows = t.placeAll(t.rows[:0], axis{t.margin.top, t.Rows, t.margin.bottom, t.BoxRows, height, 1, 0, 0})
	t.screen.clear(t.columns[len(t.columns)-1].start+indent, t.rows[len(t.rows)-1].start)
}

type axis struct {
	before, cells, after, box int // in cells
	size, marginSize          int // in characters
	gap, indent               int // before a grid line, and before everything
}

func (t *page) placeAll(places []place, a axis) []place {
	at := a.indent
	for i := -a.before; i <= a.cells+a.after; i++ {
		line := -1
		if i >= 0 && i <= a.cells && (t.lattice || t.gridLine(i, a.cells, a.box) != 0) {
			if i > -a.before {
				at += a.gap
			}
			line = at
			at++
		}
		places = append(places, place{at, line})
		if i < 0 || i >= a.cells {
			at += a.marginSize
		} else {
			at += a.size
		}
	}
	return places
}

// middle returns where on the screen a cell of the board has the middle of its text.
func (t *page) middle(c Cell) int {
	return t.screen.at(t.column(c.Column).start+t.cellWidth/2, t.textRow(c.Row))
}

func (t *page) textRow(r int) int {
	if t.captioned && r >= 0 && r < t.Rows {
		return t.row(r).start + 1
	}
	return t.row(r).start
}

// halfway returns the place between a mark's cells, which is a cell or a side. It needs a lattice.
func (t *page) halfway(m *mark) int {
	rows, columns := m.at.Row+m.to.Row, m.at.Column+m.to.Column
	c := Cell{(rows + 1) / 2, (columns + 1) / 2}
	switch {
	case rows%2 != 0:
		return t.screen.at(t.column(c.Column).start+t.cellWidth/2, t.row(c.Row).line)
	case columns%2 != 0:
		return t.screen.at(t.column(c.Column).line, t.textRow(c.Row))
	}
	return t.middle(c)
}
