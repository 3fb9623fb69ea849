// Package diagram describes a puzzle's picture once, as marks on a rectangle of
// cells, and draws it as terminal text and as SVG.
//
// Any text may come from a file: it stays text in every form.
package diagram

import "slices"

// A Diagram is a rectangle of cells and the marks on and around it. The order
// of the marks does not matter: each sort has its own depth.
type Diagram struct {
	Rows, Columns int
	Ruling        Ruling
	// BoxRows and BoxColumns, unless 0, make every so many lines heavy, as around Sudoku's boxes.
	BoxRows, BoxColumns int
	// Answering says that the marks from now on are the solver's, and not the puzzle's.
	Answering bool

	marks []mark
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

// A Symbol fills a cell, or stands in its middle. Text in the cell stays readable.
type Symbol uint8

// The symbols.
const (
	Block Symbol = iota // a black cell of the puzzle
	Shade               // a cell that the solver shades
	Dot                 // a cell known to be empty
	WhitePearl
	BlackPearl
	Ring // around a number, as Hashi's islands have
	Star
	Light
)

type shape uint8

const (
	symbolShape shape = iota
	textShape
	captionShape
	splitShape
	wallShape
	lineShape
	crossShape
	highlightShape
)

type mark struct {
	shape        shape
	symbol       Symbol
	answer       bool
	count        int
	at, to       Cell
	text, second string
}

// New returns a diagram with no marks.
func New(rows, columns int) *Diagram { return &Diagram{Rows: rows, Columns: columns} }

// Clone returns a copy that can take marks of its own.
func (d *Diagram) Clone() *Diagram {
	clone := *d
	clone.marks = slices.Clip(d.marks)
	return &clone
}

func (d *Diagram) add(m mark) {
	m.answer = d.Answering
	d.marks = append(d.marks, m)
}

// Put puts a symbol in a cell.
func (d *Diagram) Put(c Cell, s Symbol) { d.add(mark{shape: symbolShape, symbol: s, at: c}) }

// Write writes in the middle of a cell, which may be in the margin.
func (d *Diagram) Write(c Cell, text string) { d.add(mark{shape: textShape, at: c, text: text}) }

// Caption writes small in a cell's top left corner.
func (d *Diagram) Caption(c Cell, text string) { d.add(mark{shape: captionShape, at: c, text: text}) }

// Split makes a cell a block with a diagonal, and a clue on either side of it, as in Kakuro.
func (d *Diagram) Split(c Cell, down, across string) {
	d.add(mark{shape: splitShape, at: c, text: down, second: across})
}

// Wall draws a heavy line on the side between two neighbours, of which one may be outside.
func (d *Diagram) Wall(a, b Cell) { d.add(mark{shape: wallShape, at: a, to: b}) }

// Line draws one or two lines between the middles of two cells of one row or column.
func (d *Diagram) Line(a, b Cell, count int) {
	d.add(mark{shape: lineShape, at: a, to: b, count: count})
}

// Cross marks the place halfway between two cells of one row or column as known to have no wall or line.
func (d *Diagram) Cross(a, b Cell) { d.add(mark{shape: crossShape, at: a, to: b}) }

// Highlight draws the eye to a cell, if a and b are the same, or else to the place halfway between them.
func (d *Diagram) Highlight(a, b Cell) { d.add(mark{shape: highlightShape, at: a, to: b}) }
