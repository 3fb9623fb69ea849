package cages

import (
	"slices"
	"strings"
)

// A given with no operator, such as "2 1" for a 2 in cell 1, is spelt like a
// size with a number of cages. Counting cells tells them apart: only one
// reading covers the grid.

// claimGivens adds to a list of numbered cells the givens that stand above its
// line first. It gives the list, and its new first line.
func (r *reader) claimGivens(cages []*listed, first int) ([]*listed, int) {
	if !slices.ContainsFunc(r.lines[:first], r.isCageOrBare) || !slices.ContainsFunc(cages, func(c *listed) bool { return c.loose }) {
		return cages, first
	}
	last := slices.ContainsFunc(cages, func(c *listed) bool { return c.side == targetLast })
	longer, whole := cages, r.isWholeList(cages)
	for i := first - 1; i >= 0; i-- {
		if r.isRemark(r.lines[i]) {
			continue
		}
		c := r.listedOf(r.lines[i])
		if c == nil || !c.loose {
			break
		}
		given := *c
		if last {
			given.side = targetLast
		}
		if r.looks += len(longer); repeatsNumber(&given, longer) || hasRowsAndColumns(longer) {
			break
		}
		longer = slices.Insert(slices.Clone(longer), 0, &given)
		declared, isSize := sizeOf(r.lines[i])
		switch {
		case r.isWholeList(longer):
			whole = true
		case whole, isSize && declared.size == side(countCells(longer)):
			continue
		}
		cages, first = longer, i
	}
	return cages, first
}

// extendsList reports whether line i and any cage after it add cells to a list, which then only seemed whole.
func (r *reader) extendsList(i int, cages []*listed) bool {
	if r.isSize(cages[0].line) { // it may be no given after all
		cages = cages[1:]
	}
	l, next := r.peek(i), r.peek(r.nextContent(i+1))
	if l.gap || hasRowsAndColumns(cages) || repeatsNumber(l.listed, cages) {
		return false
	}
	return next.stops() || r.listedOf(next) != nil && next.listed.loose && !repeatsNumber(next.listed, cages)
}

// cageFollowsGivens reports whether the lines of bare numbers from i on lead to a cage that is no clue.
func (r *reader) cageFollowsGivens(i int) bool {
	for i = r.nextContent(i); r.listedOf(r.peek(i)) != nil && !r.isCage(r.peek(i)); {
		i = r.nextContent(i + 1)
	}
	return r.isSureCage(r.peek(i)) && len(r.cluesOf(r.peek(i))) == 0 && !r.isSize(r.peek(i))
}

// shareSide lets givens such as "9 1" follow the cages that put their targets last.
func (r *reader) shareSide(cages []*listed) {
	r.looks += len(cages) / 8
	if slices.ContainsFunc(cages, func(c *listed) bool { return c.side == targetFirst }) ||
		!slices.ContainsFunc(cages, func(c *listed) bool { return c.side == targetLast }) {
		return
	}
	for _, c := range cages {
		c.side = targetLast
	}
}

func (r *reader) isCageOrBare(l *line) bool { return r.listedOf(l) != nil }

// repeatsNumber reports whether a cage's first numbered cell is in one of the cages.
func repeatsNumber(c *listed, cages []*listed) bool {
	return slices.ContainsFunc(cages, func(other *listed) bool {
		return slices.ContainsFunc(other.ownCells(), func(cell writtenCell) bool { return cell.row == c.ownCells()[0].row })
	})
}

// hasRowsAndColumns reports whether bare numbers are in twos, as in "3+ 0,0 0,1", where a given has three.
func hasRowsAndColumns(cages []*listed) bool {
	return !slices.ContainsFunc(cages, func(c *listed) bool { return !isPairList(c.ownCells()) }) && hasRepeats(cages)
}

func countCells(cages []*listed) (cells int) {
	for _, c := range cages {
		cells += len(c.ownCells())
	}
	return cells
}

// onlyGivensFollow reports whether the cages from line i on have one cell each, and so are no puzzle of their own.
func (r *reader) onlyGivensFollow(i int, cages []*listed) bool {
	// Among numbered cells, "1,2" and "[1,2]" are two cells.
	numbered := slices.ContainsFunc(cages, func(c *listed) bool { return c.loose })
	for ; ; i = r.nextContent(i + 1) {
		c := r.listedOf(r.peek(i))
		if c == nil {
			return true
		}
		own := c.ownCells()
		if len(c.places()) > 1 || c.op != Given && (len(own) > 1 || numbered && own[0].notation == pairCell) {
			return false
		}
	}
}

// amongCages reports whether what lines up as a grid is rather some givens of a list.
func (r *reader) amongCages(g grid) bool {
	if g.width > 3 || slices.ContainsFunc(r.lines[g.first:g.next], func(l *line) bool { return l.kind == contentLine && r.listedOf(l) == nil }) {
		return false
	}
	isForeign := func(c clue) bool {
		return !slices.ContainsFunc(r.lines[g.first:g.next], func(l *line) bool { return strings.Contains(l.Body, c.label) })
	}
	// A cage such as "6+ 1 2 3" reads as clues too, but for other labels.
	isCage := func(l *line) bool {
		return r.isSureCage(l) && len(r.cluesOf(l)) != 1 && (len(l.clues) == 0 || slices.ContainsFunc(l.clues, isForeign))
	}
	i := r.nextContent(g.next)
	for ; r.listedOf(r.peek(i)) != nil; i = r.nextContent(i + 1) {
		if l := r.peek(i); isCage(l) {
			return true
		} else if r.isSureClue(l) && g.square() && r.isFullyClued(g) {
			return false
		}
	}
	for j := g.first; j > 0 && r.peek(i).stops() && !r.lines[j].gap && r.listedOf(r.lines[j-1]) != nil; j-- {
		if isCage(r.lines[j-1]) {
			return true
		}
	}
	return false
}
