package cages

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/formats/internal/scan"
)

// readGrid reads a grid with the clues above and below it, and gives the number of lines used.
func (r *reader) readGrid(g grid) int {
	r.table.reset()
	r.pending = r.pending[:0]
	r.puzzle.Size = g.width
	rows := r.rowsOf(g)
	for _, l := range rows[:min(len(rows), 2*MaxSize)] {
		cells := r.cellsOf(l, g.style)
		for _, cell := range cells[:min(len(cells), 2*MaxSize)] {
			r.table.addCell(l, cell)
		}
	}
	declared, strays := r.readAbove(g)
	used := r.readBelow(g)
	if r.checkShape(g, len(strays)) {
		r.checkDeclared(declared, len(r.table.regions))
		r.buildCages(g, strays)
	}
	if r.options.Sums && g.square() && !r.faults.Any() {
		r.checkBoxes(g)
	}
	r.emit()
	return used
}

// readAbove reads the lines before the grid. It takes any that could be rows
// for rows of the wrong width, and gives them.
func (r *reader) readAbove(g grid) (declared header, strays []*line) {
	above := r.lines[:g.first]
	clueLines := 0
	for _, l := range above {
		if _, isSize := sizeOf(l); !isSize && r.isClueLine(l) {
			clueLines++
		}
	}
	for i, l := range above {
		// Among clues, "n=6" or "6 x 6" is one more, unless it stands first and its label has another.
		isClue := r.isClueLine(l)
		mayDeclare := !isClue || clueLines == 0 || len(r.pending) == 0 && r.isSpareClue(l, above[i+1:])
		switch {
		case l.kind == contentLine && mayDeclare && r.declare(l, &declared):
		case isClue:
			r.takeClues(l)
		case l.kind != contentLine:
		case i == len(above)-1 && g.square() && r.namesColumns(l) && !r.couldBeRow(g, l):
		case i == len(above)-1 && g.square() && r.namesColumns(l) && strings.HasPrefix(l.Body, "0"):
			r.doubt(l.Start(), "this line was taken as the columns' names, not as a row")
		case r.couldBeRow(g, l):
			strays = append(strays[:min(len(strays), MaxSize)], l)
			r.strayRow(g, l)
		case r.couldBeClue(l, false):
			r.faultyClue(l)
		default:
			r.entitle(l)
			if r.title == l && i == len(above)-1 && !r.lines[g.first].gap && r.width(l, g.style) == g.width && !isHeading(l) && !r.isProse(l) {
				r.doubt(l.Start(), "this line was taken as a title, not as a row")
			}
		}
	}
	return declared, strays
}

func (r *reader) isSpareClue(l *line, others []*line) bool {
	label := l.clues[0].label
	r.looks += len(others)
	return r.table.find(label) < 0 || slices.ContainsFunc(others, func(other *line) bool {
		return slices.ContainsFunc(r.cluesOf(other), func(c clue) bool { return c.label == label })
	})
}

// readBelow reads the lines after the grid, up to the start of the next
// puzzle. It gives the number of lines that this puzzle uses.
func (r *reader) readBelow(g grid) int {
	cluesFirst := len(r.pending) > 0
	used := g.next
	for i := g.next; ; i++ {
		l := r.peek(i)
		if l.stops() {
			r.passOver(used, i)
			return i + 1
		}
		isClue := r.isClueLine(l)
		if isClue && (r.isFresh(l) || r.givensAt(i)) {
			r.passOver(used, i)
			r.takeClues(l)
			used = i + 1
			continue
		}
		if r.startsNext(i, isClue, cluesFirst, i > used) {
			return used
		}
		switch _, isSize := sizeOf(l); {
		case isClue:
			r.takeClues(l)
		case l.kind != contentLine || isSize:
			continue
		case r.couldBeRow(g, l):
			r.strayRow(g, l)
		case r.couldBeClue(l, true):
			r.faultyClue(l)
		default:
			continue
		}
		r.passOver(used, i)
		used = i + 1
	}
}

// isFresh reports whether a line's first clue is for a label that still needs one.
func (r *reader) isFresh(l *line) bool {
	region := r.table.match(l.clues[0].label)
	if region == nil || region.mentioned {
		return false
	}
	// Below a finished puzzle, a number is the next one's size or label, and no given's clue.
	return !scan.IsDigit(region.label[0]) || !r.table.covered()
}

// startsNext reports whether line i, below a grid, belongs to the next puzzle.
func (r *reader) startsNext(i int, isClue, cluesFirst, afterText bool) bool {
	l := r.peek(i)
	if r.dataAt(i) || r.keenAt(i) || r.isCagedAt(i) || r.trimMargins(i) {
		return true
	}
	if g, ok := r.gridAt(i); ok && (len(r.pending) > 0 || g.square()) && (!isClue || g.square() || g.width > 3) {
		return true
	}
	covered := r.table.covered()
	if declared, ok := sizeOf(l); ok && len(r.pending) > 0 {
		g, ok := r.gridAt(r.nextContent(i + 1))
		if ok && g.width == declared.size && (!r.isSureClue(l) || l.gap || afterText) {
			return true
		}
	}
	if covered && r.listAt(i) {
		return true
	}
	if !isClue {
		return false
	}
	several := len(l.clues) > 1 || len(r.cluesOf(r.peek(i+1))) > 0
	return (cluesFirst || covered && several && (l.gap || afterText)) && r.formFollows(i)
}

// formFollows reports whether the clues from line i lead to a grid, or turn out to be a list of cages.
func (r *reader) formFollows(i int) bool {
	for ; !r.peek(i).stops() && !r.dataAt(i) && !r.keenAt(i); i++ {
		if _, ok := r.gridAt(i); ok || r.listAt(i) {
			return true
		}
	}
	return false
}

// isClueLine reports whether a line holds clues for the current grid, rather
// than being a comment or a title such as "Puzzle 12".
func (r *reader) isClueLine(l *line) bool {
	clues := r.cluesOf(l)
	switch {
	case len(clues) == 0:
		return false
	case r.table.find(clues[0].label) >= 0:
		return true
	case l.kind == commentLine:
		return false
	case r.table.match(clues[0].label) != nil:
		return true
	}
	c := &clues[0]
	wordy := isLongWord(c.label[:wordEnd(c.label, 0)]) || strings.EqualFold(c.label, "no") || isHeading(l)
	dated := len(c.label) == 4 && scan.IsNumber(c.label)
	return !wordy && !dated || c.op == Add || c.op != 0 && c.binder == '='
}

// takeClues gives each of a line's clues to its label.
func (r *reader) takeClues(l *line) {
	for i := range l.clues {
		c := &l.clues[i]
		if c.hashed && r.table.find("#") < 0 {
			return
		}
		r.pending = append(r.pending, c)
		if region := r.table.match(c.label); region != nil {
			region.mentioned = true
		}
		r.looks += len(r.table.regions) / 16
	}
}

// couldBeRow reports whether a line that is outside the grid is made of its labels.
func (r *reader) couldBeRow(g grid, l *line) bool {
	width := r.width(l, g.style)
	if isHeading(l) || 2*width <= g.width || width >= 2*g.width || g.width > MaxSize {
		return false
	}
	if r.isProseBeside(g, l) {
		return slices.ContainsFunc(r.rowsOf(g), func(row *line) bool { return 2*r.sameColumns(row, l, g.style) > g.width })
	}
	// A row that the grid lacks may have labels of its own.
	touches := l.Number == r.lines[g.first].Number-1
	if g.rows < g.width && touches && !strings.Contains(l.Body, "=") {
		return true
	}
	return !slices.ContainsFunc(r.cellsOf(l, g.style), func(c gridCell) bool { return r.table.find(c.label) < 0 })
}

func (r *reader) strayRow(g grid, l *line) {
	if width := r.width(l, g.style); g.rows < g.width && width != g.width {
		r.raggedRow(l, g.style, g.width)
		return
	}
	r.fault(l, fmt.Sprintf("this looks like a row, but stands outside the grid that starts on line %d", r.lines[g.first].Number), commentHint)
}

func (r *reader) raggedRow(l *line, style rowStyle, size int) {
	cells := r.cellsOf(l, style)
	offset := l.Indent + len(l.Body)
	if len(cells) > size {
		offset = cells[size].offset
	}
	cause := fmt.Sprintf("this row has %s, but the other rows have %d", scan.Count(len(cells), "cell"), size)
	r.faults.At(&l.Line, offset, cause, "every row of the grid must have the same length")
}

// checkShape reports whether the grid is small enough for its clues to be worth checking.
func (r *reader) checkShape(g grid, strays int) bool {
	rows, size := r.rowsOf(g), r.puzzle.Size
	if size > MaxSize && len(rows) > MaxSize {
		r.fault(rows[0], fmt.Sprintf("the grid has %d rows, above the limit of %d", len(rows), MaxSize), "")
		return false
	}
	for _, l := range rows {
		if r.width(l, g.style) != size {
			r.raggedRow(l, g.style, size)
		}
	}
	if count := len(rows); count > size || count < size && count+strays != size {
		cause := fmt.Sprintf("the grid is not square: it has %s of %s", scan.Count(count, "row"), scan.Count(size, "cell"))
		if count < size {
			r.fault(rows[count-1], cause, "a row may be missing")
		} else {
			r.fault(rows[size], cause, "remove a row; or if the first line is a title, put # before it")
		}
	}
	for i := range r.table.regions {
		if region := &r.table.regions[i]; formats.Safe(region.label) != region.label {
			region.mentioned = true
			r.faults.At(&region.line.Line, region.offset, "the label "+scan.Quote(region.label)+" has a character that cannot be printed", "")
		}
	}
	return len(rows) <= 2*MaxSize && size <= 2*MaxSize
}
