package diagram

import "slices"

var heavy = Style{Stroke: black, Width: heavyWidth, Cap: SquareCap}

// rule draws the lines or dots between the cells, the frame and the boxes.
func (p *painter) rule() {
	board, thin := p.board(), Style{Stroke: grey, Width: 1.5}
	switch p.Ruling {
	case Dotted:
		p.dotCorners()
	case Dashed:
		thin.Width, thin.Dash, thin.Gap = 2, 10, 10
		fallthrough
	case Solid:
		p.path(ruleDepth, thin, p.gridLines(1, 1)...)
		p.path(wallDepth, heavy, board.outline())
	}
	if p.Chequered {
		p.chequer()
	}
	p.path(wallDepth, Style{Stroke: black, Width: heavyWidth}, p.gridLines(p.BoxRows, p.BoxColumns)...)
}

// gridLines returns the inner lines after every so many rows and columns. They
// run on through a margin of several clues, to keep its lists apart.
func (p *painter) gridLines(rows, columns int) (lines []Polyline) {
	reach := func(cells int) float64 {
		if cells < 2 || !p.listed {
			return 0
		}
		return marginWidth(cells)
	}
	board, g := p.board(), p.margin
	for r := rows; rows > 0 && r < p.Rows; r += rows {
		y := float64(r) * CellSide
		lines = append(lines, open(Point{-reach(g.left), y}, Point{board.Width + reach(g.right), y}))
	}
	for c := columns; columns > 0 && c < p.Columns; c += columns {
		x := float64(c) * CellSide
		lines = append(lines, open(Point{x, -reach(g.top)}, Point{x, board.Height + reach(g.bottom)}))
	}
	return lines
}

// dotCorners draws each row of dots as one line, whose dashes have only their round caps.
func (p *painter) dotCorners() {
	for r := range p.Rows + 1 {
		start := Cell{r, 0}.corner()
		p.path(wallDepth, Style{Stroke: black, Width: 14, Gap: CellSide, Cap: RoundCap}, open(start, start.plus(p.board().Width+1, 0)))
	}
}

// chequer draws stripes across and down. They wind opposite ways, and so cancel out where they cross.
func (p *painter) chequer() {
	var stripes []Polyline
	board := p.board()
	for r := 1; r < p.Rows; r += 2 {
		stripe := Rectangle{0, float64(r) * CellSide, board.Width, CellSide}.outline()
		slices.Reverse(stripe.Points)
		stripes = append(stripes, stripe)
	}
	for c := 1; c < p.Columns; c += 2 {
		stripes = append(stripes, Rectangle{float64(c) * CellSide, 0, CellSide, board.Height}.outline())
	}
	p.path(tintDepth, Style{Fill: silver}, stripes...)
}
