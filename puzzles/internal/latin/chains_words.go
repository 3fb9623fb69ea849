package latin

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cpsolve/cpsolve/puzzles/internal/prose"
	"github.com/cpsolve/cpsolve/puzzles/steps"
)

// An alternation is a chain that was found, kept until a step explains it.
type alternation struct {
	*attempt
	terms   []term // they fail and hold in turn
	victims []victim
}

// A term is a node, with the link that leads to it.
type term struct {
	v      int
	cells  []int
	kind   linkKind
	source int
	set    []int // the cells of an almost locked set
}

// A victim is a candidate that is ruled out, with its links to the chain's ends.
type victim struct {
	term
	ends [2]term
}

func (c alternation) explain(w *steps.Why) {
	var text strings.Builder
	for i, t := range c.terms {
		switch w.LookAt(t.cells...); {
		case i == 0:
			fmt.Fprintf(&text, "if %s, then ", c.deny(t))
		case i%2 == 1:
			fmt.Fprintf(&text, "%s (%s). ", c.affirm(t), c.whyStrong(w, c.terms[i-1], t))
		default:
			fmt.Fprintf(&text, "Then %s (%s), so ", c.deny(t), c.whyWeak(w, c.terms[i-1], t))
		}
	}
	w.Say("%s%s", text.String(), c.conclusion(w))
}

func (c alternation) conclusion(w *steps.Why) string {
	first, last := c.terms[0], c.terms[len(c.terms)-1]
	var cells []int
	var clashes []string
	seesBoth := true
	for _, victim := range c.victims {
		if !rulesOut(w, victim.cells[0], victim.v) {
			continue
		}
		var ways []string
		for _, end := range victim.ends {
			if seesBoth = seesBoth && end.kind == byLine; end.kind == byCell {
				ways = append(ways, "its own value")
			} else {
				ways = append(ways, strings.TrimPrefix(c.whyWeak(w, victim.term, end), "by "))
			}
		}
		cells = append(cells, victim.cells[0])
		clashes = append(clashes, c.deny(victim.term)+", because of "+prose.List(slices.Compact(ways), "or"))
	}
	switch {
	case first.v == last.v && slices.Equal(first.cells, last.cells):
		w.SaysAll = true
		return fmt.Sprintf("So %s after all, and %s", c.affirm(first), strings.Join(clashes, "; "))
	case !seesBoth:
		w.SaysAll = true
		return fmt.Sprintf("So %s or %s. Either way %s", c.affirm(first), c.affirm(last), strings.Join(clashes, "; "))
	case len(cells) == 1:
		return fmt.Sprintf("So one of the two ends is %d, and %s sees both", c.values[first.v], c.cellList(cells))
	}
	return fmt.Sprintf("So one of the two ends is %d, and %s see both", c.values[first.v], c.cellList(cells))
}

func rulesOut(w *steps.Why, cell, v int) bool {
	for other, values := range w.RuledOut() {
		if other == cell && values>>v&1 != 0 {
			return true
		}
	}
	return false
}

func (c alternation) affirm(t term) string {
	if len(t.cells) == 1 {
		return fmt.Sprintf("%s is %d", c.cellList(t.cells), c.values[t.v])
	}
	return fmt.Sprintf("one of %s is %d", c.cellList(t.cells), c.values[t.v])
}

func (c alternation) deny(t term) string {
	if len(t.cells) == 1 {
		return fmt.Sprintf("%s is not %d", c.cellList(t.cells), c.values[t.v])
	}
	return fmt.Sprintf("%s are not %d", c.cellList(t.cells), c.values[t.v])
}

// whyStrong cites what makes one of two terms hold, and says it briefly.
func (c alternation) whyStrong(w *steps.Why, from, to term) string {
	switch to.kind {
	case byCell:
		w.Uses(to.cells[0])
		return "its only other candidate"
	case byClue:
		return c.whyByClue(w, from, to, func(x, y set) set { return ^(x | y) })
	case bySet:
		var values set
		for _, cell := range to.set {
			values |= w.Candidates(cell)
		}
		for _, cell := range to.set {
			w.Lacks(cell, ^values|1<<from.v|1<<to.v)
		}
		w.LookAt(to.set...)
		return fmt.Sprintf("%s, in %s, need all but one of %s", c.cellList(to.set), c.citeLines(w, to.set, to.set), c.ValueList(to.set[0], values, "and"))
	}
	line := &c.lines[to.source]
	for _, cell := range line.cells {
		if !slices.Contains(from.cells, cell) && !slices.Contains(to.cells, cell) {
			w.LacksPlainly(cell, 1<<to.v)
		}
	}
	w.Reasons(line.name)
	return "no other place in " + line.name
}

// whyWeak cites what keeps two terms from both holding, and says it briefly.
func (c alternation) whyWeak(w *steps.Why, from, to term) string {
	switch to.kind {
	case byCell:
		return "same cell"
	case byClue:
		return c.whyByClue(w, from, to, func(x, y set) set { return x & y })
	}
	return c.citeLines(w, from.cells, to.cells)
}

// citeLines names the lines by which each of some cells sees each of the others: just one, if that has them all.
func (c alternation) citeLines(w *steps.Why, cells, others []int) string {
	for _, l := range c.linesOf[cells[0]] {
		if !slices.ContainsFunc(slices.Concat(cells, others), func(cell int) bool { return !c.lines[l].has[cell] }) {
			w.Reasons(c.lines[l].name)
			return c.lines[l].name
		}
	}
	var names []string
	for _, cell := range cells {
		for _, other := range others {
			if name := c.lines[c.sharedLine(cell, other)].name; !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
	}
	w.Reasons(names...)
	return prose.List(names, "and")
}

// whyByClue cites what rules out the fillings that would break a link, given those that have each of its terms.
func (c alternation) whyByClue(w *steps.Why, from, to term, breaking func(x, y set) set) string {
	clue := &c.clues[to.source]
	having := func(t term) []set { return clue.Table.having(slices.Index(clue.Cells, t.cells[0]), t.v) }
	against, x, y := clue.Table.all(nil), having(from), having(to)
	for word := range against {
		against[word] &= breaking(x[word], y[word])
	}
	c.nameClue(w, clue)
	c.ruleOutFillings(w, clue, against)
	return "by " + clue.name
}
