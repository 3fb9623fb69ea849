package latin

import (
	"github.com/cpsolve/cpsolve/puzzles/steps"
)

// shapes are the patterns of a fixed size, and colouring.
var shapes = []pattern{}

// A loss is values that a pattern takes from a cell.
type loss struct {
	cell   int
	values set
}

// A verdict has the values of a cell on which a short chain has been tried, and those that it refutes.
type verdict struct{ tried, refuted set }

func (a *attempt) findPattern(p pattern, onlyShort bool) bool {
	a.onlyShort = onlyShort
	return !a.Supposing() && p.find(a)
}

// eliminate makes a pattern's deduction, and reports whether that changed anything. If not, the search
// for the pattern goes on. At level hard it keeps to the losses that a short chain finds too.
func (a *attempt) eliminate(losses []loss, explain func(*steps.Why)) bool {
	if a.onlyShort {
		var short []loss
		for _, l := range losses {
			short = append(short, loss{l.cell, a.shortlyRefuted(l.cell, l.values)})
		}
		losses = short
	}
	for _, l := range losses {
		a.RuleOut(l.cell, l.values)
	}
	return a.Conclude(explain)
}

// shortlyRefuted returns those of a cell's values that [attempt.findChain] could rule out now.
func (a *attempt) shortlyRefuted(cell int, values set) set {
	if len(a.verdicts) == 0 {
		a.verdicts = refill(a.verdicts, len(a.domains), verdict{})
	}
	known := &a.verdicts[cell]
	if untried := values &^ known.tried; untried != 0 {
		a.savedChanged = append(a.savedChanged[:0], a.lineChanged...)
		for v := range (untried & a.twoWay(cell)).Places() {
			if a.refute(cell, v) != nil {
				known.refuted |= 1 << v
			}
		}
		known.tried |= untried
	}
	return known.refuted & values
}
