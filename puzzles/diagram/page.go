package diagram

import (
	"strconv"
	"sync"
	"unicode/utf8"

	"github.com/cpsolve/cpsolve/formats"
)

// A page is a diagram on its way to a terminal. The marks say what they need,
// and only then do the cells get their places on the screen.
type page struct {
	*Diagram
	margin margins
	stride int // of cells

	lattice          bool // every grid line takes a row or a column
	tabular          bool // and is drawn
	centred          bool // texts differ too much in width to stand to the right
	bracketRoom      bool
	sidesHighlighted bool
	captioned        bool
	// The widths of the widest texts.
	textWidth, marginTextWidth, captionWidth int

	signs map[[2]Cell]string
	// These draw before and after the cells' texts.
	under, over []func()

	pageBuffers
	cellWidth, inset int // inset is from a cell's start to its text
}

// pageBuffers are shared by the drawings of a batch.
type pageBuffers struct {
	cells []pageCell // with the margins
	// west and north hold each cell's sides, and those of a further row and column that close the board.
	west, north   []side
	columns, rows []place // with the margins, and one more
	screen        screen
}

type pageCell struct {
	text, caption                string
	digit                        byte // stands for a text, unless there is one, to save a batch of Sudokus time
	symbol                       byte
	ringed, highlighted, suspect bool
}

const (
	fillSymbol  = '#'
	emptySymbol = '-'
)

// A side is what lies between two cells.
type side uint8

const (
	wallSide side = 1 << iota
	boxSide
)

// The characters that draw each side.
const (
	uprightSides = " |:#"
	levelSides   = " -.="
)

var sparePages = sync.Pool{New: func() any { return new(page) }}

func zeroed[T any](buffer []T, n int) []T { return append(buffer[:0], make([]T, n)...) }

// Text draws the diagram for a terminal, with no final newline. The result is safe to print.
func (d *Diagram) Text() string {
	if d.empty() {
		return ""
	}
	t := sparePages.Get().(*page)
	defer sparePages.Put(t)
	t.reset(d)
	d.eachNumber(func(c Cell, n int) {
		if uint(n) < 10 {
			t.cell(c).digit = '0' + byte(n)
		} else {
			t.write(c, strconv.Itoa(n))
		}
	})
	d.eachBorder(t.wall)
	d.eachMark(func(m *mark) { m.shape.text(t, m) })
	legend := t.decorate()
	if len(d.marks) > 0 {
		t.joinSymbolsAndTexts()
	}
	t.layOut()
	t.draw()
	return t.screen.String() + legend
}

func (t *page) reset(d *Diagram) {
	*t = page{
		Diagram: d, margin: d.margins(), pageBuffers: t.pageBuffers,
		lattice: d.Ruling != Solid || d.regions != nil, bracketRoom: d.BracketRoom, textWidth: max(d.TextWidth, 1),
	}
	t.stride = t.margin.left + d.Columns + t.margin.right
	t.cells = zeroed(t.cells, t.stride*(t.margin.top+d.Rows+t.margin.bottom))
	sides := (d.Rows + 1) * (d.Columns + 1)
	t.west, t.north = zeroed(t.west, sides), zeroed(t.north, sides)
}

func (t *page) cell(c Cell) *pageCell {
	return &t.cells[(c.Row+t.margin.top)*t.stride+c.Column+t.margin.left]
}

func (t *page) write(c Cell, text string) {
	if text == "" {
		return
	}
	text = formats.Safe(text)
	t.cell(c).text = text
	widest := &t.textWidth
	if c.Column < 0 || c.Column >= t.Columns {
		widest = &t.marginTextWidth
	}
	*widest = max(*widest, utf8.RuneCountInString(text))
}

func (t *page) caption(c Cell, text string) {
	text = formats.Safe(text)
	t.cell(c).caption, t.captionWidth = text, max(t.captionWidth, utf8.RuneCountInString(text))
	t.lattice, t.captioned = true, true
}

// wall takes the upper or left cell first.
func (t *page) wall(a, b Cell) {
	t.lattice = true
	if at := b.Row*(t.Columns+1) + b.Column; a.Row == b.Row {
		t.west[at] |= wallSide
	} else {
		t.north[at] |= wallSide
	}
}

func (t *page) sign(m *mark, text string) {
	if t.lattice = true; text == "" {
		return
	}
	if t.signs == nil {
		t.signs = map[[2]Cell]string{}
	}
	t.signs[[2]Cell{m.at, m.to}] = formats.Safe(text)
}

// joinSymbolsAndTexts makes room in the cells that have both.
func (t *page) joinSymbolsAndTexts() {
	for i := range t.cells {
		c := &t.cells[i]
		if c.symbol == 0 {
			continue
		}
		if c.text == "" && c.digit != 0 {
			c.text = string(c.digit)
		}
		switch {
		case c.text == "":
		case c.symbol == emptySymbol:
			c.ringed, t.bracketRoom = true, true
		default:
			c.text = string(c.symbol) + c.text
			t.textWidth = max(t.textWidth, utf8.RuneCountInString(c.text))
		}
	}
}

// blank returns what an empty cell shows: a dot, unless there is enough else to count cells by.
func (t *page) blank() byte {
	if t.captioned || t.tabular || t.Ruling == Dotted {
		return ' '
	}
	return '.'
}
