package latin

import (
	"math/bits"

	"github.com/cpsolve/cpsolve/engine"
)

const clueRule, clueName = "clue", "Cage Combinations"

// A Clue is a rule over a few cells, which are places in [steps.Puzzle.Entries].
type Clue struct {
	Cells []int
	// Table is nil if the clue has too many fillings.
	Table *Table

	name string
	// alone returns a model of just this clue within the candidates, and its cells' variables.
	alone              func(candidates []set) (*engine.Model, []engine.Var)
	sum, product       int
	hasSum, hasProduct bool
}

type clueState struct {
	Clue
	listedOn  []set   // by cell: the candidates within which Table was listed; nil for all
	triedWith float64 // the number of choices when listing last failed
	// By kind of claim: how often the clue's lines had changed when that last found nothing.
	quiet [2]int
	// The number of choices when it was last searched: by the filled cells alone, and by all candidates.
	searchedWith [2]float64
}

func (c *Clue) breadth() int {
	if c.Table == nil {
		return maxFillings + 1
	}
	return c.Table.count
}

// findInClue looks at each clue by itself.
func (a *attempt) findInClue() bool {
	for !a.clueQueue.find(a.checkClue) {
		// A table that was listed under a supposition would not outlast it.
		if a.Supposing() || !a.listLargeClue() {
			return false
		}
	}
	return true
}

func (a *attempt) checkClue(number int) bool {
	c := &a.clues[number]
	if c.Table == nil {
		return c.hasSum && a.boundSum(number) || c.hasProduct && a.divideProduct(number)
	}
	live := a.liveFillings(c)
	if isEmpty(live) {
		return a.Contradict(a.whyNoFilling(c))
	}
	a.keepSupported(c, live)
	return a.Found() && a.Conclude(a.whyClue(c))
}

// liveFillings returns the fillings that the candidates allow, valid until the next call.
func (a *attempt) liveFillings(c *clueState) []set {
	a.live = c.Table.all(a.live)
	for w := range a.live {
		for i, cell := range c.Cells {
			a.live[w] &= c.Table.anyOf(i, a.candidates[cell], w)
		}
	}
	return a.live
}

func (a *attempt) keepSupported(c *clueState, fillings []set) {
	for i, cell := range c.Cells {
		if !a.Filled(cell) {
			a.RuleOut(cell, ^c.Table.supported(i, a.candidates[cell], fillings))
		}
	}
}

func (a *attempt) valueOf(cell int) int { return a.values[a.candidates[cell].First()] }

func (a *attempt) bounds(cell int) (least, most int) {
	return a.valueOf(cell), a.values[bits.Len64(uint64(a.candidates[cell]))-1]
}

// boundSum removes the values that are too small or too large for a sum with no table.
func (a *attempt) boundSum(number int) bool {
	c := &a.clues[number]
	least, most := 0, 0
	for _, cell := range c.Cells {
		if a.candidates[cell] == 0 {
			return false
		}
		lo, hi := a.bounds(cell)
		least, most = least+lo, most+hi
	}
	for _, cell := range c.Cells {
		lo, hi := a.bounds(cell)
		a.removeIf(cell, func(value int) bool { return least-lo+value > c.sum || most-hi+value < c.sum })
	}
	return a.Found() && a.Conclude(c.whySum)
}

// divideProduct removes the values that do not divide what is left of a product with no table.
func (a *attempt) divideProduct(number int) bool {
	c := &a.clues[number]
	rest := c.product
	for _, cell := range c.Cells {
		if a.Filled(cell) {
			if a.candidates[cell] == 0 || a.valueOf(cell) == 0 || rest%a.valueOf(cell) != 0 {
				return false
			}
			rest /= a.valueOf(cell)
		}
	}
	for _, cell := range c.Cells {
		a.removeIf(cell, func(value int) bool { return rest != 0 && (value == 0 || rest%value != 0) })
	}
	return a.Found() && a.Conclude(c.whyProduct)
}

func (a *attempt) removeIf(cell int, impossible func(value int) bool) {
	var values set
	for v := range a.candidates[cell].Places() {
		if !a.Filled(cell) && impossible(a.values[v]) {
			values |= 1 << v
		}
	}
	a.RuleOut(cell, values)
}

// maxListedChoices keeps the engine from listing a clue whose fillings are surely too many.
const maxListedChoices = 1 << 32

// listLargeClue gives a table to one clue whose fillings have become few enough.
func (a *attempt) listLargeClue() bool {
	for number := range a.clues {
		c := &a.clues[number]
		if c.Table != nil || len(c.Cells) > maxTableCells {
			continue
		}
		n := choices(c.Cells, a.candidates)
		if n > maxListedChoices || n > c.triedWith/2 && n > maxFillings {
			continue
		}
		c.triedWith = n
		var err error
		if c.Table, err = a.listFillings(&c.Clue, a.candidates); err != nil {
			a.Fail(err)
			return false
		}
		if c.Table != nil {
			c.listedOn = append(c.listedOn, a.candidates...)
			a.clueQueue.push(number)
			return true
		}
	}
	return false
}

func choices(cells []int, candidates []set) float64 {
	n := 1.0
	for _, cell := range cells {
		n *= float64(candidates[cell].Len())
	}
	return n
}
