package cages

import (
	"math"
	"slices"
	"strings"
)

// listAt reports whether line i is certainly part of a list of cages.
func (r *reader) listAt(i int) bool {
	l := r.peek(i)
	if !r.isCage(l) {
		return false
	}
	// "3+ 5" is as good a clue as a cage, but "9+ 1 2 3" is not.
	if len(r.cluesOf(l)) > 0 && l.listed.loose && (len(l.clues) == 1 || l.listed.binder != 0 || !l.listed.sure) {
		return false
	}
	if _, isSize := sizeOf(l); isSize {
		return false
	}
	if _, isGrid := r.gridAt(i); isGrid {
		return false
	}
	// One such line alone may be a title, such as "3-4 2", or a faulty clue.
	next := r.peek(r.nextContent(i + 1))
	switch {
	case !r.isSureCage(l):
		return r.isCage(next) && !r.isOneClue(next)
	case !l.listed.loose && !r.isSureClue(l) && (len(l.listed.cells) > 1 || l.listed.digits == "1") && r.isWholeList([]*listed{l.listed}):
		return true
	}
	return r.isCage(next) && !r.isSize(next) || len(l.clues) == 0 && r.cageFollowsGivens(i+1) ||
		i > 0 && r.isCage(r.lines[i-1]) && !r.isSize(r.lines[i-1])
}

// isCage reports whether a line reads as a cage, by more than bare numbers.
func (r *reader) isCage(l *line) bool { return r.listedOf(l) != nil && l.listed.marked() }

// isSureCage reports whether a line reads as a cage by signs that a row of labels would not have.
func (r *reader) isSureCage(l *line) bool {
	return r.isCage(l) && l.listed.sure && strings.ContainsAny(l.Body, " ,")
}

func (r *reader) isOneClue(l *line) bool { return len(r.cluesOf(l)) == 1 && l.clues[0].binder != 0 }

// readList reads the list of cages that includes line i, and gives the number of lines used.
func (r *reader) readList(i int) int {
	first := i
	for j := i - 1; j >= 0; j-- {
		if _, isSize := sizeOf(r.lines[j]); isSize {
			break
		}
		if r.listedOf(r.lines[j]) != nil || !r.isRemark(r.lines[j]) {
			first = j
		}
	}
	cages, top, used := r.gatherList(first)
	for _, l := range r.lines[top:first] {
		if r.listedOf(l) == nil {
			r.leaveOut(l)
		}
	}
	declared := r.readPreamble(r.lines[:top], "a cage")
	readable := !r.faults.Any()
	if r.separateTargets(cages) {
		r.puzzle.Size = declared.size
		r.placeCages(cages, readable)
		r.checkDeclared(declared, len(cages))
	}
	r.emit()
	return used
}

// gatherList collects cages from line first up to the start of the next puzzle, and
// any givens above it. Top is the line of the first cage.
func (r *reader) gatherList(first int) (cages []*listed, top, used int) {
	used = first
	for i := first; ; i++ {
		l := r.peek(i)
		if l.stops() {
			r.passOver(used, i)
			cages, top = r.claimGivens(cages, first)
			return cages, top, i + 1
		}
		c := r.listedOf(l)
		if all, top := r.claimGivens(cages, first); len(cages) > 0 && r.endsList(i, all, i > used) {
			return all, top, used
		}
		switch {
		case c != nil:
			cages = append(cages, c)
			r.shareSide(cages)
		case r.isRemark(l):
			continue
		case r.split(l):
			_, why := parseListed(l, &r.tokens)
			r.faults.At(&l.Line, why.offset, why.cause, why.hint)
		default:
			r.fault(l, "this line is too long to be a cage", commentHint)
		}
		r.passOver(used, i)
		used = i + 1
	}
}

// endsList reports whether line i belongs to the puzzle after these cages.
func (r *reader) endsList(i int, cages []*listed, afterText bool) bool {
	l := r.peek(i)
	if l.kind != contentLine {
		_, isGrid := r.gridAt(i) // one whose first label is #
		return isGrid
	}
	c := r.listedOf(l)
	if _, isSize := sizeOf(l); isSize && (c == nil || r.isWholeList(cages) && !r.extendsList(i, cages)) {
		return true
	}
	if (c == nil || r.isWholeList(cages)) && r.isCagedAt(i) {
		return true
	}
	if c == nil || !c.marked() {
		_, isGrid := r.gridAt(i)
		isGrid = isGrid && len(r.cluesOf(l)) != 1
		opensGrid := (isGrid || r.isSureClue(l) && !r.isRemark(l)) && (r.isWholeList(cages) || c == nil && hasSquareCount(cages))
		if opensGrid && (isGrid || r.formFollows(i)) || r.dataAt(i) || r.keenAt(i) {
			return true
		}
	}
	if c == nil || !r.repeatsCell(c, cages) {
		return false
	}
	// One cage too many is a fault, and more than one are the next puzzle.
	next := r.listedOf(r.peek(r.nextContent(i + 1)))
	return next != nil && r.repeatsCell(next, cages) &&
		(l.gap || afterText || (r.isWholeList(cages) || hasSquareCount(cages)) && !r.onlyGivensFollow(i, cages))
}

// hasSquareCount reports whether the cages' numbers, were each a cell, would fill a grid.
func hasSquareCount(cages []*listed) bool {
	numbers := 0
	for _, c := range cages {
		for _, cell := range c.ownCells() {
			if numbers++; cell.notation != indexCell {
				numbers++
			}
		}
	}
	return numbers == side(numbers)*side(numbers)
}

// ownCells gives the cells of a cage that are certainly not its target.
func (c *listed) ownCells() []writtenCell {
	switch {
	case !c.loose:
		return c.cells
	case c.side == targetLast:
		return c.cells[:len(c.cells)-1]
	}
	return c.cells[1:]
}

// places gives a cage's cells in a form that can be compared.
func (c *listed) places() []Cell {
	var places []Cell
	for _, cell := range c.ownCells() {
		if last := len(places) - 1; cell.paired && last >= 0 && places[last].Column < 0 && isPairList(c.ownCells()) {
			places[last].Column = cell.row
		} else if cell.notation == indexCell {
			places = append(places, Cell{cell.row, -1})
		} else {
			places = append(places, Cell{cell.row, cell.column})
		}
	}
	return places
}

func (r *reader) repeatsCell(c *listed, cages []*listed) bool {
	first := c.places()[0]
	return slices.ContainsFunc(cages, func(other *listed) bool {
		r.looks += len(other.cells)
		if !other.loose && !c.loose {
			return slices.ContainsFunc(other.cells, func(cell writtenCell) bool { return cell.row == first.Row && cell.column == first.Column })
		}
		return slices.Contains(other.places(), first)
	})
}

// isWholeList reports whether the cages have as many cells as the grid that they span.
func (r *reader) isWholeList(cages []*listed) bool {
	var cells, numbers int
	low, high, highest := math.MaxInt, 0, 0
	for _, c := range cages {
		cells += len(c.places())
		for _, cell := range c.ownCells() {
			low, high, highest = min(low, cell.row), max(high, cell.row), max(highest, cell.row, cell.column)
			if numbers++; cell.notation != indexCell { // "[0,1]" may be two numbered cells
				numbers++
			}
		}
	}
	r.looks += numbers
	span := high - low + 1
	return low <= 1 && (cells == span*span || numbers == highest-low+1 && numbers == side(numbers)*side(numbers))
}

// side gives the size of the grid that has nearest to this number of cells.
func side(cells int) int { return int(math.Round(math.Sqrt(float64(cells)))) }

// separateTargets takes the target out of each line of bare numbers. A line
// that does not show where its target is follows the lines that do.
func (r *reader) separateTargets(cages []*listed) bool {
	first := slices.ContainsFunc(cages, func(c *listed) bool { return c.side == targetFirst })
	last := slices.ContainsFunc(cages, func(c *listed) bool { return c.side == targetLast })
	for _, c := range cages {
		if !c.loose {
			continue
		}
		if c.side == 0 && first == last || c.signAt > 1 && c.signAt < len(c.cells)-1 {
			r.fault(c.line, "cannot tell which of these numbers is the target", `put the clue first, as in "11+ 1,7"`)
			return false
		}
		target, before := c.cells[0], c.signAt == 0
		if c.side == targetLast || c.side == 0 && last {
			c.side, target, before = targetLast, c.cells[len(c.cells)-1], c.signAt < len(c.cells)
		}
		c.cells, c.loose = c.ownCells(), false
		c.digits, c.targetAt, c.before = target.text, target.start, before
	}
	return len(cages) > 0
}
