package latin

import (
	"github.com/cpsolve/cpsolve/puzzles/steps"
)

const (
	// maxLinks is the most deductions in a short chain, between the supposition and the contradiction.
	maxLinks = 4
	// maxRounds bounds how far a supposition is followed, and maxFollowed how widely.
	maxRounds   = 4
	maxFollowed = 40
)

// findChain looks for one side of a two-way choice that soon leads to a contradiction.
func (a *attempt) findChain() bool {
	if a.Supposing() {
		return false
	}
	a.savedChanged = append(a.savedChanged[:0], a.lineChanged...)
	for range a.domains {
		cell := a.nextSupposed
		for v := range a.twoWay(cell).Places() {
			if chain := a.refute(cell, v); chain != nil {
				a.RuleOut(cell, 1<<v)
				return a.Conclude(func(w *steps.Why) {
					w.Chain = chain
					w.LookAt(cell)
				})
			}
		}
		if a.nextSupposed = (cell + 1) % len(a.domains); a.Err() != nil {
			break
		}
	}
	return false
}

// twoWay returns a cell's candidates if it has two, or else those that have two places in one of its lines.
func (a *attempt) twoWay(cell int) (values set) {
	switch a.candidates[cell].Len() {
	case 1:
		return 0
	case 2:
		return a.candidates[cell]
	}
	for _, l := range a.linesOf[cell] {
		var once, twice, thrice set
		for _, other := range a.lines[l].cells {
			c := a.candidates[other]
			once, twice, thrice = once|c, twice|once&c, thrice|twice&c
		}
		if a.lines[l].full {
			values |= twice &^ thrice
		}
	}
	return values & a.candidates[cell]
}

// refute supposes a value when no easy deduction is left, and returns the short
// chain that refutes it, if any. It works breadth first, which keeps chains short.
func (a *attempt) refute(cell, v int) *steps.Chain {
	a.Suppose(cell, a.values[v])
	followed := 1
	follow := func(q *queue, check func(int) bool) {
		for n := q.len(); n > 0 && !a.Contradicted() && followed < maxFollowed; n-- {
			if check(q.pop()) {
				followed++
			}
		}
	}
	for range maxRounds {
		follow(&a.clueQueue, a.checkClue)
		follow(&a.cellQueue, a.Settle)
		follow(&a.lineQueue, a.checkLine)
	}
	a.rewinding = true
	chain := a.Withdraw(maxLinks)
	a.rewinding = false
	copy(a.lineChanged, a.savedChanged)
	a.cellQueue.clear()
	a.lineQueue.clear()
	a.clueQueue.clear()
	return chain
}
