package squares

import (
	"slices"

	"github.com/cpsolve/cpsolve/formats/internal/scan"
	"github.com/cpsolve/cpsolve/formats/variants"
)

const (
	rowHint  = "a row has numbers, . for a blank, and < or > between cells"
	signHint = "between rows, write ^ or v straight under a cell; the point is at the smaller number"
	listHint = "list signs after the grid, as in r1c1 < r1c2"
)

// A row is a line of a grid, and its cells.
type row struct {
	*line
	cells []token
}

func (p *parser) futoshiki() {
	if l := p.peek(0); l.class == listed && p.stated > 0 {
		if p.setSize(p.sizeLine, p.stated) {
			p.readList()
		}
		return
	}
	p.fillSheet()
	rows := p.readRows()
	if p.faults.Any() {
		return
	}
	if !p.hasSigns() {
		p.readSignTables()
	}
	if p.readList(); !p.hasSigns() && !p.faults.Any() {
		p.unsure(rows[0].line, rows[0].Indent, "the grid has no signs")
	}
}

func (p *parser) hasSigns() bool {
	return slices.ContainsFunc(p.puzzle.Clues, func(c variants.Clue) bool { return c.Rule == "greater-than" })
}

// fillSheet makes blanks of the empty fields where a spreadsheet has its cells, unless it marks its blanks.
// If signs have fields of their own, the cells are in every other row and column.
func (p *parser) fillSheet() {
	height, step := p.sheetHeight(), 1
	sheet := p.ahead[:height]
	for _, l := range sheet {
		if slices.ContainsFunc(l.tokens, token.isBlank) {
			return
		}
		if l.count(across)+l.count(down) > 0 {
			step = 2
		}
	}
	for r := 0; r < height; r += step {
		sheet[r].class = drawn
		for c := 0; c < len(sheet[r].tokens); c += step {
			if t := &sheet[r].tokens[c]; t.kind == emptyField {
				t.kind = cell
			}
		}
	}
}

// rowTokens gives a line's cells and signs. A mark that stands in every gap with no sign, as in "0-0<0-0", is no cell.
func (l *line) rowTokens(size int) []token {
	tokens := only(l.withCompartments(), cell, across)
	var kept []token
	filler, marked := "", false
	for i, t := range tokens {
		switch {
		case i%2 == 1 && t.isBlank() && (filler == "" || filler == t.text):
			filler = t.text
			continue
		case (i%2 == 1) != (t.kind == across):
			return tokens
		}
		kept, marked = append(kept, t), marked || t.isBlank()
	}
	isCell := slices.ContainsFunc(kept, func(t token) bool { return t.isBlank() && t.text == filler })
	if len(tokens)%2 == 0 || isCell || size == 0 && !marked || len(only(tokens, cell)) == size {
		return tokens
	}
	return kept
}

// isBetween reports whether a line could stand between two rows, if its blanks are fillers.
func (l *line) isBetween() bool {
	return l.class == drawn && !slices.ContainsFunc(l.tokens, func(t token) bool { return t.kind == across || t.value() > 0 })
}

// alternates reports whether just one line stands between each two of the coming rows.
func (p *parser) alternates() bool {
	for i := 1; i < 2*p.puzzle.Size-1; i += 2 {
		if next := p.peek(i + 1); !p.peek(i).isBetween() || next.class != drawn || next.isEmpty() || next.ruled || next.count(down) > 0 {
			return false
		}
	}
	return true
}

// readRows reads a drawn grid, whose first row gives its size.
func (p *parser) readRows() (rows []row) {
	for l := p.peek(0); l.isEmpty() || l.ruled && l.count(down) == 0; l = p.peek(0) {
		p.take()
	}
	first := p.peek(0)
	if first.class != drawn {
		p.fault(p.first, p.first.Indent, rowHint, "there is no grid here")
		return nil
	}
	wide := first.isWide()
	if !wide {
		first.splitDigits()
	}
	if !p.allow(first, rowHint, cell, across, bar, emptyField) || !p.setSize(first, len(only(first.rowTokens(0), cell))) {
		return nil
	}
	n, alternates := p.puzzle.Size, p.alternates()
	between := make([]*line, n)
	var gap *line
	touch := false
	for i := 0; len(rows) < n; i++ {
		l := p.peek(0)
		if !wide {
			l.splitDigits()
		}
		switch tokens := l.rowTokens(n); {
		case l.isEmpty():
			gap = l
		case l.class != drawn:
			p.fault(first, first.Indent, "write . for each blank", "the grid has %s, but only %s", scan.Count(n, "column"), scan.Count(len(rows), "row"))
			return nil
		case l.count(down) > 0 && l.isBetween():
			if between[len(rows)] != nil {
				p.fault(l, l.Indent, "write . for each blank", "there is no row between this line of signs and the last")
			}
			between[len(rows)] = l
		case alternates && i%2 == 1, l.count(stray) == 0 && len(tokens) == 0:
		default:
			touch = touch || len(rows) > 0 && rows[len(rows)-1].Number == l.Number-1
			rows = append(rows, p.readRow(l, tokens, len(rows)))
		}
		p.take()
	}
	for p.peek(0).ruled && p.peek(0).count(down) == 0 {
		p.take()
	}
	if touch && gap != nil {
		p.unsure(gap, 0, "this empty line was read as part of the grid, although other rows have none between them")
	}
	for r := 1; r < n && !p.faults.Any(); r++ {
		if between[r] != nil {
			p.readBetween(between[r], rows, r)
		}
	}
	return rows
}

func (p *parser) readRow(l *line, tokens []token, r int) row {
	read := row{l, only(tokens, cell)}
	if len(read.cells) == 0 && l.count(across) > 0 {
		p.fault(l, tokens[0].offset, signHint, "this sign is not between two cells")
		return read
	}
	if !p.allow(l, rowHint, cell, across, bar, emptyField) {
		return read
	}
	if len(read.cells) != p.puzzle.Size {
		p.fault(l, l.Indent, rowHint, "this row has %s, but the first has %d", scan.Count(len(read.cells), "cell"), p.puzzle.Size)
		return read
	}
	c := 0
	for i, t := range tokens {
		switch {
		case t.kind == cell:
			p.addGiven(l, t, r, c)
			c++
		case c == 0 || c == len(read.cells) || tokens[i-1].kind != cell:
			p.fault(l, t.offset, rowHint, "this sign is not between two cells")
		default:
			p.addSign(l, t, variants.Cell{Row: r, Column: c - 1}, variants.Cell{Row: r, Column: c})
		}
	}
	return read
}

// readBetween reads the signs above row r: by their order if each column has a mark, and else by where they stand.
func (p *parser) readBetween(l *line, rows []row, r int) {
	if !p.allow(l, signHint, cell, down, bar, emptyField) {
		return
	}
	marks := only(l.tokens, cell, down)
	for c, t := range marks {
		if t.kind != down {
			continue
		}
		if len(marks) != len(rows) {
			c = p.columnOf(l, t, rows, rows[r-1:r+1], signHint)
		}
		p.addSign(l, t, variants.Cell{Row: r - 1, Column: c}, variants.Cell{Row: r, Column: c})
	}
}

// addSign adds the sign that stands after, or under, the first cell.
func (p *parser) addSign(l *line, sign token, first, second variants.Cell) {
	if sign.text == "<" || sign.text == "^" {
		first, second = second, first
	}
	p.add(l, sign.offset, variants.Clue{Rule: "greater-than", Cells: []variants.Cell{first, second}})
}
