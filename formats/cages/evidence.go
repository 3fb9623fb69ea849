package cages

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/cpsolve/cpsolve/formats/internal/scan"
)

// Any line can be cut into cells, so titles, comments and clues may all line
// up as a grid by chance. This file weighs the evidence: chiefly that a real
// grid's labels have clues.

// signIsLabel reports whether line i, which reads as a clue, is a row whose
// labels include that clue's sign, as in "a+12". Then the sign has a clue of
// its own, and so has the line's first label.
func (r *reader) signIsLabel(i int) bool {
	l := r.peek(i)
	at := strings.IndexAny(l.Body[1:], "+-*/=:!?") + 1
	if at == 0 || len(l.Body) > 2*MaxSize {
		return false
	}
	sign, width := l.Body[at:at+1], r.width(l, literalRow)
	for _, j := range [...]int{i - 1, i + 1} {
		// The check is dear, so it waits for a neighbour that can only be a row and has the sign too.
		if j < 0 || j > i && j >= len(r.lines) && i > 0 && r.isSureClue(r.peek(i-1)) {
			continue
		}
		if other := r.peek(j); !other.stops() && strings.Contains(other.Body, sign) && len(r.cluesOf(other)) == 0 && r.width(other, literalRow) == width {
			return r.hasClue(grid{width: width, first: i, next: i + 1}, sign)
		}
	}
	return false
}

// marksAreLabels reports whether each row that starts like a comment or a rule starts with a label.
func (r *reader) marksAreLabels(g grid) bool {
	plain, hashed := false, false
	for _, l := range slices.Clone(r.rowsOf(g)) {
		if l.kind != contentLine && !r.hasClue(g, r.cellsOf(l, g.style)[0].label) && !r.repeatsLabels(g, l) {
			return false
		}
		plain = plain || l.kind == contentLine && r.width(l, g.style) == g.width
		hashed = hashed || l.kind == commentLine
	}
	if !hashed {
		return true
	}
	// A comment such as "# 1." reads as a clue too, so it proves little.
	signed := r.findClue(g, func(c clue) bool { return (c.label == "#" || c.label == "/") && c.sure })
	return plain && signed || (plain || signed) && g.square() && r.isFullyClued(g)
}

// repeatsLabels reports whether a rule is made only of marks that are cells of the grid's other rows, as "...." is below "aa..".
func (r *reader) repeatsLabels(g grid, rule *line) bool {
	isLabel := func(mark gridCell) bool {
		first, _ := utf8.DecodeRuneInString(mark.label)
		return !isFiller(first) && slices.ContainsFunc(r.lines[g.first:g.next], func(l *line) bool {
			return l.kind == contentLine && slices.ContainsFunc(r.cellsOf(l, g.style), func(c gridCell) bool { return c.label == mark.label })
		})
	}
	marks := slices.Clone(r.cellsOf(rule, g.style))
	return rule.kind == ruleLine && !slices.ContainsFunc(marks, func(mark gridCell) bool { return !isLabel(mark) })
}

// hasClue reports whether a line near the grid, and not in it, has a clue for the label.
func (r *reader) hasClue(g grid, label string) bool {
	return r.findClue(g, func(c clue) bool { return strings.EqualFold(c.label, label) })
}

func (r *reader) findClue(g grid, match func(clue) bool) bool {
	names := func(l *line) bool {
		r.looks += len(r.cluesOf(l))
		if len(l.clues) > 1 && !r.isSureClue(l) && !hasLetter(l.Body) {
			return false // more likely a row of numbers
		}
		return slices.ContainsFunc(l.clues, match)
	}
	// The grid has no more lines of clues than cells, and few other lines among them.
	size := min(g.width, MaxSize)
	reach := 3*size*size + MaxSize
	above := r.lines[max(0, g.first-reach):g.first]
	if r.looks += len(above); slices.ContainsFunc(above, names) {
		return true
	}
	for j, clues, others := g.next, 0, 0; j < g.next+reach && clues < size*size && others < 3 && !r.peek(j).stops(); j++ {
		switch l := r.peek(j); {
		case names(l):
			return true
		case l.kind != contentLine:
		case len(l.clues) == 0:
			others++
		default:
			clues++
		}
	}
	return false
}

// isGrid tells rows from titles and clues that happen to be of one width.
func (r *reader) isGrid(g grid) bool {
	first := r.peek(g.first)
	doubtful := r.readsOtherwise(first)
	switch {
	case g.width == 1:
		return r.isOneCellGrid(g)
	case g.fitting < 2, r.amongCages(g):
		return false
	case wordEnd(first.Body, 0) == len(first.Body) && g.width > 3 && isSpacedNumbers(r.peek(g.first+1).Body):
		return false // a word above the rows
	case g.rows == g.width+1 && g.fitting == g.rows && r.standsApart(g):
		return false
	case doubtful && g.rows > g.width && hasLetter(first.Body):
		return false
	case len(first.clues) == 1 && first.kind == contentLine || len(r.cluesOf(r.peek(g.first+1))) == 1 && (g.width == 2 || r.isProse(first)):
		return g.square() && r.isFullyClued(g)
	case g.width == 2 || r.isProse(first) && (g.style != boxedRow || scan.Bars(first.Body) == ""):
		return (g.square() || g.width > 2 && g.rows <= g.width && r.sharesLabels(grid{style: g.style, next: g.first + 1}, r.peek(g.first+1))) && r.isClued(g)
	case doubtful:
		return g.width > MaxSize || r.isClued(g)
	}
	return true
}

// readsOtherwise reports whether a row also reads as clues or as a cage.
func (r *reader) readsOtherwise(l *line) bool {
	return l.kind == contentLine && len(r.cluesOf(l)) > 0 || r.isCage(l)
}

func isSpacedNumbers(text string) bool { return !hasLetter(text) && strings.Contains(text, " ") }

func hasLetter(text string) bool {
	return strings.ContainsFunc(text, func(c rune) bool { return c < utf8.RuneSelf && scan.IsLetter(byte(c)) })
}

// isClued reports whether a clue elsewhere names one of the grid's labels. Of
// a row that reads as a clue itself, only the first cell counts.
func (r *reader) isClued(g grid) bool {
	rows := slices.Clone(r.rowsOf(g))
	for _, l := range rows[:min(len(rows), 3)] {
		cells := slices.Clone(r.cellsOf(l, g.style))
		if len(cells) != g.width {
			continue
		}
		if r.readsOtherwise(l) {
			cells = cells[:1]
		}
		if slices.ContainsFunc(cells[:min(len(cells), MaxSize)], func(c gridCell) bool { return r.hasClue(g, c.label) }) {
			return true
		}
	}
	return false
}

// isFullyClued reports whether every label of a square grid has a clue
// elsewhere, or is a given among letters. Rows that read as a clue each need that much proof.
func (r *reader) isFullyClued(g grid) bool {
	numbered, clued, givens := false, false, false
	for _, l := range slices.Clone(r.rowsOf(g)) {
		for _, cell := range slices.Clone(r.cellsOf(l, g.style)) {
			switch number := scan.IsNumber(cell.label); {
			case r.findClue(g, func(c clue) bool { return c.label == cell.label }):
				numbered, clued = numbered || number, true
			case r.options.Partial && cell.label == ".":
			case !number || smallNumber(cell.label) > g.width || numbered:
				return false
			default:
				givens = true
			}
		}
	}
	return clued && (!numbered || !givens)
}

// isOneCellGrid reports whether a lone character has one clue, and only one, beside it.
func (r *reader) isOneCellGrid(g grid) bool {
	label := r.cellsOf(r.peek(g.first), g.style)[0].label
	names := func(i int) bool {
		clues := r.cluesOf(r.peek(i))
		return len(clues) == 1 && strings.EqualFold(clues[0].label, label)
	}
	if before := g.first - 1; before >= 0 && names(before) && !r.isSize(r.peek(before)) && (before == 0 || !r.isSureClue(r.peek(before-1))) {
		return true
	}
	after := r.nextContent(g.next)
	return g.rows == 1 && names(after) && !r.isSureClue(r.peek(after+1)) && r.listedOf(r.peek(after+1)) == nil
}

// standsApart reports whether the first of one row too many is rather a title
// or a table's header: a blank line sets it off, or it has little in common with the rest.
func (r *reader) standsApart(g grid) bool {
	rows := r.rowsOf(g)
	if rows[1].gap && !rows[2].gap || r.namesColumns(rows[0]) && strings.HasPrefix(rows[0].Body, "0") {
		return true
	}
	cells := slices.Clone(r.cellsOf(rows[0], g.style))
	strangers := 0
	for i, cell := range cells[:min(len(cells), MaxSize)] {
		if i > 0 && cell.label == cells[i-1].label {
			return false
		}
		if !slices.ContainsFunc(rows[1:], func(l *line) bool { return strings.Contains(l.Body, cell.label) }) {
			strangers++
		}
	}
	return 2*strangers >= len(cells)
}
