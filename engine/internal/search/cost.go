package search

import "github.com/cpsolve/cpsolve/engine/internal/core"

// A Term is a multiple of a variable or of its negation.
type Term struct {
	X      core.Signed
	Weight int
}

// A LiteralTerm adds its weight while it is true.
type LiteralTerm struct {
	core.Literal
	Weight int
}

// A CostSum is what the cost of a solution is at least, and most often equals. Its weights are
// positive. Unless it is the cost alone, its magnitudes add up to an eighth of [core.MaxValue] at most.
type CostSum struct {
	Constant int
	Terms    []Term
	Literals []LiteralTerm
}

// A Reformulator takes a cost apart, and extends the model for one worker alone.
// That needs a cost of several terms. The store gets the extensions from the next [Poster.Post].
type Reformulator interface {
	// CostTerms expands a cost through the linear constraints that define it. It reads the whole model.
	CostTerms(cost core.Signed) CostSum
	// NewVar adds a variable with the values lo to hi.
	NewVar(lo, hi int) core.Var
	// AddLinear requires that the terms add up to k if equal, and else to at most k.
	AddLinear(terms []Term, k int, equal bool)
}
