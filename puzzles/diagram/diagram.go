// Package diagram describes a puzzle's picture once, as marks on a rectangle of
// cells, and draws it as terminal text, as SVG, or on any other [Canvas].
//
// Any text may come from a file: it stays text in every form. A mark that has no
// place on the board, such as a wall between cells that are not neighbours, is left out.
package diagram

import (
	"math"
)

// A Diagram is a rectangle of cells and the marks on and around it. Each sort of
// mark has its own depth, so their order matters only where two texts have one place: the last is drawn.
type Diagram struct {
	Rows, Columns int
	Ruling        Ruling
	// BoxRows and BoxColumns, unless 0, make every so many lines heavy, as around Sudoku's boxes.
	BoxRows, BoxColumns int
	// Caged says that the regions of [Diagram.Divide], but for region 0, are cages within the boxes.
	// A picture has them dashed. A terminal gives them the walls, and dots the boxes.
	Caged bool
	// Chequered tints every other cell of a picture, as on a chessboard.
	Chequered bool
	// Answering says that the marks from now on are the solver's, and not the puzzle's.
	Answering bool

	// TextWidth is the least room for a cell's text in a terminal, and BracketRoom leaves
	// room for a highlight's brackets even if there is none. They keep a series of drawings alike.
	TextWidth   int
	BracketRoom bool

	marks       []mark
	decorations []decoration
	// These have an item for each cell, since a mark for each would slow a batch of easy puzzles.
	numbers, regions []int
}

// A Ruling is how the cells are set off from each other.
type Ruling uint8

// The rulings.
const (
	Solid  Ruling = iota // thin lines in a heavy frame
	Dashed               // dashed lines in a heavy frame, for lines that are drawn across or along them
	Dotted               // a dot at each corner, as in Slitherlink
	Unruled
)

// Blank stands for the number of a cell that has none.
const Blank = math.MinInt

// A shape is a sort of mark: where it may stand, and how it looks in each form.
type shape struct {
	fits   func(*Diagram, *mark) bool
	vector func(*painter, *mark)
	text   func(*page, *mark)
}

type mark struct {
	shape  *shape
	at, to Cell // the same for a mark on one cell
	text   string
	answer bool
}

// New returns a diagram with no marks.
func New(rows, columns int) *Diagram { return &Diagram{Rows: rows, Columns: columns} }

// Fill writes the solver's numbers, given row by row, in the cells that have no
// other text and whose number is not [Blank]. The diagram keeps the slice.
func (d *Diagram) Fill(numbers []int) { d.numbers = numbers }

// Divide draws the puzzle's walls between the neighbours whose regions, given row
// by row, differ. The diagram keeps the slice.
func (d *Diagram) Divide(regions []int) { d.regions = regions }

// add keeps the upper or left cell first.
func (d *Diagram) add(s *shape, a, b Cell, text string) {
	if b.before(a) {
		a, b = b, a
	}
	if d.marks == nil {
		d.marks = make([]mark, 0, 32)
	}
	d.marks = append(d.marks, mark{s, a, b, text, d.Answering})
}

func (d *Diagram) empty() bool { return d.Rows < 1 || d.Columns < 1 }

func (d *Diagram) has(c Cell) bool { return d.within(c, 0) }

func (d *Diagram) within(c Cell, margin int) bool {
	return c.Row >= -margin && c.Row < d.Rows+margin && c.Column >= -margin && c.Column < d.Columns+margin
}

// eachMark visits the marks that have a place.
func (d *Diagram) eachMark(visit func(*mark)) {
	for i := range d.marks {
		if m := &d.marks[i]; m.shape.fits(d, m) {
			visit(m)
		}
	}
}

// eachNumber visits the numbers of [Diagram.Fill].
func (d *Diagram) eachNumber(visit func(Cell, int)) {
	var c Cell
	for _, n := range d.numbers[:min(len(d.numbers), d.Rows*d.Columns)] {
		if n != Blank {
			visit(c, n)
		}
		if c.Column++; c.Column == d.Columns {
			c = Cell{c.Row + 1, 0}
		}
	}
}

// eachBorder visits the neighbours that [Diagram.Divide] parts.
func (d *Diagram) eachBorder(visit func(a, b Cell)) {
	var c Cell
	for i, region := range d.regions[:min(len(d.regions), d.Rows*d.Columns)] {
		if c.Column > 0 && region != d.regions[i-1] {
			visit(Cell{c.Row, c.Column - 1}, c)
		}
		if c.Row > 0 && region != d.regions[i-d.Columns] {
			visit(Cell{c.Row - 1, c.Column}, c)
		}
		if c.Column++; c.Column == d.Columns {
			c = Cell{c.Row + 1, 0}
		}
	}
}

// margins counts the rows and columns of text around the board.
type margins struct{ top, left, bottom, right int }

func (d *Diagram) margins() (g margins) {
	for i := range d.marks {
		if m := &d.marks[i]; m.shape == textShape && inCellOrMargin(d, m) {
			g.widen(d, m.at)
		}
	}
	for o := range every[*outside](d) {
		g.widen(d, o.at)
	}
	return g
}

func (g *margins) widen(d *Diagram, c Cell) {
	g.top, g.bottom = max(g.top, -c.Row), max(g.bottom, c.Row+1-d.Rows)
	g.left, g.right = max(g.left, -c.Column), max(g.right, c.Column+1-d.Columns)
}

func (g *margins) hold(d *Diagram, c Cell) bool {
	return c.Row >= -g.top && c.Row < d.Rows+g.bottom && c.Column >= -g.left && c.Column < d.Columns+g.right
}

// The places where marks may stand.

func inCell(d *Diagram, m *mark) bool { return d.has(m.at) }

// inCellOrMargin allows more clues than a line could need, but no margin too large to draw.
func inCellOrMargin(d *Diagram, m *mark) bool { return d.within(m.at, max(d.Rows, d.Columns, 100)) }

func onSide(d *Diagram, m *mark) bool {
	return (d.has(m.at) || d.has(m.to)) && (m.at.Step(East) == m.to || m.at.Step(South) == m.to)
}

func alongLine(d *Diagram, m *mark) bool {
	return d.has(m.at) && d.has(m.to) && (m.at.Row == m.to.Row) != (m.at.Column == m.to.Column)
}

func halfway(d *Diagram, m *mark) bool { return onSide(d, m) || alongLine(d, m) }
