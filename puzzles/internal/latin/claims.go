package latin

import (
	"slices"

	"github.com/cpsolve/cpsolve/puzzles/steps"
)

// A claim says which of a clue and a line forces a value on the cells that they share.
type claim int

const (
	clueClaimsLine claim = iota
	lineClaimsClue
)

func (a *attempt) findClaim(r claim) bool {
	for number := range a.clues {
		c, changes := &a.clues[number], 0
		for _, cell := range c.Cells {
			for _, l := range a.linesOf[cell] {
				changes += a.lineChanged[l]
			}
		}
		if c.Table == nil || c.quiet[r] == changes {
			continue
		}
		if choices(c.Cells, a.candidates) > 1 && a.meetLines(r, number) {
			return true
		}
		c.quiet[r] = changes
	}
	return false
}

// meetLines sets a clue against each line that has two or more of its open cells.
func (a *attempt) meetLines(r claim, number int) bool {
	c := &a.clues[number]
	live := a.liveFillings(c)
	for first, cell := range c.Cells[:min(len(c.Cells), 64)] {
		for _, l := range a.linesOf[cell] {
			var members set
			for i, other := range c.Cells {
				if a.lines[l].has[other] && !a.Filled(other) {
					members |= 1 << i
				}
			}
			if members.Len() > 1 && members.First() == first && a.meetLine(r, number, l, members, live) {
				return true
			}
		}
	}
	return false
}

// meetLine looks for a value that the clue must put in the line, or by the other claim, the line in the clue.
func (a *attempt) meetLine(r claim, number, l int, members set, live []set) bool {
	c := &a.clues[number]
	var inside, outside set
	for _, cell := range a.lines[l].cells {
		if a.inClue(cell, number) {
			inside |= a.candidates[cell]
		} else {
			outside |= a.candidates[cell]
		}
	}
	values := inside & outside
	if r == lineClaimsClue && a.lines[l].full {
		values = inside &^ outside
	} else if r == lineClaimsClue {
		return false
	}
	var buffer [4]set
	for v := range values.Places() {
		with, always := buffer[:0], true
		for w := range live {
			with = append(with, live[w]&c.Table.somewhere(members, v, w))
			always = always && with[w] == live[w]
		}
		switch {
		case r == clueClaimsLine && always:
			for _, cell := range a.lines[l].cells {
				if !a.inClue(cell, number) {
					a.RuleOut(cell, 1<<v)
				}
			}
		case r == lineClaimsClue && !always && !isEmpty(with):
			a.keepSupported(c, with)
		default:
			continue
		}
		if a.Found() {
			return a.Conclude(a.whyClaim(r, c, l, v, members))
		}
	}
	return false
}

func (a *attempt) inClue(cell, number int) bool {
	for _, c := range a.cluesOf[cell] {
		if c == number {
			return true
		}
	}
	return false
}

func (a *attempt) whyClaim(r claim, c *clueState, l, v int, members set) func(*steps.Why) {
	return func(w *steps.Why) {
		t, line := c.Table, &a.lines[l]
		a.nameClue(w, c, l)
		if r == clueClaimsLine {
			against := t.all(nil)
			for word := range against {
				against[word] &^= t.somewhere(members, v, word)
			}
			a.ruleOutFillings(w, c, against)
			w.Say("%s must put %d in %s", a.clueInLines(c), a.values[v], line.name)
			return
		}
		for _, cell := range line.cells {
			if i := slices.Index(c.Cells, cell); i < 0 {
				w.LacksPlainly(cell, 1<<v)
			} else if members>>i&1 == 0 {
				w.Lacks(cell, 1<<v)
			}
		}
		against := c.withRuledOut(w)
		for word := range against {
			against[word] &= t.somewhere(members, v, word)
		}
		a.ruleOutFillings(w, c, against)
		w.Say("%s has places for %d only in %s, so %s must have it there", line.name, a.values[v], a.cellList(pick(c.Cells, members)), a.clueInLines(c))
	}
}
