package latin

import (
	"slices"
	"strings"

	"github.com/cpsolve/cpsolve/puzzles/steps"
)

// introduce gives a clue as a reason. A technique that is named for cages is renamed for any other clue.
func (c *clueState) introduce(w *steps.Why) {
	if w.Reasons(c.name); !strings.Contains(c.name, "cage") {
		w.Name = strings.Replace(w.Name, "Cage", "Clue", 1)
	}
}

// nameClue gives as reasons a clue, some lines, and the lines within the clue.
func (a *attempt) nameClue(w *steps.Why, c *clueState, lines ...int) {
	c.introduce(w)
	w.Reasons(a.lineNames(append(lines, a.linesWithin(c.Cells)...))...)
	w.LookAt(c.Cells...)
}

func (a *attempt) whyClue(c *clueState) func(*steps.Why) {
	return func(w *steps.Why) {
		w.Rule, w.Name = clueRule, clueName
		a.nameClue(w, c)
		survivors := a.ruleOutFillings(w, c, c.withRuledOut(w))
		w.Say("%s %s", a.clueInLines(c), later(func() string { return a.fillings(w, c, survivors) }))
	}
}

func (a *attempt) whyNoFilling(c *clueState) func(*steps.Why) {
	return func(w *steps.Why) {
		a.nameClue(w, c)
		a.ruleOutFillings(w, c, c.Table.all(nil))
		w.Say("but then %s cannot be filled", a.clueInLines(c))
	}
}

func (c *clueState) whySum(w *steps.Why) {
	c.citeArithmetic(w, true)
	w.Say("the cells of %s must add up to %d, and the others can make only so much or so little", c.name, c.sum)
}

func (c *clueState) whyProduct(w *steps.Why) {
	c.citeArithmetic(w, false)
	w.Say("each open cell of %s must divide what is left of %d", c.name, c.product)
}

// citeArithmetic cites the clue's filled cells, and perhaps the bounds of the others.
func (c *clueState) citeArithmetic(w *steps.Why, bounds bool) {
	w.Rule, w.Name = clueRule, clueName
	c.introduce(w)
	w.LookAt(c.Cells...)
	for _, cell := range c.Cells {
		left := w.Candidates(cell)
		for v := range w.Lost(cell).Places() {
			if atEdge := left>>v == 0 || left&(1<<v-1) == 0; w.Filled(cell) != 0 || bounds && atEdge {
				w.Lacks(cell, 1<<v)
			}
		}
	}
}

// withRuledOut returns the fillings that have a value which the deduction rules out.
func (c *clueState) withRuledOut(w *steps.Why) []set {
	fillings := make([]set, c.Table.words)
	for cell, values := range w.RuledOut() {
		for word := range fillings {
			fillings[word] |= c.Table.anyOf(slices.Index(c.Cells, cell), values, word)
		}
	}
	return fillings
}

// ruleOutFillings cites lost values, greedily, until no filling is left in against. It returns the fillings that those allow.
func (a *attempt) ruleOutFillings(why *steps.Why, c *clueState, against []set) (survivors []set) {
	if c.listedOn != nil {
		for _, cell := range c.Cells {
			why.Lacks(cell, ^c.listedOn[cell])
		}
	}
	t := c.Table
	survivors = t.all(nil)
	for !isEmpty(against) {
		best, bestValues, bestScore := 0, set(0), 0
		consider := func(i int, values set, weight int) {
			score := 0
			for w := range against {
				score += weight * (against[w] & t.anyOf(i, values, w)).Len()
			}
			if score > bestScore {
				best, bestValues, bestScore = i, values, score
			}
		}
		for i, cell := range c.Cells {
			lost := why.Lost(cell)
			if value := why.Filled(cell); value != 0 {
				consider(i, lost&^value, maxFillings) // the plainest fact of all
			}
			for v := range lost.Places() {
				consider(i, 1<<v, 1)
			}
		}
		if bestScore == 0 {
			panic("latin: a deduction does not follow from its clue")
		}
		why.Lacks(c.Cells[best], bestValues)
		for w := range against {
			gone := t.anyOf(best, bestValues, w)
			against[w], survivors[w] = against[w]&^gone, survivors[w]&^gone
		}
	}
	return survivors
}
