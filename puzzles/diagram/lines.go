package diagram

// upright reports whether one of the mark's cells is above the other.
func (m *mark) upright() bool { return m.at.Column == m.to.Column }

// Wall draws a heavy line on the side between two neighbours, of which one may be outside.
func (d *Diagram) Wall(a, b Cell) { d.add(wallShape, a, b, "") }

var wallShape = &shape{onSide, func(p *painter, m *mark) {
	from, to := m.to.corner(), m.to.Step(South).corner()
	if m.upright() {
		to = m.to.Step(East).corner()
	}
	if m.answer {
		p.path(lineDepth, Style{Stroke: blue, Width: 10, Cap: RoundCap}, open(from, to))
	} else {
		p.path(wallDepth, heavy, open(from, to))
	}
}, func(t *page, m *mark) { t.wall(m.at, m.to) }}

// Line draws one or two lines between the middles of two cells of one row or column.
func (d *Diagram) Line(a, b Cell, count int) {
	if count > 0 {
		d.add(lineShapes[min(count, 2)-1], a, b, "")
	}
}

var lineShapes = [...]*shape{parallels('-', '|', 0), parallels('=', 'H', -12, 12)}

func parallels(level, upright byte, offsets ...float64) *shape {
	return &shape{alongLine, func(p *painter, m *mark) {
		for _, offset := range offsets {
			x, y := 0.0, offset
			if m.upright() {
				x, y = y, x
			}
			p.path(lineDepth, Style{Stroke: m.ink(), Width: 9, Cap: RoundCap}, open(m.at.centre().plus(x, y), m.to.centre().plus(x, y)))
		}
	}, func(t *page, m *mark) {
		t.lattice = true
		t.under = append(t.under, func() {
			if m.upright() {
				t.stroke(m, upright)
			} else {
				t.stroke(m, level)
			}
		})
	}}
}

// Cross marks the place halfway between two cells of one row or column as known to have no wall or line.
func (d *Diagram) Cross(a, b Cell) { d.add(crossShape, a, b, "") }

var crossShape = &shape{halfway, func(p *painter, m *mark) {
	at := m.centre()
	p.path(signDepth, Style{Stroke: m.ink(), Width: 3}, open(at.plus(-7, -7), at.plus(7, 7)), open(at.plus(-7, 7), at.plus(7, -7)))
}, func(t *page, m *mark) {
	t.lattice = true
	t.over = append(t.over, func() {
		// A line that crosses here matters more.
		if at := t.halfway(m); t.screen.bytes[at] == ' ' || t.screen.bytes[at] == t.blank() || onSide(t.Diagram, m) {
			t.screen.bytes[at] = 'x'
		}
	})
}}

// Highlight draws the eye to a cell, if a and b are the same, or else to the
// place halfway between them. A terminal shows either in square brackets.
func (d *Diagram) Highlight(a, b Cell) {
	if a == b {
		d.add(cellHighlight, a, b, "")
	} else {
		d.add(sideHighlight, a, b, "")
	}
}

var cellHighlight = &shape{inCellOrMargin, func(p *painter, m *mark) {
	if p.dark[m.at] {
		p.path(signDepth, Style{Stroke: orange, Width: 10}, p.area(m.at).grown(-7).outline())
	} else if p.margin.hold(p.Diagram, m.at) {
		p.path(highlightDepth, Style{Fill: amber}, p.area(m.at).outline())
		if len(p.decorations) > 0 { // which may cover the cell
			p.path(ruleDepth, Style{Stroke: orange, Width: 6}, p.area(m.at).grown(-4).outline())
		}
	}
}, func(t *page, m *mark) {
	if t.margin.hold(t.Diagram, m.at) {
		t.cell(m.at).highlighted, t.bracketRoom = true, true
	}
}}

// Suspect marks a cell apart from the highlighted ones: in a picture it is red and
// has an outline, and a terminal shows it in braces.
func (d *Diagram) Suspect(c Cell) { d.add(suspectShape, c, c, "") }

var suspectShape = &shape{inCellOrMargin, func(p *painter, m *mark) {
	if p.dark[m.at] {
		p.path(signDepth, Style{Stroke: crimson, Width: 10}, p.area(m.at).grown(-7).outline())
	} else if p.margin.hold(p.Diagram, m.at) { // under the walls, which say whose cell it is
		p.path(highlightDepth, Style{Fill: rose}, p.area(m.at).outline())
		p.path(highlightDepth, Style{Stroke: crimson, Width: 2}, p.area(m.at).grown(-6).outline())
	}
}, func(t *page, m *mark) {
	if t.margin.hold(t.Diagram, m.at) {
		c := t.cell(m.at)
		c.highlighted, c.suspect, t.bracketRoom = true, true, true
	}
}}

const sideHighlightRadius = 22

var sideHighlight = &shape{halfway, func(p *painter, m *mark) {
	p.circle(ruleDepth, Style{Fill: amber, Stroke: orange, Width: 4}, m.centre(), sideHighlightRadius)
}, func(t *page, m *mark) {
	t.lattice, t.sidesHighlighted = true, true
	t.over = append(t.over, func() {
		at := t.halfway(m)
		t.screen.bytes[at-1], t.screen.bytes[at+1] = '[', ']'
	})
}}
