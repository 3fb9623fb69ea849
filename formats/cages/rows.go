package cages

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// rowStyle is a way to cut a line into cells. In each, a line with only one
// field has a cell for each character.
type rowStyle int

const (
	// looseRow has cells between spaces, commas, bars, quotes and the like, and may end in a comment.
	looseRow rowStyle = iota
	// literalRow has cells between spaces, and any punctuation is a label.
	literalRow
	// boxedRow has a cell for each character, in groups that are parted as in looseRow.
	boxedRow
)

// maxRowCells is where counting a row's cells stops.
const maxRowCells = 4096

type gridCell struct {
	label  string
	offset int
}

// cellsOf cuts a line into cells, which last until the next call.
func (r *reader) cellsOf(l *line, style rowStyle) []gridCell {
	text, cells := l.Text, r.cells[:0]
	if wordEnd(l.Body, 0) == len(l.Body) { // letters run together, as in nearly all rows of a large batch
		r.cells = appendCharacters(cells, gridCell{l.Body, l.Indent})
		r.looks += len(text) / 8
		return r.cells
	}
	start := -1
	for at, c := range text {
		between := c == ' ' || style != literalRow && isFiller(c)
		if start >= 0 && between {
			cells, start = append(cells, gridCell{text[start:at], start}), -1
		}
		if start < 0 && !between {
			if len(cells) == maxRowCells || style != literalRow && len(cells) > 0 && startsComment(text, at) {
				break
			}
			start = at
		}
	}
	if start >= 0 {
		cells = append(cells, gridCell{text[start:], start})
	}
	if len(cells) == 1 {
		cells = appendCharacters(cells[:0], cells[0])
	} else if style == boxedRow {
		groups := slices.Clone(cells)
		cells = cells[:0]
		for _, group := range groups {
			cells = appendCharacters(cells, group)
		}
	}
	r.cells = cells
	r.looks += len(text) / 8
	return cells
}

func appendCharacters(cells []gridCell, run gridCell) []gridCell {
	for at := 0; at < len(run.label) && len(cells) < maxRowCells; {
		_, size := utf8.DecodeRuneInString(run.label[at:])
		cells = append(cells, gridCell{run.label[at : at+size], run.offset + at})
		at += size
	}
	return cells
}

func startsComment(text string, at int) bool {
	rest := text[at:]
	return text[at-1] == ' ' && (strings.HasPrefix(rest, "//") || rest[0] == '#' && len(rest) > 1 && !isFiller(rune(rest[1])))
}

func (r *reader) width(l *line, style rowStyle) int {
	if l.widths[style] == 0 && wordEnd(l.Body, 0) == len(l.Body) {
		l.widths[style] = min(utf8.RuneCountInString(l.Body), maxRowCells)
	} else if l.widths[style] == 0 {
		l.widths[style] = len(r.cellsOf(l, style))
	}
	return l.widths[style]
}

// grid is a run of lines read as rows.
type grid struct {
	style rowStyle
	width int // of the first row
	// first and next are the first line and the line after the last.
	first, next int
	// rows counts the rows, and fitting those of the right width.
	rows, fitting int
	// marked is set if lines that look like comments or rules are rows when they have the right width.
	marked bool
}

func (g grid) square() bool { return g.rows == g.width && g.fitting == g.width }

// better ranks two readings of the same lines.
func (g grid) better(other grid) bool {
	if g.square() != other.square() {
		return g.square()
	}
	if g.square() {
		return g.width > other.width
	}
	return min(g.fitting, g.width)*other.width > min(other.fitting, other.width)*g.width
}

// rowsOf gives the grid's lines, which last until the next call.
func (r *reader) rowsOf(g grid) []*line {
	rows := r.rowSpace[:0]
	for _, l := range r.lines[g.first:g.next] {
		if l.kind == contentLine || g.marked && r.width(l, g.style) == g.width {
			rows = append(rows, l)
		}
	}
	r.rowSpace = rows
	return rows
}

// gridAt reports whether a grid, perhaps a faulty one, starts at line i.
func (r *reader) gridAt(i int) (grid, bool) {
	first := r.peek(i)
	if first.stops() || isHeading(first) || r.isSureCage(first) || r.isSureClue(first) && !r.signIsLabel(i) {
		return grid{}, false
	}
	g, ok := r.gridIn(i, looseRow)
	if r.isGrouped(first) && r.isGrouped(r.peek(r.nextContent(i+1))) && (!ok || !r.isClued(g)) {
		if boxed, found := r.gridIn(i, boxedRow); found && r.isClued(boxed) {
			return boxed, true
		}
	}
	if ok && g.square() && r.width(first, literalRow) == g.width {
		return g, true
	}
	switch literal, found := r.gridIn(i, literalRow); {
	case !found, ok && g.square() && (!literal.square() || !r.isFullyClued(literal)):
	case ok && literal.better(g), !ok && (literal.square() || g.fitting < 2):
		return literal, true
	}
	return g, ok
}

func (r *reader) gridIn(i int, style rowStyle) (grid, bool) {
	g := r.scanRows(i, style, false)
	if g.fitting < g.width && g.width <= MaxSize && (g.rows > 0 || r.scanRows(r.nextContent(i), style, false).fitting < g.width) {
		if marked := r.scanRows(i, style, true); marked.fitting > g.fitting && r.marksAreLabels(marked) {
			g = marked
		}
	}
	if r.peek(i).kind != contentLine && !g.marked || g.width == 0 {
		return g, false
	}
	return g, r.isGrid(g)
}

// scanRows gathers the lines from i on that could be rows of one grid.
func (r *reader) scanRows(i int, style rowStyle, marked bool) grid {
	g := grid{style: style, width: r.width(r.peek(i), style), first: i, next: i, marked: marked}
	const mostSkipped = 2 * MaxSize
	for j := i; j-g.next < mostSkipped; j++ {
		l := r.peek(j)
		if l.stops() {
			break
		}
		fits := r.width(l, style) == g.width
		if l.kind != contentLine && (!marked || !fits || g.rows >= g.width) {
			if j == i {
				break
			}
			continue
		}
		if j > i && l.kind == contentLine && !r.continuesGrid(g, j, fits) {
			break
		}
		g.rows, g.next = g.rows+1, j+1
		if fits {
			g.fitting++
		}
	}
	return g
}

// continuesGrid reports whether line j is one more row of g, whether or not it fits.
func (r *reader) continuesGrid(g grid, j int, fits bool) bool {
	l := r.peek(j)
	short := g.rows < g.width
	switch {
	case r.isSureClue(l):
		return short && fits && (r.signIsLabel(j) || r.sharesLabels(g, l))
	case isHeading(l), r.isSureCage(l):
		return false
	case fits && short:
		return true
	case fits:
		return len(r.cluesOf(l)) == 0 && !r.isProseBeside(g, l) && !l.gap && !strings.Contains(l.Body, "=")
	case !short || g.rows-g.fitting > g.fitting+1:
		return false
	case len(r.cluesOf(l)) > 0:
		return len(l.clues) > 1 && 2*r.width(l, g.style) > g.width
	}
	return !strings.Contains(l.Body, "=") && (!r.isProseBeside(g, l) || r.sharesLabels(g, l))
}

// sharesLabels reports whether at least two of a line's cells have the label of the cell above.
func (r *reader) sharesLabels(g grid, l *line) bool {
	return r.sameColumns(r.peek(g.next-1), l, g.style) >= 2 && !r.isSureClue(r.peek(g.next-1))
}

func (r *reader) sameColumns(a, b *line, style rowStyle) int {
	above := slices.Clone(r.cellsOf(a, style))
	same := 0
	for column, cell := range r.cellsOf(b, style) {
		if column < len(above) && above[column].label == cell.label {
			same++
		}
	}
	return same
}
