package search

import "github.com/cpsolve/cpsolve/engine/internal/core"

// A VarOrder says which open variable to branch on.
type VarOrder uint8

// The orders of variables, which package engine exports and describes.
const (
	InputOrder VarOrder = iota
	SmallestDomain
	FailureWeighted
	LargestDomain
	SmallestMin
	LargestMax
	MostConstrained
	LargestRegret
)

// A ValueOrder says which of a variable's values to try first.
type ValueOrder uint8

// The orders of values, which package engine exports and describes.
const (
	Ascending ValueOrder = iota
	Descending
	Median
	Middle
	Random
	LowerHalf
	UpperHalf
)

// A Phase is variables to fix, and the orders to do it in.
type Phase struct {
	Vars       []core.Var
	VarOrder   VarOrder
	ValueOrder ValueOrder
}
