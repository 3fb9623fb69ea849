package diagram

// A Symbol fills a cell, or stands in its middle. Text in the cell stays readable.
type Symbol uint8

// The symbols, and how a terminal shows them.
const (
	Block      Symbol = iota // # a black cell of the puzzle
	Shade                    // # a cell that the solver shades
	Dot                      // - a cell known to be empty; a ring if it has text
	WhitePearl               // O
	BlackPearl               // @
	Ring                     // ( ) around a number, as Hashi's islands have
	Star                     // *
	Light                    // O
	Queen                    // Q
)

// Put puts a symbol in a cell.
func (d *Diagram) Put(c Cell, s Symbol) {
	if int(s) < len(symbols) {
		d.add(symbols[s], c, c, "")
	}
}

var symbols = [...]*shape{
	Block: filling(black),
	Shade: filling(slate),
	Dot: {inCell, func(p *painter, m *mark) {
		if p.written(m.at) {
			p.circle(symbolDepth, Style{Stroke: m.ink(), Width: 3}, m.centre(), 41)
		} else {
			p.circle(symbolDepth, Style{Fill: m.ink()}, m.centre(), 8)
		}
	}, func(t *page, m *mark) { t.cell(m.at).symbol = emptySymbol }},
	WhitePearl: {inCell, func(p *painter, m *mark) {
		p.circle(symbolDepth, Style{Fill: white, Stroke: m.ink(), Width: 5}, m.centre(), 34)
	}, letter('O')},
	BlackPearl: {inCell, func(p *painter, m *mark) {
		p.circle(symbolDepth, Style{Fill: m.ink()}, m.centre(), 36)
	}, letter('@')},
	Ring: {inCell, func(p *painter, m *mark) {
		p.circle(ringDepth, Style{Fill: white, Stroke: m.ink(), Width: 5}, m.centre(), 42)
	}, func(t *page, m *mark) { t.cell(m.at).ringed, t.bracketRoom = true, true }},
	Star:  silhouette('*', 50, 14, 59, 41, 88, 41, 65, 58, 74, 86, 50, 69, 26, 86, 35, 58, 12, 41, 41, 41),
	Light: {inCell, paintBulb, letter('O')},
	Queen: {inCell, func(p *painter, m *mark) {
		crown := figure(m.at.corner(), 26, 72, 15, 32, 35, 51, 37, 22, 50, 48, 63, 22, 65, 51, 85, 32, 74, 72)
		p.path(symbolDepth, Style{Fill: m.ink()}, closed(crown...), closed(figure(m.at.corner(), 26, 77, 74, 77, 74, 85, 26, 85)...))
	}, letter('Q')},
}

func letter(symbol byte) func(*page, *mark) {
	return func(t *page, m *mark) { t.cell(m.at).symbol = symbol }
}

func filling(colour Colour) *shape {
	return &shape{inCell, func(p *painter, m *mark) {
		p.path(fillDepth, Style{Fill: colour}, p.area(m.at).outline())
	}, letter(fillSymbol)}
}

// silhouette is a polygon, counted from the cell's corner. Symbols are paths, since not every font has them.
func silhouette(symbol byte, xy ...float64) *shape {
	return &shape{inCell, func(p *painter, m *mark) {
		p.path(symbolDepth, Style{Fill: m.ink()}, closed(figure(m.at.corner(), xy...)...))
	}, letter(symbol)}
}

func paintBulb(p *painter, m *mark) {
	at, style := m.at.corner(), Style{Fill: m.ink()}
	p.circle(symbolDepth, style, at.plus(50, 39), 26)
	// At another depth, the bases of all bulbs make one path.
	p.path(lineDepth, style, closed(figure(at, 29, 54, 71, 54, 61, 72, 39, 72)...), closed(figure(at, 39, 76, 61, 76, 61, 83, 55, 88, 45, 88, 39, 83)...))
}
