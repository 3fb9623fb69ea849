package latin

import (
	"github.com/cpsolve/cpsolve/puzzles/steps"
)

// shapes are the patterns of a fixed size, and colouring.
var shapes = []pattern{
	turbot(skyscraperName), turbot(kiteName), turbot(turbotName),
	{"wing", "XY-Wing", func(a *attempt) bool { return a.findWing(2) }},
	{"wing", "XYZ-Wing", func(a *attempt) bool { return a.findWing(3) }},
	{"wing", "W-Wing", (*attempt).findWWing},
	{"single-digit", "Empty Rectangle", (*attempt).findEmptyRectangle},
	{"colouring", "Simple Colouring", (*attempt).findColouring},
	finned(2, false), finned(2, true),
	finned(3, false), finned(3, true),
	finned(4, false), finned(4, true),
}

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
	return a.Conclude(func(w *steps.Why) {
		w.FromMarks = true
		explain(w)
	})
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
