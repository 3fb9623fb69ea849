package diagram

import "unicode/utf8"

func (t *page) draw() {
	t.drawSides()
	for _, draw := range t.under {
		draw()
	}
	for r := -t.margin.top; r < t.Rows+t.margin.bottom; r++ {
		t.drawRow(r)
	}
	for cells, text := range t.signs {
		m, n := mark{at: cells[0], to: cells[1]}, utf8.RuneCountInString(text)
		if m.upright() {
			t.screen.write(t.screen.at(t.column(m.to.Column+1).line-(t.cellWidth+n)/2, t.row(m.to.Row).line), text)
		} else {
			t.screen.write(t.halfway(&m)-(n-1)/2, text)
		}
	}
	for _, draw := range t.over {
		draw()
	}
}

func (t *page) drawSides() {
	stride, s := t.Columns+1, &t.screen
	columns, rows := t.columns[t.margin.left:][:stride], t.rows[t.margin.top:][:t.Rows+1]
	for c, column := range columns {
		if column.line < 0 {
			continue
		}
		along := t.gridLine(c, t.Columns, t.BoxColumns)
		for r := range t.Rows {
			t.west[r*stride+c] |= along
			char := uprightSides[t.west[r*stride+c]]
			s.bytes[s.at(column.line, rows[r].start)] = char
			if t.captioned {
				s.bytes[s.at(column.line, rows[r].start+1)] = char
			}
		}
	}
	for r, row := range rows {
		if row.line >= 0 {
			t.drawRule(r, columns, s.bytes[s.at(0, row.line):])
		}
	}
}

// drawRule draws the line above row r, with its corners.
func (t *page) drawRule(r int, columns []place, line []byte) {
	along, before := t.gridLine(r, t.Rows, t.BoxRows), side(0)
	for c, column := range columns {
		at, after := r*len(columns)+c, side(0)
		if c < t.Columns {
			after = t.north[at] | along
			fill(line[column.start:columns[c+1].start], levelSides[after])
		}
		crossing := t.west[at]
		if r > 0 {
			crossing |= t.west[at-len(columns)]
		}
		switch {
		case column.line < 0:
		case t.Ruling == Dotted || crossing != 0 && before|after != 0:
			line[column.line] = '+'
		case crossing == 0:
			line[column.line] = levelSides[before|after]
		default:
			line[column.line] = uprightSides[crossing]
		}
		before = after
	}
}

func (t *page) drawRow(r int) {
	line, blank := t.screen.at(0, t.textRow(r)), t.blank()
	cells := t.cells[(r+t.margin.top)*t.stride:][:t.stride]
	for i := range cells {
		c, start := &cells[i], line+t.columns[i].start
		at, width, onBoard := start+t.inset, t.textWidth, r >= 0 && r < t.Rows
		if column := i - t.margin.left; column < 0 || column >= t.Columns {
			at, width, onBoard = start+1, t.marginTextWidth, false
		}
		field := t.screen.bytes[at : at+width]
		if c.ringed {
			fill(field, ' ')
			t.screen.bytes[at-1], t.screen.bytes[at+width] = '(', ')'
		}
		if c.symbol == fillSymbol && t.lattice {
			fill(t.screen.bytes[start:start+t.cellWidth], fillSymbol)
		}
		switch {
		case len(c.text) == 1:
			field[t.indent(width, 1)] = c.text[0]
		case c.text != "":
			t.screen.write(at+t.indent(width, utf8.RuneCountInString(c.text)), c.text)
		case c.symbol == fillSymbol:
			fill(field, fillSymbol)
		case c.symbol != 0:
			field[t.indent(width, 1)] = c.symbol
		case onBoard && !c.ringed && t.screen.bytes[start+t.cellWidth/2] == ' ':
			field[t.indent(width, 1)] = blank
		}
		if c.highlighted {
			t.screen.bytes[at-1], t.screen.bytes[at+width] = '[', ']'
		}
		if c.caption != "" {
			t.screen.write(start-t.screen.width, c.caption)
		}
	}
}

// indent places a text of n characters in a field.
func (t *page) indent(width, n int) int {
	if t.centred {
		return (width - n + 1) / 2
	}
	return width - n
}

// stroke draws from the middle of a mark's first cell to that of its second, with a "+" where it meets another way.
func (t *page) stroke(m *mark, char byte) {
	step := 1
	if m.upright() {
		step = t.screen.width
	}
	for at := t.middle(m.at); at <= t.middle(m.to); at += step {
		if old := &t.screen.bytes[at]; *old == ' ' || *old == char {
			*old = char
		} else {
			*old = '+'
		}
	}
}
