package engine

import (
	"fmt"

	"github.com/cpsolve/cpsolve/engine/internal/search"
)

// A VarOrder says which open variable to branch on next. Ties go to the first.
type VarOrder uint8

// The orders of variables.
const (
	InputOrder      VarOrder = VarOrder(search.InputOrder)      // the first
	SmallestDomain  VarOrder = VarOrder(search.SmallestDomain)  // the one with the fewest values
	FailureWeighted VarOrder = VarOrder(search.FailureWeighted) // the fewest values for each failure of its constraints; the default
	LargestDomain   VarOrder = VarOrder(search.LargestDomain)   // the most values
	SmallestMin     VarOrder = VarOrder(search.SmallestMin)     // the one that has the least value
	LargestMax      VarOrder = VarOrder(search.LargestMax)      // the one that has the greatest value
	MostConstrained VarOrder = VarOrder(search.MostConstrained) // the one that the most propagators watch
	LargestRegret   VarOrder = VarOrder(search.LargestRegret)   // the widest gap between its two least values
)

// A ValueOrder says which of a variable's values to try first.
type ValueOrder uint8

// The orders of values.
const (
	Ascending  ValueOrder = ValueOrder(search.Ascending)  // the least; the default
	Descending ValueOrder = ValueOrder(search.Descending) // the greatest
	Median     ValueOrder = ValueOrder(search.Median)     // the middle one of those left
	Middle     ValueOrder = ValueOrder(search.Middle)     // the one nearest the middle of the bounds
	Random     ValueOrder = ValueOrder(search.Random)     // any, by the search's seed
	LowerHalf  ValueOrder = ValueOrder(search.LowerHalf)  // the lower half of the range
	UpperHalf  ValueOrder = ValueOrder(search.UpperHalf)  // the upper half of the range
)

// Branch advises the search to fix vars first, in the given orders. Each call
// adds a phase after those before it, and the default orders finish what is
// left. On hard problems the search also tries orders of its own, unless
// [Model.FixSearch] forbids that.
func (m *Model) Branch(vars []Var, varOrder VarOrder, valueOrder ValueOrder) {
	if varOrder > LargestRegret || valueOrder > UpperHalf {
		m.fail(fmt.Errorf("Branch: there are no orders %d and %d", varOrder, valueOrder))
	} else if m.accepts("Branch", vars...) {
		m.phases = append(m.phases, search.Phase{Vars: indexes(vars), VarOrder: search.VarOrder(varOrder), ValueOrder: search.ValueOrder(valueOrder)})
	}
}

// FixSearch makes the search keep to the phases of [Model.Branch]. With
// [InputOrder] and [Ascending], solutions then come in lexicographic order,
// whatever the learning and the number of workers.
func (m *Model) FixSearch() { m.fixedSearch = true }

// LookAhead advises the search to learn from the start, and first to try each value
// of each Boolean alone, again and again while some fail. That suits a large model
// whose constraints each reach only a few neighbours, such as a loop on a board.
func (m *Model) LookAhead() { m.looksAhead = true }
