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
			if after != 0 {
				fill(line[column.start:columns[c+1].start], levelSides[after])
			}
		}
		if column.line < 0 {
			before = after
			continue
		}
		crossing := t.west[at]
		if r > 0 {
			crossing |= t.west[at-len(columns)]
		}
		switch {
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
	line := t.screen.at(0, t.textRow(r))
	cells, columns := t.cells[(r+t.margin.top)*t.stride:][:t.stride], t.columns[:t.stride]
	digits := t.screen.bytes[line+t.inset+t.indent(t.textWidth, 1):]
	for i := range cells {
		c, start := &cells[i], columns[i].start
		if c.digit != 0 && c.text == "" && !c.ringed && !c.highlighted {
			digits[start] = c.digit
		} else {
			t.drawCell(c, Cell{r, i - t.margin.left}, line+start)
		}
		if c.caption != "" {
			t.screen.write(line+start-t.screen.width, c.caption)
		}
	}
}

func (t *page) drawCell(c *pageCell, where Cell, start int) {
	screen, at, width := t.screen.bytes, start+t.inset, t.textWidth
	if where.Column < 0 || where.Column >= t.Columns {
		at, width = start+1, t.marginTextWidth
	}
	field, single := screen[at:at+width], t.indent(width, 1)
	if c.ringed {
		fill(field, ' ')
		screen[at-1], screen[at+width] = '(', ')'
	}
	if c.symbol == fillSymbol && t.lattice {
		fill(screen[start:start+t.cellWidth], fillSymbol)
	}
	switch {
	case c.text != "":
		t.screen.write(at+t.indent(width, utf8.RuneCountInString(c.text)), c.text)
	case c.digit != 0:
		field[single] = c.digit
	case c.symbol == fillSymbol:
		fill(field, fillSymbol)
	case c.symbol != 0:
		field[single] = c.symbol
	case t.has(where) && !c.ringed && screen[start+t.cellWidth/2] == ' ':
		field[single] = t.blank()
	}
	if c.suspect {
		screen[at-1], screen[at+width] = '{', '}'
	} else if c.highlighted {
		screen[at-1], screen[at+width] = '[', ']'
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
